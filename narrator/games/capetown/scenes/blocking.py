"""Where everybody stands in a reveal, and where their names go."""

import math
from functools import lru_cache
from typing import NamedTuple

from narrator.games.capetown import script
from narrator.games.capetown.rules.public import CapetownView
from narrator.games.capetown.scenes import cards, figures, lineup
from narrator.games.capetown.scenes.cards import Who
from narrator.graphics.easing import Point
from narrator.screen.lettering import fits_unbroken
from narrator.screen.puppets import Facing
from narrator.screen.shot import Shot

LOWEST_GROUND = 890
_CEILING = 270
"""The story has the room above this."""
_TALLEST = 520
_CLOSEST = 160
"""Any closer, and every other one stands on a wall behind."""
_WALL = 0.66
"""Its height, as a share of a puppet's."""
_PLATE, _CHIP = 100, 50
_MOST_CHIP_ROWS = 4


class Mark(NamedTuple):
    who: Who
    x: float
    lift: float
    """Above the ground."""
    facing: Facing
    label: Point
    """Its name's place: across the frame, and down from the ground."""
    page: int
    """Of the list, when the names are too long to be shown all at once."""


class Blocking(NamedTuple):
    marks: tuple[Mark, ...]
    """From back to front."""
    height: int
    label: tuple[int, int]
    """The size of a name's plate."""
    listed: bool
    """The names are too many or too long to go under their owners' feet, so each has a face."""
    gap: float
    """Between the two sides."""
    ground: float
    resting_ground: float
    """Higher, to leave room for those who are standing."""

    @property
    def crowded(self) -> bool:
        return len(self.marks) > figures.CROWD

    @property
    def pages(self) -> int:
        return 1 + max((mark.page for mark in self.marks), default=0)

    @property
    def act(self) -> figures.Acting:
        return figures.acting_for(len(self.marks))

    def of(self, name: str) -> Mark:
        return next(mark for mark in self.marks if mark.who.name == name)


def blocking(shot: Shot[CapetownView]) -> Blocking:
    view = shot.view
    cast = cards.cast(view)
    sides = tuple(tuple(cast[name] for name in script.named(view, team)) for team in script.TEAMS)
    floor = lineup.front_row_top(shot)
    return _blocking(sides, shot.middle, shot.safe.width / 2, shot.safe.bottom, floor)


@lru_cache(maxsize=4)
def _blocking(
    sides: tuple[tuple[Who, ...], ...], middle: float, half: float, bottom: float, floor: float
) -> Blocking:
    """Both sides fill alike from the wings inwards, so that no gap tells which will have more."""
    most, names = max(1, *map(len, sides)), [who.name for side in sides for who in side]
    inner = half * (0.32 if most <= 2 else 0.24)
    step = (half - inner) / most
    label = int(min(step - 8, 520)), _PLATE - 6
    listed = not all(cards.fits_a_chip(name, *label) for name in names)
    columns = _columns(names, most, half) if listed else most
    rows, pitch = math.ceil(most / columns), _PLATE
    if listed:
        width = int(half / columns - 10)
        if rows > 2 and not _fit_one_line(names, width):
            columns, width = 1, int(half - 10)
        rows, pitch = (rows, _CHIP) if _fit_one_line(names, width) else (min(rows, 2), _PLATE)
        label = width, pitch - 4
    depth = 16 + rows * pitch
    resting = min(LOWEST_GROUND, floor - depth)
    tiers = 2 if step < _CLOSEST else 1
    room = (resting - _CEILING) / (1 + _WALL * (tiers - 1))
    height = 10 * round(max(150, min(room * 1.08, _TALLEST, 190 + 0.85 * step * tiers)) / 10)

    marks = []
    facings: tuple[Facing, Facing] = 1, -1
    for facing, side in zip(facings, sides, strict=True):
        for place, who in enumerate(side):
            x = middle - facing * (half - step * (place + 0.5))
            row, (page, column) = place % rows, divmod(place // rows, columns)
            across = middle - facing * half * (1 - (column + 0.5) / columns)
            at = across if listed else x, 12 + pitch * (row + 0.5)
            marks.append(Mark(who, x, _WALL * height * (place % tiers), facing, at, page))
    marks.sort(key=lambda mark: -mark.lift)
    ground = min(LOWEST_GROUND, bottom - depth)
    return Blocking(tuple(marks), height, label, listed, 2 * inner, ground, resting)


def _fit_one_line(names: list[str], width: int) -> bool:
    return all(cards.fits_a_chip(name, width, _CHIP) for name in names)


def _columns(names: list[str], most: int, half: float) -> int:
    """For one side's list: as many as show every name whole, but never so few that it is tall."""
    fewest = math.ceil(most / _MOST_CHIP_ROWS)
    for columns in range(min(most, 3), fewest, -1):
        if all(fits_unbroken(name, half / columns - 100) for name in names):
            return columns
    return fewest
