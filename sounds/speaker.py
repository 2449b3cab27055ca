"""The process that owns the audio device: `python -m sounds.speaker`.

pygame holds the interpreter's lock while it opens a device, so on a mere thread a device that
hangs would freeze the screen and the panel too. A process can be ended and started again, and its
synthesis takes no time from the drawing thread.
"""

import faulthandler
import logging
import os
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path

import msgspec
import pygame

from narrator.engine.errors import quote
from narrator.engine.faults import contained
from narrator.reconnecting import Status, Trouble
from sounds.folder import fingerprint, read_folder
from sounds.mixer import BLOCK, Mixer
from sounds.outputs import open_output
from sounds.player import FAULT, HEARTBEAT, STARTING
from sounds.sample_bank import SampleBank, packed
from sounds.sheet import Sheet
from sounds.synth import RATE

MOST_PROBLEMS = 3
AHEAD = 2 * BLOCK / RATE
"""A block waits its turn behind the one that is playing."""


class Speaker:
    def __init__(self, device: str, chosen_folder: str, usual_folder: str, patience: str) -> None:
        self._device = device
        # Path.expanduser would raise on ~nobody.
        self._folder = Path(os.path.expanduser(chosen_folder or usual_folder))  # noqa: PTH111
        self._folder_expected = bool(chosen_folder)
        self._patience = float(patience)
        self._sheet, self._clock_offset = Sheet(), 0.0
        self._bank = SampleBank()
        self._status = STARTING
        self._played = threading.Event()

    def play(self) -> None:
        self._stay_alive()
        _in_background(self._answer)
        # The display is SDL's dummy. Without one, pygame will not say that a device has gone.
        pygame.display.init()
        output = open_output(self._device)
        _in_background(lambda: self._keep_stocked(output))
        mixer, channel = Mixer(self._bank), pygame.mixer.Channel(0)
        while not any(e.type == pygame.AUDIODEVICEREMOVED and e.which for e in pygame.event.get()):
            while channel.get_queue() and channel.get_busy():
                time.sleep(AHEAD / 8)
            block = mixer.next_block(self._sheet, time.monotonic() + self._clock_offset + AHEAD)
            channel.queue(pygame.mixer.Sound(buffer=packed(block).tobytes()))
            self._played.set()
        raise Trouble("Sound is off: the speaker has gone.", "Plug it in again.")

    def _stay_alive(self) -> None:
        """Hung, this process would hold the device for ever. The timer needs no interpreter."""
        faulthandler.dump_traceback_later(self._patience, file=sys.stdout, exit=True)

    def _answer(self) -> None:
        """Returns when the player has gone, even if that was in the middle of a line."""
        while (line := sys.stdin.buffer.readline()).endswith(b"\n"):
            self._sheet, self._clock_offset = msgspec.json.decode(line, type=tuple[Sheet, float])
            self._played.wait()
            self._played.clear()
            self._stay_alive()
            _say(self._status, playing=True)

    def _keep_stocked(self, output: str) -> None:
        while True:
            files = fingerprint(self._folder)
            wanted = self._folder_expected or self._folder.exists()
            own, problems = read_folder(self._folder) if wanted else ({}, [])
            problems += [f"{quote(name)} could not be made." for name in self._bank.stock(own)]
            self._status = _describe(output, len(own), problems)
            del own
            while fingerprint(self._folder) == files:
                time.sleep(HEARTBEAT)


def _describe(output: str, own: int, problems: list[str]) -> Status:
    detail = f"Playing through {quote(output) if output else 'the default device'}"
    detail += f", with {own} of your own sounds." if own else "."
    if not problems:
        return Status("ok", detail)
    if (more := len(problems) - MOST_PROBLEMS) > 0:
        problems[MOST_PROBLEMS:] = [f"And {more} more."]
    cure = "Mend or remove what is named. Until then, the built-in sounds play in its place."
    return Status("fault", " ".join([detail, *problems]), cure)


def _say(status: Status, playing: bool) -> None:
    os.write(sys.stdout.fileno(), msgspec.json.encode((status, playing)) + b"\n")


def _in_background(work: Callable[[], None]) -> None:
    threading.Thread(target=_leave_after, args=[work]).start()


def _leave_after(work: Callable[[], None]) -> None:
    """The process ends with any of its threads, without closing the device, which could hang."""
    with contained("The sound"):
        try:
            work()
        except Trouble as trouble:
            _say(trouble.status, playing=False)
    os._exit(0)


if __name__ == "__main__":
    logging.basicConfig(stream=sys.stdout, format=f"{FAULT}%(message)s")
    _leave_after(Speaker(*sys.argv[1:]).play)
