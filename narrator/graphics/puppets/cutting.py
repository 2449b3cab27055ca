"""A look's cut-outs: the dozen flat pieces that are pinned together to make its puppet."""

import re
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from narrator.graphics import album, boards
from narrator.graphics import look as house
from narrator.graphics.easing import Point
from narrator.graphics.puppets import kit
from narrator.graphics.puppets.kit import Bounds, Drawing, part
from narrator.graphics.puppets.looks import Look, paint

INK = "#160e24"
LINE = 3.2
_CHIN = 30
"""From the middle of a face down to the pin in its neck."""
_EMBLEM = 60
_PHOTO = (116, 150)


class Limbs(Struct, frozen=True, forbid_unknown_fields=True):
    length: float
    """Of each half."""
    widths: tuple[float, float]
    colours: tuple[str, str]
    """Each is one of the look's colours, such as `main`, or one from the palette."""
    stripes: str = ""


class Build(Struct, frozen=True, forbid_unknown_fields=True):
    """Where a body's pins are, measured from between its hips."""

    neck: Point
    shoulders: Point
    """The lead one. The rear one is opposite."""
    hips: float
    arms: Limbs
    legs: Limbs
    odd_leg: Limbs | None = None
    """The rear one, if it is dressed differently."""
    gloves: str = "skin"
    head: float = 1.1
    """The size at which the head is drawn."""
    girth: float = 0
    """Degrees by which hanging arms are pushed out."""
    seat: float = 0
    """The hips' height, for one who sits in the body's `seat` layer and so needs no legs drawn."""


class Leg(NamedTuple):
    thigh: Drawing
    shin: Drawing
    shoe: Drawing | None


BUILDS = kit.data("builds", dict[str, Build])


class CutOuts:
    def __init__(self, look: Look) -> None:
        self.look = look
        self.build = build = BUILDS[look.body]
        self.board: Drawing | None = None
        """Its own picture, pinned at the hips."""
        if album.read(look.photo):
            self.board, build = _board(look)
            self.build = build
        self._colours = look.colours
        self.body = self._cut(part("body", look.body))
        self.seat = self._cut(part("body", look.body, "seat"))
        self.back = self._cut(part("back", look.back))
        self.stiff_back = self._cut(part("back", look.back, "stiff"))
        """One that the wind does not lift."""
        self.prop = self._cut(_prop(look))
        self.worn_prop = self._cut(part("prop", look.prop, "worn"))
        """One that hides the hand."""
        shoe, odd_shoe = part("shoes", look.shoes), part("shoes", look.shoes, "odd")
        self.lead_leg = self._leg(build.legs, shoe)
        self.rear_leg = self._leg(build.odd_leg or build.legs, odd_shoe or shoe)
        self.upper_arm = self._limb(build.arms, 0)
        self.forearms = {hand: self._forearm(hand) for hand in kit.names("hand")}
        self._heads: dict[str, Drawing] = {}

    def head(self, face: str = "") -> Drawing:
        """With all that it wears, pinned at the neck."""
        if face not in self._heads:
            size = self.build.head
            head = _head(self.look, face).placed(0, -_CHIN * size, size)
            self._heads[face] = head.coloured(self._colours)
        return self._heads[face]

    def mask(self) -> Drawing | None:
        mask = self._cut(part("mask", self.look.mask, "back") or part("mask", self.look.mask))
        return mask and mask.placed(size=self.build.head)

    def _cut(self, drawing: Drawing | None) -> Drawing | None:
        return drawing and drawing.coloured(self._colours)

    def _paint(self, colour: str) -> str:
        return self._colours.get(colour) or paint(colour)

    def _leg(self, legs: Limbs, shoe: Drawing | None) -> Leg:
        return Leg(self._limb(legs, 0), self._limb(legs, 1), self._cut(shoe))

    def _limb(self, limbs: Limbs, half: int) -> Drawing:
        """A lower half has no ink round its top, so that the joint does not show."""
        top = limbs.widths[half] / 2
        end = limbs.widths[1] / 2 * (0.92 if half else 1)
        length = limbs.length
        sides = f"M{-top:g} 0L{-end:g} {length:g}a{end:g} {end:g} 0 0 0 {2 * end:g} 0L{top:g} 0"
        cap = top - LINE / 2 if half else top
        whole = f"{sides}H{cap:g}a{cap:g} {cap:g} 0 0 0 {-2 * cap:g} 0Z"
        reach = max(top, end) + LINE
        bands = "".join(f"M{-end:g} {y}H{end:g}v5H{-end:g}Z" for y in range(2, int(length) - 2, 10))
        stripes = limbs.stripes and f'<path d="{bands}" fill="{self._paint(limbs.stripes)}"/>'
        return Drawing(
            f'<path d="{whole}" fill="{self._paint(limbs.colours[half])}"/>{stripes}'
            f'<path d="{sides if half else whole}" fill="none" stroke="{INK}" '
            f'stroke-width="{LINE}" stroke-linecap="round"/>',
            Bounds(-reach, -reach, reach, length + reach),
        )

    def _forearm(self, hand: str) -> Drawing:
        arms = self.build.arms
        size = round(0.62 + arms.widths[1] / 26, 2)
        gloved = Drawing.stacked(part("hand", hand)).placed(0, arms.length + 2, size)
        gloved = gloved.coloured({"skin": self._paint(self.build.gloves)})
        return Drawing.stacked(self._limb(arms, 1), gloved)


