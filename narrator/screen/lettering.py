"""Text that always fits its room: it wraps, shrinks, narrows and, as a last resort, is cut."""

from functools import lru_cache
from pathlib import Path

import pygame
from pygame import FRect, Surface

from narrator.look import HEADLINE_FONT, INK, PAPER, TEXT_FONT, Colour
from narrator.screen.canvas import Canvas, Words, blend, drawn_once, inked_part
from narrator.screen.fonts import can_draw, opened, runs, visible

__all__ = ["SMALLEST", "can_draw", "headline", "text", "width_of"]

SMALLEST = 38
"""A thirtieth of the screen's height, with a little over for rounding."""
NARROWED = 0.76
"""How far letters may be squeezed before any are cut."""
PITCH = 1.14
"""From one line to the next, as a share of the size."""
ANY_WIDTH = 4000
_MEASURED_AT = 64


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
    return _finished(sheet, scale, lines, size, width).tilted(tilt)


def width_of(words: str, size: float, font: Path = TEXT_FONT) -> float:
    """Of one line, in units."""
    return _measured(visible(words), font) * size


@lru_cache(maxsize=4096)
def _measured(line: str, font: Path) -> float:
    widths = (opened(r.font, _MEASURED_AT, 0, r.script).size(r.text)[0] for r in runs(line, font))
    return sum(widths) / _MEASURED_AT


def _fitted(
    words: str, font: Path, size: float, width: float, height: float, pitch: float
) -> tuple[int, list[str]]:
    """The largest size at which the words fit, and their lines."""
    size = max(round(size), SMALLEST)
    while True:
        most = max(1, int(height / (size * pitch)))
        lines = _wrapped(words, font, width / size)
        if len(lines) <= most and all(_measured(line, font) * size <= width for line in lines):
            return size, _balanced(words, font, width / size, lines)
        if size == SMALLEST:
            break
        size = max(int(size * 0.92), SMALLEST)
    room = width / size / NARROWED
    if len(lines) > most or any(_measured(line, font) > room for line in lines):
        lines = _wrapped(words, font, room)
    lines = [*lines[: most - 1], " ".join(lines[most - 1 :])] if len(lines) > most else lines
    return size, [_cut(line, font, room) for line in lines]


def _wrapped(words: str, font: Path, room: float) -> list[str]:
    lines: list[str] = []
    used, space = 0.0, _measured(" ", font)
    for word in words.split(" "):
        for part in _broken(word, font, room):
            length = _measured(part, font)
            if lines and used + space + length <= room:
                lines[-1] += f" {part}"
                used += space + length
            else:
                lines.append(part)
                used = length
    return lines


def _broken(word: str, font: Path, room: float) -> list[str]:
    """A word, in parts if it is too long to be one: some languages are written with no spaces."""
    if len(word) <= 16 or _measured(word, font) <= room:
        return [word]
    step = max(1, int(0.95 * len(word) * room / _measured(word, font)))
    return [word[start : start + step] for start in range(0, len(word), step)]


def _balanced(words: str, font: Path, room: float, lines: list[str]) -> list[str]:
    """As many lines, with no word left dangling on the last."""
    if len(lines) > 1 and " ".join(lines) == words:
        for share in (0.6, 0.7, 0.8, 0.9):
            tighter = _wrapped(words, font, room * share)
            if len(tighter) == len(lines) and " ".join(tighter) == words:
                return tighter
    return lines


def _cut(line: str, font: Path, room: float) -> str:
    if _measured(line, font) <= room:
        return line
    keep = int(len(line) * room / _measured(line, font)) + 1
    while keep > 1 and _measured(f"{line[:keep].rstrip()}…", font) > room:
        keep -= 1
    return f"{line[:keep].rstrip()}…"


def _block(
    scale: float, lines: list[str], font: Path, size: int, pitch: float, ink: int, colour: Colour
) -> Surface:
    """The lines centred, with room around them. With `ink`, only their outlines, that wide."""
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
            # Other alphabets come in lighter fonts, which are thickened to match.
            weight = 0 if run.font in (HEADLINE_FONT, TEXT_FONT) else max(1, round(pixels / 48))
            for outline in sorted({ink + weight, ink and weight}) if width else ():
                if outline or not ink:
                    pen = opened(run.font, pixels, outline, run.script)
                    top = baseline - plain.get_ascent() - outline
                    sheet.blit(pen.render(run.text, True, colour), (x - outline, top))
            x += width
    return sheet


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
    sprite.notes.append(Words(" ".join(lines), box, round(size * scale) / scale))
    return sprite
