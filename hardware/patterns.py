"""Which lamps are lit: a pure function of the show, which holds nothing secret, and the time."""

from collections.abc import Callable
from typing import NamedTuple

from narrator.show.stage import Show

Lit = tuple[bool, ...]
Shape = Callable[[int, int], bool]
"""Whether a lamp is lit, given the step and the lamp's number."""

STEP = 0.25
"""Seconds. No pattern changes within a step, so none flashes more than twice a second."""


def _steady(step: int, lamp: int) -> bool:
    return True


def _flash(step: int, lamp: int) -> bool:
    return step % 2 == 0


def _alternate(step: int, lamp: int) -> bool:
    return (step + lamp) % 2 == 0


def _chase(step: int, lamp: int) -> bool:
    return (step - lamp) % 3 == 0


def _beckon(step: int, lamp: int) -> bool:
    return (step - lamp) % 8 < 3


class Pattern(NamedTuple):
    shape: Shape
    length: float


GLOW = Pattern(_steady, 0.5)
"""For a beat that has no pattern of its own."""
BUILD_UP = Pattern(_chase, 10)
CELEBRATION = Pattern(_alternate, 6)
BEATS = {
    "drum_roll": BUILD_UP,
    "mix": BUILD_UP,
    "suspense": BUILD_UP,
    "rumble": BUILD_UP,
    "event": Pattern(_alternate, 1.5),
    "point": Pattern(_flash, 2),
    "verdict": Pattern(_flash, 2),
    "resurrection": Pattern(_flash, 4),
    "victory": CELEBRATION,
    "holder_wins": CELEBRATION,
    "others_win": CELEBRATION,
}
"""By a beat's name, or its first word. A pattern also ends at the next beat."""
CUES = {
    "press": Pattern(_steady, 1),
    "card_taken": Pattern(_steady, 0.5),
    "card_not_taken": Pattern(_flash, 1.5),
}
_ONE_PLAYERS_CUES = ("press", "card_taken")


def lit(show: Show, now: float, lamps: int, by_seat: bool) -> Lit:
    """With `by_seat`, each lamp belongs to a player. Otherwise all belong to the shared button."""
    if show.paused_at is not None:
        return (False,) * lamps
    if playing := _cue(show, now, by_seat) or _beat(show, now):
        shape, age = playing
        if show.preferences.calm:
            shape = _steady
        return tuple(shape(int(age / STEP), lamp) for lamp in range(lamps))
    if show.view is None:
        step = int(show.elapsed(now) / STEP)
        return tuple(show.preferences.calm or _beckon(step, lamp) for lamp in range(lamps))
    seats = _seats_in_the_light(show, now) if by_seat else set()
    return tuple(lamp in seats for lamp in range(lamps))


def _cue(show: Show, now: float, by_seat: bool) -> tuple[Shape, float] | None:
    for cue in reversed(show.cues):
        pattern = None if by_seat and cue.name in _ONE_PLAYERS_CUES else CUES.get(cue.name)
        if pattern and 0 <= now - cue.at < pattern.length:
            return pattern.shape, now - cue.at
    return None


def _beat(show: Show, now: float) -> tuple[Shape, float] | None:
    """Steps are counted from the act's start, so that quick beats cannot make a quicker flash."""
    elapsed = show.elapsed(now) // STEP * STEP
    passed = [beat for beat in show.act.beats if show.heard_from <= beat.at <= elapsed]
    if not passed:
        return None
    beat = max(passed, key=lambda beat: beat.at)
    pattern = BEATS.get(beat.name) or BEATS.get(beat.name.partition("_")[0], GLOW)
    return (pattern.shape, elapsed - beat.at) if elapsed - beat.at < pattern.length else None


def _seats_in_the_light(show: Show, now: float) -> set[int]:
    """Whoever is ready during setup, and then whoever stands or has the turn, in any game."""
    view = show.before if show.elapsed(now) < show.act.suspense else show.view
    if view is not None and view.phase == "setup":
        names = getattr(view, "ready", ())
    else:
        names = (*getattr(view, "standing", ()), getattr(view, "turn", None))
    players = getattr(view, "players", ())
    return {seat for seat, player in enumerate(players) if player.name in names}
