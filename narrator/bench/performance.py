"""A game in memory, for a game's `bench` to stage its busiest scenes with."""

from typing import Any

from msgspec.structs import replace

from narrator.engine.table import Table
from narrator.show.stage import Show, Stage
from narrator.store.journal import Journal


class Performance:
    """Every act starts at time 0."""

    def __init__(self, game: str, seats: int, **options: Any) -> None:
        self.players = [f"Player number {seat}" for seat in range(1, seats + 1)]
        self.stage = Stage(clock=lambda: 0)
        self._journal = Journal()
        self._table = Table(self._journal, new_seed=lambda: 0)
        self._table.published.add(lambda update: self.stage.present(update.view, update.fresh))
        self.do("new_game", game=game, players=self.players, **options)

    def do(self, verb: str, **keys: Any) -> Show:
        self._table.submit({"do": verb, **keys})
        return replace(self.stage.show, cues=())

    def close(self) -> None:
        self._journal.close()
