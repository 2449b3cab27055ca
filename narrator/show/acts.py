"""What a game's script is made of. Times are in seconds."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from narrator.engine.game import PublicView
from narrator.engine.installed import GAMES

TICKS = 5
"""The last seconds of a countdown, which are heard."""


class Beat(Struct, frozen=True):
    """A moment within an act. A sound or a lamp pattern of the same name plays at it."""

    at: float
    name: str
    index: int = 0


def countdown(start: float, seconds: int) -> list[Beat]:
    """The beats of a clock that starts as its act settles. With no seconds there is none."""
    end = start + seconds
    ticks = [Beat(end - left, "tick") for left in range(min(TICKS, seconds - 1), 0, -1)]
    return [*ticks, Beat(end, "time_up")] if seconds else []


class Act(Struct, frozen=True):
    """One scene's performance."""

    scene: str
    key: tuple[object, ...] = ()
    """Tells performances of one scene apart. While the scene and the key stay, the act goes on."""
    length: float = 0
    """After this the act has settled, and only holds."""
    suspense: float = 0
    """Until this the result is not out, and the panel and the audience's page hold it back."""
    beats: tuple[Beat, ...] = ()
    reading: tuple[float, float] | None = None
    """When the narrator has a line to read, and the music drops."""
    prologue: float = 0
    """An opening that is left out when the act takes over from another of the same scene."""

    @property
    def deadline(self) -> float | None:
        """When its countdown ends, if it has one."""
        return next((beat.at for beat in self.beats if beat.name == "time_up"), None)

    def seconds_left(self, elapsed: float) -> int | None:
        """The countdown stands still until the act has settled."""
        if (deadline := self.deadline) is None:
            return None
        # Rounded first, since a settled act is a hair either side of its length.
        return max(math.ceil(round(deadline - max(elapsed, self.length), 6)), 0)

    def counting_from(self, seconds: float | None) -> "Act":
        """The same act, with only so many seconds left on its countdown once it has settled."""
        if seconds is None or (deadline := self.deadline) is None:
            return self
        sooner = deadline - self.length - seconds
        clock = [beat for beat in self.beats if beat.at > self.length or beat.name == "time_up"]
        ticks = [replace(beat, at=beat.at - sooner) for beat in clock if beat.at < deadline]
        # A time that was up already stays so, and is not announced again.
        end = Beat(self.length + seconds if seconds else -1, "time_up")
        rest = [beat for beat in self.beats if beat not in clock]
        return replace(self, beats=(*rest, *(t for t in ticks if t.at > self.length), end))


class Cue(Struct, frozen=True):
    """A public moment outside any act, such as a press. It is never journalled or undone."""

    name: str
    at: float = 0
    """On the stage's clock."""
    who: str | None = None


@dataclass(frozen=True)
class Script:
    """How one game is performed. It is given public views only."""

    act: Callable[[Any], Act]
    """The act that leads up to a view."""
    cues: Callable[[Any, Any], list[Cue]]
    """Small changes from one view to the next, such as a player standing up."""
    build_ups: frozenset[str] = frozenset({"drum_roll"})
    """Beats whose sound lasts until what they build up to."""
    accompanying: frozenset[str] = frozenset()
    """Beats that a build-up carries on through."""


def script_of(view: PublicView) -> Script:
    script: Script = GAMES[view.game].part("script").SCRIPT
    return script
