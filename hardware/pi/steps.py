"""Setting up and removing, as lists of steps: a dry run shows the very steps that a run takes."""

import compileall
import os
import re
import shlex
import shutil
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from hardware.machine import Machine
from hardware.pi import firmware
from hardware.pi.hotspot import PROFILE, Hotspot
from hardware.pi.service import (
    CACHE,
    NO_MODEM,
    NO_MODEM_RULE,
    SHUTDOWN_RULE,
    UNIT,
    Account,
    shutdown_rule,
    unit,
)
from hardware.pi.wheels import OUR_FOLDERS
from narrator.engine.errors import Refusal
from narrator.files.text import read_text
from narrator.store.files import write_private

PACKAGES = (
    *("python3-lgpio", "python3-evdev"),
    *("network-manager", "dnsmasq-base", "polkitd", "alsa-utils"),
    *("libdrm2", "libgbm1", "libegl1", "libgl1", "libgles2", "libgl1-mesa-dri"),
    *("fontconfig", "fonts-noto-core", "fonts-wqy-microhei"),
)
ADDED_PACKAGES = "/var/lib/narrator-packages"
"""Those that the set-up installed, so that removing it lets go of no others."""
CREW_CARD = "crew-card.pdf"
KERNEL_OPTIONS = f"/boot/firmware/{firmware.KERNEL_OPTIONS}"
FIRMWARE_SETTINGS = f"/boot/firmware/{firmware.SETTINGS}"


class Step(NamedTuple):
    words: str
    take: Callable[[], object]
    text: str = ""
    """What it writes, with no secret in it."""
    cure: str = "Put that right, then try again."


def require_a_pi(machine: Machine) -> None:
    if not machine.is_pi:
        raise Refusal(
            "This is not a Raspberry Pi, so nothing was changed. --dry-run shows what would be."
        )
    if not os.access(machine.path("/etc"), os.W_OK):
        raise Refusal("Changing the Pi’s set-up needs root: run the same command with sudo.")


def setting_up(
    machine: Machine, account: Account, python: str, hotspot: Hotspot, country: str | None
) -> Iterator[Step]:
    """Nothing is started, since the hotspot would cut off the login that is running this."""
    if missing := [name for name in PACKAGES if name not in _installed(machine)]:
        added = sorted({*machine.read(ADDED_PACKAGES).split(), *missing})
        yield _apt_get(machine, "update")
        yield _write(machine, ADDED_PACKAGES, "".join(f"{name}\n" for name in added))
        yield _apt_get(machine, "install", "--yes", "--no-install-recommends", *missing)
    if country:
        yield _run(machine, "raspi-config", "nonint", "do_wifi_country", country)
    yield _edit(machine, KERNEL_OPTIONS, "hide the console", firmware.console_hidden)
    yield _edit(machine, FIRMWARE_SETTINGS, "give USB its full current", firmware.full_usb_current)
    yield Step("Compile narrator’s Python", partial(_compile, machine))
    yield Step(f"Make {account.data}", partial(_make_data_folder, machine, account))
    yield _write(machine, PROFILE, hotspot.profile(), secret=hotspot.password)
    yield _write(machine, SHUTDOWN_RULE, shutdown_rule(account))
    yield _write(machine, NO_MODEM_RULE, NO_MODEM)
    yield _write(machine, UNIT, unit(machine, account, python))
    yield _run(machine, "systemctl", "daemon-reload")
    yield _run(machine, "systemctl", "enable", "narrator.service")


def removing(machine: Machine, account: Account) -> Iterator[Step]:
    """Games, packs and the configuration are the user's, and stay."""
    if machine.read(UNIT):
        yield _run(machine, "systemctl", "disable", "--now", "narrator.service")
    installed = _installed(machine)
    if added := [name for name in machine.read(ADDED_PACKAGES).split() if name in installed]:
        yield _run(machine, "apt-mark", "auto", *added)
    for file, purpose, change in (
        (KERNEL_OPTIONS, "show the console", firmware.console_shown),
        (FIRMWARE_SETTINGS, "limit USB’s current", firmware.usual_usb_current),
    ):
        if machine.read(file):
            yield _edit(machine, file, purpose, change)
    card = account.data / CREW_CARD
    for path in (UNIT, SHUTDOWN_RULE, NO_MODEM_RULE, PROFILE, ADDED_PACKAGES, card):
        yield Step(f"Delete {path}", partial(machine.path(path).unlink, missing_ok=True))
    yield Step(f"Delete {CACHE}", partial(shutil.rmtree, machine.path(CACHE), ignore_errors=True))
    yield _run(machine, "systemctl", "daemon-reload")


def hand_over(path: Path, account: Account) -> None:
    """Gives the user a file or folder that root has made for them."""
    os.chown(path, account.uid, account.gid, follow_symlinks=False)


def _run(machine: Machine, *command: str) -> Step:
    return Step(f"Run {shlex.join(command)}", partial(machine.run, *command))


def _apt_get(machine: Machine, *arguments: str) -> Step:
    cure = "The Pi needs the internet this once: plug in a network cable, or check its Wi-Fi."
    return _run(machine, "apt-get", *arguments)._replace(cure=cure)


def _write(machine: Machine, path: str, text: str, secret: str | None = None) -> Step:
    def write() -> None:
        file = machine.path(path)
        file.parent.mkdir(parents=True, exist_ok=True)
        write_private(file, text.encode())
        if secret is None:
            file.chmod(0o644)

    return Step(f"Write {path}", write, text.replace(secret, "(secret)") if secret else text)


def _edit(machine: Machine, path: str, purpose: str, change: Callable[[str], str]) -> Step:
    def edit() -> None:
        """Reads the file only now, since raspi-config may have just changed it."""
        if not machine.read(path):
            raise Refusal(f"{path} cannot be read: this needs Raspberry Pi OS.")
        text = read_text(machine.path(path))
        if change(text) != text:
            _write(machine, path, change(text)).take()

    return Step(f"Edit {path} to {purpose}", edit)


def _compile(machine: Machine) -> None:
    """The service cannot write beside the code, so it would compile all of it at every start."""
    for folder in OUR_FOLDERS:
        compileall.compile_dir(machine.path(folder), quiet=2)


def _make_data_folder(machine: Machine, account: Account) -> None:
    folder = machine.path(account.home)
    for name in account.data.relative_to(account.home).parts:
        folder /= name
        if not folder.exists():
            folder.mkdir(mode=0o700)
            hand_over(folder, account)


def _installed(machine: Machine) -> set[str]:
    """From dpkg's own list, so that repeating the set-up needs no internet."""
    return {
        name
        for entry in machine.read("/var/lib/dpkg/status").split("\n\n")
        if re.search(r"(?m)^Status: \w+ ok installed$", entry)
        for name in re.findall(r"(?m)^Package: (\S+)$", entry)
    }
