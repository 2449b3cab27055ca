"""Puppets as the scenes use them: acting, keeping still for the calm mode, or only a face."""

from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import replace

from narrator.graphics.easing import Point, arc, around, chance, ease_out, progress
from narrator.graphics.look import GOLD, INK, PAPER
from narrator.graphics.puppets import POSES, Look, Pose, arrival, for_seat, move
from narrator.graphics.puppets.acting import USES
from narrator.screen import puppets
from narrator.screen.props import icon
from narrator.screen.puppets import Facing, Joints
from narrator.screen.shot import ENTRANCE, Shot

NAMELESS = Look(back="cape", skin="silver", main="slate", second="silver", trim="slate")
"""Someone who has pressed the shared button, and whom no card has named yet."""
_HELD_AT = 1.0
"""How far into a move the calm mode stops it."""
_PUFF = 0.5
CROWD = 8
"""More puppets than this are too many to move limb by limb."""
_MIMES = {
    "cheer": ("hooray", 0.13, 0.5),
    "wave": ("hooray", 0.03, 0.8),
    "flop": ("sit", 0.0, 1.0),
    "run": ("strike", 0.06, 0.2),
    "bow": ("bow", 0.0, 1.0),
    "slump": ("slump", 0.0, 1.0),
    **dict.fromkeys(USES, ("strike", 0.08, 0.4)),
}
"""For a move: its pose, how high it bounces as a share of the puppet, and seconds for a bounce."""

Acting = Callable[[Shot[object], Look, Point, float, str, float, Facing], Joints]


@lru_cache(maxsize=64)
def of_seat(seat: int, masked: bool = True) -> Look:
    """It goes by the seat alone, so it says nothing of the hand."""
    look = for_seat(seat)
    return replace(look, mask="domino", back="cape") if masked else look


def pose_in(shot: Shot[object], name: str, since: float = 0) -> Pose:
    """The pose in a move that began `since` seconds into the act."""
    return move(name, _HELD_AT if shot.calm else shot.time - since)


def act(
    shot: Shot[object],
    look: Look,
    feet: Point,
    height: float,
    name: str = "idle",
    since: float = 0,
    facing: Facing = 1,
) -> Joints:
    return puppets.draw(shot.canvas, look, pose_in(shot, name, since), feet, height, facing)


def mime(
    shot: Shot[object],
    look: Look,
    feet: Point,
    height: float,
    name: str,
    since: float,
    facing: Facing,
) -> Joints:
    """As `act`, at a tenth of the cost: one pose for the whole move, and a bounce."""
    pose, bounce, period = _MIMES.get(name, (look.stance, 0.015, 1.6))
    hop = 0 if shot.calm else bounce * height * arc((shot.time - since) / period % 1)
    at = feet[0], feet[1] - hop
    stand(shot, look, POSES[pose], at, height, facing)
    return puppets.joints(look, POSES[pose], at, height, facing)


def acting_for(count: int) -> Acting:
    """How a company of that size is to be drawn."""
    return act if count <= CROWD else mime


def player(
    shot: Shot[object],
    seat: int,
    feet: Point,
    height: float,
    name: str = "idle",
    since: float | None = None,
    facing: Facing = 1,
) -> Joints:
    """With no `since`, neighbours are out of step."""
    since = -0.37 * seat if since is None else since
    return act(shot, of_seat(seat), feet, height, name, since, facing)


def stand(
    shot: Shot[object],
    look: Look,
    pose: Pose,
    feet: Point,
    height: float,
    facing: Facing = 1,
    zoom: float = 1,
    alpha: float = 1,
) -> None:
    """A puppet that keeps its pose is one sprite, which a crowd can afford."""
    sprite = puppets.still(shot.scale, look, pose, height, facing)
    shot.canvas.put(sprite, (feet[0], feet[1] - zoom * height / 2), zoom=zoom, alpha=alpha)


def arrive(
    shot: Shot[object], look: Look, feet: Point, height: float, facing: Facing, amount: float
) -> None:
    """Comes on in its own way, from the wings behind it."""
    if shot.calm:
        stand(shot, look, POSES[look.stance], feet, height, facing, alpha=amount)
        return
    away, above, pose = arrival(look.arrives, amount)
    wings = -height / 2 if facing > 0 else shot.canvas.width + height / 2
    at = feet[0] + (wings - feet[0]) * away, feet[1] - above * height
    puppets.draw(shot.canvas, look, pose, at, height, facing, rushing=True)


def stars(shot: Shot[object], head: Point, height: float, since: float) -> None:
    """They circle a dazed head."""
    star = icon(shot.scale, "star", round(height / 11), GOLD, 3)
    zoom = progress(shot.time, since, ENTRANCE)
    for number in range(3):
        x, y = around((0, 0), height / 5, shot.drift / 1.6 + number / 3)
        shot.canvas.put(star, (head[0] + x, head[1] - height / 5 + y / 4), zoom=zoom)


def puff(shot: Shot[object], feet: Point, height: float, start: float) -> None:
    """Smoke that hides a quick change, and then clears."""
    amount = progress(shot.time, start, _PUFF)
    if shot.calm or shot.time < start or amount == 1:
        return
    reach, swell = height * (0.16 + 0.3 * ease_out(amount)), arc(0.4 + 0.6 * amount)
    for colour, ink in ((INK, 6), (PAPER, 0)):
        for number in range(9):
            x, y = around((0, 0), reach, number / 9)
            radius = height * (0.11 + 0.07 * chance(number)) * swell
            shot.canvas.disc(colour, (feet[0] + x, feet[1] - height * 0.45 + 1.3 * y), radius + ink)
