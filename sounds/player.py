"""Follows the stage, and keeps a speaker process going. Nothing else waits for the audio device."""

import threading
import time
from pathlib import Path

import msgspec

from narrator.child import Child
from narrator.config import SoundConfig
from narrator.engine.words import Packed, Phrase, unpacked
from narrator.reconnecting import Reconnector, Status, Trouble
from narrator.show.stage import Stage
from narrator.status import Health, StatusBoard
from sounds.sheet import sheet

ROOT = Path("/")
"""Where the system's lists of sound cards and screens are looked for."""
HEARTBEAT = 0.25
PATIENCE = 10.0
"""Seconds without a block played, after which the speaker ends itself."""
MOST_PATIENCE = 160.0
"""A device may only be slow to open, so each try gets twice as long as the last, up to this."""
STARTING = Status("off", Phrase("Sound is starting."))


class Answer(msgspec.Struct):
    health: Health
    words: tuple[Packed, Packed]
    """The detail and the cure."""
    playing: bool
    outputs: list[str]


class Player:
    def __init__(self, stage: Stage, board: StatusBoard, config: SoundConfig, folder: Path) -> None:
        """`folder` has the user's sounds, unless the configuration names another."""
        self.stage = stage
        self.config = config
        self.folder = folder
        self.outputs: list[str] = []
        """The names of those that the speaker last saw."""
        self.patience = PATIENCE
        self.changed = threading.Event()
        self._board = board
        self._link: Reconnector[Link] | None = None
        stage.changed.add(lambda _: self.changed.set())

    def start(self) -> None:
        self.close()
        self._board.report("sound", *STARTING)
        self._link = Reconnector("sound", lambda: Link(self), self._board, slowness=5)

    def apply(self, config: SoundConfig) -> None:
        if config != self.config:
            self.config = config
            self.start()

    def close(self) -> None:
        if self._link:
            self._link.stop(lambda link: link.speaker.kill())


class Link:
    """Sends the speaker a sheet, and reads how it is doing."""

    def __init__(self, player: Player) -> None:
        self._player = player
        config, patience = player.config, str(player.patience)
        settings = config.device or "", config.folder or "", player.folder, ROOT, patience
        self.speaker = Child(Answer, "sounds.speaker", *settings)
        self.close = self.speaker.close

    def serve(self) -> Status:
        stage, changed = self._player.stage, self._player.changed
        changed.wait(HEARTBEAT)
        changed.clear()
        # Both processes can read the monotonic clock, but only this one the stage's.
        self.speaker.send((sheet(stage.show), stage.clock() - time.monotonic()))
        answer = self._answer()
        self._player.outputs = answer.outputs
        status = Status(answer.health, *map(unpacked, answer.words))
        if not answer.playing:
            raise Trouble(status.detail, status.cure, status.health)
        return status

    def _answer(self) -> Answer:
        try:
            return self.speaker.receive()
        except ChildProcessError:
            raise Trouble(Phrase("Sound is off: it failed, and is starting again."), "") from None
        except TimeoutError:
            self._player.patience = min(2 * self._player.patience, MOST_PATIENCE)
            raise Trouble(
                Phrase("Sound is off: the audio device does not answer."),
                Phrase("Unplug the speaker and plug it in again. A cable is surer than Bluetooth."),
            ) from None
