"""Finds a font for every letter, since pygame has no fallback of its own."""

import os
import subprocess
import threading
import unicodedata
from array import array
from bisect import bisect
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame
import pygame.freetype

from narrator.graphics.look import FALLBACK_FONT, TEXT_FONT

MISSING = "?"
"""Stands for a letter that no font has."""

# Scripts whose letters join or change places, which HarfBuzz does only when told the script.
_SCRIPTS = {
    **{"ARABIC": "Arab", "HEBREW": "Hebr", "SYRIAC": "Syrc", "THAANA": "Thaa"},
    **{"DEVANAGARI": "Deva", "BENGALI": "Beng", "GURMUKHI": "Guru", "GUJARATI": "Gujr"},
    **{"TAMIL": "Taml", "TELUGU": "Telu", "KANNADA": "Knda", "MALAYALAM": "Mlym"},
    **{"SINHALA": "Sinh", "THAI": "Thai", "KHMER": "Khmr", "MYANMAR": "Mymr"},
}
_RIGHT_TO_LEFT = frozenset({"Arab", "Hebr", "Syrc", "Thaa"})
_SMALL = 64
_lock = threading.Lock()


class Run(NamedTuple):
    """A stretch of text that one font draws in one direction."""

    text: str
    font: Path
    script: str


def can_draw(name: str) -> bool:
    """Whether some font has every letter of a name. It may be called from any thread."""
    return all(_font_for(letter, TEXT_FONT) for letter in visible(name))


def visible(text: str) -> str:
    """The text with plain spaces, and without the codes that draw nothing and upset pygame."""
    spaced = unicodedata.normalize("NFC", " ".join(text.split()))
    return "".join(
        letter
        for letter in spaced
        if unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
        and not "\ufe00" <= letter <= "\ufe0f"
    )


@lru_cache(maxsize=1024)
def runs(text: str, wanted: Path) -> tuple[Run, ...]:
    """Splits a line by font. A word keeps to one font if any has all of its letters."""
    if text.isascii():
        return (Run(text, wanted, ""),)
    pieces: list[Run] = []
    for word in text.split(" "):
        found = _word_runs(word, wanted)
        if pieces:
            # A space between two right-to-left words must not split their run.
            joins = found and found[0][1:] == pieces[-1][1:]
            pieces.append(pieces[-1]._replace(text=" ") if joins else Run(" ", wanted, ""))
        pieces += found
    return tuple(
        Run("".join(piece.text for piece in group), font, script)
        for (font, script), group in groupby(pieces, lambda piece: (piece.font, piece.script))
    )


def opened(path: Path, pixels: int, outline: int = 0, script: str = "") -> pygame.font.Font:
    """An open font keeps every glyph that it has drawn, so few large ones stay open."""
    return (_open_small if pixels <= _SMALL else _open_large)(path, pixels, outline, script)


def _open(path: Path, pixels: int, outline: int, script: str) -> pygame.font.Font:
    pygame.font.init()
    font = pygame.font.Font(path, max(pixels, 1))
    if outline:
        font.outline = outline
    if script:
        font.set_script(script)
    if script in _RIGHT_TO_LEFT:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


_open_small = lru_cache(maxsize=24)(_open)
_open_large = lru_cache(maxsize=4)(_open)


def _word_runs(word: str, wanted: Path) -> list[Run]:
    for font in (wanted, TEXT_FONT, FALLBACK_FONT):
        if all(_has(font, letter) for letter in word):
            return [Run(letter, font, _script(letter)) for letter in word]
    return [
        Run(letter, found, _script(letter))
        if (found := _font_for(letter, wanted))
        else Run(MISSING, wanted, "")
        for letter in word
    ]


def _script(letter: str) -> str:
    return _SCRIPTS.get(unicodedata.name(letter, "").partition(" ")[0], "")


@lru_cache(maxsize=4096)
def _font_for(letter: str, wanted: Path) -> Path | None:
    for font in (wanted, TEXT_FONT, FALLBACK_FONT):
        if _has(font, letter):
            return font
    code = ord(letter)
    likely = (font for font, edges in _system_fonts() if bisect(edges, code) % 2)
    return next((font for font in likely if _has(font, letter)), None)


@cache
def _system_fonts() -> list[tuple[Path, Sequence[int]]]:
    """Those that read best from afar come first. Each has the edges of its ranges of letters.

    Asking takes longer than a frame, so it is done once and for all.
    """
    command = ["fc-list", "--format=%{file}\t%{charset}\n", ":outline=true:color=false"]
    try:
        answer = subprocess.run(command, capture_output=True, timeout=5).stdout
    except (OSError, subprocess.TimeoutExpired):
        return []
    fonts = {}
    for line in os.fsdecode(answer).splitlines():
        path, _, ranges = line.rpartition("\t")
        edges = fonts[Path(path)] = array("L")
        for span in ranges.split():
            first, _, last = span.partition("-")
            edges.extend((int(first, 16), int(last or first, 16) + 1))
    order = sorted(
        fonts, key=lambda f: ("Sans" not in f.name, "-Bold." not in f.name, len(f.name), f)
    )
    return [(font, fonts[font]) for font in order]


@lru_cache(maxsize=8192)
def _has(path: Path, letter: str) -> bool:
    with _lock:
        try:
            return _face(path).get_metrics(letter)[0] is not None
        except (OSError, pygame.error):
            return False


@lru_cache(maxsize=16)
def _face(path: Path) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(path, 12)
