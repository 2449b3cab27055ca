"""From a command to the room, over loopback, with the real rules and the journal synced."""

import json
import selectors
import socket
import struct
import time
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import count, islice, pairwise
from random import Random
from typing import Any, cast

import msgspec

from narrator.bench.figures import Figure, percentile
from narrator.bench.served import Served, served
from narrator.lab.bots import next_command
from narrator.packs.shelf import Shelf
from narrator.store.journal import Journal
from narrator.table import Table

WARM_UP = 10
COMMANDS = 300
GAP = 0.015
"""Seconds from one command to the next."""
PLAYING_GAP = 0.04
"""The same, beside the screen. It is still many times faster than people play."""
SLOW_SYNC = 0.05
DROPPED = 2 / 60
"""A frame that lasts this long has cost the next its turn."""
PATIENCE = 30


def measure() -> Iterator[Figure]:
    yield from to_twelve_listeners()
    yield from _in_a_crowd()
    yield from _on_a_slow_disk()


def to_twelve_listeners() -> Iterator[Figure]:
    with served() as server, Room(server) as room:
        room.listen(12)
        times = [heard for _, heard in room.play(COMMANDS, GAP)]
    for percent in (50, 99):
        name = f"Command to the last of 12 listeners, p{percent}"
        yield Figure(name, 1000 * percentile(times, percent), "ms")


def _in_a_crowd() -> Iterator[Figure]:
    with served(screen=True) as server, Room(server) as room:
        list(room.play(COMMANDS, PLAYING_GAP))
        usual_rate = room.frame_rate(server.stop()[0])
    with served(screen=True) as server, Room(server) as room:
        room.listen(90)
        for _ in range(30):
            room.stall()
            room.vanish()
        times = [answered for answered, _ in room.play(COMMANDS, PLAYING_GAP)]
        frames, stopping = server.stop()
    name = "Answer with 150 listeners, 30 stalled and 30 vanished"
    yield Figure(f"{name}, p50", 1000 * percentile(times, 50), "ms")
    yield Figure(f"{name}, p99", 1000 * percentile(times, 99), "ms", at_most=50)
    kept = room.frame_rate(frames) / usual_rate
    yield Figure("Frame rate meanwhile, against no listeners", kept, "times", at_least=0.95)
    yield Figure("Shutdown with those streams open", stopping, "s", at_most=3)


def _on_a_slow_disk() -> Iterator[Figure]:
    """Only frames begun during a sync count: a new scene's first, after it, is the screen's own."""
    with served(screen=True, sync_seconds=SLOW_SYNC) as server, Room(server) as room:
        room.listen(12)
        list(room.play(COMMANDS // 5, 2 * SLOW_SYNC))
        frames, _ = server.stop()
    lengths = [
        ended - began
        for began, ended in pairwise(frames)
        if any(sent <= began < sent + 0.9 * SLOW_SYNC for sent in room.sent)
    ]
    dropped = sum(length >= DROPPED for length in lengths)
    yield Figure("Dropped while a disk takes 50 ms to sync", dropped, "frames", at_most=0)


def _commands() -> Iterator[dict[str, Any]]:
    """Whole games of Capetown for twelve bots, one after another."""
    table, players = Table(Journal(), Shelf().get), [f"Player {seat}" for seat in range(1, 13)]
    for seed in count():
        rng = Random(seed)
        command = {"do": "new_game", "game": "capetown", "players": players, "seed": seed}
        while command:
            yield command
            if match := table.submit(command).match:
                command = msgspec.to_builtins(next_command(match.game, match.state, rng))


class Room(ExitStack):
    """A narrator and an audience, on bare sockets so that the client's own cost stays small."""

    def __init__(self, server: Served) -> None:
        super().__init__()
        self._server = server
        self._selector = self.enter_context(selectors.DefaultSelector())
        self._narrator = self._connect()
        self._unread: dict[socket.socket, bytes] = {}
        self.sent: list[float] = []
        """When each measured command left, on the monotonic clock."""
        self._selector.register(self._narrator, selectors.EVENT_READ)

    def listen(self, listeners: int) -> None:
        for _ in range(listeners):
            listener = self._stream()
            self._selector.register(listener, selectors.EVENT_READ)
            self._unread[listener] = b""
            while self._read_view(listener) is None:
                pass

    def stall(self) -> None:
        """A listener who never reads, and a request that never ends."""
        self._stream().setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        self._connect().sendall(b"GET /api/public HTTP/1.1\r\nHost: ")

    def vanish(self) -> None:
        """A listener who goes without a goodbye."""
        listener = self._stream()
        listener.recv(1)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        listener.close()

    def play(self, commands: int, gap: float) -> Iterator[tuple[float, float]]:
        """For each command, the seconds until it was answered and until everyone had heard."""
        script = [self._request(command) for command in islice(_commands(), WARM_UP + commands)]
        time.sleep(0.5)
        for number, request in enumerate(script):
            sent = time.monotonic()
            answered, heard = self._send(request)
            if number >= WARM_UP:
                self.sent.append(sent)
                yield answered, heard
            time.sleep(max(gap - (time.monotonic() - sent), 0.005))

    def frame_rate(self, frames: list[float]) -> float:
        """During play."""
        first, last = self.sent[0], self.sent[-1]
        return sum(first <= frame < last for frame in frames) / (last - first)

    def _send(self, request: bytes) -> tuple[float, float]:
        answer, answered, heard = b"", 0.0, 0.0
        views: list[object] = []
        sent = time.perf_counter()
        self._narrator.sendall(request)
        while not answered or len(views) < len(self._unread):
            if not (ready := self._selector.select(PATIENCE)):
                raise TimeoutError("A command was not answered, or a listener was not told.")
            for key, _ in ready:
                if key.fileobj is self._narrator:
                    answer += _receive(self._narrator)
                    answered = time.perf_counter() - sent if answer.endswith(b"}") else 0
                elif (view := self._read_view(cast(socket.socket, key.fileobj))) is not None:
                    views.append(view)
                    heard = time.perf_counter() - sent
        public = json.loads(answer.partition(b"\r\n\r\n")[2])["public"]
        if any(view != public for view in views):
            raise RuntimeError("A listener was told the wrong view.")
        return answered, heard

    def _read_view(self, listener: socket.socket) -> object:
        unread = self._unread[listener] + _receive(listener)
        view, whole, rest = unread.partition(b"data: ")[2].partition(b"\n\n")
        self._unread[listener] = rest if whole else unread
        return msgspec.json.decode(view) if whole else None

    def _request(self, command: dict[str, Any]) -> bytes:
        body = msgspec.json.encode(command)
        head = (
            "POST /api/commands HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Authorization: Bearer {self._server.token}\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        return head.encode() + body

    def _stream(self) -> socket.socket:
        listener = self._connect()
        listener.sendall(b"GET /api/public/stream HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
        return listener

    def _connect(self) -> socket.socket:
        address = ("127.0.0.1", self._server.port)
        return self.enter_context(socket.create_connection(address, PATIENCE))


def _receive(connection: socket.socket) -> bytes:
    if not (data := connection.recv(65536)):
        raise ConnectionError("The server hung up.")
    return data
