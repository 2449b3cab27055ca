"""Has comics drawn one at a time, in a process of their own, and keeps the latest."""

import pickle
import threading
from contextlib import closing
from dataclasses import dataclass, field

from cachetools import LRUCache

from narrator.child import Child
from narrator.engine.errors import Refusal
from narrator.engine.faults import contained
from narrator.graphics import album
from narrator.printing.comics.issue import Edition, File, Issue

KEPT = 6
"""Editions, of about 3 MB each."""


@dataclass
class _Job:
    issue: Issue
    over: threading.Event = field(default_factory=threading.Event)
    edition: Edition | None = None


class Press:
    def __init__(self) -> None:
        self._jobs: LRUCache[int, _Job] = LRUCache(KEPT)
        self._lock, self._running = threading.Lock(), threading.Lock()
        self._unfinished = 0

    def edition(self, issue: Issue, patience: float, queue: bool = False) -> Edition | None:
        """None if it is not ready within `patience` seconds.

        While another is being drawn it is not even ordered, unless it may `queue`.
        """
        with self._lock:
            job = self._jobs.get(issue.number)
            if job is None or job.issue != issue:
                if self._unfinished and not queue:
                    return None
                job = self._jobs[issue.number] = _Job(issue)
                self._unfinished += 1
                threading.Thread(target=self._run, args=[job], name="press", daemon=True).start()
        if not job.over.wait(patience):
            return None
        if job.edition is None:
            with self._lock:
                self._jobs.pop(issue.number, None)
            raise Refusal("The comic could not be drawn. The game is safe: try again.")
        return job.edition

    def forget(self) -> None:
        with self._lock:
            self._jobs.clear()

    def _run(self, job: _Job) -> None:
        with self._running, contained("The press"):
            job.edition = _drawn(job.issue)
        with self._lock:
            self._unfinished -= 1
        job.over.set()


def _drawn(issue: Issue) -> Edition:
    with closing(Child(File, "narrator.printing.comics.printer", apart=False)) as printer:
        printer.send(pickle.dumps((issue, album.kept_in())))
        files = [printer.receive()]
        while not files[-1].last:
            files.append(printer.receive())
    pdf, png, *keepsakes = files
    return Edition(pdf, png, tuple(keepsakes))
