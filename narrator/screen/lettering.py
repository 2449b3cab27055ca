"""Text that always fits its room: it wraps, shrinks, narrows and, as a last resort, is cut."""

import math
import re
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import FRect, Surface

from narrator.graphics.look import FALLBACK_FONT, HEADLINE_FONT, INK, PAPER, TEXT_FONT, Colour
from narrator.screen.canvas import Canvas, Words, blend, drawn_once, inked_part
from narrator.screen.fonts import can_draw, opened, runs, visible

__all__ = ["SMALLEST", "can_draw", "fits", "fits_unbroken", "headline", "text", "width_of"]

SMALLEST = 38
"""A thirtieth of the screen's height, with a little over for rounding."""
NARROWED = 0.76
"""How far letters may be squeezed before any are cut."""
PITCH = 1.14
"""From one line to the next, as a share of the size."""
ANY_WIDTH = 4000
_MEASURED_AT = 64
_BREAKS = re.compile(r"(?<= )|(?<=\w-)(?=\w)|(?<=[\u3040-\u9fff])(?=\w)")
"""After a space, a hyphen, or a Chinese or Japanese letter."""
_SPLIT = "\N{SOFT HYPHEN}"
"""Ends a line within a word. `visible` has removed any that came with the text."""
_LONGEST_WORD = 20
"""A longer one is split at any size: some languages are written with no spaces."""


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


@lru_cache(maxsize=256)
def fits(words: str, width: float, height: float = 0, font: Path = TEXT_FONT) -> bool:
    """Whether `text` would show every letter in that room."""
    words = visible(words)
    _, lines = _fitted(words, font, SMALLEST, width, height, PITCH)
    return _joined(lines) == words


@lru_cache(maxsize=256)
def fits_unbroken(words: str, width: float, height: float = 0) -> bool:
    """Whether it would do so without splitting a word. This is much quicker to ask."""
    words, room = visible(words), width / SMALLEST / NARROWED
    lines = _wrapped(words, TEXT_FONT, room, len(words))
    most = max(1, int(height / (SMALLEST * PITCH)))
    return len(lines) <= most and all(_measured(one.rstrip(), TEXT_FONT) <= room for one in lines)


def width_of(words: str, size: float, font: Path = TEXT_FONT) -> float:
    """Of one line, in units."""
    return _measured(visible(words), font) * size


@lru_cache(maxsize=1024)
def _measured(line: str, font: Path) -> float:
    parts = runs(line.replace(_SPLIT, "-"), font)
    widths = (opened(r.font, _MEASURED_AT, 0, r.script).size(r.text)[0] for r in parts)
    return sum(widths) / _MEASURED_AT


def _fitted(
    words: str, font: Path, size: float, width: float, height: float, pitch: float
) -> tuple[int, list[str]]:
    """The largest size at which the words fit, and their lines, each with the space after it."""

    def fit(lines: list[str], room: float) -> bool:
        return len(lines) <= most and all(_measured(line.rstrip(), font) <= room for line in lines)

    size = max(round(size), SMALLEST)
    while True:
        most, room = max(1, int(height / (size * pitch))), width / size
        if fit(lines := _wrapped(words, font, room), room):
            return size, _balanced(words, font, room, lines)
        if size == SMALLEST:
            break
        size = max(int(size * 0.92), SMALLEST)
    room /= NARROWED
    for longest in (_LONGEST_WORD, 0):
        if fit(lines, room):
            return size, lines
        lines = _wrapped(words, font, room, longest)
    if fit(packed := _packed(words, font, room, most), room):
        return size, packed
    if len(lines) > most:
        lines[most - 1 :] = [_joined(lines[most - 1 :])]
    return size, [_cut(line, font, room) for line in lines]


def _wrapped(words: str, font: Path, room: float, longest: int = _LONGEST_WORD) -> list[str]:
    lines: list[str] = []
    used, space = 0.0, _measured(" ", font)
    for word in _BREAKS.split(words):
        for part in _split(word, font, room) if len(word) > longest else [word]:
            length = _measured(part.rstrip(), font)
            if lines and used + length <= room and not lines[-1].endswith(_SPLIT):
                lines[-1] += part
            else:
                lines.append(part)
                used = 0
            used += length + space * part.endswith(" ")
    return lines or [""]


