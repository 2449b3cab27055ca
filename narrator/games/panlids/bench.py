"""Panlids' part in the benchmarks: its busiest scenes."""

from collections.abc import Iterator

from narrator.bench.performance import Performance
from narrator.games.panlids import GAME
from narrator.show.stage import Show


def busiest_shows() -> Iterator[tuple[Show, float]]:
    """A full table, every scene in the order of play, and how long to watch each act."""
    game = Performance(GAME.name, GAME.seats[-1], rules={"parley_seconds": 30})
    first, second, third = game.players[:3]
    for show in (
        game.stage.show,
        game.do("start", player=first),
        game.do("attack", player=first, target=second, card="shotgun", tokens=4),
        game.do("counter", player=second, card="machete", tokens=9),
        game.do("defend", player=first, card="pan_lid"),
        game.do("choose", player=first, next=first),
        game.do("attack", player=first, target=third, card="shotgun", tokens=12),
        game.do("die", player=third),
        game.do("resurrect", player=third),
        game.do("end"),
    ):
        yield show, show.act.length + 1
