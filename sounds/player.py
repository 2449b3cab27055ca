"""Follows the stage, and keeps a speaker process going. Nothing else waits for the audio device."""

import logging
import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import msgspec

from narrator.config import SoundConfig
from narrator.reconnecting import Reconnector, Status, Trouble
from narrator.show.stage import Stage
from narrator.status import StatusBoard
from sounds.sheet import sheet

HEARTBEAT = 0.25
PATIENCE = 10.0
"""Seconds without a block played, after which the speaker ends itself."""
FAULT = "fault: "
"""Starts a line from the speaker that is no answer, but is for the log."""
STARTING = Status("off", "Sound is starting.")


class Player:
    def __init__(self, stage: Stage, board: StatusBoard, config: SoundConfig, folder: Path) -> None:
        """`folder` has the user's sounds, unless the configuration names another."""
        changed = threading.Event()
        stage.changed.add(lambda _: changed.set())
        board.report("sound", *STARTING)
        self._link = Reconnector("sound", lambda: Link(stage, changed, config, folder), board, 5)

    def close(self) -> None:
        self._link.stop(Link.kill)


class Link:
    """Sends the speaker a sheet, as a line of JSON, and reads a line about how it is doing."""

    def __init__(
        self, stage: Stage, changed: threading.Event, config: SoundConfig, folder: Path
    ) -> None:
        self._stage = stage
        self._changed = changed
        settings = config.device or "", config.folder or "", folder, str(PATIENCE)
        self._speaker = subprocess.Popen(
            # -P keeps a `sounds` folder in the working directory from passing for this package.
            [sys.executable, "-P", "-m", "sounds.speaker", *settings],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # ALSA prints a page for each device that it lacks.
            env=_environment(),
            start_new_session=True,
        )

    def serve(self) -> Status:
        assert self._speaker.stdin
        self._changed.wait(HEARTBEAT)
        self._changed.clear()
        # Both processes can read the monotonic clock, but only this one the stage's.
        update = sheet(self._stage.show), self._stage.clock() - time.monotonic()
        with suppress(OSError):  # A speaker that has left may still have said why.
            self._speaker.stdin.write(msgspec.json.encode(update) + b"\n")
            self._speaker.stdin.flush()
        return self._answer()

    def kill(self) -> None:
        self._speaker.kill()

    def close(self) -> None:
        with self._speaker:
            self.kill()

    def _answer(self) -> Status:
        for line in self._speaker.stdout or ():
            if (text := line.decode(errors="replace")).startswith(FAULT):
                logging.getLogger("narrator").error(text.removeprefix(FAULT).strip())
            elif text.startswith("Timeout"):  # as faulthandler puts it
                raise Trouble(
                    "Sound is off: the audio device does not answer.",
                    "Unplug the speaker and plug it in again. A cable is surer than Bluetooth.",
                )
            with suppress(msgspec.DecodeError):
                status, playing = msgspec.json.decode(text, type=tuple[Status, bool])
                if not playing:
                    raise Trouble(status.detail, status.cure, status.health)
                return status
        raise Trouble("Sound is off: it failed, and is starting again.", "")


def _environment() -> dict[str, str]:
    return os.environ | {
        "SDL_VIDEODRIVER": "dummy",
        "SDL_NO_SIGNAL_HANDLERS": "1",
        "OPENBLAS_NUM_THREADS": "1",
        "PYTHONPATH": os.pathsep.join(filter(None, sys.path)),
    }
