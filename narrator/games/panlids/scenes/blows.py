"""The blow that settles a duel: a leap and a chop, or a bang and a hail of peas, at HIT_AT."""

from narrator.games.panlids.rules.public import PanlidsView
from narrator.games.panlids.scenes import fighters
from narrator.games.panlids.scenes.fighters import Corner
from narrator.games.panlids.script import HIT_AT
from narrator.graphics.easing import arc, chance, ease, mix, progress
from narrator.graphics.look import WHITE, Colour
from narrator.graphics.puppets import IMPACT, move
from narrator.screen.backdrop import cloud
from narrator.screen.props import burst, shout
from narrator.screen.shot import Shot

OVER = HIT_AT + 0.75
"""When the striker is back in their corner."""
_PEA = (120, 210, 70)
_MUZZLE = 470, 400


def step(shot: Shot[PanlidsView], card: str | None) -> tuple[float, float]:
    """How far forward the striker is, and how high."""
    there, back = progress(shot.time, 0.15, HIT_AT - 0.15), progress(shot.time, HIT_AT + 0.2, 0.55)
    if shot.calm:
        return 0, 0
    if card == "shotgun":
        return -110 * arc(progress(shot.time, HIT_AT - 0.1, 0.6)), 0
    out = ease(there) * (1 - ease(back))
    return (2 * fighters.reach(shot) - 760) * out, 100 * out + 110 * arc(there) + 40 * arc(back)


def strike(shot: Shot[PanlidsView], striker: Corner, card: str | None) -> None:
    early = 0.1 * (card == "shotgun")
    since = IMPACT if shot.calm else shot.time - HIT_AT + IMPACT + early
    pose = move("aim" if early else "swing", since)
    fighters.fight(shot, striker, pose, card, *step(shot, card))


def peas(shot: Shot[PanlidsView], striker: Corner, rebound: bool) -> None:
    """It is loaded with peas, which a vest sends back."""
    fired, (muzzle, height) = HIT_AT - 0.1, _MUZZLE
    if 0 < (smoke := progress(shot.time, fired, 0.7)) < 1:
        at = striker.ahead(muzzle, height + 110 * smoke)
        shot.canvas.put(cloud(shot.scale, 260, WHITE, 6), at, alpha=2 - 2 * smoke)
        if smoke < 0.25 and not shot.calm:
            shot.canvas.put(burst(shot.scale, 320, 270), striker.ahead(muzzle + 40, height))
    far = 2 * fighters.reach(shot) - (230 if rebound else 60)
    for pea in range(0 if shot.calm else 24):
        since = shot.time - fired - 0.12 * chance(pea)
        there, after = progress(since, 0, 0.1), progress(since, 0.1, 1)
        if there and after < 1:
            x = mix(muzzle, far, there) + (-1500 if rebound else 700) * after * (
                0.4 + chance(pea, 1)
            )
            y = height + (chance(pea, 2) - 0.5) * (170 * there + 800 * after) - 700 * after**3
            shot.canvas.disc(_PEA, striker.ahead(x, y), 17, 5)


def bang(shot: Shot[PanlidsView], struck: Corner, noise: str, colour: Colour, until: float) -> None:
    """The sound of it, spelt out."""
    if HIT_AT - 0.05 < shot.time < until:
        shot.pop(
            shout(shot.scale, noise, 760, 360, colour, 8), struck.ahead(110, 650), HIT_AT - 0.05
        )
