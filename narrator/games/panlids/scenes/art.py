"""The kitchen's arsenal and other props. Each is drawn on a grid 100 wide."""

import pygame
from pygame import FRect

from narrator.graphics.look import GOLD, HEADLINE_FONT, INK, PAPER, Colour
from narrator.screen.canvas import Canvas, blend, drawn_once
from narrator.screen.easing import Point, around, chance
from narrator.screen.lettering import headline, text
from narrator.screen.props import WHITE

STEEL: Colour = (206, 216, 232)
DARK_STEEL: Colour = (124, 136, 168)
WOOD: Colour = (190, 112, 58)
RED: Colour = (240, 66, 70)
BLUE: Colour = (70, 170, 255)
STONE: Colour = (166, 164, 190)
AMBER: Colour = (236, 152, 24)

_HEAP = sorted(
    ((n - (5 - row) / 2, row) for row in range(3) for n in range(6 - row)),
    key=lambda place: (place[1], abs(place[0])),
)
"""The places of the tokens that show above a pot's brim, in the order that they fill."""


def grid(scale: float, width: float, rows: float = 100) -> Canvas:
    """A pen for a picture that will be `width` wide."""
    return Canvas.fine(scale * width / 100, 100, rows)


def inked(pen: Canvas, scale: float, facing: int = 1) -> Canvas:
    """The finished picture, mirrored if it faces left."""
    picture = Canvas(pen.smoothed().surface, scale)
    return picture if facing > 0 else mirrored(picture)


def mirrored(picture: Canvas) -> Canvas:
    return Canvas(pygame.transform.flip(picture.surface, True, False), picture.scale)


def _machete(pen: Canvas) -> None:
    back: list[Point] = [(28, 45), (55, 42), (78, 36), (96, 27)]
    edge: list[Point] = [(96, 40), (91, 51), (81, 58), (66, 60), (62, 55), (58, 60), (28, 57)]
    pen.polygon(STEEL, back + edge, 2)
    pen.polygon(WHITE, [(96, 29), *edge[:4], (63, 55), (78, 52), (89, 44)])
    pen.polygon(WHITE, [(61, 55), (58, 60), (28, 57), (28, 53)])
    pen.stroke(DARK_STEEL, [(35, 48), (56, 46), (74, 41.5)], 1.8)
    pen.polygon(WOOD, [(5, 47), (27, 46), (27, 56), (12, 57), (9, 61), (4, 59)], 2)
    for x in (11, 19):
        pen.disc(GOLD, (x, 51.5), 1.3, 0.7)
    pen.stroke(GOLD, [(28, 41), (28, 61)], 3.6, 1.8)


def _shotgun(pen: Canvas) -> None:
    """A blunderbuss of a thing, which nobody could take for a real one."""
    pen.ring(INK, (37, 57), 7, 2.2)
    pen.polygon(WOOD, [(3, 52), (22, 49), (30, 44), (40, 44), (38, 54), (25, 57), (7, 68)], 2)
    pen.stroke(blend(WOOD, WHITE, 0.35), [(8, 55), (21, 52)], 1.6)
    pen.stroke(DARK_STEEL, [(35, 43), (31, 37)], 2.4, 1.6)
    barrel: list[Point] = [(36, 42), (72, 41), (83, 38), (91, 32), (91, 63), (83, 57), (72, 54)]
    pen.polygon(DARK_STEEL, [*barrel, (36, 53)], 2)
    pen.stroke(STEEL, [(44, 45), (72, 44), (84, 41)], 2.4)
    pen.box(GOLD, FRect(35, 41.5, 6, 12), 1, 1.4)
    pen.box(WOOD, FRect(49, 51, 20, 7), 3, 1.8)
    pen.oval(GOLD, (92, 47.5), 9, 33, 2)
    pen.oval(INK, (92.6, 47.5), 4.6, 25)


