"""The games that are installed. Each is an entry point, and is loaded when first asked for."""

from collections.abc import Iterator, Mapping
from importlib.metadata import entry_points
from typing import Any

from narrator.engine.errors import Refusal, quote
from narrator.engine.game import Game
from narrator.engine.words import listed

DEFAULT_GAME = "capetown"
"""It is offered first, and its title is on the screen until a game begins."""


class NotInstalled(Refusal):
    """No installed game has that name."""


class _Installed(Mapping[str, Game[Any]]):
    def __init__(self) -> None:
        self._entries = entry_points(group="narrator.games")
        self._names = sorted(self._entries.names, key=lambda name: (name != DEFAULT_GAME, name))
        self._loaded: dict[str, Game[Any]] = {}

    def __getitem__(self, name: str) -> Game[Any]:
        if name not in self._loaded:
            self._loaded[name] = self._entries[name].load()
        return self._loaded[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


GAMES = _Installed()


def game_named(name: str) -> Game[Any]:
    if name not in GAMES:
        raise NotInstalled(
            "There is no game called {name}: choose {choices}.",
            name=quote(name),
            choices=listed(GAMES, "or"),
        )
    return GAMES[name]
