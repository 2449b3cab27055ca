"""A narrator and an audience, on bare sockets so that their own cost stays small."""

import ctypes
import gc
import json
import selectors
import socket
import struct
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import count, islice
from typing import Any, cast

import msgspec

from narrator.bench.performance import played_by_bots
from narrator.engine.installed import DEFAULT_GAME

WARM_UP = 10
PATIENCE = 30
_SO_ATTACH_FILTER = 26


class Room(ExitStack):
    def __init__(self, port: int, token: str) -> None:
        super().__init__()
        self._address, self._token = ("127.0.0.1", port), token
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
        """A listener who walks out of range."""
        listener = self._stream()
        listener.recv(1)
        fall_silent(listener)

    def play(self, commands: int, gap: float) -> Iterator[tuple[float, float]]:
        """For each command, the seconds until it was answered and until everyone had heard."""
        script = [self._request(command) for command in islice(_commands(), WARM_UP + commands)]
        gc.freeze()  # Or else a full collection here would be taken for the server's delay.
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
            f"Authorization: Bearer {self._token}\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        return head.encode() + body

    def _stream(self) -> socket.socket:
        listener = self._connect()
        listener.sendall(b"GET /api/public/stream HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
        return listener

    def _connect(self) -> socket.socket:
        return self.enter_context(socket.create_connection(self._address, PATIENCE))


def fall_silent(connection: socket.socket) -> None:
    """Linux drops each packet for it from now on, so the other end hears nothing, not even a reset.

    Elsewhere the connection is only left unread.
    """
    if sys.platform == "linux":
        keep_nothing = ctypes.create_string_buffer(struct.pack("HBBI", 0x06, 0, 0, 0))
        program = struct.pack("HP", 1, ctypes.addressof(keep_nothing))
        connection.setsockopt(socket.SOL_SOCKET, _SO_ATTACH_FILTER, program)


def _receive(connection: socket.socket) -> bytes:
    if not (data := connection.recv(65536)):
        raise ConnectionError("The server hung up.")
    return data


def _commands() -> Iterator[dict[str, Any]]:
    """Whole games for twelve bots, one after another."""
    players = [f"Player {seat}" for seat in range(1, 13)]
    for seed in count():
        yield from played_by_bots(DEFAULT_GAME, players, seed)
