"""What each game's bots provide."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, TypeVar

from msgspec import Struct

from narrator.engine.commands import Command
from narrator.engine.game import Game
from narrator.engine.installed import GAMES

T = TypeVar("T")

MIXED = "mixed"
"""In place of a style or a timing: one is drawn for each bot in each game."""

SLOT = 12 * 60
"""The seconds that a festival gives a quick game."""
BEFORE_PLAY = 120
"""Seconds allowed for teaching and dealing."""


class Lineup(Struct, frozen=True):
    """Who sits at the table in one game."""

    styles: tuple[str, ...]
    """By seat."""
    timing: str = ""
    """When the bot that is dealt the game's secret power uses it, if there is one."""


class Result(Struct, frozen=True):
    winner: str
    stalled: bool
    length: int
    """The number of cards played."""
    idle: int
    """The number of players who never played one."""
    seconds: int = 0
    """How long people might take over the same game, if the game has an estimate."""


@dataclass(frozen=True, kw_only=True)
class Bots:
    winners: dict[str, str]
    """Each value of the public view's `winner`, and its heading in a report."""
    can_stall: bool = False
    styles: tuple[str, ...]
    timings: tuple[str, ...] = ()
    moves: Callable[[Any, Lineup, Random], Sequence[Command]]
    """The next commands, at least one, for any state but `over`. Any tail may be left unplayed."""
    result: Callable[[Any], Result]

    def lineup(self, players: int, rng: Random, style: str = MIXED, timing: str = MIXED) -> Lineup:
        styles = rng.choices(self.styles, k=players) if style == MIXED else [style] * players
        if timing == MIXED:
            timing = pick(self.timings, rng) if self.timings else ""
        return Lineup(tuple(styles), timing)


def bots_of(game: str) -> Bots:
    bots: Bots = GAMES[game].part("bots").BOTS
    return bots


def next_command(game: Game[Any], state: Any, rng: Random) -> Command | None:
    """What a mixed table of bots does next, or None once the game is over.

    It keeps nothing between calls, so a person may play or undo in between.
    """
    if state.phase == "over":
        return None
    bots = bots_of(game.name)
    lineup = bots.lineup(len(state.players), Random(state.seed))
    return bots.moves(state, lineup, rng)[0]


def pick(items: Sequence[T], rng: Random) -> T:
    """`rng.choice`, at a third of the cost."""
    return items[int(rng.random() * len(items))]
