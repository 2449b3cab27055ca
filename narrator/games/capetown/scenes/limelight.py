"""One player in a spotlight, who may turn into their character and lose its mask."""

from narrator.games.capetown.rules.public import CapetownView
from narrator.games.capetown.scenes import figures
from narrator.graphics.easing import Point, around, between, ease_out, progress, wave
from narrator.graphics.look import GOLD, INK, PAPER
from narrator.graphics.puppets import Look
from narrator.screen import puppets
from narrator.screen.puppets import Facing, Joints
from narrator.screen.shot import Shot
from narrator.screen.tags import Room, name_tag

FEET = 912
_FLIGHT = 0.8


def name(shot: Shot[CapetownView], seat: int, x: float, width: float) -> None:
    tag = name_tag(shot.scale, seat, shot.view.players[seat].name, Room(width, 102))
    x = min(max(x, shot.safe.left + tag.width / 2), shot.safe.right - tag.width / 2)
    shot.canvas.put(tag, (x, shot.safe.bottom - 52))


def unmask(
    shot: Shot[object],
    look: Look,
    feet: Point,
    height: float,
    facing: Facing,
    moments: tuple[float, float],
    then: str,
    hand: Point | None = None,
) -> Joints:
    """The character appears at the first of the `moments`. Its mask is stretched towards a `hand`,
    and snaps off at the second. `then` is the move with which it takes that.

    With no hand to pull it, it is fished for from the flies.
    """
    appears, snaps = moments
    pulled = progress(shot.time, (appears + snaps) / 2, (snaps - appears) / 2)
    if not pulled or (shot.calm and pulled < 1):
        joints = figures.act(shot, look, feet, height, "guard", appears, facing)
    else:
        name, since = (then, snaps) if pulled == 1 else ("shock", (appears + snaps) / 2)
        joints = figures.act(shot, look.unmasked, feet, height, name, since, facing)
        held = hand or (feet[0] + facing * height * 0.45, feet[1] - height * 0.9)
        at = _mask(shot, look, height, joints.head, held, pulled, snaps)
        if not hand and not shot.calm:
            _hook(shot, at)
    figures.puff(shot, feet, height, appears)
    return joints


def _mask(
    shot: Shot[object],
    look: Look,
    height: float,
    face: Point,
    hand: Point,
    pulled: float,
    snaps: float,
) -> Point:
    mask, flown = puppets.mask(shot.scale, look, height), progress(shot.time, snaps, _FLIGHT)
    if pulled < 1:
        x, y = between(face, hand, ease_out(pulled))
        at = x, y + 5 * wave(shot.time, 0.1)
        for side in (-22, 22):
            shot.canvas.stroke(INK, [(face[0], face[1] + side), at], 6)
        shot.canvas.put(mask, at)
        return at
    if shot.calm:
        shot.canvas.put(mask, hand, alpha=1 - flown)
        return hand
    x, y = between(hand, (1.5 * hand[0] - 0.5 * face[0], -300), flown**2)
    if flown < 1:
        shot.canvas.put(mask, (x, y), zoom=1 + flown, angle=40 * wave(flown, 0.5))
    return x, y


def _hook(shot: Shot[object], at: Point) -> None:
    x, y = at
    shot.canvas.stroke(PAPER, [(x, y - 90), (x + 60, -400)], 4, 2)
    bend = [around((x - 20, y - 20), 22, 0.25 + n / 10) for n in range(7)]
    shot.canvas.stroke(GOLD, [(x, y - 90), *bend], 10, 4)
