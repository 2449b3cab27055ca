"""Fits words to their room, on any medium: it wraps, shrinks, hyphenates and, at worst, cuts.

A `room` is a width at size 1. A line keeps the space after it, so that lines can be joined again.
"""

import math
import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from narrator.graphics.hyphenation import syllable_breaks

LONGEST_WORD = 20
"""A longer one is split at any size: some languages are written with no spaces."""
_BREAKS = re.compile(r"(?<=[^«] )(?![!?:;»])|(?<=\w-)(?=\w)|(?<=[\u3040-\u9fff])(?=\w)")
"""After a space, a hyphen, or a Chinese or Japanese letter. But French sets some marks off with a
space, at which no line may end."""
_SPLIT = "\N{SOFT HYPHEN}"
"""Ends a line within a word. `visible` has removed any that came with the text."""


def joined(lines: Iterable[str]) -> str:
    return "".join(lines).replace(_SPLIT, "")


def letters_of(words: str) -> list[str]:
    """Accents stay with their letters."""
    letters: list[str] = []
    for sign in words:
        if letters and unicodedata.category(sign)[0] == "M":
            letters[-1] += sign
        else:
            letters.append(sign)
    return letters


def _inner_letters(words: str) -> list[int]:
    """Every place with three letters on each side."""
    return [end for end in range(3, len(words) - 2) if words[end - 3 : end + 3].isalpha()]


@dataclass(frozen=True)
class Typesetter:
    measure: Callable[[str], float]
    """The width of some text at size 1, as the medium will draw it."""
    hyphen: str = "-"
    """Shows that a word has been split."""

    def shown(self, line: str) -> str:
        return line.rstrip().replace(_SPLIT, self.hyphen)

    def fit(self, lines: list[str], room: float, most: int) -> bool:
        return len(lines) <= most and all(self.measure(self.shown(line)) <= room for line in lines)

    def wrapped(self, words: str, room: float, longest: int = LONGEST_WORD) -> list[str]:
        """Only a word of more than `longest` letters is split, so a line may be too wide."""
        lines: list[str] = []
        used, space = 0.0, self.measure(" ")
        for word in _BREAKS.split(words):
            for part in self._split(word, room) if len(word) > longest else [word]:
                length = self.measure(self.shown(part))
                if lines and used + length <= room and not lines[-1].endswith(_SPLIT):
                    lines[-1] += part
                else:
                    lines.append(part)
                    used = 0
                used += length + space * part.endswith(" ")
        return lines

    def balanced(self, lines: list[str], room: float) -> list[str]:
        """As many lines, with no word left dangling on the last."""
        words = joined(lines)
        if len(lines) > 1 and "".join(lines) == words:
            for share in (0.6, 0.7, 0.8, 0.9):
                tighter = self.wrapped(words, room * share)
                if len(tighter) == len(lines) and "".join(tighter) == words:
                    return tighter
        return lines

    def crammed(self, lines: list[str], room: float, most: int) -> list[str]:
        """At most so many lines, whatever it takes: words are split before any is cut."""
        if self.fit(lines, room, most):
            return lines
        words = joined(lines)
        for longest in (LONGEST_WORD, 0):
            if self.fit(lines := self.wrapped(words, room, longest), room, most):
                return lines
        for breaks in (syllable_breaks, _inner_letters):
            if self.fit(packed := self._packed(words, room, most, breaks), room, most):
                return packed
        if len(lines) > most:
            lines[most - 1 :] = [joined(lines[most - 1 :])]
        return [self._cut(line, room) for line in lines]

    def _split(self, word: str, room: float) -> list[str]:
        """A word that is wider than a line, in as few parts as its syllables allow."""
        if self.measure(word.rstrip()) <= room:
            return [word]
        for place in reversed(syllable_breaks(word)):
            if self.measure(word[:place] + self.hyphen) <= room:
                return [word[:place] + _SPLIT, *self._split(word[place:], room)]
        return self._chopped(word, room)

    def _chopped(self, word: str, room: float) -> list[str]:
        """In even parts, for want of a syllable that fits."""
        length, letters = self.measure(word.rstrip()), letters_of(word)
        step = math.ceil(len(letters) / math.ceil(length / max(room - 0.8, 1)))
        *parts, last = ("".join(letters[n : n + step]) for n in range(0, len(letters), step))
        return [*(part + _SPLIT for part in parts), last]

    def _packed(
        self, words: str, room: float, most: int, breaks: Callable[[str], list[int]]
    ) -> list[str]:
        """Fills line after line to its end, splitting a word there, until the rest will wrap."""
        lines: list[str] = []
        rest = self.wrapped(words, room, 0)
        while len(lines) + len(rest) > most and self.measure(words) < room * (most - len(lines)):
            line = rest[0]
            for end in breaks(words):
                if self.measure(words[:end] + self.hyphen) > room:
                    break
                if end >= len(line.rstrip(_SPLIT)):
                    line = words[:end] + _SPLIT
            lines.append(line)
            words = words[len(line.rstrip(_SPLIT)) :]
            rest = self.wrapped(words, room, 0)
        return lines + rest

    def _cut(self, line: str, room: float) -> str:
        if self.measure(self.shown(line)) <= room:
            return line
        keep = int(len(line) * room / self.measure(self.shown(line))) + 1
        while keep > 1 and self.measure(f"{self.shown(line[:keep])}…") > room:
            keep -= 1
        return f"{line[:keep].rstrip()}…"
