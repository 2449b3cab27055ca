"""Measures text, breaks it into lines, and finds the size at which it fits."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from pathlib import Path

from reportlab.pdfbase.ttfonts import ShapedStr, shapeStr

from narrator.printing.fonts import HEADLINE, PLAIN, TEXT, font_for, loaded

_SHRINK = 0.96
_SMALLEST_UNBROKEN = 3.0
"""Millimetres. Rather than set a long word smaller than this, break it."""


@dataclass(frozen=True)
class Run:
    """Letters in one font, joined and in the order in which they are drawn."""

    text: str
    font: Path
    width: float
    """At size 1."""


@lru_cache(maxsize=4096)
def runs(line: str, wanted: Path) -> tuple[Run, ...]:
    """A line from left to right. Every word of it must be `printable`."""
    font = font_for(line, wanted)
    if font and not any(map(_needs_shaping, line)):
        return (Run(line, font, loaded(font).stringWidth(line, 1)),)
    space = Run(" ", PLAIN, loaded(PLAIN).stringWidth(" ", 1))
    return tuple(run for word in _in_drawing_order(line) for run in (space, _shaped(word)))[1:]


def width_of(line: str, font: Path, size: float) -> float:
    return size * sum(run.width for run in runs(line, font))


def leading(font: Path) -> float:
    return {HEADLINE: 1.0, TEXT: 1.15}.get(font, 1.36)


def wrapped(text: str, font: Path, size: float, width: float) -> list[str]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and width_of(f"{lines[-1]} {word}", font, size) <= width:
            lines[-1] += f" {word}"
        elif width_of(word, font, size) <= width:
            lines.append(word)
        else:
            lines += _broken(word, font, size, width)
    return lines


def fitted(
    text: str, font: Path, size: float, width: float, height: float
) -> tuple[list[str], Path, float]:
    """The lines, the font and the largest size up to `size` at which text fits a box."""
    # One font for the whole text, so that a single unusual letter does not restyle one line.
    own = font_for(text, font)
    font = own if own in (HEADLINE, TEXT) else PLAIN
    while True:
        widest = max(width_of(word, font, size) for word in text.split(" "))
        if widest <= width or size <= _SMALLEST_UNBROKEN:
            lines = wrapped(text, font, size, width)
            if size * (1 + leading(font) * (len(lines) - 1)) <= height:
                return lines, font, size
        size *= _SHRINK


def _broken(word: str, font: Path, size: float, width: float) -> Iterator[str]:
    piece = ""
    for letter in word:
        is_accent = unicodedata.category(letter).startswith("M")
        if piece and not is_accent and width_of(piece + letter, font, size) > width:
            yield piece
            piece = ""
        piece += letter
    yield piece


def _needs_shaping(letter: str) -> bool:
    return _reads_leftwards(letter) or unicodedata.category(letter).startswith("M")


def _reads_leftwards(text: str) -> bool:
    directions = (unicodedata.bidirectional(letter) for letter in text)
    return next((kind for kind in directions if kind in ("L", "R", "AL")), "L") != "L"


def _in_drawing_order(line: str) -> list[str]:
    stretches = [
        list(words)[:: -1 if leftwards else 1]
        for leftwards, words in groupby(line.split(), _reads_leftwards)
    ]
    return [word for words in stretches[:: -1 if _reads_leftwards(line) else 1] for word in words]


def _shaped(word: str) -> Run:
    path = font_for(word, PLAIN) or PLAIN
    font = loaded(path)
    shaped = shapeStr(word, font.fontName, 10)
    if isinstance(shaped, ShapedStr):
        glyphs = shaped.__shapeData__  # type: ignore[attr-defined]
        return Run(shaped, path, sum(glyph.x_advance for glyph in glyphs) / 1000)
    return Run(shaped, path, font.stringWidth(shaped, 1))
