"""One client's connection: cheroot's, taught to wait without a thread and to become a stream."""

import os
import re
import select
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec
from cheroot import server, wsgi
from werkzeug.exceptions import RequestEntityTooLarge

from narrator.engine.requests import MAX_COMMAND_BYTES
from narrator.files.text import MEGABYTE

MAX_HEAD_BYTES = 16 * 1024
MAX_UPLOAD_BYTES = 4 * MEGABYTE
"""No route takes more, and each has a lower limit of its own."""
PATIENCE = 10.0
"""Seconds for a request to arrive, and for each read and write after that."""
UPLOAD_PATIENCE = 30.0
"""Seconds for all of a body that is large or in chunks, which a thread must wait for."""
FROM_NARRATOR = "narrator.from_narrator"
"""A key of the environ. It decides only who waits: the app checks the login for itself."""
HAND_OVER = "narrator.hand_over"
"""A route puts a `Taker` under this key of its environ to be given the socket after the headers."""

Taker = Callable[[socket.socket, bool], None]
"""It is also told whether the body is to be sent in chunks."""

_END_OF_HEAD = re.compile(rb"\r?\n\r?\n")
_LENGTH = re.compile(rb"(?im)^content-length:[ \t]*(\d{1,9})[ \t]*\r$")
_EXPECTS = re.compile(rb"(?im)^expect:")


class Inbox:
    """What a client has sent, as the file that cheroot reads."""

    def __init__(self, connection: socket.socket) -> None:
        self._socket = connection
        self._buffer = bytearray()
        self.deadline = 0.0

    def gather(self) -> bool:
        """Takes what has arrived, without waiting. False if the client has hung up."""
        try:
            data = os.read(self._socket.fileno(), MAX_COMMAND_BYTES)
        except BlockingIOError:
            return True
        except OSError:
            return False
        self._buffer += data
        return bool(data)

    def discard(self) -> None:
        self._buffer.clear()

    def head(self) -> bytes:
        end = _END_OF_HEAD.search(self._buffer, 0, MAX_HEAD_BYTES)
        return bytes(self._buffer[: end.end()]) if end else b""

    def is_empty(self) -> bool:
        return not self._buffer

    def has_data(self) -> bool:
        """Whether a worker can get on: the head is here, and any body of a command's size."""
        if not (head := self.head()):
            return len(self._buffer) > MAX_HEAD_BYTES
        declared = _LENGTH.search(head)
        length = int(declared[1]) if declared and not _EXPECTS.search(head) else 0
        return length > MAX_COMMAND_BYTES or len(self._buffer) >= len(head) + length

    def read(self, size: int) -> bytes:
        if size > MAX_UPLOAD_BYTES:
            raise RequestEntityTooLarge
        while len(self._buffer) < size and self._wait_for_more():
            pass
        return self._take(size)

    def readline(self, size: int = MAX_HEAD_BYTES) -> bytes:
        while (end := self._buffer.find(b"\n", 0, size)) < 0:
            if len(self._buffer) >= size or not self._wait_for_more():
                return self._take(size)
        return self._take(end + 1)

    def close(self) -> None:
        self.discard()

    def _wait_for_more(self) -> bool:
        if time.monotonic() > self.deadline:
            raise TimeoutError("timed out")
        data = self._socket.recv(MAX_COMMAND_BYTES)
        self._buffer += data
        return bool(data)

    def _take(self, size: int) -> bytes:
        data = bytes(self._buffer[:size])
        del self._buffer[:size]
        return data


class Request(server.HTTPRequest):
    def parse_request(self) -> None:
        # cheroot lets some malformed targets and folded headers escape as errors of its own.
        try:
            super().parse_request()
        except (ValueError, UnboundLocalError):
            self.simple_response("400 Bad Request", "Malformed request")
        if self.ready and not self.inheaders.get(b"Content-Length", b"0").isdigit():
            self.ready = False
            self.simple_response("400 Bad Request", "Malformed Content-Length")

    def simple_response(self, status: str, msg: str = "") -> None:
        """Answers a request that never reached the app, in the app's own manner."""
        cause = (msg or status[4:]).rstrip(".")
        body = msgspec.json.encode({"ok": False, "error": f"That request cannot be read: {cause}."})
        status = "400 Bad Request" if status.startswith(("501", "505")) else status
        self.close_connection = self.sent_headers = True
        head = f"HTTP/1.1 {status}\r\nContent-Type: application/json\r\nConnection: close\r\n"
        self.conn.wfile.write(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)

    def send_headers(self) -> None:
        # Otherwise cheroot would wait for a body that was refused unread.
        if self.chunked_read or getattr(self.rfile, "remaining", 0) > 0:
            self.close_connection = True
        super().send_headers()


class Gateway(wsgi.Gateway_10):
    def respond(self) -> None:
        request = self.req
        self.env[FROM_NARRATOR] = request.conn.from_narrator
        super().respond()
        taker: Taker | None = self.env.get(HAND_OVER)
        if taker and request.method == b"GET":
            chunked, request.chunked_write = request.chunked_write, False
            request.close_connection = True
            taker(socket.socket(fileno=request.conn.socket.detach()), chunked)


class Connection(server.HTTPConnection):
    RequestHandlerClass = Request

    def __init__(self, owner: Any, connection: socket.socket, makefile: Any) -> None:
        super().__init__(owner, connection, makefile)
        self.rfile.close()
        self.rfile = self.inbox = Inbox(connection)
        self.from_narrator = False
        self.leaving = False
        self.waiting_since = time.monotonic()
        connection.settimeout(PATIENCE)

    def listen(self) -> bool:
        """Takes in what has arrived. False once the client has hung up or taken too long."""
        if self.inbox.is_empty() and not self.leaving:
            self.waiting_since = time.monotonic()
        if not self.inbox.gather():
            return False
        if self.leaving:
            self.inbox.discard()
        return time.monotonic() - self.waiting_since < PATIENCE

    def answer(self) -> bool:
        """Answers one request. False if nothing is left of the connection."""
        self.inbox.deadline = time.monotonic() + UPLOAD_PATIENCE
        try:
            if not self.communicate():  # type: ignore[no-untyped-call]
                # Closing on unread bytes would reset the connection and lose the answer.
                self.leaving = True
                self.inbox.discard()
                self.socket.shutdown(socket.SHUT_WR)
        except OSError:
            return False
        self.waiting_since = time.monotonic()
        return True

    def asks_again(self, seconds: float) -> bool:
        """Waits for the next request. False if it does not come in time, or not all at once."""
        if self.leaving or not self.inbox.is_empty():
            return False
        waiting = select.poll()
        waiting.register(self.socket, select.POLLIN)
        return bool(waiting.poll(1000 * seconds)) and self.listen() and self.inbox.has_data()

    def interrupt(self) -> None:
        """Makes whoever is waiting on it find that it has ended."""
        with suppress(OSError):
            self.socket.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self.server.forget(self)
        with suppress(OSError, ValueError):
            self.wfile.close()
        self.socket.close()
