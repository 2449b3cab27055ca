"""How fast frames come, and at what resolution they can be drawn in time."""

from collections import deque
from statistics import median

SHARES = (1, 2 / 3, 1 / 2, 1 / 3)
"""Of the screen's lines, from the best picture to the quickest."""
LATE = 0.020
"""Seconds of drawing. Handing a frame to the screen takes the rest of a thirtieth."""
AIM = 0.012
"""What a coarser frame should take, which leaves time to make sprites and for a busier scene."""
EASY = 0.009
"""A frame this quick would still be in time one step finer."""
RECENT, TOO_MANY, IN_A_ROW = 12, 6, 3
"""A slow frame or two, as at a change of scene, are no reason to spoil the picture."""
PROBATION = 8.0
"""Seconds without a run of hard frames, after which a finer picture is tried."""
COUNTED_OVER = 1.5


class Pace:
    def __init__(self) -> None:
        self.rate: int | None = None
        """Frames a second, lately. It ignores a wobble, since each change is sent to the phones."""
        self._step = 0
        self._recent: deque[float] = deque(maxlen=RECENT)
        self._easy_since = 0.0
        self._counted: list[float] = []

    @property
    def share(self) -> float:
        return SHARES[self._step]

    def count(self, now: float) -> None:
        """A frame has been shown."""
        self._counted.append(now)
        if (seconds := now - self._counted[0]) >= COUNTED_OVER:
            rate, self._counted = (len(self._counted) - 1) / seconds, [now]
            if self.rate is None or abs(rate - self.rate) > self.rate / 8:
                self.rate = round(rate)

    def judge(self, seconds: float, now: float) -> None:
        """A frame at the present share has taken so long to draw."""
        self._recent.append(seconds)
        if sum(taken > EASY for taken in self._recent) >= TOO_MANY:
            self._easy_since = now
        late = [taken > LATE for taken in self._recent]
        if sum(late) >= TOO_MANY or sum(late[-IN_A_ROW:]) == IN_A_ROW:
            self._move(self._steps_down(), now)
        elif now - self._easy_since >= PROBATION and len(self._recent) >= TOO_MANY:
            self._move(-1, now)

    def _steps_down(self) -> int:
        """Enough at once, since each change has every sprite made afresh."""
        taken = median(taken for taken in self._recent if taken > LATE)
        return max(1, sum(taken * share / self.share > AIM for share in SHARES[self._step :]))

    def _move(self, steps: int, now: float) -> None:
        self._step = min(max(self._step + steps, 0), len(SHARES) - 1)
        self._recent.clear()
        self._easy_since = now
