"""Keeps our own sounds from one start to the next, since making them takes a Pi many seconds."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from narrator.engine.installed import GAMES

Takes = list[NDArray[np.int16]]


class Cache:
    """A sound that is missing, damaged or made by other code is made again."""

    def __init__(self) -> None:
        self._folder = user_cache_path("narrator", appauthor=False) / "sounds"
        folders = Path(__file__).parent, *(game.folder for game in GAMES.values())
        code = (path.read_bytes() for folder in folders for path in sorted(folder.rglob("*.py")))
        self._edition = hashlib.sha256(b"".join(code)).hexdigest()

    def get(self, name: str, make: Callable[[], Takes]) -> Takes:
        path = self._folder / f"{name}.npz"
        # Each part of the archive has a checksum, so a file cut short by the power fails here.
        with suppress(Exception), path.open("rb") as file:
            edition, *takes = np.load(file).values()
            if edition.item() == self._edition:
                return list(takes)
        takes = make()
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            np.savez(path, self._edition, *takes)
        return takes
