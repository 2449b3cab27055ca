"""Our changes to the two files that a Pi's firmware reads, each as a function of their text."""

import re

KERNEL_OPTIONS = "cmdline.txt"
SETTINGS = "config.txt"

NO_CONSOLE = "fbcon=map:9"
"""Sends the console to a screen that does not exist. Otherwise the kernel's and systemd's
messages are projected whenever the game is not drawing, as at boot or after a crash."""

_FULL_USB_CURRENT = """
# narrator: on a power bank, a Pi 5 would give all of its USB sockets together only 600 mA.
[pi5]
usb_max_current_enable=1
[all]
"""


def console_hidden(options: str) -> str:
    """Only the first line counts."""
    first, *others = console_shown(options).split("\n")
    return "\n".join([f"{first.rstrip()} {NO_CONSOLE}", *others])


def console_shown(options: str) -> str:
    return re.sub(rf" *(?<!\S){NO_CONSOLE}(?!\S)", "", options)


def full_usb_current(settings: str) -> str:
    """Someone who has set it, either way, keeps their choice."""
    if re.search(r"(?m)^\s*usb_max_current_enable\s*=", settings):
        return settings
    return settings + _FULL_USB_CURRENT


def usual_usb_current(settings: str) -> str:
    return settings.replace(_FULL_USB_CURRENT, "")
