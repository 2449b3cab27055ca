"""Puppets on the screen. Each cut-out is rasterised once, and a frame only turns and places it.

What is drawn never depends on what has been prepared: a piece that is not ready is made at once.
"""

import math
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from functools import cache
from io import BytesIO
from queue import SimpleQueue
from typing import Literal, NamedTuple

import pygame
from pygame import Surface

from narrator.engine.faults import contained
from narrator.graphics.puppets import Look, Pose, kit
from narrator.graphics.puppets.acting import POSES
from narrator.graphics.puppets.cutting import cut_outs
from narrator.graphics.puppets.kit import Bounds, Drawing
from narrator.graphics.puppets.pictures import figure, svg
from narrator.graphics.puppets.rig import HEIGHT, assemble, turned
from narrator.screen.canvas import Canvas, drawn_once, inked_part
from narrator.screen.easing import Point

Facing = Literal[1, -1]
"""To the right, or to the left."""

UPRIGHT_BYTES = 56 * 2**20
TURNED_BYTES = 16 * 2**20
_SMOOTHED_UP_TO = 2400
"""Square units. Turning smoothly takes five times as long, which only small pieces can afford."""
_ASK_AGAIN = 5.0
"""Seconds after which a puppet that is still wanted is looked over, in case it was dropped."""
_FACES = ("", *sorted({pose.face for pose in POSES.values()} - {""}))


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


class _Shelf:
    """Keeps the sprites used most recently, up to a number of bytes, for any thread."""

    def __init__(self, limit: int) -> None:
        self._room = limit
        self._sprites: OrderedDict[Hashable, _Sprite] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, make: Callable[..., _Sprite], *key: Hashable) -> _Sprite:
        with self._lock:
            if sprite := self._sprites.get(key):
                self._sprites.move_to_end(key)
                return sprite
        sprite = make(*key)
        with self._lock:
            if self._sprites.setdefault(key, sprite) is sprite:
                self._room -= _weight(sprite)
            while self._room < 0:
                self._room += _weight(self._sprites.popitem(last=False)[1])
        return sprite


_UPRIGHT, _TURNED = _Shelf(UPRIGHT_BYTES), _Shelf(TURNED_BYTES)
_asked: dict[tuple[Look, float], float] = {}


def draw(
    canvas: Canvas, look: Look, pose: Pose, feet: Point, height: float, facing: Facing = 1
) -> Joints:
    """`height` is that of a tall puppet in a hat. Each new height means rasterising afresh."""
    unit, zoom = height / HEIGHT, _zoom(canvas.scale, height)
    left, top = feet[0] * canvas.scale, feet[1] * canvas.scale
    posed = assemble(look, pose)
    for drawing, (x, y), angle in posed.pieces:
        surface, (across, down) = _TURNED.get(_turn, drawing, zoom, angle, facing)
        across, down = left + facing * x * zoom + across, top + y * zoom + down
        at = round(across - surface.width / 2), round(down - surface.height / 2)
        canvas.surface.blit(surface, at)
    cut = cut_outs(look)
    crown = posed.face[0], posed.face[1] + cut.head().bounds.top + 30 * cut.build.head
    joints = posed.face, posed.hand, crown
    return Joints(*((feet[0] + facing * x * unit, feet[1] + y * unit) for x, y in joints))


def prepare(scale: float, looks: Iterable[Look], height: float) -> None:
    """Has these puppets' pieces rasterised in the background. It is cheap enough for each frame."""
    zoom, now = _zoom(scale, height), time.monotonic()
    for wanted in [wanted for wanted, at in _asked.items() if now - at > _ASK_AGAIN]:
        del _asked[wanted]
    for look in looks:
        if (look, zoom) not in _asked:
            _asked[look, zoom] = now
            _workshop().put((look, zoom))


