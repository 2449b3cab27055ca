"""The figure who stands for a player: a bean in their seat's colour, with a pan on its head."""

from typing import Literal

from pygame import FRect

from narrator.games.panlids.scenes.art import BLUE, DARK_STEEL, RED, STEEL, grid, inked, mirrored
from narrator.graphics.look import INK, PAPER
from narrator.screen.canvas import Canvas, blend, drawn_once
from narrator.screen.easing import Point
from narrator.screen.props import WHITE, seat_colour

Face = Literal["calm", "fierce", "scared", "glad", "dizzy"]

# A brawler faces right on a grid 100 by 100, with its feet at (50, 100).
_LINE = 2.0
_ARMS: dict[Face, tuple[list[Point], list[Point]]] = {
    "calm": ([(30, 64), (21, 70), (20, 77)], [(70, 64), (79, 70), (80, 77)]),
    "fierce": ([(30, 64), (17, 68), (14, 57)], [(70, 64), (79, 68), (87, 64)]),
    "scared": ([(30, 64), (18, 62), (15, 49)], [(70, 64), (82, 62), (85, 49)]),
    "glad": ([(30, 62), (17, 53), (11, 38)], [(70, 62), (83, 53), (89, 38)]),
    "dizzy": ([(30, 64), (19, 62), (10, 68)], [(70, 64), (81, 66), (90, 60)]),
}
HAND = (0.37, 0.14)
"""Where a fierce brawler's fist is, from its middle, as shares of its height."""


@drawn_once
def brawler(scale: float, height: float, seat: int, face: Face, facing: int = 1) -> Canvas:
    if facing < 0:
        return mirrored(brawler(scale, height, seat, face, 1))
    pen, colour = grid(scale, height), seat_colour(seat)
    shade = blend(colour, INK, 0.24)
    for side in (-1, 1):
        pen.stroke(shade, [(50 + side * 10, 82), (50 + side * 12, 93)], 6, _LINE)
        pen.oval(RED, (52 + side * 14, 94.5), 16, 6.5, _LINE)
    for arm in _ARMS[face]:
        pen.stroke(shade, arm, 6, _LINE)
        pen.disc(WHITE, arm[-1], 5.2, _LINE)
    pen.box(shade, FRect(26, 21, 48, 66), 22, _LINE)
    pen.box(colour, FRect(30, 21, 44, 62), 21)
    pen.oval(blend(colour, WHITE, 0.5), (54, 74), 24, 14)
    _face(pen, face)
    _HATS[seat % len(_HATS)](pen)
    return inked(pen, scale)


@drawn_once
def ghost(scale: float, height: float, seat: int) -> Canvas:
    """It keeps its hat."""
    pen, sheet = grid(scale, height), blend(seat_colour(seat), WHITE, 0.78)
    for arm in _ARMS["scared"]:
        pen.stroke(sheet, arm, 8, _LINE)
    for colour, grow in ((INK, _LINE), (sheet, 0)):
        pen.box(colour, FRect(26, 21, 48, 56).inflate(2 * grow, 2 * grow), 22 + grow)
        pen.box(colour, FRect(26, 50, 48, 36).inflate(2 * grow, 0))
        for x in (32, 44, 56, 68):
            pen.disc(colour, (x, 86), 6 + grow)
    for x in (44, 60):
        pen.oval(INK, (x, 46), 7, 11)
    pen.oval(INK, (52, 62), 7, 9)
    _HATS[seat % len(_HATS)](pen)
    return inked(pen, scale)


