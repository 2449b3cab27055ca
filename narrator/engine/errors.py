"""The two ways to say no, and plain sentences for what a type check finds."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import TypeVar

import msgspec

from narrator.engine.words import Phrase, Words
from narrator.engine.words import listed as listed

T = TypeVar("T")


class Complaint(Exception):
    """It takes a message as `tr` does, and is translated for whoever comes to read it."""

    def __init__(self, message: Words, /, **blanks: object) -> None:
        self.phrase = Phrase(message, **blanks) if isinstance(message, str) else message
        super().__init__(self.phrase)


class Refusal(Complaint):
    """A well-formed request that cannot be carried out. Its text is a sentence to act on."""


class Malformed(Complaint):
    """Input that cannot be understood. Its text is a sentence naming the place and the cause."""


_TYPES = {
    "int": "a whole number",
    "float": "a number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "a set of keys and values",
    "null": "nothing",
}
_BOUNDS = {">=": "at least", "<=": "at most", ">": "more than", "<": "less than"}


def quote(text: object) -> str:
    """Someone's own text, short and printable, for use inside a sentence."""
    shown = "".join(c if c.isprintable() else "?" for c in str(text)[:61])
    return f"“{shown[:60]}…”" if len(shown) > 60 else f"“{shown}”"


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A hint to end a sentence with, or nothing when no known word is close."""
    close = get_close_matches(word[:60].lower(), list(known), n=1)
    return f" (did you mean {quote(close[0])}?)" if close else ""


def read_as(kind: type[T], value: object, place: str, strict: bool = True) -> T:
    try:
        return msgspec.convert(value, kind, strict=strict)
    except msgspec.ValidationError as error:
        raise Malformed(f"In {place}, {explain(error)}.") from None


def explain(error: msgspec.ValidationError) -> str:
    """A failed type check as a clause: “rounds” must be at least 1."""
    message, _, path = str(error).partition(" - at `")
    path = path.removeprefix("$").strip(".`")
    subject = quote(path) if path else "it"
    if match := re.fullmatch(
        r"Object (missing required|contains unknown) field `(?s:(.*))`", message
    ):
        key = quote(f"{path}.{match[2]}" if path else match[2])
        return (
            f"{key} is missing" if match[1].startswith("missing") else f"{key} is not a known key"
        )
    if match := re.fullmatch(r"Expected `(.+)`, got `(.+)`", message):
        wanted = [_TYPES.get(kind, kind) for kind in match[1].split(" | ") if kind != "null"]
        return f"{subject} must be {listed(wanted, 'or')}, not {_TYPES.get(match[2], match[2])}"
    if match := re.fullmatch(r"Expected `\w+` (of length )?([<>]=?) (.+)", message):
        return f"{subject} must be {_BOUNDS[match[2]]} {match[3]}{' long' if match[1] else ''}"
    if match := re.fullmatch(r"Invalid (?:enum )?value '?(.*?)'?", message):
        return f"{subject} cannot be {quote(match[1])}"
    return f"{subject} is not valid: {quote(message)}"
