"""Finds damage at start-up, and rebuilds the store from its backup and what SQLite can read."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from itertools import count, product
from pathlib import Path

from narrator.engine.errors import Refusal
from narrator.engine.words import Counted, Phrase, sentences
from narrator.store.database import (
    STORE_FORMAT,
    format_of,
    has_pages,
    in_memory,
    log_of,
    open_as_disk_allows,
    open_to_read,
    open_to_write,
)
from narrator.store.journal import Journal, Name, Row

UNREADABLE = (OSError, sqlite3.Error, Refusal, ValueError, TypeError)


class TooNew(Exception):
    """The store is from a later version, which may keep things that this one would destroy."""


def sound_length(path: Path, latest: int | None = None) -> int | None:
    """How many commands a store holds, or None if it is damaged. It reads only the `latest`."""
    if not has_pages(path):
        return None if has_pages(log_of(path)) else 0
    with suppress(*UNREADABLE), closing(open_to_read(path)) as db:
        if (version := format_of(db)) > STORE_FORMAT:
            raise TooNew(
                Phrase(
                    "{path} is in format {version}, from a newer narrator than this one, "
                    "which reads format {store_format}: update narrator, or use another data "
                    "folder.",
                    path=path,
                    version=version,
                    store_format=STORE_FORMAT,
                )
            )
        if version == 0:
            return 0
        if (journal := Journal(lambda: db)).is_sound(latest):
            return journal.length()
    return None


def place_aside(folder: Path) -> Path:
    places = (folder / f"damaged-{number}" for number in count(1))
    return next(place for place in places if not any(place.glob("*")))


def set_aside(store: Path, place: Path) -> None:
    place.mkdir(mode=0o700, exist_ok=True)
    for path in store.parent.glob(f"{store.name}*"):
        path.replace(place / path.name)


class Repair:
    """A sound store, built in memory. It replaces the damaged one as soon as the disk allows."""

    def __init__(self, store: Path, backup: Path, acknowledged: int) -> None:
        """`acknowledged` is how many commands the store is known to have held."""
        self._store, self._aside = store, place_aside(store.parent)
        # The backup goes first, so that after a power cut on the way all is built again.
        self._to_write = [backup, store]
        backed_up = sound_length(backup)
        self._damaged = [backup, store] if backed_up is None else [store]
        self._db, kept = in_memory(), backed_up or 0
        if backed_up:
            with closing(open_to_read(backup)) as db:
                db.backup(self._db)
        rows, names = _rescue(self._damaged, kept, acknowledged)
        newest = max(kept, acknowledged, *(row.seq for row in rows))
        try:
            Journal(lambda: self._db).restore(rows, names)
        except Refusal:
            rows = []  # They do not fit together, so the backup alone must do.

        loss: Phrase
        if lost := newest - kept - len(rows):
            loss = Counted(
                "{count} of the latest commands was lost.",
                "{count} of the latest commands were lost.",
                lost,
            )
        elif acknowledged:
            loss = Phrase("No command was lost.")
        else:
            loss = Phrase("Anything after what you see was lost.")
        named = {game for (game,) in self._db.execute("SELECT game FROM names")}
        if {row.game for row in rows} - named:
            loss = sentences(loss, Phrase("Some players’ names were lost."))
        self.report = sentences(
            Phrase("The saved games were damaged and have been repaired."),
            loss,
            Phrase(
                "The damaged files are kept, as {folder} in the data folder.",
                folder=self._aside.name,
            ),
        )

    def open(self) -> sqlite3.Connection:
        """Until the disk allows, the games can be read, and each write fails."""
        try:
            while self._to_write:
                self._put_in_place(self._to_write[0])
                del self._to_write[0]
        except (OSError, sqlite3.Error):
            self._db.backup(meanwhile := in_memory())
            meanwhile.execute("PRAGMA query_only = ON")
            return meanwhile
        self._db.close()
        return open_as_disk_allows(self._store)

    def _put_in_place(self, path: Path) -> None:
        if path in self._damaged:
            set_aside(path, self._aside)
            self._damaged.remove(path)
        with closing(open_to_write(path)) as db:
            self._db.backup(db)


def _rescue(stores: list[Path], after: int, newest: int) -> tuple[list[Row], list[Name]]:
    """The whole rows later than `after`, and their games' names."""
    with ExitStack() as opened:
        sources = []
        # Without its log too, since a log cut short can hide newer pages.
        for store, with_log in product(filter(has_pages, stores), (True, False)):
            with suppress(*UNREADABLE):
                db = opened.enter_context(closing(open_to_read(store, with_log)))
                db.execute("PRAGMA writable_schema = ON")  # It lets SQLite read a truncated file.
                sources.append(db)
        rows = list(_whole_rows(sources, after, newest))
        names = []
        for game, db in product({row.game for row in rows}, sources):
            with suppress(*UNREADABLE):
                found = db.execute("SELECT * FROM names WHERE game = ?", (game,))
                names += [entry for entry in found if isinstance(entry[2], str)]
    return rows, names


def _whole_rows(sources: list[sqlite3.Connection], after: int, newest: int) -> Iterator[Row]:
    """After a hole, only games that begin later are taken: no game is left with a gap in it."""
    begun_since_hole: set[int] | None = None
    for seq in count(after + 1):
        if (row := _whole_row(sources, seq)) is None:
            if seq > newest:
                return
            begun_since_hole = set()
            continue
        if begun_since_hole is not None and row.command.startswith('{"do":"new_game"'):
            begun_since_hole.add(row.game)
        if begun_since_hole is None or row.game in begun_since_hole:
            yield row


def _whole_row(sources: list[sqlite3.Connection], seq: int) -> Row | None:
    for db in sources:
        with suppress(*UNREADABLE):
            row = Row(*db.execute("SELECT * FROM entries WHERE seq = ?", (seq,)).fetchone())
            if row.is_whole():
                return row
    return None
