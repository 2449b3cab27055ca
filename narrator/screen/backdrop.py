"""The sky: a wash of colour, printer's dots and slowly turning rays."""

import colorsys
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from narrator.graphics.easing import Point, around, chance, progress, wave
from narrator.graphics.look import INK, PAPER, WHITE, Colour, blend
from narrator.screen.canvas import HEIGHT, Canvas, drawn_once
from narrator.screen.shot import Shot

RAYS = 12


class Mood(NamedTuple):
    """The sky's colours, from overhead down to the horizon."""

    high: Colour
    middle: Colour
    low: Colour

    def lit(self, daylight: bool) -> "Mood":
        """In daylight a projector has no black, so the sky is pale and the ink does the work."""
        if not daylight:
            return self
        return Mood(_pastel(self.high, 0.46), _pastel(self.middle, 0.36), _pastel(self.low, 0.22))


def _pastel(colour: Colour, saturation: float) -> Colour:
    hue, _, _ = colorsys.rgb_to_hsv(*colour)
    red, green, blue = (round(part) for part in colorsys.hsv_to_rgb(hue, saturation, 255))
    return red, green, blue


DUSK = Mood((44, 20, 110), (140, 44, 160), (255, 138, 110))
NIGHT = Mood((18, 12, 48), (48, 28, 104), (116, 56, 150))
GOLDEN = Mood((200, 70, 110), (255, 150, 60), (255, 226, 110))
TEAM_MOODS = {
    "good": Mood((12, 40, 150), (24, 120, 230), (130, 226, 255)),
    "evil": Mood((88, 8, 64), (204, 40, 48), (255, 156, 54)),
}
FESTIVE: tuple[Colour, ...] = (
    *((255, 214, 56), (255, 96, 160), (80, 224, 200)),
    *((255, 246, 226), (170, 120, 255), (140, 230, 80)),
)


def sky(
    shot: Shot[object],
    mood: Mood,
    centre: Point | None = None,
    spin: float = 1,
    horizon: float = HEIGHT,
) -> None:
    """Covers the frame down to the `horizon`. The rays spread from `centre`."""
    left, right = _dots(shot.scale, False).surface, _dots(shot.scale, True).surface
    if shot.canvas.unseen:
        return
    frame, mood = shot.canvas.surface, mood.lit(shot.daylight)
    centre = centre or (shot.middle, 460)
    surface = frame.subsurface(0, 0, frame.width, max(1, round(horizon * shot.scale)))
    canvas = Canvas(surface, shot.scale)
    _spread(_wash(mood, frame.height), surface)
    colour = blend(mood.middle, WHITE, 0.4) if shot.daylight else blend(mood.middle, mood.low, 0.1)
    turn = 0 if shot.calm else shot.time * spin / 110
    for ray in range(RAYS):
        one = around((0, 0), 1, turn + ray / RAYS)
        other = around((0, 0), 1, turn + (ray + 0.3) / RAYS)
        reach = 1.2 * max(_to_the_edge(canvas, centre, one), _to_the_edge(canvas, centre, other))
        tips = [(centre[0] + reach * x, centre[1] + reach * y) for x, y in (one, other)]
        canvas.polygon(colour, [centre, *tips])
    for dots, x in ((left, 0), (right, surface.width - right.width)):
        surface.blit(dots, (x, 0), special_flags=pygame.BLEND_RGB_MULT)


def _to_the_edge(canvas: Canvas, start: Point, way: Point) -> float:
    """A polygon costs as much off the screen as on it, so rays stop just past its edge."""
    across, down = way
    wide = canvas.width - start[0] if across > 0 else start[0]
    high = canvas.height - start[1] if down > 0 else start[1]
    return min(wide / (abs(across) + 1e-9), high / (abs(down) + 1e-9))


