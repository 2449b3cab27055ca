"""One frame in the making: what a scene is given to draw with."""

import math
from collections.abc import Callable
from typing import Generic, TypeVar

from pygame import FRect

from narrator.graphics.easing import Point, ease_out, overshoot, progress, wave
from narrator.screen.canvas import MARGIN, Canvas
from narrator.show.stage import Show

V = TypeVar("V", covariant=True)

ENTRANCE = 0.35
"""Seconds that a sprite takes to arrive."""
CALM_PACE = 0.2


class Shot(Generic[V]):
    def __init__(self, canvas: Canvas, show: Show, view: V, now: float) -> None:
        self.canvas = canvas
        self.show = show
        self.view = view
        self.now = now
        self.scale = canvas.scale
        self.calm = show.preferences.calm
        self.daylight = show.preferences.theme == "daylight"
        self.time = round(max(show.elapsed(now), 0), 6)
        """Seconds into the act."""
        self.drift = self.time * CALM_PACE + 2 if self.calm else self.time
        """The time for motion that only decorates, which the calm mode slows."""
        self.safe = FRect(0, 0, canvas.width, canvas.height).scale_by(1 - 2 * MARGIN)
        """Where text may go."""
        self.middle = canvas.width / 2
        self._newest = {(cue.name, who): cue.at for cue in show.cues for who in (None, cue.who)}

    def ages(self, cue: str) -> list[float]:
        """Seconds since each recent cue of that name, the newest first."""
        return [self._since(c.at) for c in reversed(self.show.cues) if c.name == cue]

    def age(self, cue: str, who: str | None = None) -> float:
        """Seconds since the newest such cue; with none, for ever."""
        return self._since(self._newest.get((cue, who), -math.inf))

    def _since(self, at: float) -> float:
        return round(max(self.now - at, 0), 6)

    def reached(self, start: float) -> bool:
        """A slow sprite is made only once its entrance is reached, not with all the rest."""
        return self.time > start

    def pop(self, sprite: Canvas, at: Point, start: float = 0) -> None:
        """Springs up from nothing, `start` seconds into the act."""
        amount = progress(self.time, start, ENTRANCE)
        if self.calm:
            self.canvas.put(sprite, at, alpha=amount)
        else:
            self.canvas.put(sprite, at, zoom=overshoot(amount))

    def slam(self, sprite: Canvas, at: Point, start: float = 0) -> None:
        """Comes down on the page like a rubber stamp."""
        amount = progress(self.time, start, ENTRANCE * 0.6)
        if self.calm:
            self.canvas.put(sprite, at, alpha=amount)
        elif amount:
            self.canvas.put(sprite, at, zoom=1 + 0.4 * (1 - amount**2))

    def slide(self, sprite: Canvas, at: Point, start: float, away: Point) -> None:
        """Sweeps in from `away`, which is relative to where it stops."""
        amount = progress(self.time, start, ENTRANCE)
        left = 0 if self.calm else 1 - ease_out(amount)
        place = at[0] + away[0] * left, at[1] + away[1] * left
        self.canvas.put(sprite, place, alpha=amount if self.calm else amount * 4)

    def shake(self, start: float, strength: float = 18, length: float = 0.4) -> None:
        """Jolts all that has been drawn so far."""
        amount = progress(self.time, start, length)
        if 0 < amount < 1 and not self.calm:
            reach = strength * (1 - amount) * self.scale
            across, down = wave(self.time, 0.11), wave(self.time, 0.083)
            self.canvas.surface.scroll(round(reach * across), round(reach * down))


Scene = Callable[[Shot[V]], None]
