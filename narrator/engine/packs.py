"""A game may be played with packs: content of the narrator's own, each with a deck of cards."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any, Protocol, Self

from narrator.engine.game import Game


class Pack(Protocol):
    """What the shared parts may know of any game's pack."""

    @property
    def name(self) -> str: ...

    @property
    def deck(self) -> int: ...

    @property
    def blank(self) -> bool:
        """Whether players write on its cards."""

    @property
    def hands(self) -> tuple[int, ...]:
        """The numbers of the hands that it has cards for."""

    def with_hands(self, hands: Collection[int]) -> Self: ...


class Shelf:
    """One game's packs. This one has none; a game's `pack.shelf` may extend it."""

    def all(self) -> Sequence[Pack]:
        """The usual one is first."""
        return ()

    def get(self, name: str | None, language: str = "en") -> Pack | None:
        """By name, or for None the usual one in a language. With packs, other names are refused."""
        return None

    def find(self, file_or_name: str | None, language: str = "en") -> Pack | None:
        """For the command line, which may also give a file."""
        return None

    def photos(self) -> set[str]:
        """The names of the pictures that it needs."""
        return set()

    def offered(self, language: str) -> list[Pack]:
        """All of them, with the usual one for a language first."""
        return sorted(self.all(), key=lambda pack: pack is not self.get(None, language))

    def by_deck(self, deck: int) -> Pack | None:
        return next((pack for pack in self.all() if pack.deck == deck), None)


class Shelves:
    """Each game's shelf, read from the data folder when it is first needed."""

    def __init__(self, data: Path | None = None) -> None:
        self._data = data
        self._opened: dict[str, Shelf] = {}

    def of(self, game: Game[Any]) -> Shelf:
        if game.name not in self._opened:
            shelf = game.part("pack.shelf").open_shelf(self._data) if game.has("pack") else Shelf()
            self._opened.setdefault(game.name, shelf)
        return self._opened[game.name]
