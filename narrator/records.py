"""Records: a game as JSON Lines, a command a line."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec

from narrator.games.errors import Malformed
from narrator.games.names import fold
from narrator.requests import decode_object
from narrator.text import MEGABYTE, read_text

MAX_RECORD_BYTES = 16 * MEGABYTE
_KEYWORDS = ("do", "game", "card")


def read_record(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each command with its line number. It stops, with a Malformed, at a line that is none."""
    # Not splitlines(), which also splits at characters that a JSON string may hold.
    for number, line in enumerate(read_text(path, MAX_RECORD_BYTES).split("\n"), 1):
        if line := line.strip():
            try:
                command = decode_object(line)
            except Malformed as error:
                raise Malformed(f"{path}, line {number}, {error}.") from None
            yield number, {key: _tidied(key, value) for key, value in command.items()}


def _tidied(key: str, value: object) -> object:
    """A record may be typed by hand, so its keywords match as loosely as its names do."""
    return fold(value) if key in _KEYWORDS and isinstance(value, str) else value


def write_record(commands: Iterable[object]) -> bytes:
    """Commands may be typed or plain."""
    return msgspec.json.Encoder().encode_lines(list(commands))
