"""Pins a look's cut-outs together in a pose. The ground is at 0, and up is negative."""

import math
from functools import lru_cache
from typing import NamedTuple

from narrator.graphics.easing import Point
from narrator.graphics.puppets.acting import Limb, Pose
from narrator.graphics.puppets.cutting import Build, CutOuts, cut_outs
from narrator.graphics.puppets.kit import Drawing
from narrator.graphics.puppets.looks import Look

HEIGHT = 230
"""Of a tall puppet in a hat, in the kit's units."""
_SOLE = 11
"""From an ankle down to the ground."""
_ANKLE_GIVE = 30
_STEP = 2
"""Angles are rounded to this, so that the screen can keep the pieces that it has turned."""


class Piece(NamedTuple):
    drawing: Drawing
    at: Point
    angle: int
    """Degrees clockwise."""


class Figure(NamedTuple):
    pieces: list[Piece]
    """From back to front."""
    face: Point
    hand: Point


@lru_cache(maxsize=256)
def assemble(look: Look, pose: Pose) -> Figure:
    cut = cut_outs(look)
    build, tilt = cut.build, pose.turn + pose.lean
    hips = 0.0, -_hip_height(build, pose) - pose.lift
    neck = _from(hips, build.neck, tilt)
    across, up = build.shoulders
    lead_shoulder, rear_shoulder = _from(hips, (across, up), tilt), _from(hips, (-across, up), tilt)
    lead, hand = _arm(cut, lead_shoulder, tilt, pose.lead_arm, pose.lead_hand, 1)
    rear, _ = _arm(cut, rear_shoulder, tilt, pose.rear_arm, pose.rear_hand, -1)
    face = _from(neck, (4, -30 * build.head), tilt + pose.nod)
    if cut.board:
        prop = _pinned(cut.prop or cut.worn_prop, hand, tilt + pose.prop)
        limbs = [*_legs(cut, hips, pose), *rear, lead[0], *prop, lead[1]]
        return Figure([*limbs, *_pinned(cut.board, hips, tilt)], face, hand)
    pieces = [
        *_pinned(cut.back, neck, tilt + pose.wind),
        *_pinned(cut.stiff_back, neck, tilt),
        lead[0],
        *(() if build.seat else _legs(cut, hips, pose)),
        *_pinned(cut.body, hips, tilt),
        *_pinned(cut.seat, hips, pose.turn),
        *_pinned(cut.head(pose.face), neck, tilt + pose.nod),
        *rear,
        *_pinned(cut.prop, hand, tilt + pose.prop),
        lead[1],
        *_pinned(cut.worn_prop, hand, tilt + pose.prop),
    ]
    return Figure(pieces, face, hand)


def turned(point: Point, angle: float) -> Point:
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos


def _hip_height(build: Build, pose: Pose) -> float:
    """The lower foot is on the ground, unless the puppet is sitting or lying on it."""
    if build.seat:
        return build.seat
    reach = max(
        sum(math.cos(math.radians(half - pose.turn)) for half in leg)
        for leg in (pose.lead_leg, pose.rear_leg)
    )
    lying = build.shoulders[0] * abs(math.sin(math.radians(pose.turn)))
    return max(build.legs.length * reach + _SOLE, lying)


def _arm(
    cut: CutOuts, shoulder: Point, tilt: float, arm: Limb, hand: str, side: int
) -> tuple[list[Piece], Point]:
    pushed = side * cut.build.girth * max(math.cos(math.radians(arm[0])), 0)
    upper, lower = (_rounded(tilt - half - pushed) for half in arm)
    length = cut.build.arms.length
    elbow = _from(shoulder, (0, length), upper)
    pieces = [Piece(cut.upper_arm, shoulder, upper), Piece(cut.forearms[hand], elbow, lower)]
    return pieces, _from(elbow, (0, length + 5), lower)


def _legs(cut: CutOuts, hips: Point, pose: Pose) -> list[Piece]:
    pieces, length = [], cut.build.legs.length
    for side, bend, leg in ((1, pose.lead_leg, cut.lead_leg), (-1, pose.rear_leg, cut.rear_leg)):
        upper, lower = (_rounded(pose.turn - half) for half in bend)
        hip = _from(hips, (side * cut.build.hips, 0), pose.turn)
        knee = _from(hip, (0, length), upper)
        flat = lower - min(max(lower, -_ANKLE_GIVE), _ANKLE_GIVE)
        pieces += [Piece(leg.thigh, hip, upper), Piece(leg.shin, knee, lower)]
        pieces += _pinned(leg.shoe, _from(knee, (0, length), lower), flat)
    return pieces


def _pinned(drawing: Drawing | None, at: Point, angle: float) -> list[Piece]:
    return [Piece(drawing, at, _rounded(angle))] if drawing else []


def _from(pin: Point, offset: Point, angle: float) -> Point:
    x, y = turned(offset, angle)
    return pin[0] + x, pin[1] + y


def _rounded(angle: float) -> int:
    """From -180 to 180."""
    return (_STEP * round(angle / _STEP) + 180) % 360 - 180
