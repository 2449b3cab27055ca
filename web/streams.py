"""Server-sent events. Each listener has a thread of the server's, so nobody else waits for it."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator

import msgspec
from flask import Response
from werkzeug.exceptions import ServiceUnavailable

from narrator.engine.faults import contained
from narrator.engine.words import tr

MOST_PUBLIC = 200
MOST_FOR_NARRATORS = 24
"""These are counted apart, so no crowd can take a narrator's place."""
MOST_BACKLOG = 256
"""Events. A listener further behind than this is dropped, and starts afresh when it reconnects."""
HEARTBEAT = 1.25
NUDGE = 0.1
"""Safari can hold a chunk back until the next comes, so a heartbeat follows a page's news."""
GIVE_WAY = 0.003
"""Seconds for which news is held back from a crowd, so that the narrator is answered first."""
TURN = 0.01
TICK = 0.1
"""How often feeds are looked at again, since the show moves on with nobody saying so."""

Render = Callable[[], object]

_CUES = "cues"
_BEAT = b": beat\n\n"
"""A comment, so that every `data` line is a whole value."""


class Listener:
    def __init__(self, feed: str | None, is_narrator: bool) -> None:
        self.feed = feed
        """None for the public view."""
        self.is_narrator = is_narrator
        self.told: bytes | None = None
        self.backlog: deque[bytes] = deque()
        self.woken = threading.Event()
        self.resting = threading.Event()
        self.gone = False
        self._until_beat = HEARTBEAT

    def tell(self, data: bytes) -> None:
        self.told = data
        self.gone |= len(self.backlog) >= MOST_BACKLOG
        if not self.gone:
            self.backlog.append(data)

    def take_a_turn(self) -> None:
        """Has its thread send any backlog. A crowd woken all at once would starve the screen."""
        if self.backlog and self.resting.is_set():
            self.resting.clear()
            self.woken.set()
            self.resting.wait(TURN)

    def next_event(self) -> bytes:
        if not self.backlog:
            self.resting.set()
            self.woken.wait(self._until_beat)
            self.woken.clear()
        self._until_beat = NUDGE if self.backlog and self.feed else HEARTBEAT
        return b"data: %b\n\n" % self.backlog.popleft() if self.backlog else _BEAT


class Streams:
    def __init__(self) -> None:
        self.view = b""
        """The latest to be published."""
        self._feeds: dict[str, Render] = {}
        self._listeners: list[Listener] = []
        self._lock = threading.Lock()
        self._stirred = threading.Event()
        self._closed = False

    def publish(self, view: bytes) -> None:
        with self._lock:
            self.view = view
            for listener in self._following(None):
                listener.tell(view)
        self.refresh()

    def call(self, cue: object) -> None:
        for listener in self._following(_CUES):
            listener.tell(msgspec.json.encode(cue))
            self.refresh()

    def refresh(self, _news: object = None) -> None:
        self._stirred.set()

    def views(self) -> Response:
        """Every public view, in order."""
        return self._answer(Listener(None, is_narrator=False), lambda: True)

    def cues(self) -> Response:
        """Every cue from now on. None is said again for a newcomer, who would act on it."""
        listener = Listener(_CUES, is_narrator=False)
        listener.woken.set()  # For a heartbeat at once, which the headers are waiting for.
        return self._answer(listener, lambda: True)

    def feed(
        self, name: str, render: Render, signed_in: Callable[[], bool] | None = None
    ) -> Response:
        """What `render` gives, as JSON, whenever it changes. It is called outside any request."""
        self._feeds[name] = render
        return self._answer(Listener(name, signed_in is not None), signed_in or (lambda: True))

    def count_public(self) -> int:
        return sum(not listener.is_narrator for listener in list(self._listeners))

    def run(self) -> None:
        """Draws each feed once for all who follow it, and wakes them, until closed."""
        while not self._closed:
            if self._stirred.wait(TICK):
                time.sleep(GIVE_WAY)
            self._stirred.clear()
            for name, render in list(self._feeds.items()):
                with contained("A live page"):
                    self._bring_up_to_date(name, render)
            for listener in list(self._listeners):
                listener.take_a_turn()

    def close(self) -> None:
        self._closed = True
        for listener in list(self._listeners):
            listener.woken.set()
        self.refresh()

    def _answer(self, listener: Listener, allowed: Callable[[], bool]) -> Response:
        if not listener.is_narrator and self.count_public() >= MOST_PUBLIC:
            raise ServiceUnavailable(tr("Too many are listening: poll instead."), retry_after=30)
        return Response(self._events(listener, allowed), mimetype="text/event-stream")

    def _events(self, listener: Listener, allowed: Callable[[], bool]) -> Iterator[bytes]:
        self._join(listener)
        try:
            for event in iter(listener.next_event, None):
                if listener.gone or self._closed or not allowed():
                    return
                yield event
        finally:
            with self._lock:
                self._listeners.remove(listener)

    def _join(self, listener: Listener) -> None:
        with self._lock:
            self._listeners.append(listener)
            if listener.feed is None:
                listener.tell(self.view)
            # A narrator is never turned away: the oldest is likeliest to be a tab long closed.
            narrators = [one for one in self._listeners if one.is_narrator]
            for oldest in narrators[:-MOST_FOR_NARRATORS]:
                oldest.gone = True
        self.refresh()

    def _following(self, feed: str | None) -> list[Listener]:
        return [listener for listener in list(self._listeners) if listener.feed == feed]

    def _bring_up_to_date(self, name: str, render: Render) -> None:
        if followers := self._following(name):
            data = msgspec.json.encode(render())
            for listener in followers:
                if listener.told != data:
                    listener.tell(data)
