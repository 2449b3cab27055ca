"""Looking the box over and setting it up, from the phone or from `narrator check`."""

import threading
from pathlib import Path
from typing import Any, Literal, Protocol

from msgspec import Struct

from hardware.box import Box
from hardware.buttons import place
from hardware.pins import FREE_PINS, HEADER_POSITIONS
from hardware.power import Power
from hardware.readers.devices import KINDS, attached, header_port
from narrator.config import ReaderKind, SoundConfig, Switch, host_and_port, update_config
from narrator.engine.cards import codes_within
from narrator.engine.errors import Refusal

LEARNING_TIME = 180
"""Seconds after which the buttons go back to the game, in case the phone has wandered off."""


class ButtonView(Struct, frozen=True):
    place: str
    label: str
    down: bool
    presses: int


class LampView(Struct, frozen=True):
    pin: int
    lit: bool


class LampPin(Struct, frozen=True):
    """A pin that has a lamp or could have."""

    pin: int
    position: int | None
    number: int | None
    """Its lamp's, from 1."""


class OutputView(Struct, frozen=True):
    name: str
    chosen: bool


class Sound(Protocol):
    """What plays the sounds."""

    outputs: list[str]

    def apply(self, config: SoundConfig) -> None: ...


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
    has_players_buttons: bool
    has_narrators_button: bool
    learnt: tuple[str, ...] | None
    """While buttons are being learnt, their places in the order pressed."""
    lamps: tuple[LampView, ...]
    lamp_pins: tuple[LampPin, ...]
    output: str | None
    outputs: tuple[OutputView, ...]
    reader: ReaderKind
    baud: int
    reads: int
    last_read: Literal["card", "other"] | None
    candidates: tuple[Candidate, ...]
    osc: str | None
    can_shut_down: bool


class BoxSetup:
    def __init__(self, box: Box, sound: Sound, power: Power, config_path: Path) -> None:
        self._box = box
        self._sound = sound
        self._power = power
        self._config_path = config_path
        self._learnt: list[Switch] | None = None
        self._giving_up: threading.Timer | None = None
        self._lock = threading.RLock()

    def view(self) -> SetupView:
        box, learnt = self._box, self._learnt
        buttons, lamps, reader = map(box.device, ("buttons", "lamps", "reader"))
        last = reader.last if reader else ""
        return SetupView(
            buttons=tuple(
                ButtonView(place(button.pin), button.label, button.down, button.presses)
                for button in (buttons.buttons if buttons else ())
                if not button.optional
            ),
            has_players_buttons=bool(box.config.box.buttons),
            has_narrators_button=box.config.box.narrator_button is not None,
            learnt=None if learnt is None else tuple(map(place, learnt)),
            lamps=tuple(LampView(lamp.pin, lamp.lit) for lamp in (lamps.lamps if lamps else ())),
            lamp_pins=self._lamp_pins(),
            output=box.config.sound.device,
            outputs=self._outputs(),
            reader=box.config.reader.kind,
            baud=box.config.reader.baud,
            reads=reader.reads if reader else 0,
            last_read=("card" if codes_within(last) else "other") if last else None,
            candidates=self.candidates(),
            osc=box.config.cues.osc,
            can_shut_down=box.machine.is_pi,
        )

    def candidates(self) -> tuple[Candidate, ...]:
        now, machine = self._box.config.reader, self._box.machine
        wired_in = dict.fromkeys(("serial", "nfc"), header_port(machine))
        return tuple(
            Candidate(
                kind=kind,
                device=found.device,
                name=found.name,
                description=of_kind.name,
                chosen=kind == now.kind and now.device in (found.device, found.path),
            )
            for kind, of_kind in KINDS.items()
            for found in attached(kind, machine) + wired_in.get(kind, [])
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

    def choose_baud(self, baud: int) -> None:
        self._save("reader", baud=baud)

    def choose_output(self, device: str | None) -> None:
        if device is not None and device not in self._sound.outputs:
            raise Refusal("That speaker is no longer plugged in.")
        self._save("sound", device=device)

    def choose_desk(self, osc: str | None) -> None:
        if osc := osc and osc.strip():
            host_and_port(osc)
        self._save("cues", osc=osc or None)

    def wire_lamp(self, pin: int, wired: bool) -> None:
        """A new lamp comes after the others, and lights for a moment to show which it is."""
        with self._lock:
            lamps = self._box.config.box.lamps
            if all(pin != offered.pin for offered in self._lamp_pins()):
                raise Refusal("That pin is not free for a lamp.")
            if wired != (pin in lamps):
                self._save("box", lamps=[*lamps, pin] if wired else [p for p in lamps if p != pin])
            if wired and (working := self._box.device("lamps")):
                working.test(pin)

    def forget_buttons(self, whose: Literal["players", "narrator"]) -> None:
        self._save("box", **{"buttons" if whose == "players" else "narrator_button": None})

    def start_learning(self) -> None:
        learnt: list[Switch] = []

        def pressed(pin: Switch) -> None:
            if pin not in learnt:
                learnt.append(pin)

        with self._lock:
            self._box.listen_to_every_pin(pressed)
            self._forget_learning()
            self._learnt = learnt
            self._giving_up = threading.Timer(LEARNING_TIME, self.stop_learning)
            self._giving_up.daemon = True
            self._giving_up.start()

    def keep_learnt(self, last_is_narrators: bool) -> None:
        """The players' buttons and the narrator's can be learnt apart, and the others stay."""
        with self._lock:
            if not (learnt := list(self._learnt or ())):
                raise Refusal("No button has been pressed yet.")
            now = self._box.config.box
            narrators = None if now.narrator_button in learnt else now.narrator_button
            if last_is_narrators:
                narrators = learnt.pop()
            players = learnt or [pin for pin in now.buttons if pin != narrators]
            self._save("box", buttons=players, narrator_button=narrators)

    def stop_learning(self) -> None:
        with self._lock:
            if self._learnt is not None:
                self._forget_learning()
                self._box.apply(self._box.config)

    def shut_down(self) -> None:
        self._power.shut_down()

    def _lamp_pins(self) -> tuple[LampPin, ...]:
        box = self._box.config.box
        numbers = {pin: number for number, pin in enumerate(box.lamps, 1)}
        pins = {*(FREE_PINS if self._box.machine.is_pi else ()), *numbers}
        return tuple(
            LampPin(pin, HEADER_POSITIONS.get(pin), numbers.get(pin))
            for pin in sorted(pins.difference(box.switches()))
        )

    def _outputs(self) -> tuple[OutputView, ...]:
        wanted, names = self._box.config.sound.device, self._sound.outputs
        named = (name for name in names if wanted and wanted.casefold() in name.casefold())
        chosen = min(named, key=len, default=None)
        return tuple(OutputView(name, name == chosen) for name in dict.fromkeys(names))

    def _save(self, section: str, **values: Any) -> None:
        with self._lock:
            config = update_config(self._config_path, section, values)
            self._forget_learning()
            self._box.apply(config)
            self._sound.apply(config.sound)

    def _forget_learning(self) -> None:
        self._learnt = None
        if self._giving_up:
            self._giving_up.cancel()
