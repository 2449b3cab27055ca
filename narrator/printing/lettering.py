"""Text on paper, in fonts that can go into a PDF."""

import unicodedata
from functools import cache, lru_cache, partial
from pathlib import Path

from reportlab.lib.abag import ABag
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont, shapeFragWord

from narrator.graphics import look
from narrator.graphics.fonts import Run, font_for, runs, visible
from narrator.graphics.typesetter import Typesetter

HEADLINE, TEXT, PLAIN = look.HEADLINE_FONT, look.TEXT_FONT, look.FALLBACK_FONT

_SMALLEST_UNBROKEN = 3.0
"""Millimetres. Rather than set a long word smaller than this, break it."""

Piece = tuple[str, Path, float]
"""Letters joined and in the order in which they are drawn, their font and width at size 1."""


@cache
def loaded(path: Path) -> TTFont:
    font = TTFont(str(path), str(path))
    if path == HEADLINE:
        # Headlines are in capitals, as on the screen, while the PDF's text stays as it was typed.
        for table in (font.face.charToGlyph, font.face.charWidths):
            for code in list(table):
                if len(capital := chr(code).upper()) == 1 and ord(capital) in table:
                    table[code] = table[ord(capital)]
    pdfmetrics.registerFont(font)
    return font


def printable(text: str) -> str:
    """The text without any emoji that no font has, or nothing if a letter cannot be printed.

    Half a name would be worse than a line to write it on.
    """
    lost = {letter for letter in visible(text) if not font_for(letter, PLAIN, _embeds)}
    if any(unicodedata.category(letter) not in ("So", "Sk") for letter in lost):
        return ""
    return visible("".join(letter for letter in visible(text) if letter not in lost))


def pieces(line: str, wanted: Path) -> tuple[Piece, ...]:
    """From left to right, and in one font if any has the whole line."""
    return _shaped(runs(line, font_for(line, wanted, _embeds) or PLAIN, _embeds))


@lru_cache(maxsize=4096)
def _shaped(line: tuple[Run, ...]) -> tuple[Piece, ...]:
    found = []
    for text, font, script, _ in line:
        width = loaded(font).stringWidth(text, 1)
        if script or any(map(unicodedata.combining, text)):
            style = ABag(fontName=loaded(font).fontName, fontSize=1)
            width, (_, text) = shapeFragWord([width, (style, text)])
        found.append((text, font, width))
    return tuple(found)


def width_of(line: str, font: Path, size: float) -> float:
    return size * sum(width for _, _, width in pieces(line, font))


def shrunk(line: str, font: Path, size: float, width: float) -> float:
    """The largest size up to `size` at which a line is no wider than `width`."""
    return size * width / max(width_of(line, font, size), width)


def leading(font: Path) -> float:
    return {HEADLINE: 1.0, TEXT: 1.15}.get(font, 1.36)


def wrapped(text: str, font: Path, size: float, width: float, hyphen: str = "-") -> list[str]:
    longest = len(text) if size > _SMALLEST_UNBROKEN else 0
    setter = Typesetter(partial(width_of, font=font, size=1), hyphen)
    lines = [setter.shown(line) for line in setter.wrapped(text, width / size, longest)]
    # One word in another script can put its whole line in a wider font than was measured.
    widest = max((width_of(line, font, size) for line in lines if " " in line), default=0)
    if widest > width:
        room = width / size * min(0.9, width / widest)
        return [setter.shown(line) for line in setter.wrapped(text, room, longest)]
    return lines


def fitted(
    text: str, font: Path, size: float, width: float, height: float, hyphen: str = "-"
) -> tuple[list[str], Path, float]:
    """The lines, the font and the largest size up to `size` at which text fits a box."""
    # One font for the whole text, so that a single unusual letter does not restyle one line.
    font = font_for(text, font, None) or PLAIN
    while True:
        lines = wrapped(text, font, size, width, hyphen)
        widest = max(width_of(line, font, size) for line in lines)
        if widest <= width and size * (1 + leading(font) * (len(lines) - 1)) <= height:
            return lines, font, size
        size *= 0.96


def _embeds(path: Path) -> bool:
    """Only TrueType outlines do, and a damaged or restricted font can fail in any way."""
    try:
        return bool(loaded(path))
    except Exception:
        return False