@lru_cache(maxsize=128)
def cut_outs(look: Look) -> CutOuts:
    return CutOuts(look)


def _board(look: Look) -> tuple[Drawing, Build]:
    """With pins for limbs at its edges, and a neck that puts the face at its middle."""
    width, height = album.fitted(look.photo, *_PHOTO)
    side, top = width / 2 + boards.RIM, -height - boards.RIM
    shapes = boards.board(look.photo, -width / 2, -height, width, height)
    if look.reversed:
        shapes = f'<g transform="scale(-1 1)">{shapes}</g>'
    usual = BUILDS["suit"]
    build = replace(
        usual,
        neck=(0, top + 2 * _CHIN * usual.head),
        shoulders=(side, top / 2 - 6),
        hips=min(side / 2, 16),
        legs=replace(usual.legs, length=22),
        girth=30,
    )
    return Drawing(shapes, Bounds(-side - LINE, top - LINE, side + LINE, boards.RIM + LINE)), build


def _head(look: Look, face: str) -> Drawing:
    """A mood that has no eyes or no mouth of its own leaves them as they are at rest."""
    mood = face or look.mood
    return Drawing.stacked(
        part("hat", look.hat, "back"),
        part("hair", look.hair, "back"),
        part("head", look.head),
        part("whiskers", look.whiskers, "back"),
        part("mood", mood, "mouth") or part("mood", look.mood, "mouth"),
        part("mask", look.mask, "back"),
        part("mood", mood, "eyes") or part("eyes", look.eyes),
        part("mask", look.mask),
        part("hair", look.hair),
        part("mood", mood, "brows"),
        part("glasses", look.glasses),
        part("whiskers", look.whiskers),
        part("nose", look.nose),
        part("hat", look.hat),
    )


def _prop(look: Look) -> Drawing | None:
    held = part("prop", look.prop)
    return Drawing.stacked(held, _emblem(look.emblem)) if look.prop == "emblem" else held


def _emblem(name: str) -> Drawing:
    """An icon, inked like the rest. It lies within the bounds of the prop that carries it."""
    icon = house.AWESOME / "svgs/solid" / f"{name if name in house.icons() else 'star'}.svg"
    width, outline = re.findall(r'viewBox="0 0 (\d+) .* d="([^"]+)"', icon.read_text("utf-8"))[0]
    size = _EMBLEM / max(int(width), 512)
    shapes = (
        f'<path d="{outline}" fill="{INK}" stroke="{INK}" stroke-width="{1.7 * LINE / size:.0f}" '
        f'stroke-linejoin="round"/><path d="{outline}" fill="{kit.STAND_INS["trim"]}"/>'
    )
    drawn = Drawing(shapes, Bounds(0, 0, int(width), 512))
    return drawn.placed(round(15 - size * int(width) / 2, 1), round(-50 - size * 256, 1), size)
