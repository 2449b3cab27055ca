"""Finds damage at start-up, and rebuilds the store from its backup and what can still be read."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from itertools import count, product
from pathlib import Path

from narrator.engine.errors import Malformed, Refusal
from narrator.engine.match import replayed
from narrator.store.database import (
    STORE_FORMAT,
    forbids_writing,
    has_pages,
    in_memory,
    log_of,
    open_as_disk_allows,
    open_to_read,
)
from narrator.store.files import sync_folder, write_private
from narrator.store.journal import Journal, Row
from narrator.store.salvage import readings

_UNREADABLE = (OSError, sqlite3.Error, Refusal, Malformed, ValueError, TypeError)

Name = tuple[int, int, str]
"""A game, a player's number in it, and their name."""


class TooNew(Exception):
    """The store is from a later version, which may keep things that this one would destroy."""


def sound_length(path: Path, latest: int | None = None) -> int | None:
    """How many commands a store holds, or None if it is damaged. It changes nothing.

    With `latest`, older commands than that many go unread, which keeps start-up quick.
    """
    if not has_pages(path):
        return None if has_pages(log_of(path)) else 0
    to_read = partial(open_to_read, path)
    with _log_kept(path), suppress(*_UNREADABLE), closing(Journal(to_read)) as journal:
        if (version := journal.format()) > STORE_FORMAT:
            raise TooNew(
                f"{path} is in format {version}, from a newer narrator than this one, which reads "
                f"format {STORE_FORMAT}: update narrator, or use another data folder."
            )
        if version == 0:
            return 0
        if not forbids_writing(path) and _can_be_played(journal, latest):
            return journal.length()
    return None


class Repair:
    """A sound store, built in memory. It replaces the damaged one as soon as the disk allows."""

    def __init__(self, store: Path, backup: Path, acknowledged: int) -> None:
        """`acknowledged` is how many commands the store is known to have held."""
        self._store, self._backup = store, backup
        folders = (store.with_name(f"damaged-{number}") for number in count(1))
        self._aside = next(folder for folder in folders if not any(folder.glob("*")))

        backed_up = sound_length(backup)
        self._bad_backup = backed_up is None
        sources = (store, backup) if self._bad_backup else (store,)
        rows, names, newest = _rescue(sources, backed_up or 0, acknowledged)
        base = backup.read_bytes() if backed_up else b""
        # If what was rescued does not add up to a game, the backup alone must do.
        if (image := _extended(base, rows, names)) is None:
            image, rows = base, []
        self._image: bytes | None = image

        if lost := newest - (backed_up or 0) - len(rows):
            loss = f"{lost} of the latest commands {'was' if lost == 1 else 'were'} lost."
        elif acknowledged:
            loss = "No command was lost."
        else:
            loss = "Anything after what you see was lost."
        if {row.game for row in rows} - {game for game, _, _ in names}:
            loss += " Some players’ names were lost."
        self.report = (
            f"The saved games were damaged and have been repaired. {loss} "
            f"The damaged files are kept, as {self._aside.name} in the data folder."
        )

    def open(self) -> sqlite3.Connection:
        """Until the disk allows, the games can be read, and each write fails."""
        if self._image is not None:
            try:
                self._put_in_place(self._image)
            except (OSError, Refusal):
                return in_memory(self._image, query_only=True)
            self._image = None
        return open_as_disk_allows(self._store)

    def _put_in_place(self, image: bytes) -> None:
        """It becomes the backup first, so after a power cut on the way it is built again whole."""
        self._aside.mkdir(mode=0o700, exist_ok=True)
        if self._bad_backup:
            self._set_aside(self._backup)
            self._bad_backup = False
        write_private(self._backup, image)
        self._set_aside(self._store)
        write_private(self._store, image)

    def _set_aside(self, store: Path) -> None:
        for path in store.parent.glob(f"{store.name}*"):
            if not (self._aside / path.name).exists():
                path.replace(self._aside / path.name)
        sync_folder(self._aside)


def _can_be_played(journal: Journal, latest: int | None = None) -> bool:
    """Asks all that the table will ask as it starts."""
    with suppress(*_UNREADABLE):
        journal.last_abandoned()
        if game := journal.current_game():
            replayed(journal.entries(game))
        return journal.is_sound(latest)
    return False


def _extended(base: bytes, rows: list[Row], names: list[Name]) -> bytes | None:
    with suppress(*_UNREADABLE), closing(Journal(partial(in_memory, base))) as journal:
        journal.restore(rows, names)
        if _can_be_played(journal):
            return journal.image()
    return None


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


def _rescue(
    stores: tuple[Path, ...], after: int, acknowledged: int
) -> tuple[list[Row], list[Name], int]:
    """The whole rows later than `after`, their games' names, and the newest row's number."""
    newest = max(after, acknowledged)
    with ExitStack() as opened:
        sources = [opened.enter_context(closing(db)) for store in stores for db in readings(store)]
        rows = list(_whole_rows(sources, after, newest))
        names = []
        for game, db in product({row.game for row in rows}, sources):
            with suppress(*_UNREADABLE):
                found = db.execute("SELECT * FROM names WHERE game = ?", (game,))
                names += [entry for entry in found if isinstance(entry[2], str)]
    return rows, names, max([newest, *(row.seq for row in rows)])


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
        with suppress(*_UNREADABLE):
            row = Row(*db.execute("SELECT * FROM entries WHERE seq = ?", (seq,)).fetchone())
            if row.is_whole():
                return row
    return None