def _pan_lid(pen: Canvas) -> None:
    pen.disc(DARK_STEEL, (50, 50), 45, 3)
    pen.disc(STEEL, (49, 49), 41)
    pen.disc(STEEL, (50, 50), 34, 1.4)
    for turn in (0.83, 0.33):
        pen.polygon(WHITE, [(50, 50), *(around((50, 50), 33, turn + n / 50) for n in range(5))])
    pen.ring(DARK_STEEL, (50, 50), 22, 1.4)
    pen.stroke(DARK_STEEL, [(66, 27), (69, 32), (74, 33)], 1.8)
    pen.disc(DARK_STEEL, (53, 54), 12)
    pen.disc(RED, (50, 50), 10, 2.6)
    pen.oval(WHITE, (46.5, 46), 5.5, 4)


def _vest(pen: Canvas) -> None:
    half = [(0, 27), (9, 23), (14, 7), (28, 9), (30, 32), (41, 45), (41, 87), (20, 93), (0, 94)]
    outline = [(50 + x, y) for x, y in half] + [(50 - x, y) for x, y in half[::-1]]
    navy = blend(BLUE, INK, 0.42)
    pen.polygon(BLUE, [(x, y) for x, y in outline], 3)
    for side in (-1, 1):
        pen.box(GOLD, FRect(44.5 + side * 21, 19, 11, 7), 1, 1.6)
        pen.box(navy, FRect(38 + side * 21, 66, 24, 18), 3, 1.8)
        pen.disc(GOLD, (50 + side * 21, 72), 2, 1)
        pen.stroke(navy, [(50 + side * 7, 39), (50 + side * 28, 39)], 2)
    pen.polygon(GOLD, [(9, 49), (91, 49), (91, 57), (9, 57)], 1.6)
    pen.stroke(INK, [(50, 27), (50, 94)], 2.4)


_GEAR = {"machete": _machete, "shotgun": _shotgun, "pan_lid": _pan_lid, "vest": _vest}


@drawn_once
def gear(scale: float, card: str, width: float, facing: int = 1, tilt: float = 0) -> Canvas:
    """A weapon or a defence."""
    pen = grid(scale, width)
    _GEAR[card](pen)
    return inked(pen, scale, facing).tilted(tilt * facing)


@drawn_once
def worn_vest(scale: float, width: float) -> Canvas:
    """Stretched to go round a brawler."""
    size = round(width * scale), round(width * scale * 0.6)
    return Canvas(pygame.transform.smoothscale(gear(scale, "vest", width).surface, size), scale)


def _coin(pen: Canvas, at: Point, radius: float, ink: float) -> None:
    pen.disc(AMBER, at, radius, ink)
    pen.disc(GOLD, (at[0] - radius * 0.05, at[1] - radius * 0.06), radius * 0.84)


@drawn_once
def coin(scale: float, width: float, count: int | None = None) -> Canvas:
    """A token, or with a count a player's purse."""
    pen = grid(scale, width)
    _coin(pen, (50, 50), 43, 6)
    if count is None:
        pen.polygon(AMBER, [around((49, 49), 11 if n % 2 else 26, n / 10) for n in range(10)])
        return inked(pen, scale)
    sprite = inked(pen, scale)
    number = text(scale, str(count), width * 0.62, width * 0.92, 0, INK, HEADLINE_FONT)
    sprite.put(number, sprite.centre)
    return sprite


def _pot(pen: Canvas, tokens: int) -> None:
    for side in (-1, 1):
        pen.stroke(
            DARK_STEEL, [(50 + side * x, y) for x, y in ((36, 42), (45, 41), (36, 52))], 3, 2
        )
    for n, (x, row) in reversed(list(enumerate(_HEAP[:tokens]))):
        _coin(pen, (50 + 11 * x, 28 - 8.5 * row + 2 * chance(n)), 6.5, 1.5)
    pen.box(RED, FRect(15, 34, 70, 42), 9, 2.2)
    pen.stroke(blend(RED, WHITE, 0.5), [(21, 45), (21, 65)], 2.6)
    pen.box(STEEL, FRect(11, 32, 78, 6), 3, 2)


@drawn_once
def pot(scale: float, tokens: int) -> Canvas:
    """The stakes, in a real pot."""
    pen = grid(scale, 260, 80)
    _pot(pen, tokens)
    sprite = inked(pen, scale)
    sprite.put(headline(scale, str(tokens), 78, 150), (130, 148))
    return sprite


@drawn_once
def stewpot(scale: float, width: float) -> Canvas:
    """The pot with no stakes in it, marked with a pause."""
    pen = grid(scale, width, 80)
    _pot(pen, 0)
    for x in (41, 53):
        pen.box(PAPER, FRect(x, 47, 6, 21), 1.5, 1.6)
    return inked(pen, scale)


