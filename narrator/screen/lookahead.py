"""Makes sprites before they are needed, by painting the show ahead of the clock, unseen.

It has only the public show, as the screen does. A frame never depends on it: a sprite that is not
ready is made on the spot.
"""

import gc
import threading
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace
from pygame import Surface

from narrator.engine.languages import language
from narrator.engine.words import speaking
from narrator.screen.canvas import HEIGHT
from narrator.screen.painter import paint
from narrator.screen.sprites import BACKGROUND, Wish, work_in_background
from narrator.show.stage import Show

AHEAD = 1.5
"""Seconds, at 1080p. Any further, and sprites to come would crowd out those on show."""
FURTHEST = 6.0
"""Smaller ones leave room to look further, which spreads a slow box's work more evenly."""
STEP, SETTLED_STEP = 0.1, 0.5
"""Seconds between the frames that are tried, during an act and after it."""

Size = tuple[int, int]


class _Job(NamedTuple):
    show: Show
    size: Size


class Lookahead:
    def __init__(self) -> None:
        # Or a full collection would walk every module, and take a frame or two over it.
        gc.freeze()
        self._news = threading.Condition()
        self._job: _Job | None = None
        self._now = self._next = 0.0
        self._ahead = AHEAD
        self._tried = 0
        self._closed = False
        self.busy = False
        self._thread = threading.Thread(target=self._work, name="lookahead", daemon=True)
        self._thread.start()

    def follow(self, show: Show, size: Size, now: float) -> bool:
        """Says what is to be on the screen. True once its first moments have been prepared."""
        job = _Job(replace(show, cues=()), size)
        with self._news:
            if job != self._job:
                self._job, self._next, self._tried = job, now, 0
                self._ahead = min(AHEAD * max(HEIGHT / size[1], 1) ** 2, FURTHEST)
            self._now = now
            if self._is_behind():
                self.busy = True
                self._news.notify()
            return self._tried >= 2

    @property
    def lagging(self) -> bool:
        return self._next < self._now + self._ahead / 2

    def close(self) -> None:
        with self._news:
            self._closed = True
            self._news.notify()
        BACKGROUND.give()
        self._thread.join()
        gc.unfreeze()

    def _work(self) -> None:
        wishes = work_in_background()
        granted: set[Wish] = set()
        unseen = Surface((0, 0))
        while True:
            with self._news:
                wish = next((wish for wish in wishes if wish not in granted), None)
                self.busy = bool(wish) or self._is_behind()
                self._news.wait_for(lambda: self.busy or self._closed)
                if self._closed or not (job := self._job):
                    return
                behind, at = self._is_behind(), max(self._next, self._now)
                if not self._tried:
                    wishes.clear()
                    granted.clear()
            # The drawing thread will meet the same fault, and report it.
            with suppress(Exception), speaking(language(job.show.language)):
                if behind:
                    if unseen.size != job.size:
                        unseen = Surface(job.size, 0, 32)
                        unseen.set_clip((0, 0, 0, 0))
                    paint(unseen, job.show, at)
                elif wish:
                    granted.add(wish)
                    wish[0](*wish[1])
            with self._news:
                if behind and job is self._job:
                    settled = job.show.elapsed(at) > job.show.act.length
                    self._next = at + (SETTLED_STEP if settled else STEP)
                    self._tried += 1

    def _is_behind(self) -> bool:
        return self._job is not None and self._next <= self._now + self._ahead
