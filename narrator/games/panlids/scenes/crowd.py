"""The players who are not fighting, watching from among the audience. The dead watch as ghosts."""

import math
from collections.abc import Collection
from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from narrator.games.panlids import looks
from narrator.games.panlids.rules.public import PanlidsView
from narrator.games.panlids.scenes import fighters, ring
from narrator.graphics.easing import arc, chance, wave
from narrator.graphics.look import PAPER, blend
from narrator.graphics.puppets import POSES, Look
from narrator.screen.backdrop import NIGHT, Mood
from narrator.screen.shot import Shot

Feeling = Literal["stand", "gasp", "hooray"]
"""Each is the name of a pose."""

_HEIGHT = 320
_FEET = (604, 690)
"""In the two back rows, which keeps their faces above the ropes."""
_HOPS = {"stand": 5, "gasp": 2, "hooray": 34}
_TUMBLERS = 2
"""So many are blown head over heels. Turning each takes a tenth of a frame's time."""


def draw(
    shot: Shot[PanlidsView],
    mood: Mood,
    feeling: Feeling,
    apart: Collection[str | None],
    *,
    blown: float = 0,
    wrecked: float = 0,
) -> None:
    """The hall and the ring, with everyone but those `apart`. A blast has `blown` them so far."""
    view, absent = shot.view, (*apart, *shot.view.left)
    seats = [seat for seat, player in enumerate(view.players) if player.name not in absent]
    places = list(zip(seats, _places(shot, len(apart) == 2), strict=False))

    def among(row: int) -> None:
        for number, (seat, (x, own_row)) in enumerate(places):
            if own_row == row:
                hop = _HOPS[feeling] * abs(wave(shot.drift, 1, seat / 5))
                lift = hop + 300 * arc(blown) * (1 + chance(seat))
                look = _hazy(looks.as_now(view, seat), shot.daylight)
                feet = shot.middle + x, _FEET[row] - lift
                tumble = math.copysign(360 * blown, -x) if number < _TUMBLERS else 0
                fighters.still(shot, look, POSES[feeling], feet, _HEIGHT, -x, tumble)

    spin = 9 if wrecked else 1
    ring.hall(shot, mood, roaring=feeling == "hooray", among=among, spin=spin)
    ring.bunting(shot, wrecked)
    ring.ring(shot, mood, wrecked)


def prepare(shot: Shot[PanlidsView], feeling: Feeling) -> None:
    """Wishes for everyone's figure, for an act to come."""
    for seat in range(len(shot.view.players)):
        look = _hazy(looks.as_now(shot.view, seat), shot.daylight)
        fighters.prepare_still(shot, look, POSES[feeling], _HEIGHT)


def _places(shot: Shot[PanlidsView], duel: bool) -> list[tuple[float, int]]:
    """Across from the middle, and which row. Those that the fighters hide least come first."""
    edge = shot.middle - 90
    if duel:
        half = [(95, 0), (edge, 0), (fighters.reach(shot) + 210, 1), (280, 0), (190, 1), (0, 1)]
    else:
        half = [(edge - 270, 1), (edge - 90, 1), (edge - 180, 0), (edge, 0)]
        half += [(edge - 450, 1), (edge - 360, 0)]
    return [(side * x, row) for x, row in half for side in (-1, 1)]


@lru_cache(maxsize=64)
def _hazy(look: Look, daylight: bool) -> Look:
    """Further off, so that the fighters stand out."""

    def dimmed(paint: str) -> str:
        red, green, blue = bytes.fromhex(paint[1:])
        return (
            "#" + bytes(blend((red, green, blue), PAPER if daylight else NIGHT.middle, 0.35)).hex()
        )

    return replace(look, **{role: dimmed(paint) for role, paint in look.colours.items()})
