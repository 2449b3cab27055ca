"""Each game's scenes, by the game's name and then by the name that its script gives an act."""

from collections.abc import Mapping
from typing import Any

from narrator.screen import capetown, panlids
from narrator.screen.shot import Scene

SCENES: dict[str, Mapping[str, Scene[Any]]] = {
    "capetown": capetown.SCENES,
    "panlids": panlids.SCENES,
}
TITLE: Scene[Any] = capetown.TITLE
"""Shown while there is no game."""
