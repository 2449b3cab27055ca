"""The comic's furniture: icons, plates, captions and bursts."""

import pygame
from pygame import FRect, Surface

from narrator.graphics import look
from narrator.graphics.easing import Point, around, chance
from narrator.graphics.fonts import Run
from narrator.graphics.look import GOLD, HEADLINE_FONT, INK, PAPER, WHITE, Colour, blend
from narrator.screen.canvas import Canvas, drawn_once, trimmed
from narrator.screen.lettering import ample, headline, rendered, text

GREY: Colour = (158, 150, 180)
EDGE = 6
"""The width of an ink line."""
SHADOW = 8


@drawn_once
def icon(scale: float, name: str, size: float, colour: Colour = INK, ink: float = 0) -> Canvas:
    """A Font Awesome icon, with an outline `ink` wide."""
    pixels, outline = round(size * scale), round(ink * scale)
    face = _glyph(name, pixels, 0, colour)
    if outline:
        sheet = _glyph(name, pixels, outline, INK)
        sheet.blit(face, (outline, outline))
        face = sheet
    return Canvas(trimmed(face), scale)


def leaning_icon(
    scale: float, name: str, size: float, colour: Colour, ink: float, angle: float
) -> Canvas:
    """For small things that rock in numbers: each of a few angles is drawn only once."""
    return _tilted_icon(scale, name, size, colour, ink, 4 * round(angle / 4))


@drawn_once
def _tilted_icon(
    scale: float, name: str, size: float, colour: Colour, ink: float, angle: int
) -> Canvas:
    return icon(scale, name, size, colour, ink).tilted(angle)


@drawn_once
def sticker(scale: float, name: str, size: float, colour: Colour) -> Canvas:
    """An icon as a large picture: shaded with dots, outlined, and cut out with a border."""
    pixels = round(size * scale)
    line, border = max(2, round(pixels * 0.022)), max(4, round(pixels * 0.05))
    face = _glyph(name, pixels, 0, colour)
    shading = Canvas(Surface(face.size, 0, 32), scale)
    shading.surface.fill(WHITE)
    step = size / 22
    for row in range(9, int(shading.height / step) + 2):
        for column in range(int(shading.width / step) + 2):
            at = (column + row % 2 / 2) * step, row * step
            shading.disc((214, 176, 190), at, step * (row - 8) / 19)
    face.blit(shading.surface, special_flags=pygame.BLEND_RGB_MULT)
    cut = _glyph(name, pixels, border, PAPER)
    shadow = cut.copy()
    shadow.fill(INK, special_flags=pygame.BLEND_RGB_MIN)
    sheet = Surface((cut.width + line, cut.height + 2 * line), pygame.SRCALPHA, 32)
    sheet.blit(shadow, (line, 2 * line))
    sheet.blit(cut)
    sheet.blit(_glyph(name, pixels, line, INK), (border - line, border - line))
    sheet.blit(face, (border, border))
    return Canvas(trimmed(sheet), scale)


def _glyph(name: str, pixels: int, outline: int, colour: Colour) -> Surface:
    return rendered(Run(look.icon(name), look.ICON_FONT), pixels, outline, colour)


def plate(
    scale: float, width: float, height: float, colour: Colour, radius: float = 0, edge: float = EDGE
) -> Canvas:
    """A fresh outlined box with a shadow, to draw on. Its middle is the canvas's."""
    make = Canvas.fine if radius else Canvas.blank
    sheet = make(scale, width + 2 * SHADOW, height + 2 * SHADOW)
    box = FRect(SHADOW, SHADOW, width, height)
    sheet.box(INK, box.move(SHADOW * 0.7 * edge / EDGE, SHADOW * edge / EDGE), radius)
    sheet.box(INK, box, radius)
    sheet.box(colour, box.inflate(-2 * edge, -2 * edge), max(radius - edge, 0))
    return sheet.smoothed() if radius else sheet


@drawn_once
def caption(
    scale: float,
    words: str,
    size: float,
    width: float,
    height: float = 0,
    colour: Colour = PAPER,
    tilt: float = 0,
) -> Canvas:
    """A sentence in a box, which takes no more of the room than it needs."""
    lettering = text(scale, words, size, width - 64, max(height - 30, 0))
    sheet = plate(scale, lettering.width + 56, max(lettering.height, size) + 32, colour)
    sheet.put(lettering, sheet.centre)
    return sheet.tilted(tilt)


@drawn_once
def banner(
    scale: float, words: str, size: float, width: float, colour: Colour = GOLD, tilt: float = 0
) -> Canvas:
    """A few capitals on a strip of colour."""
    height = ample(words.upper(), width - 56, 0, HEADLINE_FONT)
    lettering = text(scale, words.upper(), size, width - 56, height, INK, HEADLINE_FONT)
    sheet = plate(scale, lettering.width + 52, max(lettering.height, size * 0.8) + 34, colour)
    sheet.put(lettering, sheet.centre)
    return sheet.tilted(tilt)


@drawn_once
def burst(
    scale: float, width: float, height: float, colour: Colour = GOLD, spikes: int = 14
) -> Canvas:
    """A jagged star."""
    sheet = Canvas.fine(scale, width, height)
    draw_burst(sheet, sheet.centre, sheet.width, sheet.height, colour, spikes)
    return sheet.smoothed()


def draw_burst(
    sheet: Canvas, at: Point, width: float, height: float, colour: Colour, spikes: int
) -> None:
    star = [
        around((0, 0), 0.72 if point % 2 else 1 - 0.16 * chance(point, spikes), point / spikes / 2)
        for point in range(2 * spikes)
    ]
    x, y = at
    across, down = width / 2 - EDGE - SHADOW, height / 2 - EDGE - SHADOW
    points = [(x + dx * across, y + dy * down) for dx, dy in star]
    sheet.polygon(INK, [(px + SHADOW * 0.7, py + SHADOW) for px, py in points], EDGE)
    sheet.polygon(colour, points, EDGE)
    core = [(x + dx * across * 0.8, y + dy * down * 0.8) for dx, dy in star]
    sheet.polygon(blend(colour, WHITE, 0.3), core)


@drawn_once
def shout(
    scale: float, words: str, width: float, height: float, colour: Colour = GOLD, tilt: float = 5
) -> Canvas:
    """A word or two on a burst."""
    sheet = burst(scale, width, height, colour).copy()
    lettering = headline(scale, words, height * 0.36, width * 0.74, height * 0.5, PAPER, tilt)
    sheet.put(lettering, sheet.centre)
    return sheet
