"""The players' figures, and the two corners of a duel."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace
from pygame import Surface

from narrator.games.panlids import looks
from narrator.games.panlids.rules.public import PanlidsView
from narrator.games.panlids.scenes import art
from narrator.games.panlids.scenes.ring import FLOOR
from narrator.graphics.easing import Point, around, wave
from narrator.graphics.look import GOLD
from narrator.graphics.puppets import POSES, Look, Pose, blend, pictures
from narrator.graphics.puppets.rig import HEIGHT
from narrator.screen import puppets
from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.props import icon
from narrator.screen.puppets import Facing, Joints
from narrator.screen.shot import Shot
from narrator.screen.sprites import wish_for

TALL = 570
"""A fighter, from the soles to the top of the hair: more than half the screen."""

_MENACES = {
    "machete": replace(POSES["guard"], lead_arm=(62, 112), prop=26, lean=4, nod=-4),
    "shotgun": replace(POSES["guard"], lead_arm=(44, 132), prop=68, lean=4, nod=-4),
}
WORRIED = replace(POSES["gasp"], lean=-4, nod=2, lead_leg=(26, -10), rear_leg=(-2, -22))


class Corner(NamedTuple):
    seat: int
    name: str
    x: float
    facing: Facing

    def ahead(self, distance: float, above: float = 0) -> Point:
        """A point towards the opponent, and above the mat."""
        return self.x + self.facing * distance, FLOOR - above


def corner(shot: Shot[PanlidsView], name: str | None) -> Corner:
    """Whoever began the duel is on the left, however often the roles swap."""
    facing: Facing = 1 if name == shot.view.duel[0].player else -1
    x = shot.middle - facing * reach(shot)
    return Corner(looks.seat_of(shot.view, name), name or "", x, facing)


def reach(shot: Shot[object]) -> float:
    """From the middle of the ring to a fighter."""
    return min(shot.safe.width * 0.33, 500)


def menace(shot: Shot[object], card: str | None) -> Pose:
    return breathing(shot, _MENACES[card or "machete"])


def breathing(shot: Shot[object], pose: Pose) -> Pose:
    """Only the limbs move, since turning a head or a weapon this large is slow."""
    bent = replace(pose, lead_leg=(52, -12), rear_leg=(-4, -44))
    return blend(pose, bent, 0.3 + 0.3 * wave(shot.drift, 0.9))


def draw(
    shot: Shot[object], look: Look, pose: Pose, feet: Point, facing: Facing, tall: float = TALL
) -> Joints:
    """With a shadow on the mat."""
    shot.canvas.put(art.shadow(shot.scale, tall * 0.55), (feet[0], FLOOR - 4))
    return puppets.draw(shot.canvas, look, pose, feet, size(look, tall), facing)


def fight(
    shot: Shot[object], side: Corner, pose: Pose, card: str | None, step: float = 0, lift: float = 0
) -> Joints:
    """`step` is towards the opponent."""
    return draw(shot, looks.holding(side.seat, card), pose, side.ahead(step, lift), side.facing)


def still(
    shot: Shot[object],
    look: Look,
    pose: Pose,
    feet: Point,
    tall: float,
    way: float,
    angle: float = 0,
) -> None:
    """One of many, and so one sprite. It faces the `way` of a number's sign."""
    height = size(look, tall)
    sprite = (_mirrored if way < 0 else puppets.still)(shot.scale, look, pose, height)
    shot.canvas.put(sprite, (feet[0], feet[1] - height / 2), angle=angle % 360)


def prepare_still(shot: Shot[object], look: Look, pose: Pose, tall: float) -> None:
    wish_for(puppets.still, shot.scale, look, pose, size(look, tall))


@drawn_once
def _mirrored(scale: float, look: Look, pose: Pose, height: float) -> Canvas:
    """Much quicker than rasterising it again, for one who changes sides."""
    return puppets.still(scale, look, pose, height).facing(-1)


def prepare(shot: Shot[PanlidsView], armed: str | None) -> None:
    """Wishes for whoever may fight next. Every card is readied alike, held or not."""
    for seat, player in enumerate(shot.view.players):
        for card in looks.PROPS if player.name == armed else ():
            wish_for(_cut_out, shot.scale, looks.holding(seat, card), POSES["guard"])
        if player.alive:
            wish_for(_cut_out, shot.scale, looks.figure(seat), WORRIED)


def _cut_out(scale: float, look: Look, pose: Pose) -> None:
    puppets.draw(Canvas(Surface((0, 0)), scale), look, pose, (0, 0), size(look, TALL))


@lru_cache(maxsize=256)
def size(look: Look, tall: float) -> int:
    """The puppets' height at which this one, however short it was built, stands that tall."""
    bare = replace(look, prop="none", back="none")
    return round(tall * HEIGHT / -pictures.figure(bare, Pose()).bounds.top)


def stars(shot: Shot[object], over: Point) -> None:
    for star in range(5):
        x, y = around((0, 0), 1, shot.drift + star / 5)
        shot.canvas.put(
            icon(shot.scale, "star", 60, GOLD, 5), (over[0] + 140 * x, over[1] + 30 * y)
        )