def _face(pen: Canvas, face: Face) -> None:
    for x, inward in ((45.0, 1), (61.0, -1)):
        if face == "dizzy":
            pen.stroke(INK, [(x - 4, 41), (x + 4, 49)], 2.4)
            pen.stroke(INK, [(x + 4, 41), (x - 4, 49)], 2.4)
        elif face == "glad":
            pen.stroke(INK, [(x - 4.5, 47), (x - 2, 43), (x + 2, 43), (x + 4.5, 47)], 2.6)
        else:
            pen.oval(WHITE, (x, 45), 13, 16 if face == "scared" else 13.5, 1.4)
            pen.disc(INK, (x + 2, 45.5), 1.7 if face == "scared" else 3)
        if face == "fierce":
            pen.stroke(INK, [(x - inward * 7, 36), (x + inward * 6.5, 41.5)], 4)
    if face == "fierce":
        pen.box(WHITE, FRect(44, 56, 19, 7), 3, 1.6)
        for x in (49, 53.5, 58):
            pen.stroke(INK, [(x, 56), (x, 63)], 0.9)
    elif face == "glad":
        pen.polygon(INK, [(43, 54), (63, 54), (61, 62), (56, 66), (50, 66), (45, 62)], 1)
        pen.oval(RED, (53, 63), 9, 5)
        pen.box(WHITE, FRect(46, 54.6, 14, 2.6))
    elif face == "calm":
        pen.stroke(INK, [(47, 58), (51, 60.5), (56, 60.5), (60, 57.5)], 2)
    else:
        pen.stroke(INK, [(44 + 3.6 * n, 61 - 2.6 * (n % 2)) for n in range(6)], 2)
        tongue, sweat = (RED, (57, 65)), ((150, 220, 255), (32, 44))
        pen.oval(*(tongue if face == "dizzy" else sweat), 5, 7, 1.2)


def _saucepan(pen: Canvas) -> None:
    pen.stroke(blend(INK, WHITE, 0.25), [(30, 26), (7, 20)], 4.4, _LINE)
    pen.box(STEEL, FRect(29, 12, 42, 19), 5, _LINE)
    pen.stroke(WHITE, [(63, 16), (63, 25)], 3)
    pen.box(DARK_STEEL, FRect(25, 28, 50, 4), 2, _LINE)


def _colander(pen: Canvas) -> None:
    pen.box(RED, FRect(43, 6, 14, 6), 1, _LINE)
    dome: list[Point] = [(27, 30), (29, 20), (36, 13), (45, 10), (55, 10), (64, 13), (71, 20)]
    pen.polygon(RED, [*dome, (73, 30)], _LINE)
    for x, y in ((35, 24), (45, 24), (55, 24), (65, 24), (40, 17), (50, 16), (60, 17)):
        pen.disc(INK, (x, y), 1.6)
    pen.box(PAPER, FRect(21, 29, 58, 3), 1.5, _LINE)


def _chefs_hat(pen: Canvas) -> None:
    for colour, grow in ((INK, _LINE), (WHITE, 0)):
        for at in ((34, 16), (50, 13), (66, 16)):
            pen.disc(colour, at, 10.5 + grow)
    pen.box(PAPER, FRect(30, 23, 40, 9), 2, _LINE)


def _funnel(pen: Canvas) -> None:
    pen.polygon(STEEL, [(27, 30), (46, 14), (48, 3), (53, 3), (55, 14), (73, 30)], _LINE)
    pen.stroke(WHITE, [(54, 18), (63, 26)], 2.6)
    pen.box(DARK_STEEL, FRect(25, 29, 50, 3), 1.5, _LINE)


def _teapot(pen: Canvas) -> None:
    pen.stroke(BLUE, [(32, 16), (22, 14), (20, 22), (30, 27)], 2.6, _LINE)
    pen.stroke(BLUE, [(68, 26), (77, 21), (81, 12)], 5, _LINE)
    pen.disc(WHITE, (50, 6.5), 3.4, _LINE)
    pen.box(BLUE, FRect(29, 10, 42, 22), 11, _LINE)
    for at in ((39, 22), (50, 18), (61, 22)):
        pen.disc(WHITE, at, 2.8)
    pen.box(WHITE, FRect(27, 29, 46, 3), 1.5, _LINE)


_HATS = (_saucepan, _colander, _chefs_hat, _funnel, _teapot)
