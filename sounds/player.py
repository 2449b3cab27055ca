"""Follows the stage, keeps a speaker process going, and tells the panel how it is doing."""

import threading
from pathlib import Path

from narrator.config import SoundConfig
from narrator.faults import contained
from narrator.parts import Parts
from narrator.show.stage import Show, Stage
from sounds.link import PATIENCE, Link, own_folder
from sounds.sheet import sheet

RETRY = 5.0


class Player:
    """Nothing here waits for the audio device, so the show runs on time without one."""

    def __init__(
        self,
        stage: Stage,
        parts: Parts,
        config: SoundConfig,
        default_folder: Path,
        *,
        patience: float = PATIENCE,
        retry: float = RETRY,
    ) -> None:
        self._stage = stage
        self._parts = parts
        self._config = config
        self._default_folder = default_folder
        self._patience = patience
        self._retry = retry
        self._link: Link | None = None
        self._sending = threading.Lock()
        self._closing = threading.Event()
        self._keeper = threading.Thread(target=self._keep_playing, name="sound", daemon=True)

    def start(self) -> None:
        self._parts.report("sound", "off", "Sound is starting.")
        self._stage.changed.add(self._follow)
        self._keeper.start()

    def close(self) -> None:
        self._closing.set()
        if self._keeper.is_alive():
            self._keeper.join(1)

    def _follow(self, _show: Show | None = None) -> None:
        # The show is read under the lock, so that an older sheet never overtakes a newer one.
        with self._sending:
            if self._link:
                self._link.send(sheet(self._stage.show), self._stage.clock())

    def _keep_playing(self) -> None:
        while not self._closing.is_set():
            with contained("The sound"):
                if self._play():
                    continue
            self._closing.wait(self._retry)

    def _play(self) -> bool:
        """Returns when the speaker has stopped or, with True, when the user's files change."""
        files = self._files()
        link = self._link = Link(self._config, self._default_folder, self._patience)
        try:
            self._follow()
            while not (link.ended or self._closing.is_set()):
                if part := link.news(wait=0.2):
                    self._parts.report(part.name, part.health, part.detail, part.cure)
                    if link.playing and self._files() != files:
                        return True
            return False
        finally:
            link.close()

    def _files(self) -> set[tuple[str, int, int]]:
        folder = own_folder(self._config, self._default_folder)
        try:
            found = [(path.name, path.lstat()) for path in folder.iterdir()] if folder else []
        except OSError:
            return set()
        return {(name, stat.st_size, stat.st_ctime_ns) for name, stat in found}
