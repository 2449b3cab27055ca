"""Text on the screen, which always fits its room."""

import threading
from functools import cache, lru_cache
from pathlib import Path

import pygame
from pygame import FRect, Surface

from narrator.engine.words import tr
from narrator.graphics.fonts import Run, font_for, runs, visible
from narrator.graphics.look import (
    ARABIC_FONT,
    FALLBACK_FONT,
    HEADLINE_FONT,
    INK,
    PAPER,
    TEXT_FONT,
    Colour,
    blend,
)
from narrator.graphics.typesetter import Typesetter, joined
from narrator.screen.canvas import Canvas, Words, drawn_once, inked_part

SMALLEST = 38
"""A thirtieth of the screen's height, with a little over for rounding."""
NARROWED = 0.76
"""How far letters may be squeezed before any are cut."""
PITCH = 1.14
"""From one line to the next, as a share of the size."""
ANY_WIDTH = 4000
_MEASURED_AT = 64
_FREETYPE = threading.Lock()
"""Two threads must not open or close fonts at once."""


@drawn_once
def text(
    scale: float,
    words: str,
    size: float,
    width: float = ANY_WIDTH,
    height: float = 0,
    colour: Colour = INK,
    font: Path = TEXT_FONT,
) -> Canvas:
    """Plain lettering, to go on a plate. With no `height` it keeps to one line."""
    size, lines = _fitted(visible(words), font, size, width, height, PITCH)
    face = _block(scale, lines, font, size, PITCH, 0, colour)
    return _finished(face, scale, lines, size, width)


