"""The configuration file. Every key is optional."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

import msgspec
import tomlkit
from msgspec import Meta

from narrator.engine.errors import Malformed, did_you_mean, explain, listed, quote
from narrator.files.text import read_text
from narrator.store.files import write_private

MAX_CHARACTERS = 20_000
MOST_DOTS = 300
"""In a line. tomllib takes 400 MB to read one key that is nothing but dots."""
PINS = range(2, 28)
"""The header's BCM numbers, less the two that belong to a HAT's memory."""

ReaderKind = Literal["none", "keyboard", "serial", "camera", "nfc"]

_UART_PINS = (14, 15)
_UART_DEVICES = ("/dev/serial0", "/dev/ttyAMA0", "/dev/ttyS0")
_PIN_LISTS = ("buttons", "lamps")
_PIN_KEYS = (*_PIN_LISTS, "narrator_button")
_HOST = re.compile(r"[A-Za-z0-9]([A-Za-z0-9.-]{0,251}[A-Za-z0-9])?")
_TYPOGRAPHY = str.maketrans("“”„‘’\u00a0\u202f", '"""\'\'  ', "\u200b")


class _Section(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class BoxConfig(_Section, frozen=True):
    buttons: tuple[int, ...] = ()
    """BCM pins: one is a shared button, several are one a seat."""
    lamps: tuple[int, ...] = ()
    narrator_button: int | None = None
    """Reveals and advances, for when the phone is dead."""
    bounce_ms: Annotated[int, Meta(ge=1, le=30)] = 15
    """Capped, because lgpio drops every tap that is shorter than this."""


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


class Config(_Section, frozen=True):
    box: BoxConfig = BoxConfig()
    reader: ReaderConfig = ReaderConfig()
    screen: ScreenConfig = ScreenConfig()
    sound: SoundConfig = SoundConfig()
    panel: PanelConfig = PanelConfig()

    def taken_pins(self) -> tuple[int, ...]:
        """The pins that no button can have."""
        return self.box.lamps + (_UART_PINS if _uses_uart(self.reader) else ())


_KEYS: dict[str, tuple[str, ...]] = {
    section.name: section.type.__struct_fields__ for section in msgspec.structs.fields(Config)
}


class _Mistake(Exception):
    """A clause that says what is wrong, and the key or section that it is about."""

    def __init__(self, clause: str, section: str | None, key: str | None = None) -> None:
        super().__init__(clause)
        self.section, self.key = section, key


def read_config(path: Path) -> Config:
    return parse_config(read_text(path), str(path))


def parse_config(text: str, source: str) -> Config:
    text, tables = _parse_toml(text, source)
    try:
        config = _convert(_tidy(tables))
        _check_pins(config)
        _check_devices(config)
    except _Mistake as mistake:
        line = _line_of(text, mistake.section, mistake.key)
        raise Malformed(f"In {source}{f', line {line}' if line else ''}, {mistake}.") from None
    return config


def update_config(path: Path, section: str, values: Mapping[str, Any]) -> Config:
    """Sets keys of one section, or with None removes them. Comments and other keys are kept."""
    text, _ = _parse_toml(read_text(path) if path.exists() else "", str(path))
    parse_config(text, str(path))
    document = tomlkit.parse(text)
    table = document.setdefault(_as_written(section, document), tomlkit.table())
    for key, value in values.items():
        if value is None:
            table.pop(_as_written(key, table), None)
        else:
            table[_as_written(key, table)] = value
    text = tomlkit.dumps(document)
    config = parse_config(text, str(path))
    write_private(path.resolve(), text.encode())
    return config


def _parse_toml(text: str, source: str) -> tuple[str, dict[str, Any]]:
    """The tables, and the text that gave them, which may have had its quotes straightened."""
    if len(text) > MAX_CHARACTERS:
        raise Malformed(f"{source} is longer than the limit of {MAX_CHARACTERS:,} characters.")
    for number, line in enumerate(text.split("\n"), 1):
        if line.count(".") > MOST_DOTS:
            raise Malformed(f"In {source}, line {number} is too deeply nested.")
    if text.startswith("{\\rtf"):
        raise Malformed(f"{source} is rich text: save it as plain text.")
    # Word processors curl quotes, but a file that is right as it stands is left alone.
    for attempt in (text, text.translate(_TYPOGRAPHY)):
        try:
            return attempt, tomllib.loads(attempt)
        except tomllib.TOMLDecodeError as error:
            problem = f"{error}{_hint(attempt, str(error))}"
        except (RecursionError, ValueError):
            problem = "a value is too long or too deeply nested"
    raise Malformed(f"{source} is not valid TOML: {problem}.")


def _hint(text: str, error: str) -> str:
    if not (place := re.search(r"at line (\d+)", error)):
        return ""
    line = text.split("\n")[int(place[1]) - 1]
    if re.search(r"=\s*(True|False|TRUE|FALSE|[Yy]es|[Nn]o)\b", line):
        return ". Write true or false, in small letters"
    if re.search(r"=\s*([A-Za-z/]|\d+\.\d+\.)", line):
        return ". Put text in double quotes"
    if re.search(r"=\s*\d+\s*,", line):
        return ". Put a list in square brackets"
    return ""


def _plain(name: str) -> str:
    return re.sub(r"[ -]", "_", name.strip().lower())


def _as_written(name: str, table: Mapping[str, Any]) -> str:
    return next((written for written in table if _plain(written) == name), name)


def _tidy(tables: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """Known sections and keys only, in any letter case."""
    tidy: dict[str, dict[str, Any]] = {}
    for written, table in tables.items():
        section = _plain(written)
        if not isinstance(table, dict):
            where = _home_of(section) or f"must stand under a heading such as [{next(iter(_KEYS))}]"
            raise _Mistake(f"{quote(written)} {where}", None, section)
        if section not in _KEYS:
            hint = did_you_mean(section, _KEYS) or f" (there are {listed(_KEYS)})"
            raise _Mistake(f"{quote(written)} is not a known section{hint}", section)
        values = tidy.setdefault(section, {})
        for name, value in table.items():
            key = _plain(name)
            if key not in _KEYS[section]:
                hint = did_you_mean(key, _KEYS[section])
                unknown = _home_of(key) or f"is not a known key of [{section}]{hint}"
                raise _Mistake(f"{quote(name)} {unknown}", section, key)
            if key in values:
                raise _Mistake(f"{quote(name)} is given twice", section, key)
            values[key] = _tidy_value(key, value)
    return tidy


def _home_of(key: str) -> str:
    homes = [f"[{section}]" for section, keys in _KEYS.items() if key in keys]
    return f"belongs under {listed(homes, 'or')}" if homes else ""


def _tidy_value(key: str, value: Any) -> Any:
    if key in _PIN_LISTS:
        return [_tidy_pin(pin) for pin in (value if isinstance(value, list) else [value])]
    if key in _PIN_KEYS:
        return _tidy_pin(value[0] if isinstance(value, list) and len(value) == 1 else value)
    if isinstance(value, str):
        return value.strip().lower() if key == "kind" else value.strip() or None
    return value


def _tidy_pin(pin: Any) -> Any:
    """Pinout charts write pin 17 as GPIO17 or BCM 17."""
    named = isinstance(pin, str) and re.fullmatch(r"(?ia)(?:gpio|bcm)?\s*(\d{1,3})", pin.strip())
    return int(named[1]) if named else pin


def _convert(tables: dict[str, dict[str, Any]]) -> Config:
    try:
        return msgspec.convert(tables, Config, strict=False)
    except msgspec.ValidationError as error:
        section, key = re.findall(r"`\$\.(\w+)\.(\w+)", str(error))[-1]
        choices = f": choose {listed(get_args(ReaderKind), 'or')}" if key == "kind" else ""
        raise _Mistake(explain(error) + choices, section, key) from None


def _uses_uart(reader: ReaderConfig) -> bool:
    return reader.kind in ("serial", "nfc") and reader.device in _UART_DEVICES


def _pins(box: BoxConfig) -> Iterator[tuple[str, int]]:
    yield from (("buttons", pin) for pin in box.buttons)
    yield from (("lamps", pin) for pin in box.lamps)
    if box.narrator_button is not None:
        yield "narrator_button", box.narrator_button


def _check_pins(config: Config) -> None:
    users = (
        dict.fromkeys(_UART_PINS, "the reader’s serial port") if _uses_uart(config.reader) else {}
    )
    for key, pin in _pins(config.box):
        if pin not in PINS:
            shown = pin if abs(pin) < 10**6 else "that long number"
            clause = (
                f"{quote(key)} cannot use pin {shown}: give GPIO (BCM) numbers from "
                f"{PINS[0]} to {PINS[-1]}, not positions on the header"
            )
            raise _Mistake(clause, "box", key)
        if users.get(pin) == quote(key):
            raise _Mistake(f"pin {pin} is in {quote(key)} twice", "box", key)
        if pin in users:
            raise _Mistake(f"pin {pin} is used by both {users[pin]} and {quote(key)}", "box", key)
        users[pin] = quote(key)


def _check_devices(config: Config) -> None:
    for section, key in (("reader", "device"), ("sound", "device"), ("sound", "folder")):
        if re.search(r"[\x00-\x1f]", getattr(getattr(config, section), key) or ""):
            raise _Mistake(f"{quote(key)} holds a character that cannot be typed", section, key)
    if (address := config.panel.address) and not _HOST.fullmatch(address):
        clause = f"{quote(address)} must be a bare host such as 10.42.0.1, with no http:// or port"
        raise _Mistake(clause, "panel", "address")


def _line_of(text: str, section: str | None, key: str | None) -> int | None:
    """tomllib keeps no positions, so the line is looked for again. An odd layout gets none."""
    wanted = [name for name in (section, key) if name is not None]
    heading: list[str] = []
    for number, line in enumerate(text.split("\n"), 1):
        if not (found := re.match(r"(\[*)([^#=\[\]]+)[=\]]", line.lstrip())):
            continue
        names = [_plain(name.strip(" \t\"'")) for name in found[2].split(".")]
        if found[1]:
            heading, names = names, []
        if (heading + names)[: len(wanted)] == wanted:
            return number
    return None
