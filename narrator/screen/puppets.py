"""Puppets on the screen. Each cut-out is rasterised once, and a frame only turns and places it."""

import math
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame
from pygame import Surface

from narrator.graphics.easing import Point
from narrator.graphics.puppets import Look, Pose, pictures
from narrator.graphics.puppets.cutting import cut_outs
from narrator.graphics.puppets.kit import Bounds, Drawing
from narrator.graphics.puppets.rig import HEIGHT, Figure, assemble, turned
from narrator.screen.canvas import Canvas, drawn_once, inked_part, shrunk
from narrator.screen.sprites import SpriteCache
from narrator.screen.vector import rasterised

Facing = Literal[1, -1]
"""To the right, or to the left."""

UPRIGHT, TURNED = SpriteCache(44 * 2**20), SpriteCache(12 * 2**20)
_SMOOTHED_UP_TO = 2400
"""Square units. Turning smoothly takes five times as long, which only small pieces can afford."""
_AT_REST = 4
"""Degrees. Any piece is turned smoothly this far, as it is then likely to be held and stared at."""


class Joints(NamedTuple):
    """Where parts of a puppet were drawn, for whatever a scene adds to it."""

    head: Point
    """The middle of the face, where the mask is."""
    hand: Point
    """The one that holds the prop."""
    top: Point
    """Just over the hat, were the puppet upright."""


class _Sprite(NamedTuple):
    surface: Surface
    centre: Point
    """In pixels from its pin."""

    def copy(self) -> "_Sprite":
        return _Sprite(self.surface.copy(), self.centre)

    def shrunk(self, share: float) -> "_Sprite":
        x, y = self.centre
        return _Sprite(shrunk(self.surface, share), (x * share, y * share))


def draw(
    canvas: Canvas,
    look: Look,
    pose: Pose,
    feet: Point,
    height: float,
    facing: Facing = 1,
    *,
    rushing: bool = False,
) -> Joints:
    """`height` is that of a tall puppet in a hat. Each new height means rasterising afresh.

    One that is `rushing` holds no pose, so its large pieces are never worth turning smoothly.
    """
    zoom = _zoom(canvas.scale, height)
    left, top = feet[0] * canvas.scale, feet[1] * canvas.scale
    posed = assemble(look.facing(facing), pose)
    for drawing, (x, y), angle in posed.pieces:
        if canvas.unseen:
            _rasterise(zoom, drawing)
            continue
        surface, (across, down) = _turn(zoom, drawing, angle, facing, rushing)
        across, down = left + facing * x * zoom + across, top + y * zoom + down
        at = round(across - surface.width / 2), round(down - surface.height / 2)
        canvas.surface.blit(surface, at)
    return _joints(look, posed, feet, height, facing)


def joints(look: Look, pose: Pose, feet: Point, height: float, facing: Facing = 1) -> Joints:
    """Where `draw` would put them."""
    head, hand, top = _held(look, pose, height, facing)
    x, y = feet
    return Joints((x + head[0], y + head[1]), (x + hand[0], y + hand[1]), (x + top[0], y + top[1]))


@lru_cache(maxsize=64)
def _held(look: Look, pose: Pose, height: float, facing: Facing) -> Joints:
    return _joints(look, assemble(look, pose), (0, 0), height, facing)


def _joints(look: Look, posed: Figure, feet: Point, height: float, facing: Facing) -> Joints:
    cut, unit = cut_outs(look), height / HEIGHT
    crown = posed.face[0], posed.face[1] + cut.head().bounds.top + 30 * cut.build.head
    points = posed.face, posed.hand, crown
    return Joints(*((feet[0] + facing * x * unit, feet[1] + y * unit) for x, y in points))


@drawn_once
def still(scale: float, look: Look, pose: Pose, height: float, facing: Facing = 1) -> Canvas:
    """A whole puppet as one sprite, to fade, squash or spin. Its feet are `height / 2` below its
    centre, so put it at that height above the ground."""
    whole = pictures.figure(look.facing(facing), pose).placed(0, HEIGHT / 2)
    surface, (x, y) = _loaded(whole, _zoom(scale, height))
    size = surface.width + 2 * round(abs(x)), surface.height + 2 * round(abs(y))
    sprite = Surface(size, pygame.SRCALPHA, 32)
    sprite.blit(surface, (2 * round(max(x, 0)), 2 * round(max(y, 0))))
    return Canvas(sprite, scale).facing(facing)


@drawn_once
def face(scale: float, look: Look, size: float) -> Canvas:
    """A head with all that it wears, as large as fits a square."""
    head = cut_outs(look).board or cut_outs(look).head()
    zoom = scale * size / max(head.bounds.width, head.bounds.height)
    return Canvas(_loaded(head, zoom).surface, scale)


@drawn_once
def mask(scale: float, look: Look, height: float) -> Canvas:
    """The mask of a puppet that tall, on its own."""
    drawing = cut_outs(look).mask() or Drawing("", Bounds(0, 0, 1, 1))
    return Canvas(_loaded(drawing, _zoom(scale, height)).surface, scale)


@drawn_once
def missile(scale: float, name: str, size: float) -> Canvas:
    """What flies from a prop, heading right."""
    drawing = pictures.missile(name)
    zoom = scale * size / max(drawing.bounds.width, drawing.bounds.height)
    return Canvas(_loaded(drawing, zoom).surface, scale)


@drawn_once
def prop(scale: float, name: str, height: float, angle: float = 0, facing: Facing = 1) -> Canvas:
    """A prop with nobody holding it, leaning forward by `angle`."""
    drawing = pictures.prop(name)
    upright = Canvas(_loaded(drawing, scale * height / drawing.bounds.height).surface, scale)
    return upright.tilted(-angle).facing(facing)


def _zoom(scale: float, height: float) -> float:
    return max(1, round(scale * height)) / HEIGHT


@TURNED.keeps
def _turn(zoom: float, drawing: Drawing, angle: int, facing: Facing, rushing: bool) -> _Sprite:
    surface, centre = _rasterise(zoom, drawing)
    small = drawing.bounds.width * drawing.bounds.height <= _SMOOTHED_UP_TO
    if angle and (small or (abs(angle) <= _AT_REST and not rushing)):
        surface = pygame.transform.rotozoom(surface, -angle, 1)
    elif angle:
        surface = pygame.transform.rotate(surface, -angle)
    if facing < 0:
        surface = pygame.transform.flip(surface, True, False)
    x, y = turned(centre, angle)
    return _Sprite(surface, (facing * x, y))


def _loaded(drawing: Drawing, zoom: float) -> _Sprite:
    # Whole pixels, with a clear border: turning leaves steps where a picture touches its edge.
    left, top = (math.floor(edge * zoom) - 2 for edge in drawing.bounds[:2])
    right, bottom = (math.ceil(edge * zoom) + 2 for edge in drawing.bounds[2:])
    sheet = Drawing(drawing.placed(size=zoom).shapes, Bounds(left, top, right, bottom))
    surface = rasterised(pictures.svg(sheet))
    inked = inked_part(surface).inflate(4, 4).clip(surface.get_rect())
    centre = left + inked.left + inked.width / 2, top + inked.top + inked.height / 2
    return _Sprite(surface.subsurface(inked).copy(), centre)


@UPRIGHT.keeps
def _rasterise(zoom: float, drawing: Drawing) -> _Sprite:
    return _loaded(drawing, zoom)
