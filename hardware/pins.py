"""The way to the GPIO pins. gpiozero never chooses it, since it falls back with only a warning."""

import os
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from hardware.machine import Machine
from narrator.engine.words import Phrase, sentences
from narrator.files.text import read_system_file
from narrator.reconnecting import Status, Trouble

HEADER_POSITIONS = {
    **{4: 7, 5: 29, 6: 31, 12: 32, 13: 33, 16: 36, 17: 11, 18: 12, 19: 35},
    **{20: 38, 21: 40, 22: 15, 23: 16, 24: 18, 25: 22, 26: 37, 27: 13},
}
FREE_PINS = tuple(HEADER_POSITIONS)
"""Those that I2C, SPI and the serial port never need."""

_HEADER_CHIPS = re.compile(r"(rp1|bcm2711|bcm2835)-gpio")

Factory = Any
"""A gpiozero pin factory. The library has no type annotations."""


class Pins:
    """Opens one factory for the buttons and the lamps, when the first of them asks."""

    def __init__(self, machine: Machine, factory: Factory | None = None) -> None:
        self._machine = machine
        self._given = factory
        self._opened: Factory | None = None
        self._lock = threading.Lock()
        self._pretend = (
            factory is None
            and not machine.is_pi
            and os.environ.get("GPIOZERO_PIN_FACTORY", "").lower() == "mock"
        )

    def factory(self) -> Factory:
        with self._lock:
            if self._given is None and self._opened is None:
                self._opened = self._open()
            return self._given or self._opened

    def working(self, detail: str) -> Status:
        """The status of a part that has nothing wrong with it."""
        if self._pretend:
            mock = Phrase("These are mock pins, as GPIOZERO_PIN_FACTORY asks.")
            return Status("off", sentences(detail, mock))
        return Status("ok", detail)

    def close(self) -> None:
        with self._lock:
            if self._opened is not None:
                self._opened.close()
                self._opened = None

    def _open(self) -> Factory:
        if self._pretend:
            from gpiozero.pins.mock import MockFactory

            return MockFactory()
        if not self._machine.is_pi:
            raise Trouble(
                Phrase("This computer is not a Raspberry Pi, so it has no pins."),
                Phrase(
                    "Use the keys or a USB arcade encoder, and take the pins away on the "
                    "check page."
                ),
            )
        return _open_lgpio(_header_chip(self._machine))


def _header_chip(machine: Machine) -> int | None:
    """gpiozero guesses 0 or 4, but the number has moved with kernel updates, even past 10."""
    for chip in machine.path("/sys/bus/gpio/devices").glob("gpiochip*"):
        if _HEADER_CHIPS.search(read_system_file(chip / "of_node/compatible")):
            return int(chip.name.removeprefix("gpiochip"))
    return None


def _open_lgpio(chip: int | None) -> Factory:
    try:
        # Importing lgpio makes a pipe in the working folder, so it waits until it is needed.
        from gpiozero.pins.lgpio import LGPIOFactory
    except (ImportError, AttributeError):
        # On Python 3.13 pip installs an empty lgpio, which lacks every attribute.
        raise Trouble(
            Phrase("The GPIO library lgpio is missing."),
            Phrase(
                "Install python3-lgpio with apt, and narrator in an environment made with "
                "--system-site-packages."
            ),
        ) from None
    except OSError:
        raise Trouble(
            Phrase("The GPIO library cannot write in the folder that narrator was started from."),
            Phrase("Start it from your home folder."),
        ) from None
    try:
        return LGPIOFactory(chip)
    except Exception as error:
        raise Trouble(
            Phrase("The GPIO pins cannot be opened: {reason}.", reason=_reason(error)),
            Phrase("Add this user to the gpio group, then log in again."),
        ) from None


@contextmanager
def claiming(factory: Factory, pin: int) -> Iterator[None]:
    """Names the pin in whatever gpiozero or lgpio raises."""
    try:
        # Tried first on its own: a device that fails to get its pin still keeps it reserved.
        factory.pin(pin)
        yield
    except Exception as error:
        raise Trouble(
            Phrase("GPIO {pin} cannot be used: {reason}.", pin=pin, reason=_reason(error)),
            Phrase(
                "Stop whatever else has it (another narrator, or 1-Wire, I2C or SPI in "
                "raspi-config), or move the wire to another pin."
            ),
        ) from None


def _reason(error: Exception) -> str:
    return str(error).strip("'.") or type(error).__name__
