"""A whole company in a line across the stage, for the cast's introduction and the curtain call."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pygame import FRect

from narrator.games.capetown.scenes import skyline
from narrator.graphics.easing import Point, ease, progress
from narrator.graphics.look import GOLD, Colour
from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.shot import Shot

PLATE = 100
"""The height of a row of names."""
_WIDEST = 460
_CLOSEST = 150
"""Any closer, and every other one stands on a step behind."""
_STEP = 0.56
"""Its height, as a share of a puppet's."""
_VELVET: Colour = (200, 28, 60)
_FOLD: Colour = (140, 16, 56)
_DRAPE = 250


class Line(NamedTuple):
    size: int
    middle: float
    step: float
    rows: int
    """Of names, which take turns so that each can be wider than its owner."""
    ground: float
    height: int
    tiers: int

    @property
    def plate(self) -> int:
        return int(self.rows * self.step - 12)

    def feet(self, place: int) -> Point:
        x = self.middle + self.step * (place - (self.size - 1) / 2)
        return x, self.ground - _STEP * self.height * (place % self.tiers)

    def label(self, place: int) -> Point:
        return self.feet(place)[0], self.ground + 12 + PLATE * (place % self.rows + 0.5)

    def back_to_front(self) -> Iterator[int]:
        return iter(sorted(range(self.size), key=lambda place: -(place % self.tiers)))


def line(area: FRect, count: int, rows: int) -> Line:
    """With no `rows`, nobody is named."""
    step = min(area.width / max(count + max(rows, 1) - 1, 1), _WIDEST)
    tiers = 2 if step < _CLOSEST else 1
    ground = min(skyline.GROUND, area.bottom - rows * PLATE - 16)
    room = (ground - area.top) / (1 + _STEP * (tiers - 1))
    height = 10 * round(min(room, 540, step * tiers * 2) / 10)
    return Line(count, area.centerx, step, rows, ground, height, tiers)


def named_line(area: FRect, count: int, most_rows: int, fits: Callable[[int], bool]) -> Line:
    """With the fewest rows of names whose plates are wide enough, or else the most."""
    lines = [line(area, count, rows) for rows in range(1, most_rows + 1)]
    return next((each for each in lines if fits(each.plate)), lines[-1])


def boards(shot: Shot[object], company: Line) -> None:
    """What they stand on."""
    if company.tiers > 1:
        top, width = company.feet(1)[1], company.step * (company.size + 0.6)
        step = FRect(company.middle - width / 2, top, width, company.ground - top)
        shot.canvas.box(_FOLD, step, 0, 4)
        shot.canvas.box(GOLD, FRect(step.left - 12, top, width + 24, 10), 0, 4)
    skyline.street(shot, company.ground)


def pointer(shot: Shot[object], company: Line, place: int, colour: Colour) -> None:
    """Joins a name in a lower row to its owner."""
    x, y = company.label(place)
    shot.canvas.box(colour, FRect(x - 3, company.ground + 4, 6, y - company.ground))


def curtains(shot: Shot[object], ground: float, opened_at: float = -1) -> None:
    """Tied back at each side. They sweep open `opened_at` seconds into the act."""
    shut = 0 if shot.calm else 1 - ease(progress(shot.time, opened_at, 0.7))
    for side in (-1, 1):
        edge = shot.middle * (1 + side)
        for fold in range(int(shut * shot.middle / 80) + bool(shut)):
            x = edge - side * (shut * shot.middle - 80 * fold - 40)
            shot.canvas.box(_FOLD if fold % 2 else _VELVET, FRect(x - 41, 0, 82, ground))
        drape = _drape(shot.scale, ground, side)
        shot.canvas.put(drape, (edge - side * (_DRAPE / 2 - 1), ground / 2))


@drawn_once
def _drape(scale: float, height: float, side: int) -> Canvas:
    sheet = Canvas.cutout(scale, _DRAPE, height)

    def hem(share: float) -> list[Point]:
        """Down the cloth, that far from the wall to its edge."""
        tie = 0.66
        reach = [(0.24 + 0.74 * (1 - n / 12) ** 0.6, tie * n / 12) for n in range(13)]
        reach += [(0.24 + 0.2 * (n / 4) ** 0.6, tie + (1 - tie) * n / 4) for n in range(1, 5)]
        return [(_DRAPE * (0.5 + side * (0.5 - x * share)), height * y) for x, y in reach]

    sheet.polygon(_VELVET, [*hem(1), *reversed(hem(0))], 4)
    for share in (0.2, 0.6):
        sheet.polygon(_FOLD, [*hem(share), *reversed(hem(share + 0.14))])
    sheet.stroke(GOLD, [hem(0)[11], hem(1)[12]], 18, 4)
    sheet.disc(GOLD, hem(1)[12], 14, 4)
    return sheet
