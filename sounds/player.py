"""Follows the stage, keeps a speaker process going, and tells the panel how it is doing."""

import threading
import time
from contextlib import closing
from pathlib import Path

from narrator.config import SoundConfig
from narrator.engine.faults import log_fault
from narrator.show.stage import Show, Stage
from narrator.status import Part, StatusBoard
from sounds.link import FAILED, PATIENCE, Link
from sounds.messages import Update
from sounds.sheet import sheet

RETRY = 5.0


class Player:
    """Nothing here waits for the audio device, so the show runs on time without one."""

    def __init__(
        self,
        stage: Stage,
        board: StatusBoard,
        config: SoundConfig,
        default_folder: Path,
        *,
        patience: float = PATIENCE,
        retry: float = RETRY,
    ) -> None:
        self._stage = stage
        self._board = board
        self._config = config
        self._default_folder = default_folder
        self._patience = patience
        self._retry = retry
        self._link: Link | None = None
        self._closing = threading.Event()
        self._keeper = threading.Thread(target=self._keep_playing, name="sound", daemon=True)

    def start(self) -> None:
        self._board.report("sound", "off", "Sound is starting.")
        self._stage.changed.add(self._follow)
        self._keeper.start()

    def close(self) -> None:
        self._closing.set()
        if self._keeper.is_alive():
            self._keeper.join(1)

    def _follow(self, _show: Show) -> None:
        """It runs inside every command, so it leaves the work to the link's thread."""
        if self._link:
            self._link.send(self._update)

    def _update(self) -> Update:
        return Update(sheet(self._stage.show), self._stage.clock() - time.monotonic())

    def _keep_playing(self) -> None:
        while not self._closing.is_set():
            try:
                if self._play():
                    continue
            except Exception as error:
                log_fault("The sound", error)
                self._report(FAILED)
            self._closing.wait(self._retry)

    def _play(self) -> bool:
        """Returns when the speaker has stopped, and says whether to start another at once."""
        if self._link and self._link.running:
            # It is stuck in a driver, past killing. Others would pile up behind it.
            return False
        with closing(Link(self._config, self._default_folder, self._patience)) as link:
            self._link = link
            link.send(self._update)
            while not (link.ended or self._closing.is_set()):
                if part := link.news(wait=0.2):
                    self._report(part)
        return link.stale

    def _report(self, part: Part) -> None:
        self._board.report(part.name, part.health, part.detail, part.cure)
