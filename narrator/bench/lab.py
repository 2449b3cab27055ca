"""The bots' speed, and any figures of a game's own."""

import time
import tracemalloc
from collections.abc import Iterator

from narrator.bench.targets import Figure
from narrator.engine.installed import GAMES
from narrator.lab.bots import bots_of
from narrator.lab.plan import plan_trials
from narrator.lab.trials import Trial, available_cores, run_trials

GAMES_TIMED = 2000
GAMES_WEIGHED = 300
SECONDS = 15
"""Roughly how long one core plays for in the comparison with two, which must also start up."""


def measure() -> Iterator[Figure]:
    for game in GAMES.values():
        if game.has("bench"):
            yield from getattr(game.part("bench"), "figures", tuple)()
        trials = plan_trials(game, players="8", seed=0, styles=bots_of(game.name).styles[0])
        rate = _games_a_second(trials, GAMES_TIMED, cores=1)
        yield Figure(f"Careless bots, {game.title}, one core", rate, "games/s", at_least=1000)
    if available_cores() > 1:
        one, two = (_games_a_second(trials, int(SECONDS * rate), cores) for cores in (1, 2))
        yield Figure("Bots on two cores, against one", two / one, "×", at_least=1.7)
    growth = _peak_memory(trials, 10 * GAMES_WEIGHED) / _peak_memory(trials, GAMES_WEIGHED)
    yield Figure("Lab’s peak memory, for ten times the games", growth, "×", at_most=1.5)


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
