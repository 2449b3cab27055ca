"""The hall: an audience with pans on its heads, bunting, and a ring with a tablecloth for a mat."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import pairwise

from pygame import FRect

from narrator.games.panlids.scenes import art
from narrator.graphics.easing import Point, around, between, chance, mix, wave
from narrator.graphics.look import GOLD, INK, PAPER, WHITE, Colour, blend
from narrator.screen.backdrop import FESTIVE, NIGHT, TEAM_MOODS, Mood, sky
from narrator.screen.canvas import HEIGHT, Canvas, drawn_once
from narrator.screen.shot import Shot

KITCHEN = Mood((8, 50, 84), (14, 118, 132), (120, 220, 170))
FIGHT = TEAM_MOODS["evil"]

FLOOR = 812
"""Where a fighter's feet are."""
BACK, FRONT = 706, 846
"""The edges of the mat."""
ROWS = (330, 455, 580)
"""The top of each row of the audience, from the back."""
_ROW_HEIGHT = 290
_HEAD = 118
"""From one spectator to the next."""
_BLOCK = 6
"""Spectators in a sprite, which is repeated along the row."""
_POST_HEIGHT = 226


def hall(
    shot: Shot[object],
    mood: Mood,
    *,
    roaring: bool = False,
    among: Callable[[int], None] = lambda row: None,
    spin: float = 1,
) -> None:
    """`among` draws whoever sits in a row, before the row in front hides their legs."""
    sky(shot, mood, (shot.middle, 520), spin, horizon=ROWS[0] + 150)
    for row, top in enumerate(ROWS):
        beat = abs(wave(shot.drift, 0.9, row / 3)) * 16 if roaring else 3 * wave(shot.drift, 3, row)
        people = _spectators(shot.scale, row, _shade(shot, mood, row), roaring)
        y, width = top + _ROW_HEIGHT / 2 - (0 if shot.calm else beat), _HEAD * _BLOCK
        with above(shot, min(top + 262, BACK + 4)):
            for block in range(int(shot.canvas.width / width) + 2):
                shot.canvas.put(people, ((block + row / 3 - 0.2) * width, y))
            among(row)


@contextmanager
def above(shot: Shot[object], y: float) -> Iterator[None]:
    """Meanwhile nothing is drawn lower down."""
    surface = shot.canvas.surface
    whole = surface.get_clip()
    surface.set_clip(whole.clip(0, 0, surface.width, y * shot.scale))
    try:
        yield
    finally:
        surface.set_clip(whole)


def _shade(shot: Shot[object], mood: Mood, row: float) -> Colour:
    if shot.daylight:
        return blend(mood.lit(True).middle, mood.high, 0.1 + 0.1 * row)
    return blend(blend(mood.middle, mood.high, 0.45 + 0.15 * row), INK, 0.1 + 0.17 * row)


@drawn_once
def _spectators(scale: float, row: int, colour: Colour, roaring: bool) -> Canvas:
    width = _HEAD * _BLOCK + 48
    sheet = Canvas.cutout(scale, width, _ROW_HEIGHT)
    sheet.box(colour, FRect(0, 130, width, _ROW_HEIGHT))
    eyes = blend(colour, WHITE, 0.55)
    for n in range(_BLOCK):
        x, y = (n + 0.6) * _HEAD + 20 * chance(n, row), 66 + 22 * chance(n, row + 3)
        sheet.disc(colour, (x, y), 31)
        sheet.box(colour, FRect(x - 52, y + 24, 104, 90), 40)
        match int(chance(n, row + 6) * 5):
            case 0:
                sheet.box(colour, FRect(x - 33, y - 44, 66, 34), 8)
                sheet.stroke(colour, [(x, y - 18), (x + 66, y - 26)], 10)
            case 1:
                sheet.polygon(colour, [(x - 38, y - 12), (x, y - 54), (x + 38, y - 12)])
                sheet.stroke(colour, [(x, y - 40), (x, y - 60)], 10)
            case 2:
                sheet.oval(colour, (x, y - 26), 88, 22)
                sheet.disc(colour, (x, y - 42), 9)
        for side in (-1, 1):
            sheet.oval(eyes, (x + side * 11, y + 1), 9, 13)
            if roaring:
                sheet.stroke(colour, [(x + side * 40, y + 46), (x + side * 54, y - 34)], 17)
                sheet.disc(colour, (x + side * 54, y - 38), 13)
        if roaring:
            sheet.oval(blend(colour, INK, 0.5), (x, y + 19), 18, 14)
    return sheet


def bunting(shot: Shot[object], fallen: float = 0) -> None:
    """Two strings that meet in the middle, until they are `fallen` and hang from the walls."""
    if fallen:
        _flags(shot.canvas, fallen)
    else:
        strung = _strung(shot.scale, shot.canvas.width)
        shot.canvas.put(strung, strung.centre)


@drawn_once
def _strung(scale: float, width: float) -> Canvas:
    _flags(sheet := Canvas.cutout(scale, width, 110), 0)
    return sheet


