"""The box: its buttons, lamps, reader and cues, each kept in service by a thread of its own."""

import threading
from collections.abc import Callable
from functools import partial
from typing import Any

from hardware.buttons import Button, Buttons, describe, place, wired
from hardware.desk import Desk
from hardware.lamps import Lamps
from hardware.machine import THIS_MACHINE, Machine
from hardware.pins import FREE_PINS, Factory, Pins
from hardware.readers.devices import Locator
from hardware.readers.reading import Reading
from narrator.config import ENCODER_OF, Config, Switch
from narrator.engine.words import Phrase, sentences
from narrator.reconnecting import Device, Reconnector, Trouble
from narrator.show.calls import Call, Caller
from narrator.show.inputs import Inputs
from narrator.show.stage import Stage
from narrator.status import StatusBoard

_LEARNING = Phrase("The buttons are being learnt, and do not count in the game.")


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
        self._inputs = inputs
        self._stage = stage
        self._board = board
        self._pins = Pins(machine, pin_factory)
        self._parts: dict[str, Reconnector[Any]] = {}
        self._closed = False
        self._desk: Reconnector[Desk] | None = None
        self._changing = threading.Lock()
        Caller(stage, self._tell_the_desk)

    def device(self, part: str) -> Any:
        """The Buttons, Lamps or Reading that is open now, or None."""
        return (kept := self._parts.get(part)) and kept.device

    def start(self) -> None:
        self.apply(self.config)

    def close(self) -> None:
        with self._changing:
            self._closed = True
            self._stop(*self._parts)
            self._leave_the_desk()
            self._pins.close()

    def apply(self, config: Config) -> None:
        """Starts again with another configuration. A reader that it leaves alone reads on."""
        with self._changing:
            if self._closed:
                return
            old, self.config = self.config, config
            self._stop("buttons", "lamps")
            self._start_buttons()
            self._start_lamps()
            if config.reader != old.reader or "reader" not in self._parts:
                self._stop("reader")
                self._start_reader()
            if config.cues != old.cues or not self._desk:
                self._leave_the_desk()
                self._start_cues()

    def listen_to_every_pin(self, pressed: Callable[[Switch], object]) -> None:
        """Until the next `apply`, any free pin or encoder's button goes to `pressed` alone."""
        pins = {*FREE_PINS, *ENCODER_OF, *self.config.box.switches()}
        buttons = [
            Button(pin, place(pin), partial(pressed, pin), optional=True)
            for pin in pins.difference(self.config.taken_pins())
        ]
        with self._changing:
            if self._closed:
                return
            detail = _LEARNING
            try:
                self._pins.factory()
            except Trouble as trouble:
                only = Phrase("Only a USB arcade encoder’s buttons can be learnt.")
                detail = sentences(detail, trouble.status.detail, only)
            self._stop("buttons")
            self._inputs.set_shared_button(False)
            self._listen_to(buttons, detail)

    def _start_buttons(self) -> None:
        self._inputs.set_shared_button(len(self.config.box.buttons) == 1)
        if buttons := wired(self.config.box, self._inputs):
            self._listen_to(buttons, describe(self.config.box))
        else:
            cure = Phrase(
                "Wire some, or plug in a USB arcade encoder, and learn them on the check page."
            )
            self._report_absent("buttons", Phrase("No buttons are set up."), cure)

    def _listen_to(self, buttons: list[Button], detail: str) -> None:
        bounce, clock = self.config.box.bounce_ms / 1000, self._stage.clock
        self._keep_open("buttons", partial(Buttons, buttons, detail, self._pins, bounce, clock))

    def _start_lamps(self) -> None:
        if (box := self.config.box).lamps:
            by_seat = len(box.buttons) > 1 and len(box.lamps) > 1
            self._keep_open("lamps", partial(Lamps, box.lamps, by_seat, self._pins, self._stage))
        else:
            cure = Phrase("To add some to a Pi, choose their pins on the check page.")
            self._report_absent("lamps", Phrase("No lamps are set up."), cure)

    def _start_reader(self) -> None:
        reader = self.config.reader
        if reader.kind == "none" and reader.device:
            detail = Phrase("The configuration gives the reader a “device”, but no “kind”.")
            cure = Phrase(
                'Choose the reader on the check page, or add a line such as kind = "serial".'
            )
            self._board.report("reader", "fault", detail, cure)
        elif reader.kind == "none":
            cure = Phrase(
                "Tap the cards in on the phone, or plug one in and find it on the check page."
            )
            self._report_absent("reader", Phrase("No reader is set up."), cure)
        else:
            locator = Locator(reader, self.machine)
            self._keep_open("reader", partial(Reading, reader, locator, self._inputs))

    def _start_cues(self) -> None:
        """Nothing waits for the desk, whose name can take many seconds not to be found."""
        if address := self.config.cues.osc:
            self._board.report(
                "cues", "off", Phrase("Looking for the desk at {address}.", address=address)
            )
            self._desk = Reconnector("cues", partial(Desk, address), self._board, slowness=3)
        else:
            self._board.report(
                "cues", "off", Phrase("No theatre’s desk is set up."), expected=False
            )

    def _tell_the_desk(self, call: Call) -> None:
        if (kept := self._desk) and (desk := kept.device):
            desk.tell(call)

    def _leave_the_desk(self) -> None:
        if self._desk:
            self._desk.abandon()
        self._desk = None

    def _report_absent(self, part: str, detail: str, cure: str) -> None:
        self._board.report(part, "off", detail, cure, expected=self.machine.is_pi)

    def _keep_open(self, part: str, open_device: Callable[[], Device]) -> None:
        self._parts[part] = Reconnector(part, open_device, self._board)
        self._parts[part].wait()

    def _stop(self, *parts: str) -> None:
        for part in parts:
            if kept := self._parts.pop(part, None):
                kept.stop()
