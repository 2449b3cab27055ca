"""The sounds, ready to play: the user's own where there are any, and otherwise ours."""

from collections.abc import Mapping
from functools import partial

import numpy as np
from numpy.typing import NDArray

from narrator.engine.faults import contained
from sounds.cache import Cache
from sounds.levels import faded, level, trimmed
from sounds.recipe import Recipe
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
        """Gets every sound, the slow music last. Returns the names of any that cannot be made."""
        cache = Cache()
        for name in sorted(RECIPES, key=lambda name: RECIPES[name].loops):
            with contained(f"The sound {name}"):
                if name in own:
                    self.add(name, own[name])
                else:
                    self._takes[name] = cache.get(name, partial(_made, RECIPES[name]))
        return [name for name in RECIPES if name not in self._takes]

    def add(self, name: str, own: Wave) -> None:
        """A user's sound is brought to the level of the one that it replaces."""
        recipe = RECIPES[name]
        wave = faded(own, 0.005, 0.005) if recipe.loops else trimmed(own)
        level(wave, recipe.loudness)
        self._takes[name] = [packed(wave)]

    def get(self, name: str, index: int = 0) -> Samples | None:
        takes = self._takes.get(name)
        return takes[index % len(takes)] if takes else None

    def music(self, name: str) -> Samples | None:
        """A game with no bed of its own gets the usual one."""
        return self.get(name if name in RECIPES else "music")


def _made(recipe: Recipe) -> list[Samples]:
    wave = recipe.make() if recipe.loops else trimmed(recipe.make())
    level(wave, recipe.loudness)
    steps = _SCALE[1:] if recipe.climbs else ()
    return [packed(wave), *(packed(faster(wave, 2 ** (step / 12))) for step in steps)]


def packed(wave: Wave) -> Samples:
    whole = np.empty(len(wave), dtype=np.int16)
    return np.multiply(wave, FULL_SCALE, out=whole, casting="unsafe")
