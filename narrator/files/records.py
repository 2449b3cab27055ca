"""Records: a game as JSON Lines, a command a line."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec

from narrator.engine.errors import Malformed
from narrator.engine.names import fold
from narrator.engine.requests import decode_object
from narrator.files.text import MEGABYTE, read_text

MAX_RECORD_BYTES = 16 * MEGABYTE
MAX_LINE = 2 * MEGABYTE
"""Room for a `new_game` that holds the largest pack."""
_KEYWORDS = ("do", "game", "card")


def read_record(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each command with its line number. It stops, with a Malformed, at a line that is none."""
    text = read_text(path, MAX_RECORD_BYTES)
    if re.match(r"\s*+\[\s*+\{", text):
        raise Malformed(
            "{path} is one JSON array, and a record is JSON Lines: put each command on a "
            "line of its own, with no square brackets around them and no commas between "
            "them.",
            path=path,
        )
    for number, line in _lines(text):
        try:
            if line == "{":
                raise Malformed("begins a command that is spread over lines: put it on one")
            if len(line) > MAX_LINE:
                raise Malformed(
                    "is longer than the limit of {limit} MB", limit=MAX_LINE // MEGABYTE
                )
            command = decode_object(line)
        except Malformed as error:
            raise Malformed(
                "{path}, line {number}, {problem}.", path=path, number=number, problem=error.phrase
            ) from None
        yield number, {key: _tidied(key, value) for key, value in command.items()}


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Those that hold anything, one at a time: a list of millions would fill a Pi's memory."""
    number, counted_to = 1, 0
    for line in re.finditer(r"\S.*", text):
        number += text.count("\n", counted_to, line.start())
        counted_to = line.end()
        yield number, line[0].rstrip()


def _tidied(key: str, value: object) -> object:
    """A record may be typed by hand, so its keywords match as loosely as its names do."""
    return fold(value) if key in _KEYWORDS and isinstance(value, str) else value


def write_record(commands: Iterable[object]) -> bytes:
    """Commands may be typed or plain."""
    return msgspec.json.Encoder().encode_lines(list(commands))
