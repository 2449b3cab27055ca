"""Each game's bots, by the game's name."""

from random import Random
from typing import Any

from narrator.engine.game import Command, Game
from narrator.games.capetown import bots as capetown
from narrator.games.panlids import bots as panlids

TROUPES = {"capetown": capetown.TROUPE, "panlids": panlids.TROUPE}


def next_command(game: Game[Any], state: Any, rng: Random) -> Command | None:
    """What a mixed table of bots does next, or None once the game is over.

    It keeps nothing between calls, so a person may play or undo in between.
    """
    if state.phase == "over":
        return None
    troupe = TROUPES[game.name]
    lineup = troupe.lineup(len(state.players), Random(state.seed))
    return troupe.moves(state, lineup, rng)[0]
