"""Starts a speaker process and talks to it, without ever waiting on it for long."""

import logging
import os
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec

from narrator.config import SoundConfig
from narrator.engine.errors import listed, quote
from narrator.engine.faults import contained
from narrator.status import Part
from sounds.messages import FAULT, PREPARING, Setup, Status, Update

PATIENCE = 10.0
"""Seconds without a word after which the device is taken to have hung."""

HUNG = Part(
    "sound",
    "fault",
    "Sound is off: the audio device does not answer.",
    "Unplug the speaker and plug it in again. A cable is surer than Bluetooth.",
)
FAILED = Part("sound", "fault", "Sound is off: it failed, and is starting again.")


class Link:
    def __init__(self, config: SoundConfig, default_folder: Path, patience: float) -> None:
        self._config = config
        self._patience = patience
        self._deadline = time.monotonic() + patience
        self._heard: queue.SimpleQueue[Status] = queue.SimpleQueue()
        self._latest: Callable[[], Update] | None = None
        self._unsent = threading.Event()
        self.playing = False
        self.ended = False
        self.stale = False
        """It ended only because the user's files have changed."""
        setup = _setup(config, default_folder)
        self._process = subprocess.Popen(
            # -P keeps a `sounds` folder in the working directory from passing for this package.
            [sys.executable, "-P", "-m", "sounds.speaker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # ALSA prints a page for each device that it lacks.
            env=_environment(),
            start_new_session=True,
        )
        threading.Thread(target=self._read, name="sound-in", daemon=True).start()
        threading.Thread(target=self._write, args=[setup], name="sound-out", daemon=True).start()

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    def send(self, update: Callable[[], Update]) -> None:
        """Returns at once. Another thread makes the update, unless a newer one comes first."""
        self._latest = update
        self._unsent.set()

    def news(self, wait: float) -> Part | None:
        """How the sound is doing, if the speaker says anything within `wait` seconds."""
        try:
            status = self._heard.get(timeout=wait)
        except queue.Empty:
            self.ended = time.monotonic() > self._deadline
            return HUNG if self.ended else None
        patience = PREPARING if status.state == "preparing" else self._patience
        self._deadline = time.monotonic() + patience
        if status.state in ("preparing", "opening"):
            return None
        self.playing = status.state == "playing"
        self.ended = not self.playing
        self.stale = status.state == "stale"
        return None if self.stale else _describe(status, self._config)

    def close(self) -> None:
        self.ended = True
        self._unsent.set()
        self._process.kill()
        # A process stuck in a driver may outlast even that.
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(0.5)

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                if (text := line.decode(errors="replace")).startswith(FAULT):
                    logging.getLogger("narrator").error(text.removeprefix(FAULT).strip())
                with suppress(msgspec.DecodeError):
                    self._heard.put(msgspec.json.decode(line, type=Status))
        self._heard.put(Status("failed"))

    def _write(self, setup: Setup) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            pipe.write(_line(setup))
            while not self.ended:
                pipe.flush()
                self._unsent.wait()
                self._unsent.clear()
                pipe.write(self._next_line())

    def _next_line(self) -> bytes:
        with contained("The sound"):
            if self._latest and not self.ended:
                return _line(self._latest())
        return b""


def _line(message: Setup | Update) -> bytes:
    return msgspec.json.encode(message) + b"\n"


def _setup(config: SoundConfig, default_folder: Path) -> Setup:
    # Path.expanduser would raise on ~nobody.
    folder = os.path.expanduser(config.folder or default_folder)  # noqa: PTH111
    return Setup(config.device, os.fsencode(folder), expected=bool(config.folder))


def _environment() -> dict[str, str]:
    return os.environ | {
        "SDL_VIDEODRIVER": "dummy",
        "SDL_NO_SIGNAL_HANDLERS": "1",
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        "OPENBLAS_NUM_THREADS": "1",
        "PYTHONPATH": os.pathsep.join(filter(None, sys.path)),
    }


def _describe(status: Status, config: SoundConfig) -> Part:
    if status.state == "no_device":
        cure = "Plug in a speaker, or a projector that has one."
        if status.devices:
            names = listed(map(quote, status.devices), "or")
            cure = f"Plug it in, or set `device` under [sound] to {names}."
        detail = f"Sound is off: there is no audio device ({status.detail.rstrip('.')})."
        return Part("sound", "fault" if config.device else "off", detail, cure)
    if status.state == "unplugged":
        return Part("sound", "fault", "Sound is off: the speaker has gone.", "Plug it in again.")
    if status.state == "failed":
        return FAILED
    detail = f"Playing through {quote(status.detail) if status.detail else 'the default device'}"
    detail += f", with {status.own} of your own sounds." if status.own else "."
    if not status.problems:
        return Part("sound", "ok", detail)
    cure = "Mend or remove what is named. Until then, the built-in sounds play in its place."
    return Part("sound", "fault", " ".join([detail, *status.problems]), cure)
