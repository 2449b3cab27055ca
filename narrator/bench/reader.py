"""How soon a scan reaches the public view, and what a waiting reader costs."""

import os
import queue
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from hardware.box import Box
from narrator.bench.targets import Figure, percentile
from narrator.config import Config, ReaderConfig
from narrator.engine.installed import DEFAULT_GAME, GAMES
from narrator.engine.table import Table
from narrator.intake.intake import Intake
from narrator.show.stage import Stage
from narrator.status import StatusBoard
from narrator.store.journal import Journal

PLAYERS = 12
GAMES_PLAYED = 50
IDLE_SECONDS = 5
AT_MOST_MS = 5
AT_MOST_PERCENT = 2


class _Clock:
    """Jumps between games, so that the same cards are not taken to be lying on the reader."""

    now = 0.0

    def __call__(self) -> float:
        return self.now


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as opened:
        journal = opened.enter_context(closing(Journal(Path(folder, "games.sqlite3"))))
        table, clock = Table(journal), _Clock()
        stage = Stage(clock)
        table.published.add(lambda update: stage.present(update.view, update.fresh))
        intake = opened.enter_context(closing(Intake(table, stage)))

        with _terminal() as (scanner, path), _box(ReaderConfig("serial", path), intake, stage):
            waits = list(_scans(table, intake, clock, scanner))
            yield Figure("Scan to public view, p50", percentile(waits, 50), "ms")
            yield Figure("Scan to public view, p99", percentile(waits, 99), "ms", AT_MOST_MS)
            yield _idle("Serial reader")

        with _terminal() as (chip, path):
            threading.Thread(target=_be_an_empty_pn532, args=(chip,), daemon=True).start()
            with _box(ReaderConfig("nfc", path), intake, stage):
                yield _idle("PN532")

        with _box(ReaderConfig("keyboard", "Unplugged"), intake, stage, health="fault"):
            yield _idle("Unplugged reader")


@contextmanager
def _terminal() -> Iterator[tuple[int, str]]:
    far_end, near_end = os.openpty()
    try:
        yield far_end, os.ttyname(near_end)
    finally:
        os.close(near_end)
        os.close(far_end)


@contextmanager
def _box(reader: ReaderConfig, intake: Intake, stage: Stage, health: str = "ok") -> Iterator[None]:
    board = StatusBoard()
    with closing(Box(Config(reader=reader), intake, stage, board)) as box:
        box.start()
        yield
        if (part := board.get("reader")) is None or part.health != health:
            raise RuntimeError(f"The {reader.kind} reader was not measured in the state intended.")


def _scans(table: Table, intake: Intake, clock: _Clock, scanner: int) -> Iterator[float]:
    """From the last byte on the wire to the new view, with the journal synced in between."""
    game = GAMES[DEFAULT_GAME]
    hands = {
        face.hand: face.code for face in game.deck(table.shelves.of(game).get(None), PLAYERS, {})
    }
    published: queue.SimpleQueue[float] = queue.SimpleQueue()
    table.published.add(lambda _: published.put(time.perf_counter()))
    players = [str(seat) for seat in range(1, PLAYERS + 1)]
    for _ in range(GAMES_PLAYED):
        table.submit({"do": "new_game", "game": game.name, "players": players})
        clock.now += 60
        for code in hands.values():
            intake.scan(code)
        intake.wait()
        table.act(lambda match: game.on_advance(match.state))
        while not published.empty():
            published.get()
        clock.now += 60
        for code in hands.values():
            sent = time.perf_counter()
            os.write(scanner, f"{code}\r\n".encode())
            yield 1000 * (published.get(timeout=10) - sent)
            intake.wait()


def _idle(name: str) -> Figure:
    began, used = time.perf_counter(), time.process_time()
    time.sleep(IDLE_SECONDS)
    share = 100 * (time.process_time() - used) / (time.perf_counter() - began)
    return Figure(f"{name}, idle", share, "% of a core", AT_MOST_PERCENT)


def _be_an_empty_pn532(port: int) -> None:
    """Acknowledges each command, answers the two that set it up, and never sees a tag."""
    acknowledgement = bytes.fromhex("0000ff00ff00")
    answers = {
        b"\xd4\x14": bytes.fromhex("0000ff02fed5151600"),
        b"\xd4\x02": bytes.fromhex("0000ff06fad50332010607e800"),
        b"\xd4\x4a": b"",
    }
    try:
        while received := os.read(port, 256):
            for command, answer in answers.items():
                if command in received:
                    os.write(port, acknowledgement + answer)
    except OSError:
        return