def _split(word: str, font: Path, room: float) -> list[str]:
    """A word, in even parts if it is wider than a line."""
    if (length := _measured(word.rstrip(), font)) <= room:
        return [word]
    step = math.ceil(len(word) / math.ceil(length / max(room - 0.8, 1)))
    *parts, last = (word[start : start + step] for start in range(0, len(word), step))
    return [*(part + _SPLIT for part in parts), last]


def _packed(words: str, font: Path, room: float, most: int) -> list[str]:
    """Fills line after line to its end, splitting a word there, until the rest will wrap."""
    lines: list[str] = []
    rest = _wrapped(words, font, room, 0)
    while len(lines) + len(rest) > most and _measured(words, font) < room * (most - len(lines)):
        line = rest[0]
        for end in range(len(line.rstrip(_SPLIT)), len(words) - 2):
            if _measured(words[:end] + _SPLIT, font) > room:
                break
            if end > 2 and words[end - 3 : end + 3].isalpha():
                line = words[:end] + _SPLIT
        lines.append(line)
        words = words[len(line.rstrip(_SPLIT)) :]
        rest = _wrapped(words, font, room, 0)
    return lines + rest


def _joined(lines: list[str]) -> str:
    return "".join(lines).replace(_SPLIT, "")


def _balanced(words: str, font: Path, room: float, lines: list[str]) -> list[str]:
    """As many lines, with no word left dangling on the last."""
    if len(lines) > 1 and "".join(lines) == words:
        for share in (0.6, 0.7, 0.8, 0.9):
            tighter = _wrapped(words, font, room * share)
            if len(tighter) == len(lines) and "".join(tighter) == words:
                return tighter
    return lines


def _cut(line: str, font: Path, room: float) -> str:
    if _measured(line.rstrip(), font) <= room:
        return line
    keep = int(len(line) * room / _measured(line, font)) + 1
    while keep > 1 and _measured(f"{line[:keep].rstrip()}…", font) > room:
        keep -= 1
    return f"{line[:keep].rstrip()}…"


def _block(
    scale: float, lines: list[str], font: Path, size: int, pitch: float, ink: int, colour: Colour
) -> Surface:
    """The lines centred, with room around them. With `ink`, only their outlines, that wide."""
    lines = [line.rstrip().replace(_SPLIT, "-") for line in lines]
    pixels = round(size * scale)
    pad = pixels // 2
    wide = max(_measured(line, font) for line in lines) * pixels
    sheet = Surface(
        (round(wide * 1.04) + 2 * pad, round(len(lines) * pitch * pixels) + 2 * pad),
        pygame.SRCALPHA,
        32,
    )
    for number, line in enumerate(lines):
        parts = [(run, opened(run.font, pixels, 0, run.script)) for run in runs(line, font)]
        widths = [plain.size(run.text)[0] for run, plain in parts]
        x = (sheet.width - sum(widths)) // 2
        baseline = pad + round(pixels * (pitch * (number + 0.5) + 0.35))
        for (run, plain), width in zip(parts, widths, strict=True):
            weight = _weight(run.font, font, pixels)
            for outline in sorted({ink + weight, ink and weight}) if width else ():
                if outline or not ink:
                    pen = opened(run.font, pixels, outline, run.script)
                    top = baseline - plain.get_ascent() - outline
                    sheet.blit(pen.render(run.text, True, colour), (x - outline, top))
            x += width
    return sheet


def _weight(found: Path, wanted: Path, pixels: int) -> int:
    """Other alphabets come in lighter fonts, which are thickened by this many pixels to match."""
    if found in (HEADLINE_FONT, TEXT_FONT):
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
    sprite.notes.append(Words(_joined(lines), box, round(size * scale) / scale))
    return sprite