@drawn_once
def pot_lid(scale: float, width: float) -> Canvas:
    """A lid from the side."""
    pen = grid(scale, width, 32)
    pen.disc(RED, (50, 9), 6, 2.4)
    pen.polygon(STEEL, [(7, 28), (16, 19), (34, 14), (66, 14), (84, 19), (93, 28)], 2.4)
    pen.stroke(WHITE, [(22, 22), (35, 18.5)], 2.6)
    return inked(pen, scale)


@drawn_once
def tombstone(scale: float, width: float, cracks: int = 0) -> Canvas:
    pen = grid(scale, width)
    pen.box(blend(STONE, INK, 0.3), FRect(22, 12, 58, 82), 27, 3)
    pen.box(STONE, FRect(22, 12, 52, 82), 26)
    pen.box(STONE, FRect(14, 84, 73, 12), 3, 3)
    carved = blend(STONE, INK, 0.62)
    pen.disc(carved, (48, 44), 15)
    pen.box(carved, FRect(39.5, 52, 17, 13), 3)
    for side in (-1, 1):
        pen.disc(STONE, (48 + side * 6, 45), 4.2)
        pen.stroke(STONE, [(48 + side * 3, 60), (48 + side * 3, 65)], 1.6)
    splits: tuple[list[Point], ...] = (
        [(56, 13), (50, 24), (57, 31), (50, 42)],
        [(22, 58), (32, 54), (37, 63), (50, 42)],
        [(80, 66), (68, 70), (63, 57), (50, 42), (47, 70), (53, 84)],
    )
    for split in splits[:cracks]:
        pen.stroke(GOLD, split, 1.8, 0.9)
    return inked(pen, scale)


@drawn_once
def halo(scale: float, width: float) -> Canvas:
    pen = grid(scale, width, 40)
    points = [around((0, 0), 1, n / 32) for n in range(33)]
    pen.stroke(GOLD, [(50 + 40 * x, 20 + 10 * y) for x, y in points], 8, 3.5)
    return inked(pen, scale)


@drawn_once
def wing(scale: float, width: float, facing: int) -> Canvas:
    pen = grid(scale, width)
    for tip in ((50, 86), (70, 72), (84, 54), (89, 33), (86, 12)):
        pen.stroke(WHITE if tip[1] < 60 else PAPER, [(14, 66), (34, tip[1] / 2 + 22), tip], 16, 2)
    pen.stroke(WHITE, [(14, 66), (32, 42), (52, 30)], 20, 1.4)
    return inked(pen, scale, facing)


@drawn_once
def dish(scale: float, width: float) -> Canvas:
    pen = grid(scale, width)
    pen.disc(WHITE, (50, 50), 47, 2)
    for n in range(16):
        pen.disc(BLUE, around((50, 50), 41, n / 16), 2.2)
    pen.disc(STEEL, (50, 50), 34)
    pen.disc(WHITE, (51, 51.5), 32)
    return inked(pen, scale)


@drawn_once
def timer(scale: float, width: float) -> Canvas:
    """A kitchen timer, with a blank dial."""
    pen = grid(scale, width)
    for side in (-1, 1):
        pen.disc(STEEL, (50 + side * 28, 17), 13, 1.8)
        pen.stroke(DARK_STEEL, [(50 + side * 20, 80), (50 + side * 29, 94)], 5, 1.8)
    pen.disc(RED, (50, 50), 43, 2)
    pen.disc(WHITE, (50, 50), 35, 1.5)
    return inked(pen, scale)


@drawn_once
def spoon(scale: float, width: float) -> Canvas:
    """It spins on the table, to point at whoever is next."""
    pen = grid(scale, width, 30)
    pale = blend(WOOD, PAPER, 0.45)
    pen.oval(INK, (79, 15), 40, 27)
    pen.stroke(pale, [(6, 15), (66, 15)], 6, 2)
    pen.oval(pale, (79, 15), 36, 23)
    pen.oval(WOOD, (81, 15), 24, 14)
    pen.disc(INK, (9, 15), 1.3)
    return inked(pen, scale)
