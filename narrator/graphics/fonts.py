"""Splits a line into runs, each in a font that has its letters, in the order they are seen."""

import os
import re
import subprocess
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import icu
import uharfbuzz

from narrator.engine.words import spoken
from narrator.graphics.look import ARABIC_FONT, FALLBACK_FONT, TEXT_FONT

MISSING = "?"
"""Stands for a letter that no font has."""
_UNSHAPED = frozenset({"Zyyy", "Zinh", "Zzzz", "Latn", "Grek", "Cyrl", "Hani", "Hang"})
_CONTROLS = re.compile(r"(?<=\S)([\u200c\u200d])(?=\w)|[^ -~]")
"""What may be a code and no letter. A joiner inside a word is part of its spelling."""

_LAPTOPS_FOLDERS = ("$WINDIR/Fonts", "/System/Library/Fonts", "/Library/Fonts")
"""Windows and macOS have no `fc-list`."""
_NOT_LETTERS = re.compile("emoji|emj|lastresort", re.IGNORECASE)

Usable = Callable[[Path], bool]
"""Whether a medium can draw with one of the system's fonts."""


class Run(NamedTuple):
    """A stretch of text that one font draws in one direction."""

    text: str
    font: Path
    script: str = ""
    """Named if its letters may join or change places, which HarfBuzz does only when told."""
    leftwards: bool = False


def visible(text: str) -> str:
    """The text with plain spaces, and without the codes that draw nothing."""

    def kept(found: re.Match[str]) -> str:
        hidden = unicodedata.category(found[0]) in ("Cc", "Cf", "Cs")
        return found[1] or ("" if hidden or "\ufe00" <= found[0] <= "\ufe0f" else found[0])

    return _CONTROLS.sub(kept, unicodedata.normalize("NFC", " ".join(text.split())))


@lru_cache(maxsize=4096)
def font_for(text: str, wanted: Path, usable: Usable | None) -> Path | None:
    """The first font with every letter: one of ours or, failing that, a usable system font."""
    for font in (wanted, TEXT_FONT, FALLBACK_FONT, ARABIC_FONT):
        if _has(font, text):
            return font
    if usable is None:
        return None
    return next((font for font in _system_fonts() if _has(font, text) and usable(font)), None)


def runs(line: str, wanted: Path, usable: Usable) -> tuple[Run, ...]:
    """From left to right. A word keeps to one font if one of ours has all of its letters."""
    return _runs(line, wanted, usable, spoken().leftwards)


@lru_cache(maxsize=4096)
def _runs(line: str, wanted: Path, usable: Usable, spoken_leftwards: bool) -> tuple[Run, ...]:
    if line.isascii():
        return (Run(line, wanted),)
    found: list[Run] = []
    for stretch, leftwards in _stretches(line, spoken_leftwards):
        groups = groupby(_letters(stretch, wanted, usable), lambda run: (run.font, run.script))
        pieces = [Run("".join(run.text for run in group), *style) for style, group in groups]
        found += map(_turned, reversed(pieces)) if leftwards else pieces
    return tuple(found)


def _stretches(line: str, spoken_leftwards: bool) -> Iterator[tuple[str, bool]]:
    """By Unicode's algorithm, but that a sentence of ours is not turned round by a name in it."""
    kinds = map(unicodedata.bidirectional, line)
    strong = [kind != "L" for kind in kinds if kind in ("L", "R", "AL")]
    leftwards = 2 * sum(strong) > len(strong) and strong[0] and strong[-1]
    leftwards |= spoken_leftwards and any(strong)
    text, order = icu.UnicodeString(line), icu.Bidi()
    order.setPara(text, int(leftwards))
    for start, length, direction in map(order.getVisualRun, range(order.countRuns())):
        yield str(text[start : start + length]), bool(direction)


def _letters(stretch: str, wanted: Path, usable: Usable) -> list[Run]:
    found, script = [], ""
    for word in re.split("( )", stretch):
        whole = font_for(word, wanted, None)
        for letter in word:
            if unicodedata.category(letter) not in ("Mn", "Cf"):
                name = icu.Script.getScript(letter).getShortName()
                script = "" if name in _UNSHAPED or letter.isdigit() else name
            font = whole or font_for(letter, wanted, usable)
            found.append(Run(letter, font, script) if font else Run(MISSING, wanted))
    for n in range(1, len(found) - 1):
        # A space between two words of one font is that font's.
        if found[n].text == " " and found[n - 1][1:] == found[n + 1][1:]:
            found[n] = found[n - 1]._replace(text=" ")
    return found


def _turned(run: Run) -> Run:
    """HarfBuzz turns a script's letters round, which leaves the spaces and brackets between."""
    if run.script:
        return run._replace(leftwards=True)
    return run._replace(text="".join(map(icu.Char.charMirror, reversed(run.text))))


@cache
def _system_fonts() -> list[Path]:
    """Those that read best from afar come first."""
    folders = (Path(os.path.expandvars(folder)) for folder in _LAPTOPS_FOLDERS)
    files = (file for folder in folders for file in folder.rglob("*.[tT][tT][fFcC]"))
    found = {file for file in files if not _NOT_LETTERS.search(file.name)}
    command = ["fc-list", "--format=%{file}\n", ":outline=true:color=false"]
    with suppress(OSError, subprocess.TimeoutExpired):
        answer = subprocess.run(command, capture_output=True, timeout=10).stdout
        found.update(map(Path, os.fsdecode(answer).splitlines()))
    fonts = sorted(found)
    return sorted(fonts, key=lambda f: ("Sans" not in f.name, "-Bold." not in f.name, len(f.name)))


def _has(path: Path, text: str) -> bool:
    """A no-break space is drawn as a space, so a font needs none of its own."""
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    try:
        return all(_opened(path).get_nominal_glyph(ord(letter)) for letter in text)
    except uharfbuzz.HarfBuzzError:
        return False


@cache
def _opened(path: Path) -> uharfbuzz.Font:
    return uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(path)))
