"""The SQLite file: its schema, and the ways of opening it."""

import os
import sqlite3
from pathlib import Path

STORE_FORMAT = 1

NAMES = """(
    game INTEGER, number INTEGER, name TEXT NOT NULL, PRIMARY KEY (game, number)
) WITHOUT ROWID"""

_SCHEMA = f"""
BEGIN;
CREATE TABLE entries (
    seq INTEGER PRIMARY KEY, game INTEGER NOT NULL, id TEXT UNIQUE, at TEXT NOT NULL,
    over INTEGER NOT NULL, command TEXT NOT NULL, checksum INTEGER NOT NULL
);
CREATE INDEX entries_by_game ON entries (game);
CREATE TABLE names {NAMES};
CREATE TABLE games (
    number INTEGER PRIMARY KEY, status TEXT NOT NULL, began TEXT NOT NULL, left_at INTEGER
);
PRAGMA user_version = {STORE_FORMAT};
COMMIT;
"""

_SMALL_CACHE = "PRAGMA cache_size = 64"
"""Only the newest pages are read twice, so a larger cache would just fill with old games."""

_TO_WRITE = """
PRAGMA fullfsync = ON;
PRAGMA synchronous = FULL;
PRAGMA journal_mode = WAL;
PRAGMA secure_delete = ON;
-- A short log is written over rather than lengthened, which is quicker to sync.
PRAGMA wal_autocheckpoint = 128;
"""

_WITHOUT_LOCKS = {"posix": "unix-none", "nt": "win32-none"}[os.name]


def in_memory() -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", check_same_thread=False)
    db.executescript(_SCHEMA)
    return db


def open_to_write(path: Path) -> sqlite3.Connection:
    """Creates the store if need be."""
    # SQLite gives its side files the mode of this one.
    os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
    db = sqlite3.connect(path, check_same_thread=False)
    try:
        db.executescript(_TO_WRITE + _SMALL_CACHE)
        if not format_of(db):
            db.executescript(_SCHEMA)
        # SQLite quietly opens a file that it will not write; this finds out.
        db.executescript("BEGIN; PRAGMA user_version = 0; ROLLBACK;")
    except sqlite3.Error:
        db.close()
        raise
    return db


def open_to_read(path: Path, with_log: bool = True) -> sqlite3.Connection:
    """Needs no room on the disk. It takes no locks, so the caller must hold the data folder's."""
    how = f"vfs={_WITHOUT_LOCKS}" if with_log and has_pages(log_of(path)) else "immutable=1"
    uri = f"{path.resolve().as_uri()}?mode=ro&{how}"
    db = sqlite3.connect(uri, uri=True, check_same_thread=False)
    db.execute("PRAGMA locking_mode = EXCLUSIVE")
    db.execute("PRAGMA query_only = ON")
    return db


def open_as_disk_allows(path: Path) -> sqlite3.Connection:
    """On a full or read-only disk the games can still be read, and each write fails."""
    try:
        return open_to_write(path)
    except (OSError, sqlite3.Error) as error:
        # The disk has let us open it to write, so only its own header can make it read-only.
        if is_corruption(error) or _code(error) == sqlite3.SQLITE_READONLY:
            raise
    if has_pages(path):
        db = open_to_read(path)
        if format_of(db):
            return db
        db.close()
    db = in_memory()
    db.execute("PRAGMA query_only = ON")
    return db


def is_corruption(error: Exception) -> bool:
    return _code(error) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _code(error: Exception) -> int:
    """SQLite's extended result code, or 0 for an error of Python's own."""
    return int(getattr(error, "sqlite_errorcode", 0))


def log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def has_pages(path: Path) -> bool:
    """Ask before opening: SQLite deletes the log of an empty file, which may be all there is."""
    return path.is_file() and path.stat().st_size > 1


def format_of(db: sqlite3.Connection) -> int:
    """0 for a store not yet begun. The header is believed only if the schema after it is sound."""
    tables = db.execute("SELECT * FROM sqlite_master").fetchall()
    version = int(db.execute("PRAGMA user_version").fetchone()[0])
    if version < 0 or (tables and not version):
        raise sqlite3.DatabaseError("its format number is damaged")
    return version
