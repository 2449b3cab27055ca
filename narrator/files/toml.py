"""TOML as people type it, for packs, house rules and the configuration alike."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from typing import Any

import tomlkit

from narrator.engine.errors import Malformed, quote
from narrator.engine.words import Phrase, marked

# tomllib's memory grows with the square of a dotted key, and by 100 bytes with each digit.
MOST_DOTS = 300
LONGEST_LINE = 100_000
MOST_SIGNS = 60_000

_TYPOGRAPHY: tuple[Mapping[int, int | None], ...] = (
    {},
    str.maketrans("\u00a0\u202f", "  ", "\u200b"),
    str.maketrans("“”„", '"""'),
    str.maketrans("‘’", "''"),
)
"""What web pages and word processors put in. No more is undone than the file needs."""
_HINTS = {
    r"^(\{|\[\s*\{)": marked("This looks like JSON: write a key, = and its value on each line."),
    r"^(//|;)": marked("Begin a comment with #."),
    r"^\[": marked("Write a heading alone on its line, between square brackets."),
    r"^[^=]*$": marked("Put = between a key and its value, or # before a comment."),
    r"^\w+ +\w": marked("Join the words of a key with _."),
    r"=\s*(#|$)": marked("Give a value after the =."),
    r'^[^"]*"[^"]*$': marked("A quotation mark is not closed."),
    r"=\s*(True|False|TRUE|FALSE|[Yy]es|[Nn]o|[Oo]n|[Oo]ff)\b": (
        marked("Write true or false, in small letters.")
    ),
    r"=\s*((?!true|false)[A-Za-z/]|\d+\.\d+\.)": marked('Put text in double quotes, "like this".'),
    r"=\s*\d+\s*,\s*\d": marked("Put a list in square brackets."),
    r"\\": marked("Write / in place of each backslash, or double it."),
    "": marked('Write one value and nothing after it, as in rounds = 7 or name = "Ours".'),
}
"""What a line that is not TOML may look like, and what to do about it."""


def read_toml(text: str, source: str) -> dict[str, Any]:
    """Keys come in small letters, with underscores for spaces and hyphens."""
    return _parse(text, source)[1]


def write_toml(document: Mapping[str, Any]) -> str:
    return tomlkit.dumps(document)


def one_a_line(items: Iterable[str]) -> object:
    """A list for `write_toml` that might pass the limits on a line."""
    return tomlkit.item(list(items)).multiline(True)


def with_values(text: str, source: str, section: str, values: Mapping[str, Any]) -> str:
    """Sets keys of one section, or with None removes them. Comments and spelling are kept."""
    document = tomlkit.parse(_parse(text, source)[0])
    table = document.setdefault(_as_written(section, document), tomlkit.table())
    for key, value in values.items():
        if value is None:
            table.pop(_as_written(key, table), None)
        else:
            table[_as_written(key, table)] = value
    return tomlkit.dumps(document)


def _parse(text: str, source: str) -> tuple[str, dict[str, Any]]:
    if text.startswith("{\\rtf"):
        raise Malformed("{source} is rich text: save it as plain text.", source=source)
    if sum(map(text.count, "[{=,.")) > MOST_SIGNS:
        raise Malformed(
            "{source} holds far too much: check that it is the right file.", source=source
        )
    lines = text.rstrip().split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE or line.count(".") > MOST_DOTS:
            raise Malformed(
                "{source}, line {number}, is too long or too deeply nested.",
                source=source,
                number=number,
            )
    furthest, cause = 0, ""
    for typography in _TYPOGRAPHY:
        text = text.translate(typography)
        try:
            return text, _with_plain_keys(tomllib.loads(text), source)
        except tomllib.TOMLDecodeError as error:
            place = re.search(r"\(at line (\d+), column \d+\)$", str(error))
            number = min(int(place[1]), len(lines)) if place else len(lines)
            furthest, cause = max((furthest, cause), (number, str(error)))
        except (RecursionError, ValueError):
            raise Malformed(
                "{source} has a value too long or too deeply nested.", source=source
            ) from None
    number, line = furthest, lines[furthest - 1].strip()
    if cause.startswith(("Cannot overwrite", "Cannot declare")):
        raise Malformed(
            "{source}, line {number}, repeats a key, in {line}: keep one.",
            source=source,
            number=number,
            line=quote(line),
        )
    if cause.startswith("Unclosed array"):
        raise Malformed(
            "{source}, line {number}, is in a list that lacks a comma or its ].",
            source=source,
            number=number,
        )
    hint = next(Phrase(hint) for sign, hint in _HINTS.items() if re.search(sign, line))
    raise Malformed(
        "{source}, line {number}, is not TOML: {line}. {hint}",
        source=source,
        number=number,
        line=quote(line),
        hint=hint,
    )


def _with_plain_keys(value: Any, source: str) -> Any:
    if isinstance(value, list):
        return [_with_plain_keys(item, source) for item in value]
    if not isinstance(value, dict):
        return value
    table: dict[str, Any] = {}
    for written, given in value.items():
        key, item = _plain(written), _with_plain_keys(given, source)
        if key not in table:
            table[key] = item
        elif type(item) is type(table[key]) is dict and item.keys().isdisjoint(table[key]):
            table[key] |= item
        else:
            raise Malformed(
                "{source} has {written} twice: keep one.", source=source, written=quote(written)
            )
    return table


def _plain(key: str) -> str:
    return re.sub(r"[ -]", "_", key.strip().lower())


def _as_written(key: str, table: Mapping[str, Any]) -> str:
    return next((written for written in table if _plain(written) == key), key)
