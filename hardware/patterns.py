"""Which lamps are lit: a pure function of the show, which holds nothing secret, and the time."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from narrator.engine.installed import GAMES
from narrator.show.stage import Show

Lit = tuple[bool, ...]
Shape = Callable[[int, int], bool]
"""Whether a lamp is lit, given the step and the lamp's number."""

STEP = 0.25
"""Seconds. No pattern changes within a step, so none flashes more than twice a second."""


def steady(step: int, lamp: int) -> bool:
    return True


def flash(step: int, lamp: int) -> bool:
    return step % 2 == 0


def alternate(step: int, lamp: int) -> bool:
    return (step + lamp) % 2 == 0


def chase(step: int, lamp: int) -> bool:
    return (step - lamp) % 3 == 0


def beckon(step: int, lamp: int) -> bool:
    return (step - lamp) % 8 < 3


class Pattern(NamedTuple):
    shape: Shape
    length: float


GLOW = Pattern(steady, 0.5)
"""For a beat that has no pattern of its own."""
BUILD_UP = Pattern(chase, 10)
CELEBRATION = Pattern(alternate, 6)


class Lamps(NamedTuple):
    """A game's part in the lamps."""

    beats: Mapping[str, Pattern]
    """By a beat's name. A pattern also ends at the next beat."""
    in_the_light: Callable[[Any], Sequence[bool]]
    """Whose lamps stay on between beats, by seat, given a public view."""


CUES = {
    "press": Pattern(steady, 1),
    "card_taken": Pattern(steady, 0.5),
    "card_not_taken": Pattern(flash, 1.5),
}
_ONE_PLAYERS_CUES = ("press", "card_taken")


def lit(show: Show, now: float, lamps: int, by_seat: bool) -> Lit:
    """With `by_seat`, each lamp belongs to a player. Otherwise all belong to the shared button."""
    if show.paused_at is not None:
        return (False,) * lamps
    own = _lamps_of(show)
    if playing := _cue(show, now, by_seat) or _beat(show, now, own):
        shape, age = playing
        if show.preferences.calm:
            shape = steady
        return tuple(shape(int(age / STEP), lamp) for lamp in range(lamps))
    if show.view is None:
        step = int(show.elapsed(now) / STEP)
        return tuple(show.preferences.calm or beckon(step, lamp) for lamp in range(lamps))
    view = show.before if show.elapsed(now) < show.act.suspense else show.view
    seats = own.in_the_light(view) if by_seat and view else ()
    return tuple(lamp < len(seats) and seats[lamp] for lamp in range(lamps))


def _lamps_of(show: Show) -> Lamps:
    game = show.view and GAMES[show.view.game]
    return game.part("lamps").LAMPS if game and game.has("lamps") else Lamps({}, lambda view: ())


def _cue(show: Show, now: float, by_seat: bool) -> tuple[Shape, float] | None:
    for cue in reversed(show.cues):
        pattern = None if by_seat and cue.name in _ONE_PLAYERS_CUES else CUES.get(cue.name)
        if pattern and 0 <= now - cue.at < pattern.length:
            return pattern.shape, now - cue.at
    return None


def _beat(show: Show, now: float, own: Lamps) -> tuple[Shape, float] | None:
    """Steps are counted from the act's start, so that quick beats cannot make a quicker flash."""
    elapsed = show.elapsed(now) // STEP * STEP
    passed = [beat for beat in show.act.beats if show.heard_from <= beat.at <= elapsed]
    if not passed:
        return None
    beat = max(passed, key=lambda beat: beat.at)
    pattern = own.beats.get(beat.name, GLOW)
    return (pattern.shape, elapsed - beat.at) if elapsed - beat.at < pattern.length else None
