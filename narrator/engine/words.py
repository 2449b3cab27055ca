"""Sentences in the language of whoever is being addressed.

A message is a whole English sentence with named blanks, such as `tr("{player} is out.",
player=name)`. A blank that is given a list or a tuple reads “A, B and C”.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Literal

from babel import Locale
from babel.lists import format_list

BLANK = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    locale: Locale
    messages: Mapping[str, tuple[str, ...]]
    """Each English message's translation, in each of its plural forms."""
    forms: tuple[int, ...]
    """The plural form for each count below 200. Larger ones go by their last two digits."""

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


class Phrase:
    """A sentence for someone whose language is not known yet. `str` translates it."""

    def __init__(self, message: str, /, **blanks: object) -> None:
        self.message, self.blanks = message, blanks

    def __str__(self) -> str:
        return tr(self.message, **self.blanks)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(self.message)


class Counted(Phrase):
    """As `Phrase` is to `tr`, this is to `trn`."""

    def __init__(self, one: str, many: str, count: int, /, **blanks: object) -> None:
        super().__init__(one, **blanks)
        self.many, self.count = many, count

    def __str__(self) -> str:
        return trn(self.message, self.many, self.count, **self.blanks)


Words = str | Phrase


def listed(words: Iterable[object], last: Literal["and", "or"] = "and") -> str:
    """Words as prose: “A”, “A and B”, “A, B and C”."""
    items = [str(word) for word in words]
    return format_list(items, "standard" if last == "and" else "or", spoken().locale)


def filled(pattern: str, blanks: Mapping[str, object], shown: Callable[[str], str] = str) -> str:
    """Unlike `str.format`, a blank can reach nothing but its value, and cannot fail."""

    def value(blank: re.Match[str]) -> str:
        given = blanks.get(blank[1], blank[0])
        if isinstance(given, list | tuple):
            return shown(listed(given))
        return shown(given if isinstance(given, str) else str(given))

    return BLANK.sub(value, pattern) if blanks else pattern
