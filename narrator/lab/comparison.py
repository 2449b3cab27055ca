"""A table's rules beside the written ones, played by bots while the show goes on.

The bots have a process of their own, so that no frame or command waits for the interpreter.
"""

import os
import sys
import threading
import time
from contextlib import closing, suppress
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from narrator.child import Child, tell_parent
from narrator.engine.installed import GAMES
from narrator.engine.match import prepare
from narrator.engine.packs import Shelves
from narrator.lab.results import Figures, figures
from narrator.lab.tally import Tally
from narrator.lab.trials import Trial, run_trials

PATIENCE = 40.0
"""Seconds, after which a slow machine or a large table makes do with fewer games."""
_BATCH = 20


class Question(Struct, frozen=True):
    game: str
    players: int
    rules: dict[str, Any]
    games: int
    """Under each set of rules."""


class Answer(Struct, frozen=True):
    """So far."""

    figures: tuple[Figures, ...] = ()
    """Under the written rules, and then under the table's."""
    done: bool = False
    failed: bool = False


class Comparison:
    """It works on one question at a time, and keeps the latest answer."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._question: Question | None = None
        self._answer = Answer()
        self._child: Child[Answer] | None = None

    def ask(self, question: Question) -> Answer:
        """Answers at once. Ask again for more; after a failure, that begins anew."""
        with self._lock:
            if question != self._question:
                if self._child:
                    self._child.kill()
                child = Child(Answer, __name__, msgspec.json.encode(question).decode(), apart=False)
                self._question, self._answer, self._child = question, Answer(), child
                threading.Thread(
                    target=self._listen, args=(child,), name="lab", daemon=True
                ).start()
            elif self._answer.failed:
                self._question = None
            return self._answer

    def _listen(self, child: Child[Answer]) -> None:
        answer = Answer()
        with closing(child):
            while not answer.done:
                try:
                    answer = child.receive()
                except ChildProcessError:
                    answer = replace(answer, done=True, failed=True)
                with self._lock:
                    if child is self._child:
                        self._answer = answer


def _answer(question: Question) -> None:
    game, stop = GAMES[question.game], time.monotonic() + PATIENCE
    names = tuple(f"Bot {seat}" for seat in range(1, question.players + 1))
    requests = [game.new_game(game.name, names, rules=rules) for rules in ({}, question.rules)]
    openings = [prepare(request, Shelves(), 0) for request in requests]
    tallies, done = [Tally(), Tally()], False
    while not done:
        trials = [Trial("", replace(opening, seed=tallies[0].games)) for opening in openings]
        for tally, batch in zip(tallies, run_trials(trials, _BATCH), strict=True):
            tally.add(batch)
        done = tallies[0].games >= question.games or time.monotonic() > stop
        tell_parent(Answer(tuple(map(figures, trials, tallies)), done))


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(19)
    with suppress(OSError):  # narrator has stopped
        _answer(msgspec.json.decode(sys.argv[1], type=Question))
