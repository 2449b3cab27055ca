"""The sounds, ready to play: the user's own where there are any, and otherwise ours."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from narrator.engine.faults import contained
from sounds.levels import faded, level, trimmed
from sounds.recipes import RECIPES
from sounds.synth import Wave, faster

Samples = NDArray[np.int16]
"""Half the memory of a wave, which counts on a Pi."""
FULL_SCALE = 32767

_SCALE = (0, 2, 4, 5, 7, 9, 11, 12)


class SampleBank:
    def __init__(self) -> None:
        self._takes: dict[str, list[Samples]] = {}

    def stock(self, own: Mapping[str, Wave]) -> list[str]:
        """Makes every sound, and returns the names of any that could not be made."""
        for name in RECIPES:
            with contained(f"The sound {name}"):
                self.add(name, own.get(name))
        return [name for name in RECIPES if name not in self._takes]

    def add(self, name: str, own: Wave | None = None) -> None:
        """A user's sound is brought to the level of the one that it replaces."""
        recipe = RECIPES[name]
        if own is None:
            wave = recipe.make() if recipe.loops else trimmed(recipe.make())
        else:
            wave = faded(own, 0.005, 0.005) if recipe.loops else trimmed(own)
        level(wave, recipe.loudness)
        steps = _SCALE[1:] if recipe.climbs and own is None else ()
        takes = [wave, *(faster(wave, 2 ** (step / 12)) for step in steps)]
        self._takes[name] = [packed(take) for take in takes]

    def get(self, name: str, index: int = 0) -> Samples | None:
        takes = self._takes.get(name)
        return takes[index % len(takes)] if takes else None

    def music(self, name: str) -> Samples | None:
        """A game with no bed of its own gets the usual one."""
        return self.get(name if name in RECIPES else "music")


def packed(wave: Wave) -> Samples:
    whole = np.empty(len(wave), dtype=np.int16)
    return np.multiply(wave, FULL_SCALE, out=whole, casting="unsafe")
