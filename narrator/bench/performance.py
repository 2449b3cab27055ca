"""Games in memory: by bots, or staged by a game's `bench` for its busiest scenes."""

from collections.abc import Iterator
from random import Random
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from narrator.engine.table import Table
from narrator.engine.words import spoken
from narrator.lab.bots import next_command
from narrator.show.stage import Show, Stage
from narrator.store.journal import Journal


def played_by_bots(game: str, players: list[str], seed: int) -> Iterator[dict[str, Any]]:
    table, rng = Table(Journal()), Random(seed)
    command = {"do": "new_game", "game": game, "players": players, "seed": seed}
    while command and (match := table.submit(command).match):
        yield command
        command = to_builtins(next_command(match.game, match.state, rng))


class Performance:
    """Every act starts at time 0, and the room's language is the one being spoken."""

    def __init__(self, game: str, seats: int, **options: Any) -> None:
        self.players = [f"Player number {seat}" for seat in range(1, seats + 1)]
        self.stage = Stage(clock=lambda: 0)
        self._table = Table(Journal(), new_seed=lambda: 0)
        self._table.published.add(lambda update: self.stage.present(update.view, update.fresh))
        self.do("new_game", game=game, players=self.players, language=spoken().code, **options)

    def do(self, verb: str, **keys: Any) -> Show:
        self._table.submit({"do": verb, **keys})
        return replace(self.stage.show, cues=())
