"""A cartoon death: a bonk, a somersault, a tombstone and a ghost. The holder's is no different."""

from msgspec.structs import replace

from narrator.games.panlids import looks, words
from narrator.games.panlids.rules.public import PanlidsView
from narrator.games.panlids.rules.story import spoils
from narrator.games.panlids.scenes import art, billing, blows, crowd, fighters, pot, ring
from narrator.games.panlids.scenes.fighters import Corner
from narrator.games.panlids.script import DEATH_WINNINGS_AT, GHOST_AT, HIT_AT
from narrator.graphics.easing import arc, ease, ease_out, progress, wave
from narrator.graphics.look import GOLD, PAPER, WHITE
from narrator.graphics.puppets import POSES, blend
from narrator.screen import puppets
from narrator.screen.backdrop import cloud, speed_lines
from narrator.screen.shot import Shot

_STONE = 470
_SWAGGER = replace(POSES["proud"], lead_arm=(24, 84), prop=38)


def draw(shot: Shot[PanlidsView]) -> None:
    view, play = shot.view, shot.view.duel[-1]
    victim, killer = fighters.corner(shot, play.player), fighters.corner(shot, play.other)
    staked = sum(blow.tokens for blow in view.duel)
    won = shot.time >= DEATH_WINNINGS_AT
    crowd.draw(shot, ring.FIGHT, "hooray" if won else "gasp", (play.player, play.other))
    speed_lines(shot, victim.ahead(0, 380), HIT_AT)
    pot.draw(shot, staked if shot.time < DEATH_WINNINGS_AT + pot.FLIGHT / 2 else 0)

    if shot.time < HIT_AT:
        fighters.fight(shot, victim, fighters.WORRIED, None)
    elif shot.time < GHOST_AT:
        _tumble(shot, victim)
    _grave(shot, victim)
    if shot.time < blows.OVER:
        blows.strike(shot, killer, play.card)
    else:
        pose = blend(POSES["stand"], _SWAGGER, progress(shot.time, blows.OVER, 0.3))
        fighters.fight(shot, killer, replace(pose, face="joy" if won else ""), play.card)
    if play.card == "shotgun":
        blows.peas(shot, killer, rebound=False)

    paid = shot.time >= DEATH_WINNINGS_AT + pot.FLIGHT
    billing.labels(shot, {victim: 0, killer: 0 if paid else -play.won}, lit=killer)
    purse = billing.purse(killer)
    pot.toss(shot, staked, pot.brim(shot), purse, DEATH_WINNINGS_AT)
    pot.toss(shot, play.won - staked, billing.purse(victim), purse, DEATH_WINNINGS_AT)
    blows.bang(shot, victim, words.noise(play), GOLD, GHOST_AT)
    billing.announce(shot, words.fate(view, play), GHOST_AT, PAPER)
    billing.tell(shot, spoils(play, lambda name: words.called(view, name)), DEATH_WINNINGS_AT)
    billing.commentate(shot, words.on_play(view, play), GHOST_AT + 0.2)
    shot.shake(HIT_AT, 28)
    shot.shake(GHOST_AT, 18, 0.25)


def _tumble(shot: Shot[PanlidsView], victim: Corner) -> None:
    fall = 1 if shot.calm else progress(shot.time, HIT_AT, 0.65)
    if fall < 1:
        pose = replace(POSES["hit"], turn=-20 - 340 * fall)
        fighters.fight(shot, victim, pose, None, -40 * fall, 300 * arc(fall))
    else:
        head = fighters.fight(shot, victim, POSES["sit"], None, -40).head
        fighters.stars(shot, (head[0], head[1] - 110))


def _grave(shot: Shot[PanlidsView], victim: Corner) -> None:
    drop = progress(shot.time, GHOST_AT - 0.25, 0.25)
    height = _STONE * 0.46 + (0 if shot.calm else 900 * (1 - drop**2))
    stone = art.tombstone(shot.scale, _STONE)
    shot.canvas.put(stone, victim.ahead(-50, height), alpha=drop if shot.calm else drop * 9)
    if 0 < (dust := progress(shot.time, GHOST_AT, 0.6)) < 1 and not shot.calm:
        for side in (-1, 1):
            at = victim.ahead(-50 + side * (150 + 170 * ease_out(dust)), 50 + 30 * dust)
            shot.canvas.put(cloud(shot.scale, 260, WHITE, 6), at, alpha=2 - 2 * dust)
    if rise := progress(shot.time, GHOST_AT + 0.2, 1):
        look = looks.ghost(victim.seat)
        height = fighters.size(look, 470)
        pose = POSES["wave" if shot.calm or shot.time * 3 % 2 < 1 else "other-wave"]
        sprite = puppets.still(shot.scale, look, pose, height, victim.facing)
        above = height / 2 + 90 * ease(rise) + 12 * wave(shot.drift, 1.7)
        shot.canvas.put(sprite, victim.ahead(170 * ease(rise), above), alpha=rise * 2)
