"""Poses, the moves that join them, and the ways of coming on stage. All are in acting.toml."""

import math
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from narrator.graphics.easing import between, ease, mix
from narrator.graphics.puppets import kit

Limb = tuple[float, float]
"""Its upper and lower halves, in degrees: 0 hangs down, 90 points ahead and -90 behind."""

USES = ("swing", "throw", "aim", "raise", "shake")
"""The moves with which a prop can be used."""
STANCES = ("stand", "proud", "brandish", "lunge", "skulk", "prance", "dash", "droop", "ta-da")
"""The poses that suit a picture. None changes the face."""
IMPACT = 0.45
"""Seconds into any of those at which the blow lands, or the missile leaves."""


class Pose(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    """The lead arm and leg are on the side that the puppet faces. The lead hand holds the prop."""

    lead_arm: Limb = (42, 112)
    rear_arm: Limb = (-48, 28)
    lead_leg: Limb = (12, 3)
    rear_leg: Limb = (-12, -6)
    lean: float = 0
    """Degrees forward from the hips. `nod`, `prop` and `turn` go the same way."""
    nod: float = 0
    prop: float = 12
    turn: float = 0
    """Of the whole puppet."""
    wind: float = 0
    """Degrees by which a cape or a tail is lifted."""
    lift: float = 0
    """Above the ground, in the kit's units."""
    lead_hand: str = "fist"
    rear_hand: str = "fist"
    face: str = ""
    """One of the moods; with none, the look's own."""


class Move(Struct, frozen=True, forbid_unknown_fields=True):
    steps: tuple[tuple[str, float], ...]
    """Each is a pose, and the seconds that it takes to get there."""
    repeat: int = 0
    """How many of the last steps go round for ever."""


class Way(Struct, frozen=True, forbid_unknown_fields=True):
    move: str
    away: float = 1
    above: float = 0
    hops: int = 0
    bounce: float = 0
    spins: int = 0


class Arrival(NamedTuple):
    away: float
    """The share of the way from its mark to the wings."""
    above: float
    """Its height above the ground, in puppets."""
    pose: Pose


class _Repertoire(Struct, forbid_unknown_fields=True):
    poses: dict[str, Pose]
    moves: dict[str, Move]
    arrivals: dict[str, Way]


_REPERTOIRE = kit.data("acting", _Repertoire)
POSES, MOVES, ARRIVALS = _REPERTOIRE.poses, _REPERTOIRE.moves, _REPERTOIRE.arrivals
_TRAVEL = 0.75
"""The share of an arrival that is spent on the way. The rest is the landing."""
_ARRIVAL_SECONDS = 1.1


def blend(start: Pose, end: Pose, amount: float) -> Pose:
    """Part of the way from one pose to another. Hands and face change half way."""

    nearer = start if amount < 0.5 else end
    return Pose(
        lead_arm=between(start.lead_arm, end.lead_arm, amount),
        rear_arm=between(start.rear_arm, end.rear_arm, amount),
        lead_leg=between(start.lead_leg, end.lead_leg, amount),
        rear_leg=between(start.rear_leg, end.rear_leg, amount),
        lean=mix(start.lean, end.lean, amount),
        nod=mix(start.nod, end.nod, amount),
        prop=mix(start.prop, end.prop, amount),
        turn=mix(start.turn, end.turn, amount),
        wind=mix(start.wind, end.wind, amount),
        lift=mix(start.lift, end.lift, amount),
        lead_hand=nearer.lead_hand,
        rear_hand=nearer.rear_hand,
        face=nearer.face,
    )


def move(name: str, seconds: float) -> Pose:
    """The pose at some time into a move. It starts from standing, unless all of it repeats."""
    steps, repeat = MOVES[name].steps, MOVES[name].repeat
    once, again = steps[: len(steps) - repeat], steps[len(steps) - repeat :]
    opening = sum(length for _, length in once)
    if seconds < opening or not again:
        return _along("stand", once, max(seconds, 0))
    return _along(again[-1][0], again, (seconds - opening) % sum(length for _, length in again))


def arrival(name: str, amount: float) -> Arrival:
    """Where a puppet is as `amount` goes from 0 to 1, in about a second. It ends up standing."""
    way, amount = ARRIVALS[name], min(max(amount, 0), 1)
    left = max(1 - amount / _TRAVEL, 0)
    pose = move(way.move, min(amount, _TRAVEL) * _ARRIVAL_SECONDS)
    if not left:
        landed = (amount - _TRAVEL) / (1 - _TRAVEL)
        if landed < 0.4:
            return Arrival(0, 0, blend(pose, POSES["crouch"], landed / 0.4))
        return Arrival(0, 0, blend(POSES["crouch"], POSES["stand"], ease((landed - 0.4) / 0.6)))
    above = way.above * left**1.5 + way.bounce * abs(math.sin(math.pi * way.hops * left))
    turn = pose.turn - 360 * way.spins * left
    return Arrival(way.away * left**1.3, above, replace(pose, turn=turn))


def _along(start: str, steps: tuple[tuple[str, float], ...], seconds: float) -> Pose:
    for end, length in steps:
        if seconds < length:
            return blend(POSES[start], POSES[end], ease(seconds / length))
        start, seconds = end, seconds - length
    return POSES[start]
