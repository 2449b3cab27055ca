"""The caped figure who stands for a player."""

from functools import lru_cache
from typing import Literal

from pygame import FRect

from narrator.graphics.look import GOLD, INK, PAPER, Colour
from narrator.screen.canvas import Canvas, blend, drawn_once
from narrator.screen.easing import Point, around, wave
from narrator.screen.props import WHITE, icon
from narrator.screen.shot import Shot

Pose = Literal["stand", "leap", "point", "cheer", "shock"]

# A figure is drawn on a grid 100 high and 100 wide, with its feet at (50, 100).
_HIP_LEFT: tuple[Point, ...] = ((38, 48), (25, 57), (36, 66))
_HIP_RIGHT: tuple[Point, ...] = ((62, 48), (75, 57), (64, 66))
_UP_LEFT: tuple[Point, ...] = ((38, 48), (23, 40), (18, 24))
_UP_RIGHT: tuple[Point, ...] = ((62, 48), (77, 40), (82, 24))
_ARMS: dict[Pose, tuple[tuple[Point, ...], ...]] = {
    "stand": (_HIP_LEFT, _HIP_RIGHT),
    "leap": (_HIP_LEFT, ((62, 48), (75, 34), (80, 14))),
    "point": (_HIP_LEFT, ((62, 48), (75, 48), (86, 44))),
    "cheer": (_UP_LEFT, _UP_RIGHT),
    "shock": (((38, 48), (25, 54), (19, 41)), ((62, 48), (75, 54), (81, 41))),
}
_LINE = 2.1
_GUST = 2.4
"""Seconds from one gust of wind to the next."""
_CAPE_STEPS = 144
_IN_A_CROWD = 176
"""Smaller figures come in numbers, and bob instead of each waving a cape."""


def caped(
    shot: Shot[object],
    feet: Point,
    height: float,
    colour: Colour,
    pose: Pose = "stand",
    *,
    emblem: str = "question",
    masked: bool = True,
    phase: float = 0,
) -> None:
    """A figure whose cape blows in the wind. `phase` keeps neighbours out of step."""
    x, y = feet
    if height < _IN_A_CROWD:
        y -= 2 + 2 * wave(shot.drift, _GUST, phase)
    else:
        step = int((shot.drift / _GUST + phase) % 1 * _CAPE_STEPS)
        _draw_cape(shot.canvas, feet, height / 100, colour, step)
    shot.canvas.put(figure(shot.scale, height, colour, pose, emblem, masked), (x, y - height / 2))


@drawn_once
def figure(
    scale: float,
    height: float,
    colour: Colour,
    pose: Pose = "stand",
    emblem: str = "question",
    masked: bool = True,
) -> Canvas:
    """The figure alone, or with a still cape if it is small enough for a crowd."""
    sprite = Canvas(_body(scale, height, colour, pose, masked).surface.copy(), scale)
    sprite.put(icon(scale, emblem, height * 0.105), (height * 0.5, height * 0.55))
    return sprite


@drawn_once
def _body(scale: float, height: float, colour: Colour, pose: Pose, masked: bool) -> Canvas:
    pen = Canvas.fine(scale * height / 100, 100, 100)
    if height < _IN_A_CROWD:
        _draw_cape(pen, (50, 100), 1, colour, 0)
    dark = _deepened(colour, 0.66)
    for side in (-1, 1):
        knee = (50 + side * 9, 82)
        tucked = pose == "leap" and side == 1
        foot = (66, 80) if tucked else (50 + side * 11, 92)
        pen.stroke(colour, [(50 + side * 6, 70), (66, 72) if tucked else knee, foot], 9, _LINE)
        pen.stroke(
            dark, [(foot[0], foot[1] - 4), foot, (foot[0] + side * 5, foot[1] + 1)], 9, _LINE
        )
    for arm in _ARMS[pose]:
        pen.stroke(colour, arm, 8, _LINE)
    pen.polygon(colour, [(35, 44), (65, 44), (60, 72), (40, 72)], _LINE)
    pen.polygon(dark, [(40, 68), (60, 68), (60, 73), (50, 78), (40, 73)], _LINE / 2)
    pen.polygon(GOLD, [(39.5, 66.5), (60.5, 66.5), (60, 69.5), (40, 69.5)], _LINE / 2)
    if pose == "point":
        pen.stroke(PAPER, [(87, 43), (95, 40.5)], 3.4, _LINE)
    for arm in _ARMS[pose]:
        pen.disc(PAPER, arm[-1], 5, _LINE)
    pen.disc(PAPER, (50, 55), 8.2, _LINE * 0.6)
    _head(pen, colour, masked, pose)
    return Canvas(pen.smoothed().surface, scale)


