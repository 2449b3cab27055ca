"""A count of commands kept outside the store, since SQLite drops a log's torn end without a word.

It is written after the commit and never synced: it can lag behind, but never run ahead.
"""

import zlib
from contextlib import suppress
from pathlib import Path


def read_tally(path: Path) -> int:
    """0 if it is missing or damaged."""
    with suppress(OSError, ValueError), path.open("rb") as file:
        line = file.read(len(_line(0)))
        if line == _line(commands := int(line[:12])):
            return commands
    return 0


def write_tally(path: Path, commands: int) -> None:
    with suppress(OSError):
        path.touch(mode=0o600)
        with path.open("r+b") as file:
            file.write(_line(commands))


def _line(commands: int) -> bytes:
    return b"%012d %08x\n" % (commands, zlib.crc32(b"%d" % commands))
