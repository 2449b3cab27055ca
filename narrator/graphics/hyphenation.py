"""Where a word may be split, in the language being spoken."""

import re
from functools import cache

import pyphen

from narrator.engine.words import spoken

_LETTERS = re.compile(r"[^\W\d_]{5,}")


def syllable_breaks(text: str) -> list[int]:
    """The places between its syllables. There are none in a language that pyphen does not know."""
    if (patterns := dictionary(str(spoken().locale))) is None:
        return []
    words = _LETTERS.finditer(text)
    return [word.start() + place for word in words for place in patterns.positions(word[0])]


@cache
def dictionary(locale: str) -> pyphen.Pyphen | None:
    """German's takes a second to load, so the screen asks for it ahead of need."""
    known = pyphen.language_fallback(locale)
    return pyphen.Pyphen(lang=known) if known else None
