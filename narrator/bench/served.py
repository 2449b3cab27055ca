"""The table, the server and the screen in a process of their own, with each frame timed."""

import gc
import os
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from multiprocessing import get_context
from multiprocessing.connection import Connection
from pathlib import Path

from narrator.bench.program import folder_on_disk
from narrator.config import ScreenConfig
from narrator.engine.table import Table
from narrator.intake.intake import Intake
from narrator.show.stage import Stage
from narrator.status import StatusBoard
from narrator.store.folder import DataFolder
from web.private.access import Access
from web.private.services import Services
from web.server import Server


@dataclass(frozen=True)
class Served:
    port: int
    token: str
    pipe: Connection

    def stop(self) -> tuple[list[float], float]:
        """When each frame began, on the monotonic clock, and the seconds that stopping took."""
        self.pipe.send("stop")
        frames, took = self.pipe.recv()
        return frames, took


@contextmanager
def served(sync_seconds: float = 0) -> Iterator[Served]:
    """`sync_seconds` is added to every write, as a slow card would add it."""
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    with folder_on_disk() as folder:
        child = context.Process(target=_serve, args=(theirs, folder, sync_seconds))
        child.start()
        theirs.close()
        try:
            port, token = ours.recv()
            yield Served(port, token, ours)
        finally:
            child.kill()
            child.join()


def _serve(pipe: Connection, data: Path, sync_seconds: float) -> None:
    board, stage, access = StatusBoard(), Stage(), Access(data)
    with ExitStack() as started:
        journal = started.enter_context(closing(DataFolder(data, board))).journal
        if sync_seconds:
            journal.written.add(lambda _: time.sleep(sync_seconds))
        table = Table(journal)
        table.published.add(lambda update: stage.present(update.view, update.fresh))
        intake = started.enter_context(closing(Intake(table, stage)))
        server = started.enter_context(closing(Server("127.0.0.1", 0)))
        server.start(
            Services(
                table=table,
                stage=stage,
                intake=intake,
                board=board,
                journal=journal,
                access=access,
            )
        )
        pipe.send((server.port, access.log_in(access.pin, "127.0.0.1")))
        frames = _draw_until_told(pipe, stage, board, intake)
        pipe.recv()
        stopping = time.monotonic()
    pipe.send((frames, time.monotonic() - stopping))


def _draw_until_told(
    pipe: Connection, stage: Stage, board: StatusBoard, intake: Intake
) -> list[float]:
    os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    from narrator.screen.window import Window

    gc.freeze()  # As `narrator run` does.
    stop = threading.Event()
    frames: list[float] = []

    def wait() -> None:
        pipe.poll(None)
        stop.set()

    threading.Thread(target=wait, daemon=True).start()
    Window(stage, board, ScreenConfig(), intake).run(stop, lambda: frames.append(time.monotonic()))
    return frames
