"""Server-sent events. Writing them never waits for a listener.

The server hands over each stream's socket once its headers are sent, so a listener costs no
thread, and a stalled one costs only its backlog.
"""

import math
import socket
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from flask import Response, request
from werkzeug.exceptions import ServiceUnavailable

from narrator.engine.faults import contained
from web.connection import HAND_OVER

MOST_PUBLIC = 200
MOST_FOR_NARRATORS = 24
"""These are counted apart, so no crowd can take a narrator's place."""
MOST_BACKLOG = 256
"""Events. A listener further behind than this is dropped, and starts afresh when it reconnects."""
HEARTBEAT = 1.25
AT_ONCE = 0.002
"""Seconds for which a publisher does the writing itself, which is quicker than waking a thread."""
GIVE_WAY = 0.003
"""Seconds for which the thread holds back when woken, so that the narrator is answered first."""
TICK = 0.1
"""How often feeds are looked at again, since the show moves on with nobody saying so."""

_BEAT = b": beat\n\n"
"""A comment, so that every `data` line is a whole value."""


class Listener:
    def __init__(self, connection: socket.socket, chunked: bool, owner: object = None) -> None:
        self.owner = owner
        """The narrator's phone, or None for the public."""
        self.gone = False
        self.backlog: deque[bytes] = deque()
        self._chunked = chunked
        self._socket = connection
        connection.setblocking(False)

    def put(self, event: bytes, chunk: bytes) -> None:
        self.backlog.append(chunk if self._chunked else event)

    def flush(self) -> None:
        try:
            while self.backlog and not self.gone:
                sent = self._socket.send(self.backlog[0])
                if rest := self.backlog.popleft()[sent:]:
                    self.backlog.appendleft(rest)
        except BlockingIOError:
            self.gone |= len(self.backlog) > MOST_BACKLOG
        except OSError:
            self.gone = True

    def close(self) -> None:
        if self._chunked and not self.backlog:
            with suppress(OSError):
                self._socket.send(_chunk(b""))
        self._socket.close()


class Channel:
    """The listeners to one stream, and what they were last told."""

    def __init__(self, render: Callable[[], bytes] | None = None) -> None:
        self.render = render
        self.latest: bytes | None = None
        self.listeners: list[Listener] = []

    def tell(self, data: bytes) -> None:
        self.latest = data
        _put(_event(data), self.listeners)

    def beat(self) -> None:
        _put(_BEAT, self.listeners)


class Streams:
    def __init__(self) -> None:
        self.public = Channel()
        """It is told every public view, in order."""
        self._feeds: dict[str, Channel] = {}
        self._lock = threading.Lock()
        self._writing = threading.Lock()
        """Apart from the other, since a publisher must never wait for a crowd's sockets."""
        self._woken = threading.Event()
        self._closed = False
        self._thread = threading.Thread(target=self._work, name="streams", daemon=True)

    def feed(self, name: str, render: Callable[[], bytes]) -> Channel:
        """A channel that sends what `render` gives, whenever that differs from the last time."""
        with self._lock:
            return self._feeds.setdefault(name, Channel(render))

    def publish(self, view: bytes) -> None:
        """A small room is told on the spot. The rest of a crowd is left to the thread."""
        with self._lock:
            self.public.tell(view)
        if self._writing.acquire(blocking=False):
            try:
                self._write(self.public, until=time.monotonic() + AT_ONCE)
            finally:
                self._writing.release()
        if any(listener.backlog for listener in list(self.public.listeners)):
            self._woken.set()
        self.refresh()

    def refresh(self, _news: object = None) -> None:
        """Has the feeds looked at again, if anyone is following one."""
        if any(feed.listeners for feed in list(self._feeds.values())):
            self._woken.set()

    def count(self, narrators: bool = False) -> int:
        with self._lock:
            return sum((one.owner is not None) == narrators for one in self._listeners())

    def has_room(self) -> bool:
        """For one more of the public."""
        return self.count() < MOST_PUBLIC

    def answer(
        self, channel: Channel, owner: object = None, allowed: Callable[[], bool] = lambda: True
    ) -> Response:
        if owner is None and not self.has_room():
            raise ServiceUnavailable("Too many are listening: poll instead.", retry_after=30)

        def take(connection: socket.socket, chunked: bool) -> None:
            self.join(channel, Listener(connection, chunked, owner))
            if not allowed():
                self.end(owner)

        request.environ[HAND_OVER] = take
        return Response(iter(()), mimetype="text/event-stream", headers={"Connection": "close"})

    def join(self, channel: Channel, listener: Listener) -> None:
        with self._lock:
            if self._closed:
                listener.close()
                return
            if not channel.listeners and channel.render:
                channel.latest = None
            if channel.latest is not None:
                _put(_event(channel.latest), [listener])
            channel.listeners.append(listener)
            # A narrator is never turned away: the oldest is likeliest to be a tab long closed.
            narrators = [one for one in self._listeners() if one.owner is not None]
            for oldest in narrators[:-MOST_FOR_NARRATORS]:
                oldest.gone = True
        self._woken.set()

    def end(self, owner: object) -> None:
        """Ends one phone's streams. Nothing more is sent to them."""
        with self._lock:
            for listener in self._listeners():
                listener.gone |= listener.owner == owner
        self._woken.set()

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._closed = True
        self._woken.set()
        if self._thread.is_alive():
            self._thread.join()
        with self._writing, self._lock:
            for channel in self._channels():
                while channel.listeners:
                    channel.listeners.pop().close()

    def _channels(self) -> list[Channel]:
        return [self.public, *self._feeds.values()]

    def _listeners(self) -> list[Listener]:
        return [listener for channel in self._channels() for listener in channel.listeners]

    def _work(self) -> None:
        beat_at = time.monotonic()
        while not self._closed:
            if self._woken.wait(TICK):
                time.sleep(GIVE_WAY)
            self._woken.clear()
            self._flush(self.public)
            beating = time.monotonic() - beat_at >= HEARTBEAT
            if beating:
                beat_at = time.monotonic()
            for channel in self._channels():
                with contained("A live page"):
                    self._bring_up_to_date(channel, beating)
                self._flush(channel)

    def _bring_up_to_date(self, channel: Channel, beating: bool) -> None:
        if not channel.listeners:
            return
        data = channel.render() if channel.render else None
        with self._lock:
            if data is not None and data != channel.latest:
                channel.tell(data)
            if beating:
                channel.beat()

    def _flush(self, channel: Channel) -> None:
        with self._writing:
            self._write(channel)

    def _write(self, channel: Channel, until: float = math.inf) -> None:
        for listener in list(channel.listeners):
            if time.monotonic() > until:
                return
            listener.flush()
            if listener.gone:
                with self._lock:
                    channel.listeners.remove(listener)
                listener.close()


def _event(data: bytes) -> bytes:
    return b"data: %b\n\n" % data


def _chunk(data: bytes) -> bytes:
    return b"%x\r\n%b\r\n" % (len(data), data)


def _put(event: bytes, listeners: list[Listener]) -> None:
    chunk = _chunk(event)
    for listener in listeners:
        listener.put(event, chunk)
