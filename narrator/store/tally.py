"""A count of commands kept outside the store, since SQLite drops a log's torn end without a word.

It is written after the commit and never synced: it can lag behind, but never run ahead.
"""

import os
import zlib
from contextlib import suppress
from pathlib import Path


class Tally:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._descriptor: int | None = None

    def read(self) -> int:
        """0 if it is missing or damaged."""
        with suppress(OSError, ValueError), self._path.open("rb") as file:
            line = file.read(len(_line(0)))
            if line == _line(commands := int(line[:12])):
                return commands
        return 0

    def write(self, commands: int) -> None:
        with suppress(OSError):
            if self._descriptor is None:
                self._descriptor = os.open(self._path, os.O_WRONLY | os.O_CREAT, 0o600)
            os.pwrite(self._descriptor, _line(commands), 0)

    def close(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None


def _line(commands: int) -> bytes:
    return b"%012d %08x\n" % (commands, zlib.crc32(b"%d" % commands))
