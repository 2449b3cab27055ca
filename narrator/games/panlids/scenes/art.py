"""The pot, the grave and other props. Most are drawn on a grid 100 wide."""

import pygame
from pygame import FRect

from narrator.graphics.easing import Point, around, between, chance
from narrator.graphics.look import GOLD, HEADLINE_FONT, INK, PAPER, WHITE, Colour, blend
from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.lettering import headline, text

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


def inked(pen: Canvas, scale: float) -> Canvas:
    """The finished picture."""
    return Canvas(pen.smoothed().surface, scale)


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
def pot(scale: float, width: float, tokens: int) -> Canvas:
    pen = grid(scale, width, 80)
    _pot(pen, tokens)
    sprite = inked(pen, scale)
    sprite.put(headline(scale, str(tokens), width * 0.3, width * 0.6), (width / 2, width * 0.57))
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
    bone: list[Point] = [(8, 62), (16, 42), (28, 28), (44, 20), (58, 16)]
    for colour, reach in (((214, 226, 255), 1), (WHITE, 0.6)):
        for n in range(9):
            root = between(bone[n // 2], bone[min(n // 2 + 1, 4)], n % 2 / 2)
            turn, length = 0.46 - 0.031 * n, reach * (27 + 2.4 * n - 0.16 * n * n + 3 * (n > 3))
            pen.stroke(colour, [root, around(root, length, turn)], 10, 1)
    pen.stroke(WHITE, bone, 11, 1)
    pen.stroke(WHITE, [(x + 3, y + 3) for x, y in bone], 11)
    return inked(pen, scale).facing(facing)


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
def shadow(scale: float, width: float) -> Canvas:
    sheet = Canvas.blank(scale, width, width * 0.14)
    pygame.draw.ellipse(sheet.surface, (*INK, 70), sheet.surface.get_rect())
    return sheet


@drawn_once
def hand(scale: float, height: float, attacks: int, defences: int) -> Canvas:
    """A card with a blade for each attack card, and a lid for each defence."""
    sheet = Canvas.fine(scale * height / 76, 66, 76)
    if attacks or defences:
        sheet.box(PAPER, FRect(3, 3, 60, 70), 8, 3)
    for n in range(attacks):
        x = 33 + (n - (attacks - 1) / 2) * min(24, 36 / max(attacks - 1, 1))
        sheet.stroke(WOOD, [(x - 2, 30), (x - 2, 37)], 4, 2)
        sheet.polygon(RED, [(x - 6, 9), (x + 4, 13), (x + 6, 21), (x + 2, 30), (x - 5, 30)], 2)
    for n in range(defences):
        x = 33 + (n - (defences - 1) / 2) * min(26, 30 / max(defences - 1, 1))
        sheet.disc(INK, (x, 51), 4)
        sheet.polygon(BLUE, [(x - 10, 65), (x - 7, 57), (x, 54), (x + 7, 57), (x + 10, 65)], 2)
    return inked(sheet, scale)
