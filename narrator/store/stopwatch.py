"""How long each game has run.

It adds up the steady clock, since a Pi's date is wrong until it finds a network and then jumps. So
the time for which narrator is off does not count.
"""

import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from narrator.engine.table import Snapshot
from narrator.store.files import Saved

GAMES_KEPT = 100
GRAIN = 10
"""Seconds. A power cut loses no more, and the SD card is written no oftener."""

_Times = dict[int, Annotated[int, Meta(ge=0, le=10**9)]]


class Stopwatch:
    def __init__(
        self, clock: Callable[[], float] = time.monotonic, path: Path | None = None
    ) -> None:
        self._clock = clock
        self._saved = Saved(path, _Times)
        self._seconds: dict[int, float] = dict(self._saved.value)
        self._running: int | None = None
        self._since = clock()
        self._lock = threading.Lock()

    def follow(self, snapshot: Snapshot) -> None:
        """It runs for the game on the table, from the end of its setup until it is over."""
        phase = snapshot.public.phase if snapshot.public else "setup"
        with self._lock:
            self._catch_up()
            self._running = None if phase in ("setup", "over") else snapshot.number
            if phase == "setup":
                self._seconds.pop(snapshot.number, None)

    def seconds(self, game: int) -> int | None:
        """None for a game that has not begun, or that was not timed."""
        with self._lock:
            self._catch_up()
            return int(self._seconds[game]) if game in self._seconds else None

    def keep(self) -> None:
        with self._lock:
            self._catch_up()
            latest = sorted(self._seconds.items())[-GAMES_KEPT:]
        self._saved.keep({game: int(seconds // GRAIN * GRAIN) for game, seconds in latest})

    def _catch_up(self) -> None:
        then, self._since = self._since, self._clock()
        if (game := self._running) is not None:
            self._seconds[game] = self._seconds.get(game, 0) + self._since - then
