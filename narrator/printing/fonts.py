"""Finds a font for any word: one of ours if it has the letters, or else one of the system's."""

import subprocess
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from narrator.graphics import look

HEADLINE, TEXT, PLAIN, ICONS = (
    look.HEADLINE_FONT,
    look.TEXT_FONT,
    look.FALLBACK_FONT,
    look.ICON_FONT,
)


@cache
def loaded(path: Path) -> TTFont:
    font = TTFont(str(path), str(path))
    if path == HEADLINE:
        _draw_as_capitals(font)
    pdfmetrics.registerFont(font)
    return font


def _draw_as_capitals(font: TTFont) -> None:
    """Headlines are in capitals, as on the screen, while the PDF's text stays as it was typed."""
    for table in (font.face.charToGlyph, font.face.charWidths):
        for code in list(table):
            capital = chr(code).upper()
            if len(capital) == 1 and ord(capital) in table:
                table[code] = table[ord(capital)]


def font_for(text: str, wanted: Path) -> Path | None:
    for path in (wanted, TEXT, PLAIN):
        if _has_letters(path, text):
            return path
    return _system_font("".join(sorted(set(text))))


def printable(text: str) -> str:
    """The text without any emoji that no font has, or nothing if a letter cannot be printed.

    Half a name would be worse than a line to write it on.
    """
    kept = [c for c in unicodedata.normalize("NFC", text) if not _is_lost_ornament(c)]
    words = "".join(kept).split()
    return " ".join(words) if all(font_for(word, PLAIN) for word in words) else ""


def _is_lost_ornament(character: str) -> bool:
    is_ornament = unicodedata.category(character) in ("So", "Sk", "Cf") or character == "\ufe0f"
    return is_ornament and font_for(character, PLAIN) is None


def _has_letters(path: Path, text: str) -> bool:
    glyphs = loaded(path).face.charToGlyph
    return all(glyphs.get(ord(character)) for character in text)


@lru_cache(maxsize=1024)
def _system_font(letters: str) -> Path | None:
    """Asks fontconfig, where there is one. Only TrueType outlines can go into the PDF."""
    charset = " ".join(f"{ord(letter):x}" for letter in letters)
    pattern = f":fontformat=TrueType:color=false:charset={charset}"
    try:
        found = subprocess.run(
            ["fc-list", "--format=%{file}\n", pattern], capture_output=True, text=True, timeout=10
        ).stdout.splitlines()
    except (OSError, subprocess.TimeoutExpired):
        return None
    for file in sorted(found, key=lambda file: ("Sans" not in file, "Bold" not in file, len(file))):
        try:
            if _has_letters(Path(file), letters):
                return Path(file)
        except Exception:  # a damaged or restricted font can fail in any way
            continue
    return None
