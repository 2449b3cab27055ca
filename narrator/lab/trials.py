"""Plays many games, on as many cores as there are."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from multiprocessing import get_context
from pathlib import Path
from random import Random

from msgspec import Struct

from narrator.engine.commands import Command, NewGame
from narrator.engine.installed import GAMES
from narrator.files.records import write_record
from narrator.lab.bots import MIXED, bots_of
from narrator.lab.tally import Tally

BATCH = 100
"""Games in one piece of work: enough to outweigh the handing over, few enough to stop at once."""


class Trial(Struct, frozen=True):
    """One table, to be played many times."""

    label: str
    new_game: NewGame
    """Prepared. Its seed and a game's number decide everything in that game."""
    style: str = MIXED
    timing: str = MIXED


class _Batch(Struct, frozen=True):
    place: int
    trial: Trial
    numbers: range
    record_names: str | None
    """The start of each record's path."""


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_trials(
    trials: Sequence[Trial],
    games: int,
    cores: int = 1,
    records: Path | None = None,
    played: Callable[[int], object] = lambda games: None,
) -> list[Tally]:
    """A tally of `games` games for each trial. `played` is told of each batch."""

    def names(place: int, trial: Trial) -> str | None:
        row = f"-row{place + 1}" if len(trials) > 1 else ""
        return str(records / f"{trial.new_game.game}{row}") if records else None

    batches = (
        _Batch(place, trial, range(first, min(first + BATCH, games + 1)), names(place, trial))
        for place, trial in enumerate(trials)
        for first in range(1, games + 1, BATCH)
    )
    workers = min(cores, games * len(trials) // BATCH)
    tallies = [Tally() for _ in trials]
    for place, tally in _in_parallel(batches, workers) if workers > 1 else map(_play, batches):
        tallies[place].add(tally)
        played(tally.games)
    return tallies


def _in_parallel(batches: Iterator[_Batch], workers: int) -> Iterator[tuple[int, Tally]]:
    """Ctrl-C is for the parent to handle, which then ends the workers."""
    with get_context("spawn").Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(_play, batches)


def _play(batch: _Batch) -> tuple[int, Tally]:
    trial, new_game, tally = batch.trial, batch.trial.new_game, Tally()
    game, bots = GAMES[new_game.game], bots_of(new_game.game)
    opening = game.start(new_game)
    for number in batch.numbers:
        rng = Random(f"{new_game.seed}/{number}")
        lineup = bots.lineup(len(new_game.players), rng, trial.style, trial.timing)
        state = opening
        record: list[Command] = [new_game]
        while state.phase != "over":
            commands = bots.moves(state, lineup, rng)
            record += commands
            for command in commands:
                state = game.apply(state, command)
        tally.count(bots.result(state))
        if batch.record_names:
            Path(f"{batch.record_names}-{number:06}.jsonl").write_bytes(write_record(record))
    return batch.place, tally
