"""Opens what is left of a damaged store, in memory: the disk may have no room for a copy.

The log's layout is SQLite's, described at https://www.sqlite.org/fileformat.html.
"""

import sqlite3
import struct
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from narrator.store.database import in_memory, log_of

PAGE = 4096
_LOG_HEADER = 32
_FRAME_HEADER = struct.Struct(">II8sII")
"""The page's number, the store's length if a commit ends here, the salt, and two checksums."""


def readings(store: Path) -> Iterator[sqlite3.Connection]:
    """The store with its log, then without, since a log cut short can hide newer pages."""
    pages = _readable(store)
    if logged := _committed_pages(_readable(log_of(store))):
        with_log = pages.ljust(PAGE * max(logged), b"\0")
        for number, page in logged.items():
            with_log[PAGE * (number - 1) : PAGE * number] = page
        yield _opened(with_log)
    yield _opened(pages)


def _readable(path: Path) -> bytearray:
    """A file's bytes, with zeros where a worn card will not give them."""
    data = bytearray()
    with suppress(OSError), path.open("rb", buffering=0) as file:
        data = bytearray(path.stat().st_size)
        for start in range(0, len(data), PAGE):
            with suppress(OSError):
                file.seek(start)
                file.readinto(memoryview(data)[start : start + PAGE])
    return data


def _committed_pages(log: bytearray) -> dict[int, bytearray]:
    """SQLite stops at the first bad frame. This goes on, as most pages are soon written again."""
    committed: dict[int, bytearray] = {}
    pending: dict[int, bytearray] = {}
    frame, newest = _FRAME_HEADER.size + PAGE, None
    before = struct.unpack_from(">II", log, 24) if len(log) >= _LOG_HEADER else ()
    for start in range(_LOG_HEADER, len(log) - frame + 1, frame):
        number, commits, salt, *stored = _FRAME_HEADER.unpack_from(log, start)
        page = log[start + _FRAME_HEADER.size : start + frame]
        # A reused log ends in older frames, which have another salt.
        is_current = number and newest in (None, salt)
        if is_current and _checksum(log[start : start + 8] + page, *before) == stored:
            newest, pending[number] = salt, page
            if commits:
                committed |= pending
                pending = {}
        before = tuple(stored)
    return committed


def _checksum(data: bytearray, first: int, second: int) -> list[int]:
    for one, other in struct.iter_unpack("<II", data):
        first = (first + one + second) & 0xFFFFFFFF
        second = (second + other + first) & 0xFFFFFFFF
    return [first, second]


def _opened(pages: bytearray) -> sqlite3.Connection:
    """With a fresh first page. That page holds only the schema, which is always the same."""
    with closing(in_memory()) as fresh:
        pages[:PAGE] = fresh.serialize()[:PAGE]
    pages[28:32] = bytes(4)  # With no page count here, SQLite goes by the size.
    db = sqlite3.connect(":memory:")
    db.deserialize(pages)
    db.execute("PRAGMA writable_schema = ON")  # This also lets SQLite read a truncated store.
    return db