def _flags(canvas: Canvas, fallen: float) -> None:
    middle = canvas.width / 2
    for side in (-1, 1):
        wall = middle + side * (middle - 10), 10
        end = around(wall, middle, -side * (0.242 + 0.252 * fallen))
        line = (between(wall, end, n / 10) for n in range(11))
        knots = [(x, y + 1.6 * n * (10 - n) * (1 - fallen)) for n, (x, y) in enumerate(line)]
        for n, (one, other) in enumerate(pairwise(knots)):
            x, y = between(one, other, 0.5)
            tip = x - side * 70 * fallen, y + 60 * (1 - fallen)
            canvas.polygon(FESTIVE[n % len(FESTIVE)], [one, other, tip])


def spotlight(shot: Shot[object], mood: Mood, x: float, width: float) -> None:
    light = WHITE if shot.daylight else blend(mood.low, WHITE, 0.3)
    cone = [(x - 50, 0), (x + 50, 0), (x + width / 2, FLOOR - 16), (x - width / 2, FLOOR - 16)]
    shot.canvas.polygon(light, cone)
    shot.canvas.oval(PAPER, (x, FLOOR - 16), width, 64)


def ring(shot: Shot[object], mood: Mood, wrecked: float = 0) -> None:
    """Everything from the ropes down. A ring that is `wrecked` has burst its ropes."""
    floor(shot, mood)
    if wrecked:
        _ropes(shot.canvas, BACK + 14, wrecked, shot.drift)
    else:
        taut = _taut(shot.scale, shot.canvas.width)
        shot.canvas.put(taut, (shot.middle, BACK + 44 - taut.height / 2))


@drawn_once
def _taut(scale: float, width: float) -> Canvas:
    sheet = Canvas.cutout(scale, width, _POST_HEIGHT + 70)
    _ropes(sheet, sheet.height - 30, 0, 0)
    return sheet


def _ropes(canvas: Canvas, ground: float, wrecked: float, time: float) -> None:
    reach = canvas.width / 2 - 96
    for side, colour in ((-1, art.RED), (1, art.BLUE)):
        foot, lean = (canvas.width / 2 + side * reach, ground), side * 0.07 * wrecked
        for n, rope in enumerate((art.BLUE, WHITE, art.RED)):
            x, y = around(foot, 62 + 66 * n, lean)
            length = mix(reach, 230 + 50 * n, min(wrecked, 1))
            sags = (k * wrecked * (5 * wave(time, 1.1, n / 3 - k / 6) + 3) for k in range(9))
            line = [(x - side * length * k / 8, y + sag) for k, sag in enumerate(sags)]
            for shade, half in ((INK, 9), (rope, 5)):
                upper, lower = ([(x, y + way * half) for x, y in line] for way in (-1, 1))
                canvas.polygon(shade, [*upper, *reversed(lower)])
        top = around(foot, _POST_HEIGHT, lean)
        canvas.stroke(colour, [foot, top], 44, 6)
        canvas.disc(GOLD, top, 30, 6)


def floor(shot: Shot[object], mood: Mood) -> None:
    gloomy = mood == NIGHT and not shot.daylight
    sheet = _floor(shot.scale, shot.canvas.width, gloomy, shot.daylight)
    shot.canvas.put(sheet, (shot.middle, BACK + sheet.height / 2))


@drawn_once
def _floor(scale: float, width: float, gloomy: bool, daylight: bool) -> Canvas:
    """Gingham in perspective, low in contrast so that it never fights the fighters."""
    sheet, depth = Canvas.cutout(scale, width, HEIGHT - BACK + 2), FRONT - BACK
    pale: Colour = (104, 92, 160) if gloomy else WHITE if daylight else PAPER
    check = blend(pale, INK, 0.3) if gloomy else (255, 196, 176)
    sheet.box(pale, FRect(0, 0, width, depth))

    def corner(column: int, row: int) -> Point:
        down = (row / 4) ** 1.3
        return width / 2 + (column + 0.5) * mix(96, 140, down), depth * down

    columns = int(width / 192) + 2
    for row in range(4):
        for n in range(-columns, columns):
            square = [
                corner(n, row),
                corner(n + 1, row),
                corner(n + 1, row + 1),
                corner(n, row + 1),
            ]
            sheet.polygon(blend(pale, check, (row % 2 + n % 2) / 2), square)
    sheet.box(INK, FRect(0, 0, width, 7))
    sheet.box(
        blend(art.BLUE, WHITE, 0.6) if daylight else (36, 24, 70), FRect(0, depth, width, 400)
    )
    for colour, grow in ((INK, 6), (blend(art.RED, INK, 0.45 * gloomy), 0)):
        sheet.box(colour, FRect(0, depth - grow, width, 22 + grow))
        for n in range(int(width / 80) + 2):
            sheet.oval(colour, (80 * n, depth + 22), 80 + 2 * grow, 44 + 2 * grow)
    return sheet
