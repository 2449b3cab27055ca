"""The data folder: one owner at a time, a sound journal, and a backup that keeps up with it."""

import shutil
import sqlite3
import threading
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from narrator.engine.errors import Refusal
from narrator.engine.words import Phrase, sentences
from narrator.status import StatusBoard
from narrator.store.backup import Backup
from narrator.store.journal import Journal
from narrator.store.recovery import Repair, TooNew, place_aside, set_aside, sound_length
from narrator.store.tally import read_tally, write_tally

STORE = "games.sqlite3"
BACKUP = "backup.sqlite3"
TALLY = "tally"
LOCK = "lock"
FESTIVAL = "festival.json"
SUSPECT = "check-everything"
"""Left when damage is met in play, so that the next start reads every command."""
CHECKED_AT_START = 2500
"""Commands. Reading them all would slow start-up more with every game."""
BACK_UP_EVERY = 2.0
"""Seconds. Not with each command, or one power cut would catch both files being written."""


class DataFolder:
    def __init__(self, path: Path, board: StatusBoard) -> None:
        self.path = path
        self._board = board
        self._loss = ""
        self._met_damage = self._behind = False
        self._closing = threading.Event()
        with ExitStack() as opened:
            opened.callback(_locked(path).release)
            self.journal = opened.enter_context(closing(self._open_journal()))
            self._backup = opened.enter_context(closing(Backup(path / BACKUP, self.journal)))
            self._first_game = self.journal.current_game()
            self._note_write()
            self._opened = opened.pop_all()
        self.journal.written.add(lambda _: self._note_write())
        self.journal.damaged.add(lambda _: self._suspect())
        self.journal.erase_copies = self._erase_copies
        self._follower = threading.Thread(target=self._keep_backing_up, name="backup", daemon=True)
        self._follower.start()

    def back_up(self) -> None:
        """Catches up. Once closing, it leaves all but one batch to the next start."""
        was_behind, self._behind = self._behind, False
        try:
            while self.journal.writable and self._backup.advance() and not self._closing.is_set():
                pass
        except (Refusal, OSError, sqlite3.Error):
            self._behind = True
        if self._behind != was_behind:
            self._report()

    def close(self) -> None:
        self._closing.set()
        self._follower.join()
        self._opened.close()

    def _keep_backing_up(self) -> None:
        while not self._closing.wait(BACK_UP_EVERY):
            self.back_up()
        self.back_up()

    def _erase_copies(self, game: int | None) -> None:
        """A damaged store cannot be edited, so it goes whole, and only with every name."""
        try:
            self._backup.erase_names(game)
            if game is None:
                # Earlier versions made their backup under this name, and could leave it there.
                (self.path / f"{BACKUP}.draft").unlink(missing_ok=True)
                for damaged in self.path.glob("damaged-[0-9]*"):
                    shutil.rmtree(damaged)
        except (Refusal, OSError, sqlite3.Error):
            raise Refusal(
                "The names are erased here, but are still in the backup or a damaged copy: "
                "make room on the disk or restart narrator, then erase them again."
            ) from None

    def _open_journal(self) -> Journal:
        store, backup, tally = self.path / STORE, self.path / BACKUP, read_tally(self.path / TALLY)
        latest = None if (self.path / SUSPECT).exists() else CHECKED_AT_START
        try:
            backed_up = sound_length(backup, latest)
            length = sound_length(store, None if backed_up is None else latest)
            with suppress(OSError):
                (self.path / SUSPECT).unlink()
            if length is not None and length >= max(tally, backed_up or 0):
                if backed_up is None:
                    with suppress(OSError):
                        set_aside(backup, place_aside(self.path))
                with suppress(sqlite3.Error):
                    return Journal(store)
            repair = Repair(store, backup, tally)
            self._loss = repair.report
            return Journal(repair.open)
        except TooNew as error:
            raise Refusal(str(error)) from None
        except (OSError, sqlite3.Error) as error:
            raise Refusal(
                "The saved games in {path} cannot be opened: {error}.", path=self.path, error=error
            ) from None

    def _note_write(self) -> None:
        if self.journal.writable:
            write_tally(self.path / TALLY, self.journal.length())
            if self.journal.current_game() != self._first_game:
                self._loss = ""
        self._report()

    def _suspect(self) -> None:
        with suppress(OSError):
            (self.path / SUSPECT).touch(mode=0o600)
        self._met_damage = True
        self._report()

    def _report(self) -> None:
        if not self.journal.writable:
            cure = Phrase(
                "Make room on the disk, or check that it is not read-only. Then carry on."
            )
            detail = sentences(Phrase("Nothing can be saved just now."), self._loss)
            self._board.report("storage", "fault", detail, cure)
        elif self._loss:
            cure = Phrase("Check the round and the score, and enter again whatever is missing.")
            self._board.report("storage", "fault", self._loss, cure)
        elif self._met_damage or self._behind:
            cure = Phrase(
                "Make room on the disk. If it has room, restart narrator to repair the store."
            )
            self._board.report(
                "storage", "fault", Phrase("Not every game is safely backed up."), cure
            )
        else:
            self._board.report("storage", "ok", Phrase("Every move is saved as it is made."))


def in_use(folder: Path) -> bool:
    """It makes no lock file, which under sudo would be one that narrator could not open."""
    try:
        if (folder / LOCK).exists():
            _locked(folder).release()
    except Refusal:
        return True
    return False


def _locked(folder: Path) -> FileLock:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        cause = Phrase("it is a file") if isinstance(error, FileExistsError) else error.strerror
        raise Refusal(
            "Cannot use {folder} as the data folder: {cause}.", folder=folder, cause=cause
        ) from None
    lock = FileLock(folder / LOCK, mode=0o600, thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise Refusal(
            "Another narrator is already using {folder}: stop it, or choose another with --data.",
            folder=folder,
        ) from None
    except OSError:
        pass  # On a read-only disk there is nothing to guard, and the games can still be shown.
    return lock
