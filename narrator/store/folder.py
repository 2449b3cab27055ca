"""The data folder: one owner at a time, a sound journal, and a backup after each game."""

import fcntl
import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

from narrator.engine.errors import Refusal
from narrator.status import StatusBoard
from narrator.store.database import SMALL_CACHE
from narrator.store.files import sync_folder
from narrator.store.journal import Journal, Unsaved
from narrator.store.recovery import Repair, TooNew, sound_length
from narrator.store.tally import Tally

STORE = "games.sqlite3"
BACKUP = "backup.sqlite3"
TALLY = "tally"
SUSPECT = "check-everything"
"""Left when damage is met in play, so that the next start reads every command."""
CHECKED_AT_START = 5000
"""Commands. Reading them all would slow start-up more with every game."""
CHECKPOINT_EVERY = 32
"""Commands. A short log is written over rather than lengthened, which is quicker to sync. Left to
itself SQLite would let it grow, and then make one command wait for all of it."""


class DataFolder:
    def __init__(self, path: Path, board: StatusBoard) -> None:
        self.path = path
        self._board = board
        self._loss: str | None = None
        self._tally = Tally(path / TALLY)
        self._lock = _lock(path)
        try:
            self.journal = self._open_journal()
        except BaseException:
            os.close(self._lock)
            raise
        self._chores = ThreadPoolExecutor(1, "store")
        self._note_write(None)
        self.journal.written.add(self._note_write)
        self.journal.damaged.add(lambda damage: self._suspect(str(damage), "Restart narrator."))
        self.journal.erased.add(lambda _: self._chores.submit(self._back_up).result())

    def back_up_soon(self) -> None:
        self._chores.submit(self._back_up)

    def close(self) -> None:
        self._chores.shutdown()
        self.journal.close()
        self._tally.close()
        os.close(self._lock)

    def _open_journal(self) -> Journal:
        store, tally = self.path / STORE, self._tally.read()
        try:
            suspect = (self.path / SUSPECT).exists()
            length = sound_length(store, None if suspect else CHECKED_AT_START)
            emptied = length == 0 and sound_length(self.path / BACKUP) != 0
            if length is None or length < tally or emptied:
                repair = Repair(store, self.path / BACKUP, tally)
                self._loss = repair.report
                return Journal(repair.open)
            return Journal(store)
        except TooNew as error:
            raise Refusal(str(error)) from None
        except (OSError, sqlite3.Error) as error:
            raise Refusal(f"The saved games in {self.path} cannot be opened: {error}.") from None

    def _note_write(self, failure: Unsaved | None) -> None:
        if failure or not self.journal.writable:
            cure = "Make room on the disk, or check that it is not read-only. Then carry on."
            detail = f"Nothing can be saved just now. {self._loss or ''}".strip()
            self._board.report("storage", "fault", detail, cure)
            return
        self._tally.write(length := self.journal.length())
        if length % CHECKPOINT_EVERY == 0:
            self._chores.submit(self.journal.checkpoint)
        if self._loss:
            cure = "Check the round and the score, and enter again whatever is missing."
            self._board.report("storage", "fault", self._loss, cure)
        else:
            self._board.report("storage", "ok", "Every move is saved as it is made.")

    def _back_up(self) -> None:
        """On a connection of its own, so that play never waits. A bad copy replaces no good one."""
        self._loss = None
        draft = self.path / f"{BACKUP}.draft"
        try:
            draft.unlink(missing_ok=True)
            draft.touch(mode=0o600)
            with (
                closing(sqlite3.connect(self.path / STORE)) as source,
                closing(sqlite3.connect(draft)) as copy,
            ):
                for db in (source, copy):
                    db.execute(SMALL_CACHE)
                source.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            if not sound_length(draft):
                raise sqlite3.DatabaseError
            draft.replace(self.path / BACKUP)
            (self.path / SUSPECT).unlink(missing_ok=True)
            sync_folder(self.path)
        except (OSError, sqlite3.Error):
            with suppress(OSError):
                draft.unlink()
            cure = "Make room on the disk. If it has room, restart narrator to repair the store."
            self._suspect("The backup could not be made.", cure)

    def _suspect(self, detail: str, cure: str) -> None:
        with suppress(OSError):
            (self.path / SUSPECT).touch(mode=0o600)
        self._board.report("storage", "fault", detail, cure)


def in_use(folder: Path) -> bool:
    try:
        os.close(_lock(folder))
    except Refusal as refusal:
        return "already using" in str(refusal)
    return False


def _lock(folder: Path) -> int:
    """Locks the folder itself, which needs no write and ends with the process."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        descriptor = os.open(folder, os.O_RDONLY)
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise Refusal(f"Cannot use {folder} as the data folder: {cause}.") from None
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        os.close(descriptor)
        raise Refusal(
            f"Another narrator is already using {folder}: stop it, or choose another with --data."
        ) from None
    return descriptor
