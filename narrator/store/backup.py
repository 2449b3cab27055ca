"""A second journal that follows the first. Copying only what is new spares play and the SD card."""

import threading
from contextlib import closing
from pathlib import Path

from narrator.engine.table import few_at_a_time
from narrator.store.journal import Journal
from narrator.store.recovery import UNREADABLE, place_aside, set_aside

BATCH = 200
"""Commands read at a time, for which a live one may have to wait."""


class Backup:
    def __init__(self, path: Path, journal: Journal) -> None:
        self._path, self._journal = path, journal
        self._lock = threading.Lock()
        self._copy: Journal | None = None

    def advance(self) -> bool:
        """Copies a batch of the commands that it lacks, and says whether there were any."""
        with self._lock:
            copy = self._opened()
            if rows := self._journal.rows(copy.length(), BATCH):
                games = {row.game for row in rows}
                names = [(g, *name) for g in games for name in self._journal.names(g).items()]
                copy.restore(rows, names)
            return bool(rows)

    def erase_names(self, game: int | None) -> None:
        with self._lock:
            copy = self._opened()
            for games in few_at_a_time(game, copy.newest_game()):
                copy.erase_names(games)
            copy.erase_traces(game)

    def close(self) -> None:
        if self._copy:
            self._copy.close()

    def _opened(self) -> Journal:
        """One that is damaged, or the copy of some other store, is begun again."""
        if self._copy is None and not self._follows():
            set_aside(self._path, place_aside(self._path.parent))
        self._copy = self._copy or Journal(self._path)
        return self._copy

    def _follows(self) -> bool:
        try:
            with closing(Journal(self._path)) as copy:
                last = copy.rows(copy.length() - 1, 1)
        except UNREADABLE:
            return False
        return all(self._journal.rows(row.seq - 1, 1) == [row] for row in last)
