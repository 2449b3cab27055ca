"""Looking the box over and setting it up, from the phone or from `narrator check`."""

import threading
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from hardware.box import Box
from hardware.power import Power
from hardware.readers.devices import KINDS, attached
from narrator.config import ReaderKind, update_config
from narrator.engine.cards import parse_code
from narrator.engine.errors import Refusal
from narrator.reconnecting import Trouble

LEARNING_TIME = 180
"""Seconds after which the buttons go back to the game, in case the phone has wandered off."""


class ButtonView(Struct, frozen=True):
    pin: int
    label: str
    down: bool
    presses: int


class LampView(Struct, frozen=True):
    pin: int
    lit: bool


class Candidate(Struct, frozen=True):
    """Something plugged in that may be a reader. A serial port may be either of two kinds."""

    kind: ReaderKind
    device: str
    name: str
    description: str
    chosen: bool


class SetupView(Struct, frozen=True):
    """It says that something was read, and never what."""

    buttons: tuple[ButtonView, ...]
    learnt: tuple[int, ...] | None
    """While buttons are being learnt, their pins in the order pressed."""
    lamps: tuple[LampView, ...]
    reader: ReaderKind
    reads: int
    last_read: Literal["card", "other"] | None
    candidates: tuple[Candidate, ...]
    can_shut_down: bool


class BoxSetup:
    def __init__(self, box: Box, power: Power, config_path: Path) -> None:
        self._box = box
        self._power = power
        self._config_path = config_path
        self._learnt: list[int] | None = None
        self._giving_up: threading.Timer | None = None
        self._lock = threading.RLock()

    def view(self) -> SetupView:
        box, learnt = self._box, self._learnt
        buttons, lamps, reader = map(box.device, ("buttons", "lamps", "reader"))
        last = reader.last if reader else ""
        return SetupView(
            buttons=tuple(
                ButtonView(button.pin, button.label, button.down, button.presses)
                for button in (buttons.buttons if buttons else ())
                if not button.optional
            ),
            learnt=None if learnt is None else tuple(learnt),
            lamps=tuple(LampView(lamp.pin, lamp.lit) for lamp in (lamps.lamps if lamps else ())),
            reader=box.config.reader.kind,
            reads=reader.reads if reader else 0,
            last_read=("card" if parse_code(last) else "other") if last else None,
            candidates=self.candidates(),
            can_shut_down=box.machine.is_pi,
        )

    def candidates(self) -> tuple[Candidate, ...]:
        now = self._box.config.reader
        return tuple(
            Candidate(
                kind=kind,
                device=found.device,
                name=found.name,
                description=of_kind.name,
                chosen=kind == now.kind and now.device in (found.device, found.path),
            )
            for kind, of_kind in KINDS.items()
            for found in attached(kind, self._box.machine)
        )

    def test_lamp(self, pin: int) -> None:
        if (lamps := self._box.device("lamps")) is None or pin not in self._box.config.box.lamps:
            raise Refusal("No lamp is working on that pin.")
        lamps.test(pin)

    def choose_reader(self, kind: ReaderKind, device: str | None) -> None:
        """Only what was found can be chosen, so a phone cannot have any other file opened."""
        if kind == "none":
            device = None
        elif not any((kind, device) == (found.kind, found.device) for found in self.candidates()):
            raise Refusal("That reader is no longer plugged in.")
        self._save("reader", kind=kind, device=device)

    def start_learning(self) -> None:
        learnt: list[int] = []

        def pressed(pin: int) -> None:
            if pin not in learnt:
                learnt.append(pin)

        with self._lock:
            try:
                self._box.listen_to_every_pin(pressed)
            except Trouble as trouble:
                raise Refusal(str(trouble)) from None
            self._forget_learning()
            self._learnt = learnt
            self._giving_up = threading.Timer(LEARNING_TIME, self.stop_learning)
            self._giving_up.daemon = True
            self._giving_up.start()

    def keep_learnt(self, last_is_narrators: bool) -> None:
        with self._lock:
            if not (pins := list(self._learnt or ())):
                raise Refusal("No button has been pressed yet.")
            narrators = pins.pop() if last_is_narrators else None
            self._save("box", buttons=pins, narrator_button=narrators)

    def stop_learning(self) -> None:
        with self._lock:
            if self._learnt is not None:
                self._forget_learning()
                self._box.apply(self._box.config)

    def shut_down(self) -> None:
        self._power.shut_down()

    def _save(self, section: str, **values: Any) -> None:
        with self._lock:
            config = update_config(self._config_path, section, values)
            self._forget_learning()
            self._box.apply(config)

    def _forget_learning(self) -> None:
        self._learnt = None
        if self._giving_up:
            self._giving_up.cancel()
