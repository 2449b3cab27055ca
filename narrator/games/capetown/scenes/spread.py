"""Lays identities out in an area: as cards while they fit, and as chips in a crowd."""

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from narrator.games.capetown.rules.public import CapetownView
from narrator.games.capetown.scenes import cards
from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.easing import Point

_GAP = 14
_NARROWEST_CARD = 206
_LOWEST_CARD = 250
_LOWEST_CHIP = 98
"""Room for two lines."""
_ONE_LINE = 43


class Place(NamedTuple):
    at: Point
    width: int
    height: int
    tilt: float

    def sprite(self, scale: float, identity: cards.Who) -> Canvas:
        if self.height >= _LOWEST_CARD:
            return _askew(scale, identity, self.width, self.height, self.tilt)
        return cards.chip(scale, identity, self.width, self.height)


@drawn_once
def _askew(scale: float, identity: cards.Who, width: int, height: int, tilt: float) -> Canvas:
    return cards.card(scale, identity, width, height).tilted(tilt)


def spread(view: CapetownView, area: FRect, count: int, most: int = 0) -> list[Place]:
    """Places for `count` identities, each of the size that `most` would have.

    The size suits the whole cast, so it tells nothing of who is yet to be named.
    """
    if not count:
        return []
    names = tuple(member.name for member in view.cast)
    columns, width, height = _grid(names, area.width, area.height, max(most, count))
    rows = math.ceil(count / columns)
    down = min(height + _GAP, area.height / rows)
    places = []
    for index in range(count):
        row, column = divmod(index, columns)
        in_row = min(columns, count - row * columns)
        x = area.centerx + (width + _GAP) * (column - (in_row - 1) / 2)
        y = area.centery + down * (row - (rows - 1) / 2)
        places.append(Place((x, y), width, height, -1.5 if index % 2 else 2))
    return places


@lru_cache(maxsize=16)
def _grid(names: tuple[str, ...], across: float, down: float, count: int) -> tuple[int, int, int]:
    """How many columns, and the width and height of each place."""
    width = int(min(across / count - _GAP, cards.WIDTH))
    height = int(min(down - _GAP, cards.HEIGHT, width * 1.7))
    if (
        width >= _NARROWEST_CARD
        and height >= _LOWEST_CARD
        and all(cards.fits_a_card(name, width, height) for name in names)
    ):
        return count, width, height

    def chips(columns: int, widest: float) -> tuple[int, int, int]:
        high = min(down / math.ceil(count / columns) - _GAP / 2, 124)
        return columns, int(min(across / columns - _GAP, widest)), int(high)

    most_rows = max(1, int(down / (_LOWEST_CHIP + _GAP / 2)))
    usual = min(math.ceil(count / most_rows), max(2, int(across / 300)))
    grids = [chips(usual, 520), *(chips(columns, 700) for columns in (usual, 1))]
    legible = [grid for grid in grids if grid[2] >= _ONE_LINE] or grids
    return max(legible, key=lambda grid: sum(cards.fits_a_chip(name, *grid[1:]) for name in names))
