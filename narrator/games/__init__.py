"""The games. Their rules are pure: no clock, file, thread or global randomness."""

from typing import Any

from narrator.engine.errors import Refusal, listed, quote
from narrator.engine.game import Game
from narrator.games import capetown, panlids

_ALL: tuple[Game[Any], ...] = (capetown.GAME, panlids.GAME)

GAMES = {game.name: game for game in _ALL}
DEFAULT_GAME = _ALL[0]


def game_named(name: str) -> Game[Any]:
    if name not in GAMES:
        raise Refusal(f"There is no game called {quote(name)}: choose {listed(GAMES, 'or')}.")
    return GAMES[name]
