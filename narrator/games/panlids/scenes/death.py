"""A cartoon death: a bonk, a somersault, a tombstone and a ghost. The holder's is no different."""

from msgspec.structs import replace

from narrator.games.panlids.rules.public import PanlidsView
from narrator.games.panlids.rules.story import spoils
from narrator.games.panlids.scenes import arena, art, duel, ring
from narrator.games.panlids.scenes.arena import Corner
from narrator.games.panlids.scenes.brawlers import brawler, ghost
from narrator.games.panlids.script import DEATH_WINNINGS_AT, GHOST_AT, HIT_AT
from narrator.graphics.look import GOLD, PAPER
from narrator.screen.backdrop import speed_lines
from narrator.screen.easing import arc, around, ease, progress, wave
from narrator.screen.props import icon
from narrator.screen.shot import Shot

_FATES = ("is toast", "is cooked", "is history", "bites the dust", "has had it")


def draw(shot: Shot[PanlidsView]) -> None:
    view, play = shot.view, shot.view.duel[-1]
    victim, killer = arena.corner(shot, play.player), arena.corner(shot, play.other)
    staked = sum(blow.tokens for blow in view.duel)
    paid = shot.time >= DEATH_WINNINGS_AT + arena.FLIGHT
    players = arena.adjusted(view, {play.other: 0 if paid else -play.won})
    if shot.time < GHOST_AT:
        players[victim.seat] = replace(players[victim.seat], alive=True, tokens=play.won - staked)
    ring.draw(shot, ring.FIGHT, players=players, lit=[play.other])

    speed_lines(shot, victim.ahead(0), HIT_AT)
    arena.pot(shot, staked if shot.time < DEATH_WINNINGS_AT + arena.FLIGHT / 2 else 0)
    if shot.time < HIT_AT:
        arena.fighter(shot, victim, "scared")
    elif shot.time < GHOST_AT:
        _tumble(shot, victim)
    _grave(shot, victim)
    duel.strike(shot, killer, play.card or "", keeps_it=True)
    for side in (victim, killer):
        arena.label(shot, side)

    arena.bang(shot, "Bonk!" if play.card == "machete" else "Blam!", GOLD, GHOST_AT)
    fate = _FATES[view.round % len(_FATES)]
    arena.announce(shot, f"{arena.short(view, play.player)} {fate}!", GHOST_AT, PAPER)
    news = spoils(play, lambda name: arena.short(view, name))
    arena.tell(shot, news, DEATH_WINNINGS_AT)
    purse = ring.places(shot)[killer.seat].purse
    arena.toss(shot, staked, arena.brim(shot), purse, DEATH_WINNINGS_AT)
    arena.toss(shot, play.won - staked, victim.ahead(0), purse, DEATH_WINNINGS_AT)
    shot.shake(HIT_AT, 24)
    shot.shake(GHOST_AT, 12, 0.25)


def _tumble(shot: Shot[PanlidsView], victim: Corner) -> None:
    fall = 1 if shot.calm else progress(shot.time, HIT_AT, 0.6)
    at = victim.ahead(0, arena.FIGHTER_Y + 70 * fall - 190 * arc(fall))
    arena.shadow(shot, victim.x)
    sprite = brawler(shot.scale, arena.FIGHTER, victim.seat, "dizzy", victim.facing)
    shot.canvas.put(sprite, at, angle=victim.facing * 450 * fall)
    for star in range(4 if fall == 1 else 0):
        x, y = around((0, 0), 1, shot.drift + star / 4)
        centre = victim.ahead(-50 + 90 * x, 480 + 24 * y)
        shot.canvas.put(icon(shot.scale, "star", 46, GOLD, 4), centre)


def _grave(shot: Shot[PanlidsView], victim: Corner) -> None:
    if shot.time >= GHOST_AT:
        arena.shadow(shot, victim.x)
        rise = progress(shot.time, GHOST_AT + 0.2, 1.6)
        at = victim.ahead(140 * ease(rise), 580 - 90 * ease(rise) + 10 * wave(shot.drift, 1.7))
        shot.canvas.put(ghost(shot.scale, 250, victim.seat), at, alpha=rise * 2)
    drop = progress(shot.time, GHOST_AT - 0.25, 0.25)
    height = 0 if shot.calm else 760 * (1 - drop**2)
    stone = art.tombstone(shot.scale, 250)
    shot.canvas.put(stone, victim.ahead(-20, 586 - height), alpha=drop if shot.calm else drop * 9)
