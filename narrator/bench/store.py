"""Whether the real program grows or slows as games pile up, or as their names are erased."""

import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from itertools import count, cycle, groupby, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from msgspec.structs import replace

from narrator.bench.performance import played_by_bots
from narrator.bench.program import Program, folder_on_disk, running
from narrator.bench.targets import Figure
from narrator.engine.installed import GAMES
from narrator.engine.table import Table
from narrator.status import StatusBoard
from narrator.store.folder import DataFolder
from narrator.store.journal import Journal, Row

STORED_GAMES = 1200
MANY_GAMES = 12_000
DIFFERENT_GAMES = 20
"""A large store repeats these under new names, since playing them all would take minutes."""
STARTS = 15
ERASURES = 10
EARLY, LATE = 12, 120
"""The numbers of games after which memory is compared."""
GAP = 0.004
"""Seconds between commands, so that the screen draws part of nearly every scene."""


def measure() -> Iterator[Figure]:
    yield from _memory()
    yield from _start_up()
    for games in (STORED_GAMES, MANY_GAMES):
        yield from _erasing(games)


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
    with (
        TemporaryDirectory() as empty,
        TemporaryDirectory() as full,
        TemporaryDirectory() as german,
    ):
        _fill(Path(full), STORED_GAMES)
        with closing(DataFolder(Path(german), StatusBoard())) as folder:
            Table(folder.journal).submit(next(_game(1)) | {"language": "de"})
        folders = empty, full, german
        turns = [[_time_to_answer(Path(data)) for data in folders] for _ in range(STARTS)]
    yield Figure("Start-up with an empty store", median(none for none, *_ in turns), "s")
    # Pair by pair, since a machine's speed drifts by more than the difference.
    ratio = median(many / none for none, many, _ in turns)
    yield Figure(f"With {STORED_GAMES:,} stored games, against that", ratio, "times", at_most=1.2)
    ratio = median(spoken / none for none, _, spoken in turns)
    yield Figure("With a game in German, against that", ratio, "times", at_most=1.1)


def _erasing(games: int) -> Iterator[Figure]:
    """One phone erases some games' names and then every name, while another plays."""
    paths = [f"/api/games/{number}/erase-names" for number in range(1, ERASURES + 1)]
    with folder_on_disk() as data:
        _fill(data, games)
        with running(data, "--headless") as program, ThreadPoolExecutor() as aside:
            token, waits = program.log_in(), list[float]()
            program.post("/api/commands", next(_game(games + 1)), token)
            with closing(HTTPConnection(program.web.host, program.web.port)) as web:
                erase = partial(Program(program.pid, web).post, value={}, token=token)
                erasure = aside.submit(list, map(erase, [*paths, "/api/games/erase-names"]))
                while not (waits and erasure.done()):
                    began = time.perf_counter()
                    program.post("/api/commands", {"do": "clear_hands"}, token)
                    waits.append(time.perf_counter() - began)
                    time.sleep(GAP)
                erasure.result()
            stopping = time.perf_counter()
        stopped = time.perf_counter() - stopping
    slowest = 1000 * max(waits)
    yield Figure(f"Slowest command while erasing {games:,} games", slowest, "ms", at_most=50)
    yield Figure(f"Shutdown after erasing {games:,} games", stopped, "s", at_most=3)


def _fill(data: Path, games: int) -> None:
    """Stores and backs up that many games."""
    with closing(Journal()) as samples, closing(DataFolder(data, StatusBoard())) as folder:
        table = Table(samples)
        for number in range(DIFFERENT_GAMES):
            for command in _game(number):
                table.submit(command)
        by_game = groupby(samples.rows(0, samples.length()), key=lambda row: row.game)
        played = [(list(rows), samples.names(game)) for game, rows in by_game]
        seqs = count(1)
        for game, (rows, names) in enumerate(islice(cycle(played), games), 1):
            folder.journal.restore(
                [_moved(row, next(seqs), game) for row in rows],
                [(game, number, f"Bot {game}-{number}") for number in names],
            )
        folder.back_up()


def _moved(row: Row, seq: int, game: int) -> Row:
    row = replace(row, seq=seq, game=game, id=f"stored-{seq}")
    return replace(row, checksum=row.expected_checksum())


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
