"""The configuration file. Every key is optional."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta

from narrator.engine.errors import Malformed, Refusal, aside, did_you_mean, quote, read_as
from narrator.engine.words import Either, Phrase
from narrator.files.text import read_text
from narrator.files.toml import read_toml, with_values
from narrator.store.files import write_private

MAX_CHARACTERS = 20_000
PINS = range(2, 28)
"""The header's BCM numbers, less the two that belong to a HAT's memory."""

MOST_ENCODERS, MOST_ENCODER_BUTTONS = 4, 32

Switch = int | str
"""Where a button is wired: a BCM pin, or an `encoder_button`."""
ReaderKind = Literal["none", "keyboard", "serial", "camera", "nfc"]

_UART_PINS = (14, 15)
_UART_DEVICES = ("/dev/serial0", "/dev/ttyAMA0", "/dev/ttyS0")
_HOST = re.compile(r"[A-Za-z0-9]([A-Za-z0-9.-]{0,251}[A-Za-z0-9])?")
_HOST_AND_PORT = re.compile(
    rf"(?P<host>{_HOST.pattern}|\[[0-9A-Fa-f:]{{2,39}}\]):(?P<port>[0-9]{{1,5}})"
)


class _Section(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class BoxConfig(_Section, frozen=True):
    buttons: tuple[Switch, ...] = ()
    """One is a shared button, several are one a seat."""
    lamps: tuple[int, ...] = ()
    narrator_button: Switch | None = None
    """Reveals and advances, for when the phone is dead."""
    bounce_ms: Annotated[int, Meta(ge=1, le=30)] = 15
    """Capped, because lgpio drops every tap that is shorter than this."""

    def switches(self) -> tuple[Switch, ...]:
        return self.buttons + (() if self.narrator_button is None else (self.narrator_button,))


class ReaderConfig(_Section, frozen=True):
    kind: ReaderKind = "none"
    device: str | None = None
    baud: Annotated[int, Meta(ge=300, le=921_600)] = 9600
    """For a serial reader. One on USB usually ignores it."""


class ScreenConfig(_Section, frozen=True):
    fullscreen: bool | None = None
    """By default a desktop gets a window, and a bare Pi the whole screen."""


class SoundConfig(_Section, frozen=True):
    device: str | None = None
    folder: str | None = None
    """Files that override cues by name. By default, `sounds` in the data folder."""


class PanelConfig(_Section, frozen=True):
    address: str | None = None
    """The host that the QR code names, when the one found is not what phones can reach."""


class CuesConfig(_Section, frozen=True):
    osc: str | None = None
    """Where a theatre's desk listens, as host:port."""


class Config(_Section, frozen=True):
    box: BoxConfig = BoxConfig()
    reader: ReaderConfig = ReaderConfig()
    screen: ScreenConfig = ScreenConfig()
    sound: SoundConfig = SoundConfig()
    panel: PanelConfig = PanelConfig()
    cues: CuesConfig = CuesConfig()

    def taken_pins(self) -> tuple[int, ...]:
        """The pins that no button can have."""
        return self.box.lamps + (_UART_PINS if _uses_uart(self.reader) else ())


_KEYS: dict[str, tuple[str, ...]] = {
    section.name: section.type.__struct_fields__ for section in msgspec.structs.fields(Config)
}


def encoder_button(encoder: int, button: int) -> str:
    return f"USB {encoder} button {button}"


ENCODER_OF = {
    encoder_button(encoder, button): encoder
    for encoder in range(1, MOST_ENCODERS + 1)
    for button in range(1, MOST_ENCODER_BUTTONS + 1)
}
"""Every encoder's button, and which encoder has it."""


def host_and_port(address: str) -> tuple[str, int]:
    if not (found := _HOST_AND_PORT.fullmatch(address)) or not 0 < int(found["port"]) < 2**16:
        raise Refusal("Give the desk’s host, a colon and its port, from 1 to 65535.")
    return found["host"].strip("[]"), int(found["port"])


def read_config(path: Path) -> Config:
    return parse_config(read_text(path), str(path))


def parse_config(text: str, source: str) -> Config:
    if len(text) > MAX_CHARACTERS:
        raise Malformed(
            "{source} is longer than the limit of {limit} characters.",
            source=source,
            limit=f"{MAX_CHARACTERS:,}",
        )
    try:
        tables = {name: _tidy(name, table) for name, table in read_toml(text, source).items()}
        config = read_as(Config, tables, source, strict=False)
        _check_pins(config)
    except Refusal as clause:
        raise Malformed("In {place}, {problem}.", place=source, problem=clause.phrase) from None
    return config


