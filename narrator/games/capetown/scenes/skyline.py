"""The city. It blooms or crumbles with its fortune, which runs from -3 to 3."""

from functools import lru_cache

from pygame import FRect

from narrator.games.capetown.scenes import landmarks
from narrator.graphics.easing import Point, arc, chance, mix, wave
from narrator.graphics.look import GOLD, INK, PAPER, WHITE, Colour, blend
from narrator.screen.backdrop import FESTIVE, Mood, sky
from narrator.screen.canvas import HEIGHT, Canvas, drawn_once
from narrator.screen.props import GREY, icon
from narrator.screen.shot import Shot

GROUND = 900
"""Where the buildings meet the street."""
_TALLEST = 400
_LAMP: Colour = (255, 216, 96)


def cityscape(
    shot: Shot[object],
    mood: Mood,
    fortune: int = 0,
    centre: Point | None = None,
    spin: float = 1,
) -> None:
    """Covers the whole frame."""
    sky(shot, mood, centre, spin, GROUND)
    towers(shot, mood, fortune)
    houses(shot, mood, fortune)
    landmarks.draw(shot, GROUND, 0)
    street(shot)


def towers(shot: Shot[object], mood: Mood, fortune: int = 0) -> None:
    """The far row, and the smoke that drifts across it."""
    colour = blend(_shadow(mood, shot.daylight), mood.lit(shot.daylight).middle, 0.55)
    row = _towers(shot.scale, shot.canvas.width, colour)
    shot.canvas.put(row, (shot.middle, GROUND + 2 - row.height / 2))
    for number, plot in enumerate(_plots(shot.canvas.width)):
        if _is_ruined(number, fortune):
            _smoke(shot, number, plot, blend(_shadow(mood, shot.daylight), GREY, 0.3))


def houses(shot: Shot[object], mood: Mood, fortune: int = 0) -> None:
    """The near row, with its lights, and its flags or fires."""
    canvas, fortune = shot.canvas, max(-3, min(3, fortune))
    colour = _shadow(mood, shot.daylight)
    plots = _plots(canvas.width)
    for number, plot in enumerate(plots):
        if _is_ruined(number, fortune):
            flame = icon(shot.scale, "fire", 64, (255, 150, 40))
            canvas.put(flame, (plot.centerx, plot.top + 5 * wave(shot.drift, 0.8, number / 3)))
    row = _houses(shot.scale, canvas.width, colour, fortune)
    canvas.put(row, (shot.middle, GROUND + 2 - row.height / 2))
    for number, plot in enumerate(plots):
        # Somebody in every house is still up, going from room to room.
        windows = _windows(canvas.width, number)
        evening = int(shot.drift / 2.5 + chance(number, 5))
        canvas.box(_LAMP, windows[int(chance(number, evening) * len(windows))])
        if chance(number, 8) < fortune / 4:
            _flag(shot, number, plot, colour)


def street(shot: Shot[object], ground: float = GROUND) -> None:
    canvas = shot.canvas
    canvas.box(PAPER if shot.daylight else INK, FRect(0, ground, canvas.width + 1, HEIGHT))
    canvas.box(INK if shot.daylight else GOLD, FRect(0, ground - 2, canvas.width + 1, 6))


def _shadow(mood: Mood, daylight: bool) -> Colour:
    return blend(mood.high, mood.lit(True).high, 0.5) if daylight else blend(mood.high, INK, 0.6)


def _is_ruined(number: int, fortune: int) -> bool:
    return (number * 3 + 1) % 7 < min(-fortune, 3) * 1.5


@lru_cache(maxsize=8)
def _plots(width: float) -> tuple[FRect, ...]:
    plots: list[FRect] = []
    x = -20.0
    while x < width:
        wide, high = 92 + 30 * int(chance(len(plots), 1) * 3), 96 + 110 * chance(len(plots), 2)
        plots.append(FRect(x, GROUND - high, wide, high))
        x += wide + 8
    return tuple(plots)


@lru_cache(maxsize=128)
def _windows(width: float, number: int) -> tuple[FRect, ...]:
    plot = _plots(width)[number]
    return tuple(
        FRect(x, y, 14, 19)
        for y in range(int(plot.top) + 36, GROUND - 26, 34)
        for x in range(int(plot.left) + 10, int(plot.right) - 16, 30)
    )


