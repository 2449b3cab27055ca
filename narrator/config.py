"""The configuration file. Every key is optional."""

import tomllib
from pathlib import Path
from typing import Literal

import msgspec

from narrator.games.errors import Malformed, explain
from narrator.text import read_text


class _Section(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class BoxConfig(_Section, frozen=True):
    buttons: tuple[int, ...] = ()
    """BCM pins: one is a shared button, several are one a seat."""
    lamps: tuple[int, ...] = ()


class ReaderConfig(_Section, frozen=True):
    kind: Literal["none", "keyboard", "serial", "camera", "nfc"] = "none"
    device: str | None = None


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


def read_config(path: Path) -> Config:
    try:
        return msgspec.convert(tomllib.loads(read_text(path)), Config)
    except tomllib.TOMLDecodeError as error:
        raise Malformed(f"{path} is not valid TOML: {error}.") from None
    except msgspec.ValidationError as error:
        raise Malformed(f"In {path}, {explain(error)}.") from None