@drawn_once
def still(scale: float, look: Look, pose: Pose, height: float, facing: Facing = 1) -> Canvas:
    """A whole puppet as one sprite, to fade, squash or spin. Its feet are `height / 2` below its
    centre, so put it at that height above the ground."""
    left, top, right, bottom = figure(look, pose).placed(0, HEIGHT / 2).bounds
    unit = height / HEIGHT
    sprite = Canvas.blank(scale, 2 * unit * max(-left, right), 2 * unit * max(-top, bottom))
    draw(sprite, look, pose, (sprite.centre[0], sprite.centre[1] + height / 2), height, facing)
    inked = inked_part(sprite.surface)
    whole = sprite.surface.get_rect()
    spare = min(inked.left, whole.right - inked.right), min(inked.top, whole.bottom - inked.bottom)
    return Canvas(sprite.surface.subsurface(whole.inflate(-2 * spare[0], -2 * spare[1])).copy(), scale)


@drawn_once
def mask(scale: float, look: Look, height: float) -> Canvas:
    """The mask of a puppet that tall, on its own."""
    drawing = cut_outs(look).mask() or Drawing("", Bounds(0, 0, 1, 1))
    return Canvas(_rasterise(drawing, _zoom(scale, height)).surface, scale)


@drawn_once
def missile(scale: float, name: str, size: float) -> Canvas:
    """What flies from a prop, heading right."""
    drawing = Drawing.stacked(kit.part("missile", name))
    zoom = scale * size / max(drawing.bounds.width, drawing.bounds.height)
    return Canvas(_rasterise(drawing, zoom).surface, scale)


def _zoom(scale: float, height: float) -> float:
    return max(1, round(scale * height)) / HEIGHT


def _turn(drawing: Drawing, zoom: float, angle: int, facing: Facing) -> _Sprite:
    surface, centre = _UPRIGHT.get(_rasterise, drawing, zoom)
    if angle and drawing.bounds.width * drawing.bounds.height <= _SMOOTHED_UP_TO:
        surface = pygame.transform.rotozoom(surface, -angle, 1)
    elif angle:
        surface = pygame.transform.rotate(surface, -angle)
    if facing < 0:
        surface = pygame.transform.flip(surface, True, False)
    x, y = turned(centre, angle)
    return _Sprite(surface, (facing * x, y))


def _rasterise(drawing: Drawing, zoom: float) -> _Sprite:
    """By SDL, which lets other threads run meanwhile. resvg would hold the interpreter's lock."""
    # Whole pixels, with a clear border: turning leaves steps where a picture touches its edge.
    left, top = (math.floor(edge * zoom) - 2 for edge in drawing.bounds[:2])
    right, bottom = (math.ceil(edge * zoom) + 2 for edge in drawing.bounds[2:])
    sheet = Drawing(drawing.placed(size=zoom).shapes, Bounds(left, top, right, bottom))
    loaded = pygame.image.load(BytesIO(svg(sheet).encode()), "piece.svg")
    # In the byte order of the screen, a blit is twenty times quicker.
    surface = loaded.convert(Surface((1, 1), pygame.SRCALPHA, 32))
    inked = inked_part(surface).inflate(4, 4).clip(surface.get_rect())
    centre = left + inked.left + inked.width / 2, top + inked.top + inked.height / 2
    return _Sprite(surface.subsurface(inked).copy(), centre)


def _weight(sprite: _Sprite) -> int:
    return 4 * sprite.surface.width * sprite.surface.height + 1024


@cache
def _workshop() -> SimpleQueue[tuple[Look, float]]:
    orders: SimpleQueue[tuple[Look, float]] = SimpleQueue()
    threading.Thread(target=_work, args=(orders,), name="puppets", daemon=True).start()
    return orders


def _work(orders: SimpleQueue[tuple[Look, float]]) -> None:
    while True:
        look, zoom = orders.get()
        with contained("Preparing a puppet"):
            cut = cut_outs(look)
            standing = (piece.drawing for piece in assemble(look, Pose()).pieces)
            for drawing in (*standing, *cut.forearms.values(), *map(cut.head, _FACES)):
                _UPRIGHT.get(_rasterise, drawing, zoom)
