"""Where a word may be split, in the language being spoken: Liang's method, with pyphen's patterns.

pyphen itself parses every pattern first, which for German would hold the screen up for a second.
Here only those that a word contains are parsed.
"""

import re
from functools import cache
from itertools import combinations

import pyphen

from narrator.engine.words import spoken

_LETTERS = re.compile(r"[^\W\d_]{5,}")
_GAPS = re.compile(r"(\d?)\D?")
_FEWEST = 2
"""Letters on each side of a break."""


def syllable_breaks(text: str) -> list[int]:
    """The places between its syllables. There are none in a language that pyphen does not know."""
    words = _LETTERS.finditer(text)
    return [word.start() + place for word in words for place in _breaks(word[0])]


def _breaks(word: str) -> list[int]:
    """A pattern's digits weigh the gaps between its letters. The heaviest wins, and odd splits."""
    patterns, framed = dictionary(str(spoken().locale)), f".{word.lower()}."
    weights = [0] * (len(framed) + 2)
    for start, end in combinations(range(len(framed) + 1), 2):
        if pattern := patterns.get(framed[start:end]):
            for gap, weight in enumerate(_GAPS.findall(pattern), start):
                weights[gap] = max(weights[gap], int(weight or 0))
    return [place for place in range(_FEWEST, len(word) - _FEWEST + 1) if weights[place + 1] % 2]


@cache
def dictionary(locale: str) -> dict[str, str]:
    """Each pattern by its letters. It is read from disk, so the screen asks ahead of need."""
    if not (known := pyphen.language_fallback(locale)):
        return {}
    heading, _, patterns = pyphen.LANGUAGES[known].read_bytes().partition(b"\n")
    encoding = heading.decode().strip().removeprefix("microsoft-")
    letters = patterns.translate(None, b"0123456789").decode(encoding).splitlines()
    pairs = zip(letters, patterns.decode(encoding).splitlines(), strict=False)
    return {key.strip(): pattern for key, pattern in pairs}
