"""The two ways to say no, and plain sentences for what a type check finds."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import TypeVar

import msgspec

from narrator.engine.words import Either, Phrase, marked, tr, trc

T = TypeVar("T")


class Complaint(Exception):
    """It takes a message as `tr` does, and is translated for whoever comes to read it."""

    def __init__(self, message: str, /, **blanks: object) -> None:
        self.phrase = message if isinstance(message, Phrase) else Phrase(message, **blanks)
        super().__init__(self.phrase)


class Refusal(Complaint):
    """A well-formed request that cannot be carried out. Its text is a sentence to act on."""


class Malformed(Complaint):
    """Input that cannot be understood. Its text is a sentence naming the place and the cause."""


_BRACKETED = " ({remark})"
_TYPES = {
    "int": marked("a whole number"),
    "float": marked("a number"),
    "str": marked("text"),
    "bool": marked("true or false"),
    "array": marked("a list"),
    "object": marked("a set of keys and values"),
    "null": marked("no value"),
}
_BOUNDS = {
    ">=": marked("{subject} must be at least {bound}"),
    "<=": marked("{subject} must be at most {bound}"),
    ">": marked("{subject} must be more than {bound}"),
    "<": marked("{subject} must be less than {bound}"),
    "of length >=": marked("{subject} must be at least {bound} long"),
    "of length <=": marked("{subject} must be at most {bound} long"),
}


def quote(text: object) -> str:
    """Someone's own text, short and printable, for use inside a sentence."""
    shown = "".join(c if c.isprintable() else "?" for c in str(text)[:61])
    return tr("“{name}”", name=f"{shown[:60]}…" if len(shown) > 60 else shown)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A hint to end a sentence with, or nothing when no known word is close."""
    close = get_close_matches(word[:60].lower(), list(known), n=1)
    return aside(Phrase("did you mean {word}?", word=quote(close[0]))) if close else ""


def aside(remark: Phrase) -> Phrase:
    return Phrase(_BRACKETED, remark=remark)


def read_as(kind: type[T], value: object, place: str, strict: bool = True) -> T:
    try:
        return msgspec.convert(value, kind, strict=strict)
    except msgspec.ValidationError as error:
        raise Malformed("In {place}, {problem}.", place=place, problem=explain(error)) from None


def explain(error: msgspec.ValidationError) -> str:
    """A failed type check as a clause: “rounds” must be at least 1."""
    message, _, path = str(error).partition(" - at `")
    path = path.removeprefix("$").strip(".`")
    subject = quote(path) if path else trc("a value", "it")
    if match := re.fullmatch(
        r"Object (missing required|contains unknown) field `(?s:(.*))`", message
    ):
        key = quote(f"{path}.{match[2]}" if path else match[2])
        if match[1].startswith("missing"):
            return Phrase("{key} is missing", key=key)
        return Phrase("{key} is not a known key", key=key)
    if match := re.fullmatch(r"Expected `(.+)`, got `(.+)`", message):
        wanted = [
            Phrase(_TYPES.get(kind, kind)) for kind in match[1].split(" | ") if kind != "null"
        ]
        return Phrase(
            "{subject} must be {wanted}, not {given}",
            subject=subject,
            wanted=Either(wanted),
            given=Phrase(_TYPES.get(match[2], match[2])),
        )
    if match := re.fullmatch(r"Expected `\w+` (of length [<>]=|[<>]=?) (.+)", message):
        return Phrase(_BOUNDS[match[1]], subject=subject, bound=match[2])
    if match := re.fullmatch(r"Invalid (?:enum )?value '?(.*?)'?", message):
        return Phrase("{subject} cannot be {value}", subject=subject, value=quote(match[1]))
    return Phrase("{subject} is not valid: {message}", subject=subject, message=quote(message))
