"""A narrator and an audience, on loopback."""

import ctypes
import gc
import socket
import struct
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPResponse
from itertools import count, islice
from typing import Any

import msgspec

from narrator.bench.performance import played_by_bots
from narrator.bench.program import Program
from narrator.engine.installed import DEFAULT_GAME

WARM_UP = 10
PATIENCE = 30

_SO_ATTACH_FILTER = 26


class Room(ExitStack):
    def __init__(self, port: int, token: str) -> None:
        super().__init__()
        self._port, self._token = port, token
        self._narrator = Program(0, self._connect())
        self._listeners: list[HTTPResponse] = []
        self.sent: list[float] = []
        """When each measured command left, on the monotonic clock."""

    def listen(self, listeners: int) -> None:
        for _ in range(listeners):
            self._listeners.append(self._stream().getresponse())
            _next_view(self._listeners[-1])

    def stall(self) -> None:
        """A listener who never reads, and a request that never ends."""
        self._stream().sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        self._connect().send(b"GET /api/public HTTP/1.1\r\nHost: ")

    def vanish(self) -> None:
        """A listener who walks out of range."""
        listener = self._stream().sock
        listener.recv(1)
        fall_silent(listener)

    def play(self, commands: int, gap: float) -> Iterator[float]:
        """The seconds until each command was answered. Every listener must hear of each."""
        script = list(islice(_commands(), WARM_UP + commands))
        gc.freeze()  # Or else a full collection here would be taken for the server's delay.
        for number, command in enumerate(script):
            sent = time.monotonic()
            public = self._narrator.post("/api/commands", command, self._token)["public"]
            if number >= WARM_UP:
                self.sent.append(sent)
                yield time.monotonic() - sent
            if any(_next_view(listener) != public for listener in self._listeners):
                raise RuntimeError("A listener was told the wrong view.")
            time.sleep(max(gap - (time.monotonic() - sent), 0.005))

    def frame_rate(self, frames: list[float]) -> float:
        """During play."""
        first, last = self.sent[0], self.sent[-1]
        return sum(first <= frame < last for frame in frames) / (last - first)

    def _stream(self) -> HTTPConnection:
        listener = self._connect()
        listener.request("GET", "/api/public/stream")
        return listener

    def _connect(self) -> HTTPConnection:
        return self.enter_context(closing(HTTPConnection("127.0.0.1", self._port, PATIENCE)))


def fall_silent(connection: socket.socket) -> None:
    """Linux drops each packet for it from now on, so the other end hears nothing, not even a reset.

    Elsewhere the connection is only left unread.
    """
    if sys.platform == "linux":
        keep_nothing = ctypes.create_string_buffer(struct.pack("HBBI", 0x06, 0, 0, 0))
        program = struct.pack("HP", 1, ctypes.addressof(keep_nothing))
        connection.setsockopt(socket.SOL_SOCKET, _SO_ATTACH_FILTER, program)


def _next_view(listener: HTTPResponse) -> object:
    event = next(line for line in listener if line.startswith(b"data: "))
    return msgspec.json.decode(event.removeprefix(b"data: "))


def _commands() -> Iterator[dict[str, Any]]:
    """Whole games for twelve bots, one after another."""
    players = [f"Player {seat}" for seat in range(1, 13)]
    for seed in count():
        yield from played_by_bots(DEFAULT_GAME, players, seed)
