"""What the player and its speaker process say to each other, as lines of JSON."""

from typing import Literal

from msgspec import Struct

from sounds.sheet import Sheet

FAULT = "fault: "
"""Starts a line from the speaker that is no JSON, but is for the log."""
PREPARING = 120
"""The most seconds that making the sounds may take, on a busy Pi."""


class Setup(Struct, frozen=True):
    """The speaker's first line."""

    device: str | None
    folder: bytes
    """The user's sounds. A path need not be valid text."""
    expected: bool
    """A folder that the user named should be there. The usual one need not be."""


class Update(Struct, frozen=True):
    """Every later line."""

    sheet: Sheet
    clock_offset: float = 0
    """The stage's clock less the monotonic one, which both processes can read."""


class Status(Struct, frozen=True):
    """The speaker's answer. While it plays it repeats this, as a sign of life."""

    state: Literal["preparing", "opening", "playing", "stale", "no_device", "unplugged", "failed"]
    """It leaves after any of the last four. `stale` means that the user's files have changed."""
    detail: str = ""
    """The device's name, or why there is none."""
    devices: tuple[str, ...] = ()
    own: int = 0
    """How many sounds are the user's."""
    problems: tuple[str, ...] = ()
