"""How a built-in sound is made, and how loud it is beside the others."""

from collections.abc import Callable
from dataclasses import dataclass

from sounds.synth import Wave

QUIET, PLAIN, LOUD, LOUDEST = -21.0, -17.0, -14.0, -9.5
BED = -23.0


@dataclass(frozen=True)
class Recipe:
    make: Callable[[], Wave]
    loudness: float = PLAIN
    climbs: bool = False
    """It goes a step up the scale with each index of its beat."""
    loops: bool = False
