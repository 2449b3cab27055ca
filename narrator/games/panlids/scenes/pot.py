"""The stakes, in a real pot in the middle of the ring, and tokens on their way in and out."""

from narrator.games.panlids.scenes import art
from narrator.games.panlids.scenes.ring import FLOOR
from narrator.graphics.easing import Point, arc, between, chance, ease, progress
from narrator.screen.shot import Shot

FLIGHT = 0.7
"""Seconds in which a handful of tokens crosses the ring."""


def draw(shot: Shot[object], tokens: int) -> None:
    """It swells as it fills."""
    width = min(380 + 8 * tokens, 480, shot.safe.width * 0.32)
    shot.canvas.put(art.shadow(shot.scale, width * 0.9), (shot.middle, FLOOR - 24))
    shot.canvas.put(art.pot(shot.scale, width, tokens), (shot.middle, FLOOR - 20 - width * 0.38))


def brim(shot: Shot[object]) -> Point:
    return shot.middle, FLOOR - 230


def toss(shot: Shot[object], tokens: int, start: Point, end: Point, at: float) -> None:
    """Tokens fly one after another, and all have landed a FLIGHT after `at`."""
    coins = min(tokens, 14)
    for n in range(coins):
        amount = progress(shot.time, at + FLIGHT * 0.4 * n / coins, FLIGHT * 0.6)
        if 0 < amount < 1:
            x, y = between(start, end, ease(amount))
            lift = arc(amount) * (60 if shot.calm else 200 + 180 * chance(n))
            shot.canvas.put(art.coin(shot.scale, 84), (x, y - lift))