@drawn_once
def headline(
    scale: float,
    words: str,
    size: float,
    width: float = ANY_WIDTH,
    height: float = 0,
    colour: Colour = PAPER,
    tilt: float = 0,
) -> Canvas:
    """Comic capitals with an outline and a shadow, which read on any background."""
    if tilt:
        return headline(scale, words, size, width, height, colour).tilted(tilt)
    font, pitch = HEADLINE_FONT, 1.02
    size, lines = _fitted(visible(words).upper(), font, size, width - size / 4, height, pitch)
    outline = max(2, round(size * scale * 0.07))
    ink = _block(scale, lines, font, size, pitch, outline, INK)
    face = _block(scale, lines, font, size, pitch, 0, colour)
    if size >= 80:
        _shade(face, len(lines), size * scale, pitch, colour)
    sheet = Surface(ink.size, pygame.SRCALPHA, 32)
    for drop in (outline, outline // 2, 0):
        sheet.blit(ink, (drop * 2 // 3, drop))
    sheet.blit(face)
    return _finished(sheet, scale, lines, size, width)


def can_draw(name: str) -> bool:
    """Whether some font has every letter of a name. It may be called from any thread."""
    return all(font_for(letter, TEXT_FONT, Path.exists) for letter in visible(name))


@lru_cache(maxsize=256)
def fits(words: str, width: float, height: float = 0, font: Path = TEXT_FONT) -> bool:
    """Whether `text` would show every letter in that room."""
    _, lines = _fitted(visible(words), font, SMALLEST, width, height, PITCH)
    return joined(lines) == visible(words)


def whole_credit(credit: str, width: float, height: float = 0) -> str:
    """Translated, unless it would then be cut."""
    return tr(credit) if fits(tr(credit), width, height) else credit


def ample(words: str, width: float, height: float = 0, font: Path = TEXT_FONT) -> float:
    """That height, with a line more if the words would be cut in it."""
    line = SMALLEST * PITCH
    return height if fits(words, width, height, font) else max(height, line + 1) + line


@lru_cache(maxsize=256)
def fits_unbroken(words: str, width: float, height: float = 0) -> bool:
    """Whether it would do so without splitting a word. This is much quicker to ask."""
    setter, room = _typesetter(TEXT_FONT), width / SMALLEST / NARROWED
    lines = setter.wrapped(visible(words), room, len(words))
    return setter.fit(lines, room, max(1, int(height / (SMALLEST * PITCH))))


def width_of(words: str, size: float, font: Path = TEXT_FONT) -> float:
    """Of one line, in units."""
    return _typesetter(font).measure(visible(words)) * size


def rendered(run: Run, pixels: int, outline: int, colour: Colour) -> Surface:
    with _FREETYPE:
        return _opened(run, pixels, outline).render(run.text, True, colour)


def _measured(run: Run, pixels: int) -> tuple[int, int]:
    """Its width, and how far it is from its top to its baseline."""
    with _FREETYPE:
        font = _opened(run, pixels)
        # An accent on a capital may rise past the font's ascent, and SDL then lowers the line.
        glyphs = () if run.text.isascii() or run.script else filter(None, font.metrics(run.text))
        return font.size(run.text)[0], max([font.get_ascent(), *(glyph[3] for glyph in glyphs)])


def _opened(run: Run, pixels: int, outline: int = 0) -> pygame.font.Font:
    """An open font keeps every glyph that it has drawn, so few large ones stay open."""
    cached = _open_small if pixels <= _MEASURED_AT else _open_large
    return cached(run.font, pixels, outline, run.script, run.leftwards)


def _open(path: Path, pixels: int, outline: int, script: str, leftwards: bool) -> pygame.font.Font:
    pygame.font.init()
    font = pygame.font.Font(path, max(pixels, 1))
    font.outline = outline
    if script:
        font.set_script(script)
    if leftwards:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


_open_small = lru_cache(maxsize=24)(_open)
_open_large = lru_cache(maxsize=4)(_open)


@cache
def _typesetter(font: Path) -> Typesetter:
    @lru_cache(maxsize=1024)
    def measure(line: str) -> float:
        parts = runs(line, font, Path.exists)
        return sum(_measured(run, _MEASURED_AT)[0] for run in parts) / _MEASURED_AT

    return Typesetter(measure)


def _fitted(
    words: str, font: Path, size: float, width: float, height: float, pitch: float
) -> tuple[int, list[str]]:
    """The largest size at which the words fit, and their lines."""
    setter, size = _typesetter(font), max(round(size), SMALLEST)
    while True:
        most, room = max(1, int(height / (size * pitch))), width / size
        if setter.fit(lines := setter.wrapped(words, room), room, most):
            return size, setter.balanced(lines, room)
        if size == SMALLEST:
            return size, setter.crammed(lines, room / NARROWED, most)
        size = max(int(size * 0.92), SMALLEST)


def _block(
    scale: float, lines: list[str], font: Path, size: int, pitch: float, ink: int, colour: Colour
) -> Surface:
    """The lines centred, with room around them. With `ink`, only their outlines, that wide."""
    pixels = round(size * scale)
    pad = pixels // 2
    # Small letters are hinted to whole pixels, so a line is measured at the size that is drawn.
    rows = [
        [(run, *_measured(run, pixels)) for run in runs(line, font, Path.exists)]
        for line in map(_typesetter(font).shown, lines)
    ]
    wide = max(sum(width for _, width, _ in parts) for parts in rows)
    high = round(len(lines) * pitch * pixels)
    sheet = Surface((wide + 2 * pad, high + 2 * pad), pygame.SRCALPHA, 32)
    for number, parts in enumerate(rows):
        x = (sheet.width - sum(width for _, width, _ in parts)) // 2
        baseline = pad + round(pixels * (pitch * (number + 0.5) + 0.35))
        for run, width, ascent in parts:
            weight = _weight(run.font, font, pixels)
            for outline in sorted({ink + weight, ink and weight}) if width else ():
                if outline or not ink:
                    corner = x - outline, baseline - ascent - outline
                    sheet.blit(rendered(run, pixels, outline, colour), corner)
            x += width
    return sheet


def _weight(found: Path, wanted: Path, pixels: int) -> int:
    """Other alphabets come in lighter fonts, which are thickened by this many pixels to match."""
    if found in (HEADLINE_FONT, TEXT_FONT, ARABIC_FONT):
        return 0
    heavy = wanted == HEADLINE_FONT and found == FALLBACK_FONT
    return max(1, round(pixels / (26 if heavy else 48)))


def _shade(face: Surface, lines: int, pixels: float, pitch: float, colour: Colour) -> None:
    """Warms the lower part of each line, as a second pass of the press would."""
    tint = blend((255, 255, 255), (255, 150, 60), 0.45 if colour[2] < 128 else 0.25)
    for line in range(lines):
        top = pixels * (0.5 + pitch * (line + 0.5) + 0.06)
        face.fill(tint, (0, top, face.width, pixels * 0.4), pygame.BLEND_RGB_MULT)


def _finished(sheet: Surface, scale: float, lines: list[str], size: int, width: float) -> Canvas:
    """Trimmed evenly above and below, so that neighbours share a baseline."""
    inked = inked_part(sheet)
    if not inked:
        return Canvas.blank(scale, 1, 1)
    spare = min(inked.top, sheet.height - inked.bottom)
    sheet = sheet.subsurface(inked.left, spare, inked.width, sheet.height - 2 * spare).copy()
    if sheet.width > (room := max(1, int(width * scale))):
        sheet = pygame.transform.smoothscale(sheet, (room, sheet.height))
    sprite = Canvas(sheet, scale)
    box = FRect(0, (inked.top - spare) / scale, sprite.width, inked.height / scale)
    sprite.notes.append(Words(joined(lines), box, round(size * scale) / scale))
    return sprite
