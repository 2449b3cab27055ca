"""What many games add up to. It holds whole-number sums, so their order cannot change a figure."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt

from msgspec import Struct

from narrator.lab.bots import Result

Z = 1.959964
"""Standard errors on each side of a 95 % confidence interval."""


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float


@dataclass
class Tally:
    games: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    stalls: int = 0
    lengths: Counter[int] = field(default_factory=Counter)
    """How many games had each length."""
    idlers: Counter[int] = field(default_factory=Counter)
    """How many games had each number of players who never played a card."""
    durations: Counter[int] = field(default_factory=Counter)
    """How many games would take each number of seconds."""

    def count(self, result: Result) -> None:
        self.games += 1
        self.wins[result.winner] += 1
        self.stalls += result.stalled
        self.lengths[result.length] += 1
        self.idlers[result.idle] += 1
        self.durations[result.seconds] += 1

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.wins += other.wins
        self.stalls += other.stalls
        self.lengths += other.lengths
        self.idlers += other.idlers
        self.durations += other.durations


def share(count: int, games: int) -> Estimate:
    """Wilson's interval, which stays honest near none and near all."""
    centre = (count + Z**2 / 2) / (games + Z**2)
    spread = Z * sqrt(count * (games - count) / games + Z**2 / 4) / (games + Z**2)
    value = count / games
    return Estimate(value, min(value, max(centre - spread, 0)), max(value, min(centre + spread, 1)))


def mean(games_by_value: Counter[int], per: int = 1) -> Estimate:
    """Each game is one sample, because the players in a game are not independent."""
    games = games_by_value.total()
    total = sum(value * count for value, count in games_by_value.items())
    squares = sum(value**2 * count for value, count in games_by_value.items())
    variance = (games * squares - total**2) / (games * max(games - 1, 1))
    value, spread = total / games / per, Z * sqrt(variance / games) / per
    return Estimate(value, max(value - spread, 0), value + spread)