def update_config(path: Path, section: str, values: Mapping[str, Any]) -> Config:
    """Sets keys of one section, or with None removes them. Comments and other keys are kept."""
    text = read_text(path) if path.exists() else ""
    parse_config(text, str(path))
    text = with_values(text, str(path), section, values)
    config = parse_config(text, str(path))
    write_private(path.resolve(), text.encode())
    return config


def _tidy(section: str, table: object) -> dict[str, Any]:
    if not isinstance(table, dict):
        _refuse_if_misplaced(section)
        raise Refusal("{key} must stand under a heading such as [box]", key=quote(section))
    if section not in _KEYS:
        hint = did_you_mean(section, _KEYS) or aside(
            Phrase("there are {sections}", sections=list(_KEYS))
        )
        raise Refusal("{section} is not a known section{hint}", section=quote(section), hint=hint)
    for key in table:
        if key not in _KEYS[section]:
            _refuse_if_misplaced(key)
            raise Refusal(
                "{key} is not a known key of [{section}]{hint}",
                key=quote(key),
                section=section,
                hint=did_you_mean(key, _KEYS[section]),
            )
    values = {key: _tidy_value(key, value) for key, value in table.items()}
    # A reader that is turned off may keep its device. One with no kind is reported as a fault.
    return values | {"device": None} if values.get("kind") == "none" else values


def _refuse_if_misplaced(key: str) -> None:
    if homes := [f"[{section}]" for section, keys in _KEYS.items() if key in keys]:
        raise Refusal("{key} belongs under {section}", key=quote(key), section=Either(homes))


def _tidy_value(key: str, value: Any) -> Any:
    if key in ("buttons", "lamps"):
        return [_tidy_pin(pin) for pin in (value if isinstance(value, list) else [value])]
    if key == "narrator_button":
        return _tidy_pin(value[0] if isinstance(value, list) and len(value) == 1 else value)
    return _tidy_text(key, value.strip()) if isinstance(value, str) else value


def _tidy_text(key: str, text: str) -> str | None:
    if re.search(r"[\x00-\x1f]", text):
        raise Refusal("{key} holds a character that cannot be typed", key=quote(key))
    if key == "address" and text and not _HOST.fullmatch(text):
        raise Refusal("“address” must be a bare host such as 10.42.0.1, with no http:// or port")
    if key == "osc" and text:
        try:
            host_and_port(text)
        except Refusal:
            raise Refusal("“osc” must be a host, a colon and a port from 1 to 65535") from None
    if key == "kind" and text.lower() not in (kinds := get_args(ReaderKind)):
        raise Refusal(
            "“kind” cannot be {kind}: choose {choices}", kind=quote(text), choices=Either(kinds)
        )
    return text.lower() if key == "kind" else text or None


def _tidy_pin(pin: Any) -> Any:
    """Pinout charts write pin 17 as GPIO17 or BCM 17."""
    if not isinstance(pin, str):
        return pin
    if usb := re.fullmatch(r"(?ia)usb\s*(\d)[\s,]*button\s*(\d\d?)", pin.strip()):
        return encoder_button(int(usb[1]), int(usb[2]))
    named = re.fullmatch(r"(?ia)(?:gpio|bcm)?\s*(\d{1,3})", pin.strip())
    return int(named[1]) if named else pin


def _uses_uart(reader: ReaderConfig) -> bool:
    return reader.kind in ("serial", "nfc") and reader.device in _UART_DEVICES


def _check_pins(config: Config) -> None:
    box, users = config.box, dict[Switch, str]()
    if _uses_uart(config.reader):
        users = dict.fromkeys(_UART_PINS, Phrase("the reader’s serial port"))
    advance = () if box.narrator_button is None else (box.narrator_button,)
    wanted = {"“buttons”": box.buttons, "“lamps”": box.lamps, "“narrator_button”": advance}
    for key, pins in wanted.items():
        for pin in pins:
            if isinstance(pin, str) and pin not in ENCODER_OF:
                raise Refusal(
                    "{key} cannot use {pin}: give a GPIO number, or an arcade encoder’s "
                    "button such as “USB 1 button 3”",
                    key=key,
                    pin=quote(pin),
                )
            if isinstance(pin, int) and pin not in PINS:
                shown = pin if abs(pin) < 10**6 else Phrase("that long number")
                raise Refusal(
                    "{key} cannot use pin {pin}: give GPIO (BCM) numbers from "
                    "{first} to {last}, not positions on the header",
                    key=key,
                    pin=shown,
                    first=PINS[0],
                    last=PINS[-1],
                )
            if users.get(pin) == key:
                raise Refusal("pin {pin} is in {key} twice", pin=pin, key=key)
            if pin in users:
                raise Refusal(
                    "pin {pin} is used by both {one} and {other}",
                    pin=pin,
                    one=users[pin],
                    other=key,
                )
            users[pin] = key
