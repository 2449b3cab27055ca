"""What a motion is made of."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from narrator.graphics.easing import Point, chance, wave
from narrator.graphics.look import Colour
from narrator.screen.backdrop import Mood
from narrator.screen.shot import Shot


class Subject(NamedTuple):
    """The middle of the event's picture, and the icon that stands for it."""

    x: float
    y: float
    icon: str
    colour: Colour


Layer = Callable[[Shot[object], Subject], None]


def nothing(_shot: Shot[object], _subject: Subject) -> None:
    pass


def bob(time: float) -> Point:
    return 0, -7 - 7 * wave(time, 3)


class Motion(NamedTuple):
    mood: Mood
    behind: Layer = nothing
    """Between the far towers and the houses."""
    in_front: Layer = nothing
    """Over the houses, and behind the picture."""
    sway: Callable[[float], Point] = bob
    """How far the picture is from its place at a time."""


def particles(shot: Shot[object], count: int, seconds: float) -> Iterator[tuple[int, float, float]]:
    """For things that come and go: a number, a place across the frame, and an age from 0 to 1."""
    for number in range(0, count, 2 if shot.calm else 1):
        life = shot.drift / (seconds * (0.8 + 0.4 * chance(number, 21))) + chance(number, 22)
        across = (number * 0.618 + 0.15 * chance(number, int(life))) % 1
        yield number, across * shot.canvas.width, life % 1
