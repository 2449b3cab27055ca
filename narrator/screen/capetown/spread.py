"""Lays identities out in an area: as cards while they fit, and as chips in a crowd."""

import math
from typing import NamedTuple

from pygame import FRect

from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.capetown import cards
from narrator.screen.easing import Point

_GAP = 14
_NARROWEST_CARD = 206
_LOWEST_CARD = 250
_LOWEST_CHIP = 98
"""Room for two lines."""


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


def spread(area: FRect, count: int, most: int = 0) -> list[Place]:
    """Places for `count` identities, each of the size that `most` would have."""
    if not count:
        return []
    most = max(most, count)
    width = min(area.width / most - _GAP, cards.WIDTH)
    height = min(area.height - _GAP, cards.HEIGHT, width * 1.7)
    columns = most
    if width < _NARROWEST_CARD or height < _LOWEST_CARD:
        most_rows = max(1, int(area.height / (_LOWEST_CHIP + _GAP / 2)))
        columns = min(math.ceil(most / most_rows), max(2, int(area.width / 300)))
        width = min(area.width / columns - _GAP, 520)
        height = min(area.height / math.ceil(most / columns) - _GAP / 2, 124)
    rows = math.ceil(count / columns)
    down = min(height + _GAP, area.height / rows)
    places = []
    for index in range(count):
        row, column = divmod(index, columns)
        in_row = min(columns, count - row * columns)
        x = area.centerx + (width + _GAP) * (column - (in_row - 1) / 2)
        y = area.centery + down * (row - (rows - 1) / 2)
        places.append(Place((x, y), int(width), int(height), -1.5 if index % 2 else 2))
    return places
