"""Sentences in the language of whoever is being addressed.

A message is a whole English sentence with named blanks, such as `tr("{player} is out.",
player=name)`. A blank that is given a list or a tuple reads “A, B and C”.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, Self

from babel import Locale
from babel.lists import format_list

BLANK = re.compile(r"\{(\w+)\}")
EUPHONY = {"es": ((" y ", " e ", "^([ií]|h[ií](?![ae]))"), (" o ", " u ", "^(h?[oó]|8|11$)"))}
"""Conjunctions that change before certain words, as in “Ana e Inés”. Babel's lists lack these."""


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    locale: Locale
    messages: Mapping[str, tuple[str, ...]]
    """Each English message's translation, in each of its plural forms."""
    forms: tuple[int, ...]
    """The plural form for each count below 200. Larger ones go by their last two digits."""

    @cached_property
    def leftwards(self) -> bool:
        return self.locale.text_direction == "rtl"

    def pattern(self, message: str, context: str | None = None) -> str:
        return self.messages.get(key_of(message, context), (message,))[0]

    def counted_pattern(self, one: str, many: str, count: int) -> str:
        count = abs(count)
        form = self.forms[min(count, 100 + count % 100)]
        forms = self.messages.get(one, ())
        return forms[form] if form < len(forms) else one if count == 1 else many


def key_of(message: str, context: str | None) -> str:
    return f"{context}\x04{message}" if context else message


ENGLISH = Language("en", Locale("en", "GB"), {}, tuple(int(count != 1) for count in range(200)))
_spoken = ContextVar("spoken", default=ENGLISH)


def spoken() -> Language:
    return _spoken.get()


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


def tr(message: str, /, **blanks: object) -> str:
    return filled(spoken().pattern(message), blanks)


def trn(one: str, many: str, count: int, /, **blanks: object) -> str:
    """For a sentence that depends on a number, which is its blank `count`."""
    return filled(spoken().counted_pattern(one, many, count), {"count": count, **blanks})


def trc(context: str, message: str, /, **blanks: object) -> str:
    """For a word that has several meanings. The context tells the translator which."""
    return filled(spoken().pattern(message, context), blanks)


def marked(message: str) -> str:
    """Puts a constant in the catalogues, and leaves it for `tr` to translate where it is shown."""
    return message


class Phrase(str):
    """A sentence for someone whose language is not known yet. It is its English until `str`, a
    template or a JSON answer translates it, so it must not be cut or joined on the way."""

    message: str
    blanks: dict[str, object]

    def __new__(cls, message: str, /, **blanks: object) -> Self:
        with speaking(ENGLISH):
            phrase = super().__new__(cls, filled(message, blanks))
        phrase.message, phrase.blanks = message, blanks
        return phrase

    def __str__(self) -> str:
        return tr(self.message, **self.blanks)


class Counted(Phrase):
    """As `Phrase` is to `tr`, this is to `trn`."""

    given: tuple[str, str, int]

    def __new__(cls, one: str, many: str, count: int, /, **blanks: object) -> Self:
        english = ENGLISH.counted_pattern(one, many, count)
        phrase = super().__new__(cls, english, **{"count": count, **blanks})
        phrase.given = one, many, count
        return phrase

    def __getnewargs__(self) -> tuple[str, str, int]:  # type: ignore[override]
        return self.given

    def __str__(self) -> str:
        return trn(*self.given, **self.blanks)


def sentences(*parts: str) -> Phrase:
    """One after another, leaving out any that is empty."""
    return joined(" ", *parts)


def joined(between: str, *parts: str) -> Phrase:
    blanks = {f"part{number}": part for number, part in enumerate(parts) if part}
    return Phrase(between.join(f"{{{name}}}" for name in blanks), **blanks)


@dataclass(frozen=True)
class Either:
    """In a blank, it reads “A, B or C”."""

    choices: Sequence[object]

    def __str__(self) -> str:
        return listed(self.choices, "or")


Packed = str | tuple[str, dict[str, Any]]
"""Words as JSON, for another process to translate."""


def for_sending(words: object) -> Packed:
    if not isinstance(words, Phrase):
        return str(words)
    return words.message, {name: for_sending(value) for name, value in words.blanks.items()}


def unpacked(words: Packed) -> str:
    if isinstance(words, str):
        return words
    return Phrase(words[0], **{name: unpacked(value) for name, value in words[1].items()})


def listed(words: Iterable[object], last: Literal["and", "or"] = "and") -> str:
    """Words as prose: “A”, “A and B”, “A, B and C”."""
    items = [str(word) for word in words]
    locale = spoken().locale
    prose = format_list(items, "standard" if last == "and" else "or", locale)
    for usual, changed, before in EUPHONY.get(locale.language, ()):
        if items and prose.endswith(usual + items[-1]) and re.match(before, items[-1], re.I):
            return prose.removesuffix(usual + items[-1]) + changed + items[-1]
    return prose


def filled(pattern: str, blanks: Mapping[str, object], shown: Callable[[object], str] = str) -> str:
    """Unlike `str.format`, a blank can reach nothing but its value, and cannot fail."""

    def value(blank: re.Match[str]) -> str:
        given = blanks.get(blank[1], blank[0])
        if isinstance(given, list | tuple):
            return shown(listed(given))
        return shown(given if hasattr(given, "__html__") else str(given))

    return BLANK.sub(value, pattern) if blanks else pattern
