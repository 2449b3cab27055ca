"""Calls the show for a theatre: each beat as the screen reaches it, and never sooner."""

import math
import threading
from collections.abc import Callable, Iterator

from msgspec import Struct

from narrator.show.acts import Act
from narrator.show.stage import Frame, Show, Stage


class Call(Struct, frozen=True):
    cue: str
    number: int = 1
    """Which of its kind in the scene. It is never 0, which desks take for a button let go."""


class Caller:
    def __init__(self, stage: Stage, tell: Callable[[Call], object]) -> None:
        """`tell` is called on the drawing thread, so it must not wait."""
        self._tell = tell
        self._last = Frame(stage.show, -math.inf)
        self._on: tuple[int, str] | None = None
        self._called_until = -math.inf
        self._lock = threading.Lock()
        stage.reached.add(self._follow)

    def _follow(self, frame: Frame) -> None:
        with self._lock:
            # A screen that has just come on may be a frame behind the clock that stood in for it.
            if frame.at >= self._last.at:
                was, self._last = self._last.show, frame
                for call in self._calls(was, *frame):
                    self._tell(call)

    def _calls(self, was: Show, show: Show, now: float) -> Iterator[Call]:
        if _state(show) != _state(was):
            yield Call(_state(show))
        if show.paused_at is None:
            yield from self._of_the_act(show, show.elapsed(now))
        if show.cues is not was.cues:
            yield from (Call(cue.name) for cue in show.cues if all(cue is not c for c in was.cues))

    def _of_the_act(self, show: Show, elapsed: float) -> Iterator[Call]:
        act = Act("interval") if show.interval else show.act
        if (show.take, act.scene) != self._on:
            self._on, self._called_until = (show.take, act.scene), -math.inf
            yield Call(f"scene/{act.scene}")
        # Rounded, since an act that was skipped is a hair either side of its length.
        since, until = self._called_until, round(elapsed, 6)
        self._called_until = max(since, until)
        due = [(b.at, Call(b.name, b.index + 1)) for b in act.beats if b.at >= show.heard_from]
        due.append((act.length, Call(f"settled/{act.scene}")))
        due.sort(key=lambda timed: timed[0])
        yield from (call for at, call in due if since < round(at, 6) <= until)


def _state(show: Show) -> str:
    return "blackout" if show.blackout else "play" if show.paused_at is None else "pause"
