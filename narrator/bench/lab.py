"""The detective's speed, and the bots'."""

import time
import tracemalloc
from collections.abc import Iterator
from statistics import median

import numpy as np

from narrator.bench.targets import Figure
from narrator.games import GAMES
from narrator.games.capetown.pack.shelf import Shelf
from narrator.games.capetown.rules.detective import count_deals
from narrator.lab.plan import plan_trials
from narrator.lab.trials import Trial, available_cores, run_trials

SECONDS = 15
"""Roughly how long one core plays for in the comparison with two, which must also start up."""


def measure() -> Iterator[Figure]:
    yield Figure("Detective, 12 players", _solver_ms(12), "ms", at_most=20)
    yield Figure("Detective, 16 players", _solver_ms(16), "ms", at_most=1000)
    for game in GAMES.values():
        trials = plan_trials(game, Shelf().get, players="8", seed=0, styles="careless")
        rate = _games_a_second(trials, 2000, cores=1)
        yield Figure(f"Careless bots, {game.title}, one core", rate, "games/s", at_least=1000)
    if available_cores() > 1:
        one, two = (_games_a_second(trials, int(SECONDS * rate), cores) for cores in (1, 2))
        yield Figure("Bots on two cores, against one", two / one, "×", at_least=1.7)
    growth = _peak_memory(trials, 3000) / _peak_memory(trials, 300)
    yield Figure("Lab’s peak memory, for ten times the games", growth, "×", at_most=1.5)


def _solver_ms(players: int) -> float:
    """The slowest case, with nobody certain. Each is different, so that none is remembered."""
    times = []
    for pairs in np.random.default_rng().random((9, players, players)) < 0.8:
        start = time.perf_counter()
        count_deals(pairs)
        times.append(time.perf_counter() - start)
    return 1000 * median(times)


def _games_a_second(trials: list[Trial], games: int, cores: int) -> float:
    """Starting the workers is part of the time."""
    start = time.perf_counter()
    run_trials(trials, games, cores)
    return games / (time.perf_counter() - start)


def _peak_memory(trials: list[Trial], games: int) -> int:
    tracemalloc.start()
    try:
        run_trials(trials, games)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