@lru_cache(maxsize=32)
def _wash(mood: Mood, height: int) -> Surface:
    """The sky, one pixel wide."""
    step = max(1, height // 120)
    strip = Surface((1, height), 0, 32)
    for y in range(0, height, step):
        down = min(0.15 + 2.2 * y / height, 2)
        ends = (mood.high, mood.middle) if down < 1 else (mood.middle, mood.low)
        strip.fill(blend(*ends, down if down < 1 else down - 1), (0, y, 1, step))
    return strip


def _spread(strip: Surface, surface: Surface) -> None:
    """Surface.fill would write past the processor's cache, and slow all that is drawn on top."""
    if surface.get_bytesize() == 3:
        # Such pixels cannot be seen as an array of numbers.
        surface.blit(pygame.transform.scale(strip, (surface.width, strip.height)))
        return
    surface.blit(strip)
    pixels = pygame.surfarray.pixels2d(surface)
    pixels[:] = pixels[:1].copy()


@drawn_once
def _dots(scale: float, right: bool) -> Canvas:
    """Halftone that is heaviest at the left edge, or the right."""
    step, columns = round(26 * scale) / scale, 12
    strip = Canvas.fine(scale, step * columns, step - 0.01)
    strip.surface.fill(WHITE)
    for half in range(2 * columns):
        for y in (step / 2,) if half % 2 else (0, step):
            radius = step * 0.3 * (1 - half / columns / 2)
            strip.disc((220, 212, 226), (half * step / 2, y), radius)
    row = pygame.transform.flip(strip.smoothed().surface, right, False)
    sheet = Surface((row.width, round(HEIGHT * scale)), 0, 32)
    for y in range(0, sheet.height, row.height):
        sheet.blit(row, (0, y))
    return Canvas(sheet, scale)


def spotlight(shot: Shot[object], source: Point, foot: Point, width: float) -> None:
    """A cone of light that ends in a pool on the ground."""
    light = WHITE if shot.daylight else (150, 118, 190)
    x, y = foot
    shot.canvas.polygon(light, [source, (x - width / 2, y), (x + width / 2, y)])
    shot.canvas.oval(WHITE if shot.daylight else PAPER, foot, width, width * 0.14)


def speed_lines(shot: Shot[object], centre: Point, start: float, length: float = 0.5) -> None:
    """Streaks that fly out from an impact."""
    amount = progress(shot.time, start, length)
    if shot.calm or not 0 < amount < 1:
        return
    for line in range(26):
        turn = (line + chance(line)) / 26
        near = 160 + 1100 * amount * (0.6 + chance(line, 1))
        far = [around(centre, near + 420, turn + side) for side in (-0.003, 0.003)]
        shot.canvas.polygon(INK if shot.daylight else PAPER, [around(centre, near, turn), *far])


def confetti(shot: Shot[object], pieces: int = 84, colours: tuple[Colour, ...] = FESTIVE) -> None:
    canvas = shot.canvas
    for piece in range(pieces // 3 if shot.calm else pieces):
        fall = (chance(piece, 1) + shot.drift * (0.12 + 0.12 * chance(piece, 2))) % 1
        at = chance(piece) * canvas.width + 36 * wave(shot.drift, 2.6, piece / 7), fall * 1140 - 30
        turn, flutter = shot.drift * 0.4 + piece / 9, 0.09 + 0.06 * wave(shot.drift, 0.9, piece / 5)
        corners = (turn - flutter, turn + flutter, turn + 0.5 - flutter, turn + 0.5 + flutter)
        canvas.polygon(colours[piece % len(colours)], [around(at, 17, c) for c in corners])


@drawn_once
def cloud(scale: float, width: float, colour: Colour, ink: float = 0) -> Canvas:
    sheet = Canvas.fine(scale, width + 16, width * 0.46 + 16)
    puffs = ((0.13, 0.33, 0.13), (0.34, 0.25, 0.19), (0.6, 0.23, 0.23), (0.86, 0.32, 0.14))
    for shade, grow in ((INK, ink), (colour, 0)) if ink else ((colour, 0),):
        for x, y, radius in puffs:
            sheet.disc(shade, (8 + x * width, 8 + y * width), radius * width + grow)
        base = FRect(8 + 0.13 * width, 8 + 0.3 * width, 0.73 * width, 0.16 * width)
        sheet.box(shade, base.inflate(0, 2 * grow))
    return sheet.smoothed()
