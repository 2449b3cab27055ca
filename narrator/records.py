"""Records: a game as JSON Lines, a command a line."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec

from narrator.games.errors import Malformed
from narrator.requests import decode_object
from narrator.text import MEGABYTE, read_text

MAX_RECORD_BYTES = 16 * MEGABYTE


def read_record(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each command with its line number. It stops, with a Malformed, at a line that is none."""
    # Not splitlines(), which also splits at characters that a JSON string may hold.
    for number, line in enumerate(read_text(path, MAX_RECORD_BYTES).split("\n"), 1):
        if line := line.strip():
            try:
                command = decode_object(line)
            except Malformed as error:
                raise Malformed(f"{path}, line {number}, {error}.") from None
            yield number, command


def write_record(commands: Iterable[object]) -> bytes:
    """Commands may be typed or plain."""
    return msgspec.json.Encoder().encode_lines(list(commands))
