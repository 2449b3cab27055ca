"""Finds damage at start-up, and rebuilds the store from its backup and what can still be read."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from narrator.games.errors import Malformed, Refusal
from narrator.match import replayed
from narrator.store.database import STORE_FORMAT, has_pages, log_of, open_to_write
from narrator.store.files import sync_folder
from narrator.store.journal import Journal, Row

PAGE = 4096
_UNREADABLE = (sqlite3.Error, Refusal, Malformed, ValueError, TypeError)


class TooNew(Exception):
    """The store is from a later version, which may keep things that this one would destroy."""


def sound_length(path: Path, latest: int | None = None) -> int | None:
    """How many commands a store holds, or None if it is damaged. It changes nothing.

    With `latest`, older commands than that many go unread, which keeps start-up quick.
    """
    if not has_pages(path):
        return None if has_pages(log_of(path)) else 0
    with _log_kept(path), suppress(*_UNREADABLE), closing(Journal(path, read_only=True)) as journal:
        if (version := journal.format()) > STORE_FORMAT:
            raise TooNew(
                f"{path} is in format {version}, from a newer narrator than this one, which reads "
                f"format {STORE_FORMAT}: update narrator, or use another data folder."
            )
        if version == 0:
            return 0
        if not journal.is_sound(latest):
            return None
        # All that the table will ask for as it starts.
        journal.last_abandoned()
        if game := journal.current_game():
            replayed(journal.entries(game))
        return journal.length()
    return None


def rebuild(store: Path, backup: Path, acknowledged: int) -> str:
    """Puts a sound store in place of a damaged one, and says what happened.

    `acknowledged` is how many commands the store is known to have held. The new store is finished
    before the old one is touched, so a power cut on the way costs nothing.
    """
    with TemporaryDirectory(dir=store.parent, prefix="rebuilding-") as scratch:
        backed_up = sound_length(backup) or 0
        rows, names, newest = _rescue(store, Path(scratch), backed_up, acknowledged)
        rebuilt = Path(scratch, "rebuilt")
        # If what was rescued does not add up to a game, the backup alone must do.
        for rescued in (rows, []):
            rebuilt.unlink(missing_ok=True)
            if backed_up:
                shutil.copy(backup, rebuilt)
            with closing(Journal(rebuilt)) as journal:
                journal.restore(rescued, names if rescued else [])
            if sound_length(rebuilt) is not None:
                break
        aside = _set_aside(store)
        rebuilt.replace(store)
    sync_folder(store.parent)

    if lost := newest - backed_up - len(rescued):
        loss = f"{lost} of the latest commands {'was' if lost == 1 else 'were'} lost."
    else:
        loss = "No command was lost." if acknowledged else "Anything after what you see was lost."
    if {row.game for row in rescued} - {game for game, _, _ in names}:
        loss += " Some players’ names were lost."
    return (
        f"The saved games were damaged and have been repaired. {loss} "
        f"The damaged files are in {aside.name}, in the data folder."
    )


@contextmanager
def _log_kept(store: Path) -> Iterator[None]:
    """Even a reader deletes a log whose first commit is damaged; a second link brings it back."""
    log, link = log_of(store), store.with_name(f"{store.name}-kept")
    with suppress(OSError):
        link.unlink(missing_ok=True)
        link.hardlink_to(log)
    try:
        yield
    finally:
        with suppress(OSError):
            link.replace(log)
            link.unlink()  # Renaming one link onto its twin leaves both.


def _set_aside(store: Path) -> Path:
    folders = (store.with_name(f"damaged-{number}") for number in count(1))
    aside = next(folder for folder in folders if not folder.exists())
    aside.mkdir(mode=0o700)
    for path in store.parent.glob(f"{store.name}*"):
        path.replace(aside / path.name)
    return aside


def _rescue(
    store: Path, scratch: Path, after: int, acknowledged: int
) -> tuple[list[Row], list[tuple[int, int, str]], int]:
    """The whole rows later than `after`, their games' names, and the newest row's number."""
    newest = max(after, acknowledged)
    with suppress(*_UNREADABLE), closing(_patched_copy(store, scratch)) as db:
        rows = list(_whole_rows(db, after, newest))
        names = []
        for game in {row.game for row in rows}:
            with suppress(*_UNREADABLE):
                found = db.execute("SELECT * FROM names WHERE game = ?", (game,))
                names += [entry for entry in found if isinstance(entry[2], str)]
        return rows, names, max([newest, *(row.seq for row in rows)])
    return [], [], newest


def _patched_copy(store: Path, scratch: Path) -> sqlite3.Connection:
    """A copy with a fresh first page. That page holds only the schema, which is always the same."""
    fresh, copy = scratch / "fresh", scratch / "copy"
    open_to_write(fresh).close()
    first_page = bytearray(fresh.read_bytes()[:PAGE])
    first_page[28:32] = bytes(4)  # With no page count here, SQLite goes by the file's size.
    for source, target in ((store, copy), (log_of(store), log_of(copy))):
        if source.is_file():
            shutil.copy(source, target)
    copy.touch()
    with copy.open("r+b") as file:
        file.write(first_page)
    db = sqlite3.connect(copy)
    db.execute("PRAGMA writable_schema = ON")  # This also lets SQLite read a truncated file.
    return db


def _whole_rows(db: sqlite3.Connection, after: int, newest: int) -> Iterator[Row]:
    """After a hole, only games that begin later are taken: no game is left with a gap in it."""
    begun_since_hole: set[int] | None = None
    for seq in count(after + 1):
        row = None
        with suppress(*_UNREADABLE):
            row = Row(*db.execute("SELECT * FROM entries WHERE seq = ?", (seq,)).fetchone())
        if row is None or not row.is_whole():
            if seq > newest:
                return
            begun_since_hole = set()
            continue
        if begun_since_hole is not None and row.command.startswith('{"do":"new_game"'):
            begun_since_hole.add(row.game)
        if begun_since_hole is None or row.game in begun_since_hole:
            yield row
