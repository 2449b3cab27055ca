"""Each game's scenes, by the game's name and then by the name that its script gives an act."""

from collections.abc import Mapping
from typing import Any

from narrator.games.capetown import scenes as capetown
from narrator.games.panlids import scenes as panlids
from narrator.screen.shot import Scene

SCENES: dict[str, Mapping[str, Scene[Any]]] = {
    "capetown": capetown.SCENES,
    "panlids": panlids.SCENES,
}
TITLE: Scene[Any] = capetown.TITLE
"""Shown while there is no game."""
_HOLDING_CARDS: dict[str | None, Scene[None]] = {"panlids": panlids.HOLDING_CARD}


def holding_card(game: str | None) -> Scene[None]:
    """A game with none of its own has the one that goes with the title."""
    return _HOLDING_CARDS.get(game, capetown.HOLDING_CARD)
