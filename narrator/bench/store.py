"""Whether the real program grows or slows as games pile up."""

import subprocess
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from narrator.bench.performance import played_by_bots
from narrator.bench.program import running
from narrator.bench.targets import Figure
from narrator.engine.installed import GAMES
from narrator.engine.table import Table
from narrator.status import StatusBoard
from narrator.store.folder import DataFolder

STORED_GAMES = 1200
STARTS = 15
EARLY, LATE = 12, 120
"""The numbers of games after which memory is compared."""
GAP = 0.004
"""Seconds between commands, so that the screen draws part of nearly every scene."""


def measure() -> Iterator[Figure]:
    yield from _memory()
    yield from _start_up()


def _memory() -> Iterator[Figure]:
    used = {}
    with TemporaryDirectory() as data, running(Path(data)) as program:
        token = program.log_in()
        for number in range(1, LATE + 1):
            for command in _game(number):
                program.post("/api/commands", command, token)
                time.sleep(GAP)
            used[number] = _resident_megabytes(program.pid)
    yield Figure(f"Memory of narrator run after {EARLY} games", used[EARLY], "MB", at_most=300)
    growth = used[LATE] / used[EARLY]
    yield Figure(f"After {LATE} games, against that", growth, "times", at_most=1.1)


def _start_up() -> Iterator[Figure]:
    with TemporaryDirectory() as empty, TemporaryDirectory() as full:
        with closing(DataFolder(Path(full), StatusBoard())) as folder:
            table = Table(folder.journal)
            for number in range(STORED_GAMES):
                for command in _game(number):
                    table.submit(command)
        turns = [(_time_to_answer(Path(empty)), _time_to_answer(Path(full))) for _ in range(STARTS)]
    yield Figure("Start-up with an empty store", median(none for none, _ in turns), "s")
    # Pair by pair, since a machine's speed drifts by more than the difference.
    ratio = median(many / none for none, many in turns)
    yield Figure(f"With {STORED_GAMES:,} stored games, against that", ratio, "times", at_most=1.2)


def _game(number: int) -> Iterator[dict[str, Any]]:
    """Ten bots' commands, with new names each time. Each kind of game takes its turn."""
    game = list(GAMES)[number % len(GAMES)]
    players = [f"Bot {number}-{seat}" for seat in range(1, 11)]
    for place, command in enumerate(played_by_bots(game, players, number)):
        yield {**command, "id": f"{number}-{place}"}


def _time_to_answer(data: Path) -> float:
    began = time.perf_counter()
    with running(data) as program:
        program.web.request("GET", "/api/public")
        program.web.getresponse().read()
        return time.perf_counter() - began


def _resident_megabytes(pid: int) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) / 1024
