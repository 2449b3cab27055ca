"""Panlids' busiest scenes, for the screen's benchmark."""

from collections.abc import Iterator
from contextlib import closing
from typing import Any

from narrator.engine.table import Table
from narrator.games.capetown.pack.shelf import Shelf
from narrator.show.stage import Show, Stage
from narrator.store.journal import Journal

PLAYERS = [f"Player number {seat}" for seat in range(1, 13)]


def busiest_shows() -> Iterator[tuple[Show, float]]:
    """A full table, every scene in the order of play, and how long to watch each act."""
    first, second, third = PLAYERS[:3]
    commands: list[dict[str, Any]] = [
        {"do": "new_game", "game": "panlids", "players": PLAYERS, "rules": {"parley_seconds": 30}},
        {"do": "start", "player": first},
        {"do": "attack", "player": first, "target": second, "card": "shotgun", "tokens": 4},
        {"do": "counter", "player": second, "card": "machete", "tokens": 9},
        {"do": "defend", "player": first, "card": "pan_lid"},
        {"do": "choose", "player": first, "next": first},
        {"do": "attack", "player": first, "target": third, "card": "shotgun", "tokens": 12},
        {"do": "die", "player": third},
        {"do": "resurrect", "player": third},
        {"do": "end"},
    ]
    stage = Stage(clock=lambda: 0)
    with closing(Journal()) as journal:
        table = Table(journal, Shelf().get, new_seed=lambda: 0)
        table.published.add(lambda update: stage.present(update.view, update.fresh))
        for command in commands:
            table.submit(command)
            yield stage.show, stage.show.act.length + 1
