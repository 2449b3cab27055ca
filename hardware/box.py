"""The box: its buttons, lamps and reader, each kept in service by a thread of its own."""

import threading
from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from hardware.buttons import Button, Buttons
from hardware.lamps import Lamps
from hardware.machine import THIS_MACHINE, Machine
from hardware.pins import FREE_PINS, Factory, Pins, on_pins
from hardware.readers.devices import Locator
from hardware.readers.reading import Reading
from hardware.reconnecting import D, Reconnector
from narrator.config import BoxConfig, Config, ReaderConfig
from narrator.engine.errors import listed
from narrator.show.stage import Stage
from narrator.status import StatusBoard

NARRATORS_REST = 0.75
"""Longer than a player's, because a double press would reveal and then skip the reveal."""
_LEARNING = "The buttons are being learnt, and do not count in the game."


class Inputs(Protocol):
    """Where presses and scans go. None of these may block."""

    def press(self, seat: int | None) -> None: ...
    def advance(self) -> None: ...
    def scan(self, text: str) -> None: ...
    def reader_opened(self) -> None: ...
    def set_shared_button(self, present: bool) -> None: ...


class Box:
    def __init__(
        self,
        config: Config,
        inputs: Inputs,
        stage: Stage,
        board: StatusBoard,
        pin_factory: Factory | None = None,
        machine: Machine = THIS_MACHINE,
    ) -> None:
        self.config = config
        self.machine = machine
        self.clock = stage.clock
        self._inputs = inputs
        self._stage = stage
        self._board = board
        self._pins = Pins(machine, pin_factory)
        self._buttons: Reconnector[Buttons] | None = None
        self._lamps: Reconnector[Lamps] | None = None
        self._reader: Reconnector[Reading] | None = None
        self._closed = False
        self._changing = threading.Lock()

    @property
    def buttons(self) -> Buttons | None:
        return self._buttons.device if self._buttons else None

    @property
    def lamps(self) -> Lamps | None:
        return self._lamps.device if self._lamps else None

    @property
    def reader(self) -> Reading | None:
        return self._reader.device if self._reader else None

    def start(self) -> None:
        self._start_buttons()
        self._start_lamps()
        self._start_reader()

    def close(self) -> None:
        with self._changing:
            self._closed = True
            _stop(self._reader, self._buttons, self._lamps)
            self._pins.close()

    def apply(self, config: Config) -> None:
        """Starts again with another configuration. A reader that it leaves alone reads on."""
        with self._changing:
            if self._closed:
                return
            old, self.config = self.config, config
            _stop(self._buttons, self._lamps)
            self._buttons = self._lamps = None
            self._start_buttons()
            self._start_lamps()
            if config.reader != old.reader:
                _stop(self._reader)
                self._reader = None
                self._start_reader()

    def listen_to_every_pin(self, pressed: Callable[[int], object]) -> None:
        """Until the next `apply`, presses on any free pin go to `pressed` and not to the game."""
        pins = {*FREE_PINS, *(button.pin for button in self._wired(self.config.box))}
        buttons = [
            Button(pin, f"GPIO {pin}", partial(pressed, pin), optional=True)
            for pin in sorted(pins.difference(self.config.taken_pins()))
        ]
        with self._changing:
            if self._closed:
                return
            self._pins.factory()  # With no pins to listen to, the caller gets the Trouble.
            _stop(self._buttons)
            self._inputs.set_shared_button(False)
            self._tend_buttons(buttons, _LEARNING)

    def _start_buttons(self) -> None:
        self._inputs.set_shared_button(len(self.config.box.buttons) == 1)
        if buttons := self._wired(self.config.box):
            self._tend_buttons(buttons, _describe(self.config.box))
        else:
            cure = "To add some, wire them and learn them on the check page."
            self._board.report("buttons", "off", "No buttons are set up.", cure)

    def _tend_buttons(self, buttons: list[Button], detail: str) -> None:
        bounce = self.config.box.bounce_ms / 1000
        opener = partial(Buttons, buttons, detail, self._pins, bounce, self.clock)
        self._buttons = self._keep_open("buttons", opener)

    def _start_lamps(self) -> None:
        box = self.config.box
        if box.lamps:
            by_seat = len(box.buttons) > 1 and len(box.lamps) > 1
            opener = partial(Lamps, box.lamps, by_seat, self._pins, self._stage)
            self._lamps = self._keep_open("lamps", opener)
        else:
            cure = "To add some, list their pins as lamps under [box] in the configuration."
            self._board.report("lamps", "off", "No lamps are set up.", cure)

    def _start_reader(self) -> None:
        reader = self.config.reader
        if reader.kind == "none":
            cure = "Tap the cards in on the phone, or plug one in and find it on the check page."
            self._board.report("reader", "off", "No reader is set up.", cure)
        else:
            opener = partial(self._open_reader, reader, Locator(reader, self.machine))
            self._reader = self._keep_open("reader", opener)

    def _open_reader(self, config: ReaderConfig, locator: Locator) -> Reading:
        reading = Reading(config, locator, self._inputs.scan)
        self._inputs.reader_opened()
        return reading

    def _keep_open(self, part: str, open_device: Callable[[], D]) -> Reconnector[D]:
        reconnector = Reconnector(part, open_device, self._board)
        reconnector.start()
        return reconnector

    def _wired(self, box: BoxConfig) -> list[Button]:
        press = self._inputs.press
        if len(box.buttons) == 1:
            buttons = [Button(box.buttons[0], "Shared button", partial(press, None))]
        else:
            buttons = [
                Button(pin, f"Seat {seat + 1}", partial(press, seat))
                for seat, pin in enumerate(box.buttons)
            ]
        if box.narrator_button is not None:
            advance = self._inputs.advance
            buttons.append(Button(box.narrator_button, "Narrator", advance, NARRATORS_REST))
        return buttons


def _stop(*reconnectors: Reconnector[Any] | None) -> None:
    for reconnector in filter(None, reconnectors):
        reconnector.stop()


def _describe(box: BoxConfig) -> str:
    groups = []
    if box.buttons:
        groups.append(
            on_pins("seat buttons" if box.buttons[1:] else "a shared button", box.buttons)
        )
    if box.narrator_button is not None:
        groups.append(on_pins("the narrator’s button", (box.narrator_button,)))
    sentence = listed(groups)
    return f"{sentence[0].upper()}{sentence[1:]}."
