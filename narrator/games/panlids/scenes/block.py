"""A blow bounces off a pan lid or a vest, and the defender takes the pot."""

from narrator.games.panlids.rules.public import PanlidsView
from narrator.games.panlids.rules.story import spoils
from narrator.games.panlids.scenes import arena, art, duel, ring
from narrator.games.panlids.script import BLOCK_WINNINGS_AT, HIT_AT
from narrator.screen.backdrop import speed_lines
from narrator.screen.easing import arc, progress, wave
from narrator.screen.shot import Shot


def draw(shot: Shot[PanlidsView]) -> None:
    view, (blow, play) = shot.view, shot.view.duel[-2:]
    defender, striker = arena.corner(shot, play.player), arena.corner(shot, play.other)
    paid = shot.time >= BLOCK_WINNINGS_AT + arena.FLIGHT
    players = arena.adjusted(view, {play.player: 0 if paid else -play.won})
    ring.draw(shot, ring.FIGHT, players=players, lit=[play.player])

    lid = play.card == "pan_lid"
    step = -50 * arc(progress(shot.time, HIT_AT, 0.5))
    hop = 40 * abs(wave(shot.time - BLOCK_WINNINGS_AT, 0.9)) if paid and not shot.calm else 0
    speed_lines(shot, defender.ahead(120), HIT_AT)
    arena.pot(shot, play.won if shot.time < BLOCK_WINNINGS_AT + arena.FLIGHT / 2 else 0)
    arena.fighter(shot, defender, "glad" if paid else "fierce", step, hop)
    if lid:
        ringing = progress(shot.time, HIT_AT, 1.2)
        shiver = 0 if shot.calm or not ringing else 12 * (1 - ringing) * wave(shot.time, 0.09)
        at = defender.ahead(step + 140 + shiver, arena.FIGHTER_Y - hop - (70 if paid else 0))
        shot.canvas.put(art.gear(shot.scale, "pan_lid", 220), at)
    else:
        at = defender.ahead(step, arena.FIGHTER_Y + 94 - hop)
        shot.canvas.put(art.worn_vest(shot.scale, 220), at)
    duel.strike(shot, striker, blow.card or "", keeps_it=False)
    for side in (defender, striker):
        arena.label(shot, side)

    arena.bang(shot, "Clang!" if lid else "Thunk!", art.BLUE, BLOCK_WINNINGS_AT)
    arena.announce(shot, f"{arena.short(view, play.player)} blocks it!", BLOCK_WINNINGS_AT)
    news = spoils(play, lambda name: arena.short(view, name))
    arena.tell(shot, news, BLOCK_WINNINGS_AT)
    purse = ring.places(shot)[defender.seat].purse
    arena.toss(shot, play.won, arena.brim(shot), purse, BLOCK_WINNINGS_AT)
    shot.shake(HIT_AT)
