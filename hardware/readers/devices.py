"""Finds what is plugged in, and finds it again when it comes back under another name."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from serial.tools.list_ports import comports

from hardware.machine import Machine
from narrator.config import ReaderConfig, ReaderKind
from narrator.engine.errors import quote
from narrator.engine.words import Phrase, joined, marked
from narrator.files.text import read_system_file
from narrator.reconnecting import Trouble


class Kind(NamedTuple):
    name: str
    subject: Phrase
    """Its name at the start of a sentence."""
    group: str
    """The group of users that may read it."""
    reader: str


KINDS: dict[ReaderKind, Kind] = {
    "serial": Kind(
        marked("serial scanner"), Phrase("The serial scanner"), "dialout", "serial:SerialReader"
    ),
    "keyboard": Kind(
        marked("keyboard-style reader"),
        Phrase("The keyboard-style reader"),
        "input",
        "keyboard:KeyboardReader",
    ),
    "camera": Kind(marked("camera"), Phrase("The camera"), "video", "camera:CameraReader"),
    "nfc": Kind("PN532", Phrase("The PN532"), "dialout", "nfc:NfcReader"),
}
_DIGIT_KEYS = 0b1111111111 << 2


class Attached(NamedTuple):
    device: str
    """What to put in the configuration: it stays the same in any socket."""
    name: str
    path: str
    """Where it is now."""


def attached(kind: ReaderKind, machine: Machine) -> list[Attached]:
    """Everything that could be a reader of this kind. Nothing is opened, so none is disturbed."""
    if kind == "keyboard":
        return _keyboards(machine)
    if kind == "camera":
        return _links(machine.path("/dev/v4l/by-id"), "*-video-index0")
    # Only Linux gives a port a name that stays the same in any socket.
    return _links(machine.path("/dev/serial/by-id"), "*") or [
        Attached(port.device, port.description, port.device) for port in comports() if port.vid
    ]


def header_port(machine: Machine) -> list[Attached]:
    """The serial port on a Pi's header, if it is switched on. On a Pi 5, serial0 is another."""
    is_a_5 = re.match("Raspberry Pi (Compute Module )?5", machine.read("/proc/device-tree/model"))
    port = machine.path("/dev/ttyAMA0" if is_a_5 else "/dev/serial0")
    found = Attached(str(port), Phrase("The Pi’s own serial port"), os.path.realpath(port))
    return [found] if machine.is_pi and port.exists() else []


def _links(folder: Path, pattern: str) -> list[Attached]:
    return [
        Attached(str(link), _readable(link.name), os.path.realpath(link))
        for link in sorted(folder.glob(pattern))
        if link.exists()
    ]


def _readable(link: str) -> str:
    """udev calls a device something like usb-Maker_Model_Serial-if00."""
    return link.removeprefix("usb-").split("-if0")[0].split("-video-")[0].replace("_", " ")


def _keyboards(machine: Machine) -> list[Attached]:
    """Read from sysfs, since evdev's own list hides whatever this user may not open."""
    found: dict[str, Attached] = {}
    for event in sorted(machine.path("/sys/class/input").glob("event*")):
        name = read_system_file(event / "device/name")
        lowest_keys = read_system_file(event / "device/capabilities/key").rpartition(" ")[2]
        if name and int(lowest_keys or "0", 16) & _DIGIT_KEYS == _DIGIT_KEYS:
            path = machine.path("/dev/input") / event.name
            found.setdefault(name, Attached(name, name, str(path)))
    return list(found.values())


class Locator:
    """Follows one reader. Once it has been seen, it is looked for by its name before its path."""

    def __init__(self, config: ReaderConfig, machine: Machine) -> None:
        self._kind = config.kind
        self._device = config.device
        self._machine = machine
        self._seen_as: str | None = None

    def locate(self) -> Attached:
        candidates = attached(self._kind, self._machine)
        found = _named(self._seen_as, candidates)
        # A guess is harmless, except that grabbing the wrong keyboard takes it from its user.
        may_guess = self._kind != "keyboard"
        if not found and (may_guess or self._seen_as is None):
            found = _named(self._device, candidates)
        if not found and may_guess and len(candidates) == 1 and _may_be_renumbered(self._device):
            found = candidates[0]
        if not found:
            raise self._missing(bool(candidates))
        self._seen_as = found.device
        return found

    def _missing(self, others: bool) -> Trouble:
        kind = KINDS[self._kind]
        if self._device is None and (others or self._kind == "keyboard"):
            return Trouble(
                Phrase("The configuration does not say which reader to use."),
                Phrase("Choose it on the check page, or with “narrator check --find-reader”."),
            )
        which = quote(_readable(Path(self._device).name)) if self._device else ""
        return Trouble(
            Phrase("{reader} is not plugged in.", reader=joined(" ", kind.subject, which)),
            Phrase(
                "Plug it in, and it is picked up by itself, or choose another on the check "
                "page. Until then, enter cards on the phone."
            ),
        )


def _named(device: str | None, candidates: list[Attached]) -> Attached | None:
    if device is None:
        return None
    path = os.path.realpath(device)
    for candidate in candidates:
        if device == candidate.device or path == candidate.path:
            return candidate
    # A port with no USB name, such as the Pi's own. Unlike Path.exists, this never raises.
    return Attached(device, device, device) if os.access(device, os.F_OK) else None


def _may_be_renumbered(device: str | None) -> bool:
    return device is None or Path(device).name.startswith(("ttyACM", "ttyUSB", "video"))
