"""Shortens a name that is like others, so that the letters that differ stay in sight."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable
from itertools import groupby

from narrator.engine.names import fold
from narrator.graphics.typesetter import letters_of

_ALWAYS_SHOWN = 3
"""Letters, however a name's end is cut off."""


def abridged(name: str, company: Iterable[str], fits: Callable[[str], bool]) -> str:
    """As much of it as fits. A name that is like no other in the `company` comes back whole."""
    letters = letters_of(name)
    forks = {_fork(letters, letters_of(other)) for other in company if other != name}
    if max(forks, default=0) < _ALWAYS_SHOWN or fits(name):
        return name
    order = _by_worth(letters, forks)
    counts = range(len(forks) + 1, len(letters))
    spare = bisect_left(counts, True, key=lambda count: not fits(_with(letters, order[:count])))
    return _with(letters, order[: len(forks) + spare])


def _fork(own: list[str], theirs: list[str]) -> int:
    """Where a name first parts from another."""
    pairs = enumerate(zip(own, theirs, strict=False))
    shared = next((n for n, (a, b) in pairs if fold(a) != fold(b)), len(theirs))
    return min(shared, len(own) - 1)


def _by_worth(letters: list[str], forks: set[int]) -> list[int]:
    """The forks, the rest of the word that has the last, and then whatever is nearest to one."""

    def worth(place: int) -> tuple[bool, bool, int]:
        elsewhere = " " in letters[min(place, last) : max(place, last) + 1]
        near = forks - {last} or {0} if elsewhere else {last}
        return place not in forks, elsewhere, min(abs(place - fork) for fork in near)

    last = max(forks)
    return sorted(range(len(letters)), key=worth)


def _with(letters: list[str], kept: Collection[int]) -> str:
    """One letter is narrower than the mark that would stand for it."""
    runs = groupby(range(len(letters)), kept.__contains__)
    parts = (([letters[place] for place in run], is_kept) for is_kept, run in runs)
    return "".join("".join(run) if is_kept or len(run) == 1 else "…" for run, is_kept in parts)
