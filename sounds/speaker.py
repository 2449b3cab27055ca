"""The process that owns the audio device. Its synthesis takes no time from the drawing thread."""

import logging
import os
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path

import msgspec
import pygame

from narrator.child import FAULT, end_unless_called_within, tell_parent
from narrator.engine.errors import quote
from narrator.engine.faults import contained
from narrator.engine.words import Phrase, for_sending, sentences
from narrator.reconnecting import Status, Trouble
from sounds.folder import fingerprint, read_folder
from sounds.mixer import BLOCK, Mixer
from sounds.outputs import Output, find_outputs, open_first, worth_trying
from sounds.player import HEARTBEAT, PATIENCE, STARTING, Answer
from sounds.sample_bank import SampleBank, packed
from sounds.sheet import Sheet
from sounds.synth import RATE

MOST_PROBLEMS = 3
LOOK_AGAIN = 0.5
"""Seconds between looks at what is plugged in."""
AHEAD = 2 * BLOCK / RATE
"""A block waits its turn behind the one that is playing."""


class Speaker:
    def __init__(
        self, device: str, chosen_folder: str, usual_folder: str, root: str, patience: str
    ) -> None:
        self._device = device
        # Path.expanduser would raise on ~nobody.
        self._folder = Path(os.path.expanduser(chosen_folder or usual_folder))  # noqa: PTH111
        self._folder_expected = bool(chosen_folder)
        self._root = Path(root)
        self._patience = float(patience)
        self._outputs: list[Output] = []
        self._sheet, self._clock_offset = Sheet(), 0.0
        self._bank = SampleBank()
        self._status = STARTING
        self._played = threading.Event()

    def leave_after(self, work: Callable[[], None]) -> None:
        """The process ends with any of its threads, and never closes the device, which can hang."""
        with contained("The sound"):
            try:
                work()
            except Trouble as trouble:
                self._say(trouble.status, playing=False)
        os._exit(0)

    def play(self) -> None:
        end_unless_called_within(self._patience)
        self._in_background(self._answer)
        # The display is SDL's dummy. Without one, pygame will not say that a device has gone.
        pygame.display.init()
        choices = self._choices()
        output = open_first(choices, self._device)
        self._in_background(lambda: self._keep_stocked(output))
        mixer, channel = Mixer(self._bank), pygame.mixer.Channel(0)
        while not any(e.type == pygame.AUDIODEVICEREMOVED and e.which for e in pygame.event.get()):
            end_unless_called_within(min(self._patience, PATIENCE))
            look_again = time.monotonic() + LOOK_AGAIN
            while time.monotonic() < look_again:
                self._queue_a_block(mixer, channel)
            if (now := self._choices()) and now[0] not in choices:  # Something better has come.
                raise Trouble(STARTING.detail, "", "off")
            if output not in now:
                break
            choices = now
        raise Trouble(Phrase("Sound is off: the speaker has gone."), Phrase("Plug it in again."))

    def _choices(self) -> list[Output]:
        self._outputs = find_outputs(self._root)
        return worth_trying(self._outputs, self._device)

    def _queue_a_block(self, mixer: Mixer, channel: pygame.mixer.Channel) -> None:
        while channel.get_queue() and channel.get_busy():
            time.sleep(AHEAD / 8)
        block = mixer.next_block(self._sheet, time.monotonic() + self._clock_offset + AHEAD)
        channel.queue(pygame.mixer.Sound(buffer=packed(block).repeat(2).tobytes()))
        self._played.set()

    def _answer(self) -> None:
        """Returns when the player has gone, even if that was in the middle of a line."""
        while (line := sys.stdin.buffer.readline()).endswith(b"\n"):
            self._sheet, self._clock_offset = msgspec.json.decode(line, type=tuple[Sheet, float])
            self._played.wait()
            self._played.clear()
            self._say(self._status, playing=True)

    def _keep_stocked(self, output: Output) -> None:
        """It may take as long as it likes: each sound is played from the moment that it is made."""
        while True:
            files = fingerprint(self._folder)
            wanted = self._folder_expected or self._folder.exists()
            own, problems = read_folder(self._folder) if wanted else ({}, [])
            problems += [
                Phrase("{name} could not be made.", name=quote(name))
                for name in self._bank.stock(own)
            ]
            self._status = _describe(output, len(own), problems)
            del own
            while fingerprint(self._folder) == files:
                time.sleep(HEARTBEAT)

    def _say(self, status: Status, playing: bool) -> None:
        names = [output.name for output in self._outputs if output.name]
        tell_parent(
            Answer(
                status.health,
                (for_sending(status.detail), for_sending(status.cure)),
                playing,
                names,
            )
        )

    def _in_background(self, work: Callable[[], None]) -> None:
        threading.Thread(target=self.leave_after, args=[work]).start()


def _describe(output: Output, own: int, problems: list[str]) -> Status:
    device = quote(output.name) if output.name else Phrase("the default device")
    detail = Phrase("Playing through {device}.", device=device)
    if own:
        detail = Phrase(
            "Playing through {device}, with {own} of your own sounds.", device=device, own=own
        )
    if not problems:
        return Status("off" if output.doubt else "ok", detail, output.doubt)
    if (more := len(problems) - MOST_PROBLEMS) > 0:
        problems[MOST_PROBLEMS:] = [Phrase("And {more} more.", more=more)]
    cure = Phrase(
        "Mend or remove what is named. Until then, the built-in sounds play in its place."
    )
    return Status("fault", sentences(detail, *problems), cure)


if __name__ == "__main__":
    logging.basicConfig(stream=sys.stdout, format=f"{FAULT}%(message)s")
    speaker = Speaker(*sys.argv[1:])
    speaker.leave_after(speaker.play)