@drawn_once
def mask(scale: float, height: float) -> Canvas:
    """The mask of a figure that tall, on its own."""
    pen = Canvas.fine(scale * height / 100, 100, 46)
    _mask(pen)
    return Canvas(pen.smoothed().surface, scale)


def _draw_cape(canvas: Canvas, feet: Point, unit: float, colour: Colour, step: int) -> None:
    x, y = feet
    for shade, shape in zip((INK, _deepened(colour, 0.78)), _cape(step), strict=True):
        canvas.polygon(shade, [(x + across * unit, y + down * unit) for across, down in shape])


@lru_cache(maxsize=_CAPE_STEPS)
def _cape(step: int) -> tuple[list[Point], list[Point]]:
    """Its outline and its cloth, measured from the feet."""
    gust = 9 + 5 * wave(step, _CAPE_STEPS)
    ripples = [3.2 * wave(3 * step, _CAPE_STEPS, n / 3) for n in range(6)]
    hem = [(11.6 * n - 30 - gust, n - 20 + ripple) for n, ripple in enumerate(ripples)]
    cloth = [(13.0, -57.0), (-13.0, -57.0), (-25 - gust / 3, -42.0), *hem]
    # The same shape a little larger costs a tenth as much as a true outline.
    return [((x + 6) * 1.11 - 6, (y + 36) * 1.14 - 36) for x, y in cloth], cloth


@lru_cache(maxsize=64)
def _deepened(colour: Colour, brightness: float) -> Colour:
    """Darker and richer, where mixing in black would make mud."""
    red, green, blue = (round(255 * brightness * (part / 255) ** 2) for part in colour)
    return red, green, blue


def _head(pen: Canvas, colour: Colour, masked: bool, pose: Pose) -> None:
    """A hood with a face of bare paper, which is nobody's skin and so can be anybody's."""
    pen.disc(colour, (50, 24), 20, _LINE)
    pen.oval(blend(colour, WHITE, 0.55), (42, 9.5), 9, 4)
    pen.oval(PAPER, (50, 27.5), 33, 28.5, 1.25)
    if masked:
        _mask(pen)
    else:
        for side in (-1, 1):
            pen.oval((255, 176, 160), (50 + side * 11, 31), 6, 4)
            pen.oval(INK, (50 + side * 6.5, 25), 4.6, 6.6)
            pen.disc(WHITE, (50.7 + side * 6.5, 23.6), 0.9)
            pen.stroke(
                INK, [(50 + side * 4.5, 19), (50 + side * 7, 18.2), (50 + side * 9.5, 19.4)], 1.2
            )
    if pose == "shock":
        pen.oval(INK, (50, 35.5), 6, 7)
    elif pose == "cheer":
        pen.polygon(INK, [around((50, 32.5), 6.5, 0.25 + n / 16) for n in range(9)])
        pen.oval((255, 110, 130), (50, 36.8), 6, 2.8)
    elif pose == "point":
        pen.box(INK, FRect(44.5, 32.5, 11, 6), 3)
        pen.box(WHITE, FRect(46.5, 33.4, 7, 1.7))
    else:
        pen.stroke(INK, [(45, 34), (48, 36), (52, 36), (56, 33)], 1.6)


def _mask(pen: Canvas) -> None:
    for side in (-1, 1):
        wing = [(0, 19), (9, 16.5), (23, 14), (20, 25), (12, 30.5), (5, 29.5), (0, 26.5)]
        pen.polygon(INK, [(50 + side * x, y) for x, y in wing])
        eye = [(3.8, 24), (14.5, 20), (13.5, 25), (9.5, 26.8), (5.5, 26.2)]
        pen.polygon(WHITE, [(50 + side * x, y) for x, y in eye])
