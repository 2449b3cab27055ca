"""The SQLite file: its schema, and the ways of opening it."""

import sqlite3
from contextlib import suppress
from pathlib import Path

STORE_FORMAT = 1
SMALL_CACHE = "PRAGMA cache_size = 64"
"""Only the newest pages are read twice, so a larger cache would just fill with old games."""

_SCHEMA = f"""
BEGIN;
CREATE TABLE entries (
    seq INTEGER PRIMARY KEY, game INTEGER NOT NULL, id TEXT UNIQUE, at TEXT NOT NULL,
    over INTEGER NOT NULL, command TEXT NOT NULL, checksum INTEGER NOT NULL
);
CREATE INDEX entries_by_game ON entries (game);
CREATE TABLE names (
    game INTEGER, number INTEGER, name TEXT NOT NULL, PRIMARY KEY (game, number)
) WITHOUT ROWID;
CREATE TABLE games (
    number INTEGER PRIMARY KEY, status TEXT NOT NULL, began TEXT NOT NULL, left_at INTEGER
);
PRAGMA user_version = {STORE_FORMAT};
COMMIT;
"""

_DISK_TROUBLE = (
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
)


def in_memory(image: bytes = b"", query_only: bool = False) -> sqlite3.Connection:
    """An empty store, or a copy of a store's bytes."""
    db = sqlite3.connect(":memory:", check_same_thread=False)
    if image:
        # Bytes 18 and 19 would otherwise ask for a write-ahead log, which needs a file.
        db.deserialize(image[:18] + b"\1\1" + image[20:])
    else:
        db.executescript(_SCHEMA)
    db.execute(f"PRAGMA query_only = {query_only}")
    return db


def open_to_write(path: Path) -> sqlite3.Connection:
    """Creates the store if need be."""
    # SQLite gives its side files the mode of this one.
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)
    db = sqlite3.connect(path, check_same_thread=False)
    try:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA secure_delete = ON")
        db.execute(SMALL_CACHE)
        if not format_of(db):
            db.executescript(_SCHEMA)
        # On a read-only disk SQLite quietly opens the file read-only; this finds out.
        db.executescript("BEGIN IMMEDIATE; ROLLBACK;")
    except sqlite3.Error:
        db.close()
        raise
    return db


def open_to_read(path: Path) -> sqlite3.Connection:
    """Changes no byte and needs no room, yet sees what is still in the write-ahead log.

    It takes no locks, so the caller must hold the data folder's.
    """
    how = "vfs=unix-none" if has_pages(log_of(path)) else "immutable=1"
    uri = f"{path.resolve().as_uri()}?mode=ro&{how}"
    db = sqlite3.connect(uri, uri=True, check_same_thread=False)
    db.execute("PRAGMA locking_mode = EXCLUSIVE")
    db.execute("PRAGMA query_only = ON")
    db.execute(SMALL_CACHE)
    return db


def open_as_disk_allows(path: Path) -> sqlite3.Connection:
    """On a full or read-only disk the games can still be read, and each write fails."""
    try:
        return open_to_write(path)
    except (OSError, sqlite3.Error) as error:
        if isinstance(error, sqlite3.Error) and _code(error) not in _DISK_TROUBLE:
            raise
    if has_pages(path):
        db = open_to_read(path)
        if format_of(db):
            return db
        db.close()
    return in_memory(query_only=True)


def is_corruption(error: sqlite3.Error) -> bool:
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _code(error: sqlite3.Error) -> int:
    """The primary result code, or 0 for an error of Python's own."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def has_pages(path: Path) -> bool:
    """Ask before opening: SQLite deletes the log of an empty file, which may be all there is."""
    return path.is_file() and path.stat().st_size > 1


def forbids_writing(path: Path) -> bool:
    """With this byte of the header damaged, SQLite reads on but takes the file for a later kind."""
    with path.open("rb") as file:
        return file.read(19)[18:] > b"\2"


def format_of(db: sqlite3.Connection) -> int:
    """0 for a store not yet begun. The header is believed only if the schema after it is sound."""
    tables = db.execute("SELECT * FROM sqlite_master").fetchall()
    version = int(db.execute("PRAGMA user_version").fetchone()[0])
    if version < 0 or (tables and not version):
        raise sqlite3.DatabaseError("its format number is damaged")
    return version
