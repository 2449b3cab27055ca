"""An SD card's boot partition, as a laptop sees it, and the order that it carries to the Pi."""

import hashlib
import re
import shutil
from pathlib import Path
from typing import Any

import msgspec
import yaml
from msgspec import Struct

from hardware.pi import firmware, installer
from hardware.pi.hotspot import Hotspot
from narrator.engine.errors import Malformed, Refusal
from narrator.files.text import MEGABYTE, read_text
from narrator.store.files import write_private

_CLOUD_CONFIG = "#cloud-config"
_ON_THE_PI = f"/{installer.CARD}"
HOOK = [
    *("systemd-run", "--no-block", "--unit=narrator-install"),
    f"--property=ConditionPathExists={_ON_THE_PI}/{installer.ORDER}",
    *("/usr/bin/python3", f"{_ON_THE_PI}/installer.py"),
]
"""cloud-init runs it at every boot, so an update needs only a new order."""


class Order(Struct, frozen=True):
    country: str
    hotspot: Hotspot
    pin: str
    set_pin: bool
    """Otherwise the box keeps the PIN that it has, which a phone may have changed."""
    build: str
    """A digest of the wheels, which names the folder that they are installed in."""


def read_order(file: Path) -> Order | None:
    try:
        return msgspec.json.decode(file.read_bytes(), type=Order)
    except (FileNotFoundError, msgspec.MsgspecError):
        return None


def digest(wheels: Path) -> str:
    contents = b"".join(wheel.read_bytes() for wheel in sorted(wheels.iterdir()))
    return hashlib.sha256(contents).hexdigest()[:12]


class Card:
    """Making one reads and checks all that `write` will change."""

    def __init__(self, folder: Path) -> None:
        _require_trixie(folder)
        self._folder = folder
        self._ours = folder / Path(installer.CARD).name
        self.installed = read_order(self._ours / installer.INSTALLED)
        self.latest = read_order(self._ours / installer.ORDER) or self.installed

        # The installer needs the console, and hides it again.
        options = firmware.console_shown(read_text(folder / firmware.KERNEL_OPTIONS))
        self._changes = {firmware.KERNEL_OPTIONS: options}
        if hooked := _with_hook(folder / "user-data"):
            # cloud-init reads no new user-data on a card that has booted, until this id changes.
            renamed = re.sub(r"(ds=nocloud\S*;i=[^;\s]+)", r"\1-narrator", options)
            self._changes = {firmware.KERNEL_OPTIONS: renamed, "user-data": hooked}

    def write(self, wheels: Path, order: Order) -> None:
        """The order goes last, so a card that is pulled out early installs nothing."""
        ours = self._ours / "wheels"
        short = _size(wheels) + MEGABYTE - _size(ours) - shutil.disk_usage(self._folder).free
        if short > 0:
            raise Refusal(
                f"The card is unchanged: it needs {short // MEGABYTE + 1} MB more room. "
                "Delete any files of your own from it."
            )
        (self._ours / installer.ORDER).unlink(missing_ok=True)
        # On FAT, macOS gives each file a hidden twin, which vanishes when the file does.
        shutil.rmtree(ours, ignore_errors=True)
        ours.mkdir(parents=True, exist_ok=True)
        for wheel in wheels.iterdir():
            write_private(ours / wheel.name, wheel.read_bytes())
        write_private(self._ours / "installer.py", Path(installer.__file__).read_bytes())
        for name, text in self._changes.items():
            write_private(self._folder / name, text.encode())
        write_private(self._ours / installer.ORDER, msgspec.json.encode(order))


def _require_trixie(folder: Path) -> None:
    if not (folder / firmware.KERNEL_OPTIONS).is_file():
        raise Malformed(
            f"{folder} is not a Pi’s boot partition, for it has no {firmware.KERNEL_OPTIONS}. "
            "Take the card out, put it back in, and name the drive called bootfs."
        )
    cure = "In Raspberry Pi Imager, write the newest Raspberry Pi OS Lite (64-bit)."
    if any(folder.glob("kernel7*.img")):
        raise Malformed(f"This card has a 32-bit system. {cure}")
    if not (folder / "user-data").is_file():
        raise Malformed(f"This card has no user-data, so its system is older than Trixie. {cure}")


def _with_hook(file: Path) -> str | None:
    """The file's text with our command added, or None if it has that already."""
    text = read_text(file).lstrip() or _CLOUD_CONFIG
    if text.partition("\n")[0].strip() != _CLOUD_CONFIG:
        raise Malformed(f"{file} must begin with the line {_CLOUD_CONFIG}, as Imager writes it.")
    try:
        settings = yaml.safe_load(text) or {}
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        cause = " ".join(str(error).replace('in "<unicode string>", ', "at ").split())
        raise Malformed(f"{file} is not valid YAML: {cause}") from None
    if not isinstance(settings, dict) or not isinstance(settings.get("bootcmd") or [], list):
        raise Malformed(f"{file} must hold keys and values, and any bootcmd must be a list.")
    commands = settings.get("bootcmd") or []
    if HOOK in commands:
        return None
    wanted = {**settings, "bootcmd": [*commands, HOOK]}
    # Adding to the end keeps every comment, but suits only the plain form that Imager writes.
    added = f"{text}\n{yaml.safe_dump({'bootcmd': [HOOK]})}"
    if "bootcmd" not in settings and _means(added, wanted):
        return added
    return f"{_CLOUD_CONFIG}\n{yaml.safe_dump(wanted, sort_keys=False)}"


def _means(text: str, settings: dict[str, Any]) -> bool:
    try:
        return bool(yaml.safe_load(text) == settings)
    except yaml.YAMLError:
        return False


def _size(folder: Path) -> int:
    return sum(file.stat().st_size for file in folder.glob("*"))
