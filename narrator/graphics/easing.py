"""Curves from 0 to 1, points on the way, and chance that is the same in every frame."""

import math
from functools import lru_cache

Point = tuple[float, float]


def progress(time: float, start: float, length: float) -> float:
    """How far `time` is through a stretch: 0 before it and 1 after it."""
    # Rounded, so that a stretch that ends just as the act does is over in the settled frame.
    amount = (time - start) / length
    return 0.0 if amount <= 0 else 1.0 if amount >= 1 else round(amount, 6)


def ease_out(amount: float) -> float:
    return 1 - (1 - amount) ** 3


def ease(amount: float) -> float:
    return amount * amount * (3 - 2 * amount)


def overshoot(amount: float) -> float:
    """Goes a little past 1, then settles."""
    return 1 + 2.7 * (amount - 1) ** 3 + 1.7 * (amount - 1) ** 2


def arc(amount: float) -> float:
    """Up to 1 and down again, as a thrown thing flies."""
    return 4 * amount * (1 - amount)


def wave(time: float, period: float, phase: float = 0) -> float:
    """Swings between -1 and 1."""
    return math.sin(math.tau * (time / period + phase))


def mix(start: float, end: float, amount: float) -> float:
    return start + (end - start) * amount


def between(start: Point, end: Point, amount: float) -> Point:
    return mix(start[0], end[0], amount), mix(start[1], end[1], amount)


def around(centre: Point, radius: float, turns: float) -> Point:
    """A point on a circle, clockwise from its top."""
    angle = math.tau * turns
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


@lru_cache(maxsize=2048)
def chance(index: int, salt: int = 0) -> float:
    """A number from 0 to 1 that looks random, and depends only on its arguments."""
    bits = (index * 0x9E3779B1 + salt * 0x85EBCA77 + 0x27D4EB2F) & 0xFFFFFFFF
    bits = ((bits ^ bits >> 15) * 0x2C1B3C6D) & 0xFFFFFFFF
    bits = ((bits ^ bits >> 12) * 0x297A2D39) & 0xFFFFFFFF
    return (bits ^ bits >> 15) / 2**32
