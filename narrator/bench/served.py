"""The whole venue in a process of its own, with each frame timed."""

import gc
import os
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from multiprocessing import get_context
from multiprocessing.connection import Connection
from pathlib import Path

from narrator.bench.program import PIN, Program, folder_on_disk
from narrator.cli.venue import Venue
from narrator.config import ScreenConfig
from narrator.screen.window import Window


@dataclass(frozen=True)
class Served(Program):
    pipe: Connection

    def stop(self) -> tuple[list[float], float]:
        """When each frame began, on the monotonic clock, and the seconds that stopping took."""
        self.pipe.send("stop")
        frames, took = self.pipe.recv()
        return frames, took


@contextmanager
def served(sync_seconds: float = 0) -> Iterator[Served]:
    """`sync_seconds` is added to every command, as a slow card would add it."""
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    with folder_on_disk() as folder:
        child = context.Process(target=_serve, args=(theirs, folder, sync_seconds))
        child.start()
        theirs.close()
        try:
            with closing(HTTPConnection(ours.recv(), timeout=30)) as web:
                yield Served(child.pid or 0, web, ours)
        finally:
            child.kill()
            child.join()


def _serve(pipe: Connection, data: Path, sync_seconds: float) -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    frames: list[float] = []
    with Venue(data, None, "127.0.0.1", 0, PIN) as venue:

        def tick() -> None:
            frames.append(time.monotonic())
            if pipe.poll():
                venue.stop.set()

        venue.table.changed.add(lambda _: time.sleep(sync_seconds))
        gc.freeze()  # As `narrator run` does.
        pipe.send(venue.address.removeprefix("http://"))
        Window(venue.stage, venue.board, ScreenConfig(), venue.intake).run(venue.stop, tick)
    pipe.send((frames, time.monotonic() - frames[-1]))
