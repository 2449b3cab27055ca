"""The packs that a narrator can choose from."""

import tomllib
from functools import cache
from importlib.resources import files
from pathlib import Path

import msgspec

from narrator.games.content import Pack
from narrator.games.errors import Refusal, quote
from narrator.games.names import fold


@cache
def built_in() -> Pack:
    text = (files("narrator.packs") / "builtin/capetown.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text), Pack)


class Shelf:
    """The built-in packs, and the narrator's own in `folder`."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder

    def all(self) -> tuple[Pack, ...]:
        return (built_in(),)

    def get(self, name: str | None) -> Pack:
        if name is None:
            return built_in()
        for pack in self.all():
            if fold(pack.name) == fold(name):
                return pack
        raise Refusal(f"There is no pack called {quote(name)}.")

    def by_deck(self, deck: int) -> Pack | None:
        return next((pack for pack in self.all() if pack.deck == deck), None)