@drawn_once
def _towers(scale: float, width: float, colour: Colour) -> Canvas:
    sheet = Canvas.cutout(scale, width + 4, _TALLEST)
    x, number = -30.0, 0
    while x < width:
        wide = 70 + 70 * chance(number, 11)
        # Taller towards the edges, which frames whatever is in the middle.
        high = 130 + 90 * chance(number, 12) + 100 * abs(2 * x / width - 1) ** 2
        tower = FRect(x, _TALLEST - high, wide, high)
        sheet.box(colour, tower)
        _roof(sheet, colour, tower, number + 2)
        for stripe in range(int(tower.left) + 14, int(tower.right) - 14, 20):
            sheet.box(blend(colour, WHITE, 0.12), FRect(stripe, tower.top + 18, 6, high))
        x, number = x + wide + 22 * chance(number, 13) - 4, number + 1
    return sheet


@drawn_once
def _houses(scale: float, width: float, colour: Colour, fortune: int) -> Canvas:
    sheet = Canvas.cutout(scale, width, 280)
    unlit = blend(colour, WHITE, 0.12)
    plots = [plot.move(0, 278 - GROUND) for plot in _plots(width)]
    for number, house in enumerate(plots):
        if _is_ruined(number, fortune):
            teeth = [
                (mix(house.left, house.right, n / 5), house.top + (n % 2) * 26 + 8 * chance(n))
                for n in range(6)
            ]
            sheet.polygon(colour, [*teeth, house.bottomright, house.bottomleft])
        else:
            sheet.box(colour, house)
            _roof(sheet, colour, house, number)
        for index, window in enumerate(_windows(width, number)):
            lit = chance(index, number) < 0.36 + 0.11 * fortune
            sheet.box(_LAMP if lit else unlit, window.move(0, 278 - GROUND))
    for number, house in enumerate(plots):
        if chance(number, 9) < fortune / 3:
            _bunting(sheet, house, number)
    return sheet


def _roof(sheet: Canvas, colour: Colour, house: FRect, number: int) -> None:
    x, top, kind = house.centerx, house.top, number % 5
    if kind == 0:
        sheet.polygon(colour, [house.topleft, (x, top - 52), (house.right - 1, top)])
    elif kind == 1:
        sheet.box(colour, FRect(x - 26, top - 50, 40, 32), 6)
        sheet.polygon(colour, [(x - 30, top - 48), (x - 6, top - 66), (x + 18, top - 48)])
        for leg in (-22, 5):
            sheet.box(colour, FRect(x + leg, top - 20, 5, 22))
    elif kind == 2:
        sheet.disc(colour, (x, top + 4), house.width * 0.32)
        sheet.box(colour, FRect(x - 2, top - 68, 5, 40))
    elif kind == 3:
        sheet.box(colour, FRect(x - house.width * 0.3, top - 22, house.width * 0.6, 24))
        sheet.box(colour, FRect(x - house.width * 0.14, top - 42, house.width * 0.28, 24))
    else:
        for chimney in (14, 36):
            sheet.box(colour, FRect(house.left + chimney, top - 26, 14, 28))


def _bunting(sheet: Canvas, house: FRect, number: int) -> None:
    for flag in range(5):
        along = (flag + 0.5) / 5
        x, y = mix(house.left, house.right, along), house.top + 4 + 14 * arc(along)
        pennant = [(x - 11, y), (x + 11, y), (x, y + 24)]
        sheet.polygon(FESTIVE[(number + flag) % len(FESTIVE)], pennant)


def _flag(shot: Shot[object], number: int, plot: FRect, pole: Colour) -> None:
    x, y = plot.right - 14, plot.top - 74
    shot.canvas.box(pole, FRect(x - 2, y, 5, 76))
    tip = x + 52, y + 15 + 8 * wave(shot.drift, 1.1, number / 3)
    shot.canvas.polygon(FESTIVE[number % len(FESTIVE)], [(x + 3, y), tip, (x + 3, y + 30)])


def _smoke(shot: Shot[object], number: int, plot: FRect, smoke: Colour) -> None:
    for puff in range(5):
        rise = (shot.drift / 4 + puff / 5 + chance(number)) % 1
        at = plot.centerx + 60 * rise**2 + 8 * wave(rise, 0.4), plot.top - 170 * rise
        shot.canvas.disc(smoke, at, 30 * arc(rise) ** 0.5)
