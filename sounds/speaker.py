"""The process that owns the audio device: `python -m sounds.speaker`.

pygame holds the interpreter's lock while it opens a device, so on a mere thread a device that
hangs would freeze the screen and the panel too. A process can be ended and started again, and its
synthesis takes no time from the drawing thread.
"""

import logging
import os
import signal
import sys
import threading
import time
from pathlib import Path
from typing import NoReturn

import msgspec
import pygame
from pygame._sdl2 import audio, sdl2

from narrator.engine.errors import quote
from narrator.engine.faults import log_fault
from sounds.folder import fingerprint, read_folder
from sounds.messages import FAULT, PREPARING, Setup, Status, Update
from sounds.mixer import BLOCK, Mixer
from sounds.sample_bank import SampleBank
from sounds.sheet import Sheet
from sounds.synth import RATE

HEARTBEAT = 0.25
MOST_PROBLEMS = 3


class Speaker:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._folder = Path(os.fsdecode(setup.folder))
        self._update = Update(Sheet())
        self._bank = SampleBank()
        self._mixer = Mixer(self._bank)
        self._played = threading.Event()

    def run(self) -> NoReturn:
        threading.Thread(target=self._listen, daemon=True).start()
        # The display is SDL's dummy. Without one, pygame will not say that a device has gone.
        pygame.display.init()
        device = self._choose_device()
        files = fingerprint(self._folder)
        status = self._prepare(device)
        _say(Status("opening"))
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        output = audio.AudioDevice(device, False, RATE, audio.AUDIO_F32, 1, BLOCK, 0, self._fill)
        pygame.event.clear()
        output.pause(0)
        while True:
            self._played.wait()
            self._played.clear()
            for event in pygame.event.get():
                if event.type == pygame.AUDIODEVICEREMOVED and event.which == output.deviceid:
                    _give_up(Status("unplugged"))
            _say(status)
            time.sleep(HEARTBEAT)
            if fingerprint(self._folder) != files:
                _give_up(Status("stale"))

    def _choose_device(self) -> str | None:
        """Any part of a device's name will do, since the whole is long and hard to type."""
        if not (wanted := self._setup.device):
            return None
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        names = audio.get_audio_device_names()
        pygame.mixer.quit()  # or else mixer.init would take itself to be open already
        matches = [name for name in names if wanted.strip().casefold() in name.casefold()]
        if not matches:
            _give_up(Status("no_device", f"none is called {quote(wanted)}", tuple(names)))
        return min(matches, key=len)

    def _prepare(self, device: str | None) -> Status:
        """pygame's mixer only decodes files, and shows early on whether there is a device."""
        pygame.mixer.init(RATE, -16, 1, BLOCK, device, allowedchanges=0)
        _say(Status("preparing"))
        wanted = self._setup.expected or self._folder.exists()
        own, problems = read_folder(self._folder) if wanted else ({}, [])
        pygame.mixer.quit()
        problems += [f"{quote(name)} could not be made." for name in self._bank.stock(own)]
        if (more := len(problems) - MOST_PROBLEMS) > 0:
            problems[MOST_PROBLEMS:] = [f"And {more} more."]
        return Status("playing", device or "", own=len(own), problems=tuple(problems))

    def _listen(self) -> None:
        """Leaves when the player has gone, even if that was in the middle of a line."""
        try:
            for line in sys.stdin.buffer:
                self._update = msgspec.json.decode(line, type=Update)
        finally:
            os._exit(0)

    def _fill(self, _device: audio.AudioDevice, buffer: memoryview) -> None:
        try:
            update = self._update
            block = self._mixer.next_block(update.sheet, time.monotonic() + update.clock_offset)
            buffer[:] = block.tobytes()
        except Exception as error:
            log_fault("The sound", error)
            _give_up(Status("failed"))
        self._played.set()


def _say(status: Status) -> None:
    signal.alarm(PREPARING)
    os.write(sys.stdout.fileno(), msgspec.json.encode(status) + b"\n")


def _give_up(status: Status) -> NoReturn:
    """Leaves without closing the device, which could hang."""
    try:
        _say(status)
    finally:
        os._exit(1)


def main() -> None:
    # Hung, and with its parent killed, this process would hold the device for ever. The alarm ends
    # it without the interpreter's help, and each status puts the alarm off.
    signal.alarm(PREPARING)
    logging.basicConfig(stream=sys.stdout, format=f"{FAULT}%(message)s")
    try:
        Speaker(msgspec.json.decode(sys.stdin.buffer.readline(), type=Setup)).run()
    except (pygame.error, sdl2.error) as error:
        _give_up(Status("no_device", str(error)))
    except Exception as error:
        log_fault("The sound", error)
        _give_up(Status("failed"))


if __name__ == "__main__":
    main()
