"""Keeps a live screen smooth. The clock alone says how far the show has got, so it never slips."""

from collections.abc import Callable

import pygame
from pygame import Surface

from narrator.engine.amendments import announcement_in, on_the_board
from narrator.screen.lookahead import Lookahead, Size
from narrator.screen.pace import Pace
from narrator.screen.painter import Painter
from narrator.screen.sprites import BACKGROUND, frame_first
from narrator.show.stage import Frame, Show

FRAME = 1 / 60
BREATH = 0.003
"""The least rest between frames, in which the background and the panel get their turn."""
DEEP_BREATH, LONGEST_FRAME = 0.012, 1 / 42
"""The rest while the background is falling behind, and how far apart that may push two frames."""
MOST_OWED = 0.2
"""Seconds by which frames came further apart than that. They are made up before any deep breath."""
PATIENCE = 0.25
"""Seconds for which the old picture plays on while a new act is prepared."""
RESIZING = 1.2
"""The same for a finer picture or a new window, for which nobody is waiting."""


class Projection:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.painter = Painter()
        self.pace = Pace()
        self.lookahead: Lookahead | None = None
        self._clock = clock
        self._shown: tuple[Show, Size] | None = None
        self._waiting_since: float | None = None
        self._small = Surface((0, 0))
        self._owed, self._drawn_at = 0.0, clock()

    def draw(self, screen: Surface, show: Show) -> Frame:
        """Returns what was drawn, which for a moment may be the act before."""
        with frame_first(hurried=self.pace.share < 1):
            now = self._clock()
            wanted = show, _scaled(screen.size, self.pace.share)
            show, size = self._shown = self._choose(*wanted, now)
            if size == screen.size:
                self.painter.paint(screen, show, now)
            else:
                if self._small.size != size:
                    self._small = Surface(size, 0, screen)
                self.painter.paint(self._small, show, now)
                # In software, since asking pygame for another mode blacks the screen out.
                pygame.transform.scale(self._small, screen.size, screen)
        self.pace.count(now)
        if size == wanted[1]:
            self.pace.judge(self._clock() - now, now)
        return Frame(show, now)

    def rest_after(self, seconds: float) -> float:
        """How long to wait after a frame that took so long. The background stops in time."""
        now, rest = self._clock(), max(FRAME - seconds, BREATH)
        overdue = now - self._drawn_at - LONGEST_FRAME
        self._owed, self._drawn_at = min(max(self._owed + overdue, 0), MOST_OWED), now
        if self.lookahead and self.lookahead.lagging:
            rest = max(rest, min(LONGEST_FRAME - self._owed - seconds, DEEP_BREATH))
        due = now + rest
        BACKGROUND.give(lambda: self._clock() < due)
        return rest

    def _choose(self, show: Show, size: Size, now: float) -> tuple[Show, Size]:
        ready = not self.lookahead or self.lookahead.follow(show, size, now)
        if self._shown and not ready:
            old, old_size = self._shown
            if self.pace.share < 1:
                # Frames are late, and the sprites that they have will do when shrunk.
                old_size = min(old_size, size)
            goes_on = _performance(old) == _performance(show)
            if not goes_on or size != old_size:
                if self._waiting_since is None:
                    self._waiting_since = now
                if now - self._waiting_since < (RESIZING if goes_on else PATIENCE):
                    return show if goes_on else old, old_size
        self._waiting_since = None
        return show, size


def _performance(show: Show) -> object:
    """A board changes the size of every sprite, so it is waited for as a new act is."""
    notices = on_the_board(show.view), announcement_in(show.view)
    return notices, show.act.scene, show.act.key, show.started


def _scaled(size: Size, share: float) -> Size:
    return max(1, round(size[0] * share)), max(1, round(size[1] * share))
