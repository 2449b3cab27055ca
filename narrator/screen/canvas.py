"""What everything is drawn on, be it a whole frame or a sprite that is drawn once and then moved.

Lengths are in units: a frame is 1080 high and at least 1440 wide, whatever its pixels.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np
import pygame
from pygame import FRect, Rect, Surface

from narrator.graphics.easing import Point
from narrator.graphics.look import INK, Colour
from narrator.screen.sprites import SpriteCache

HEIGHT = 1080
NARROWEST = 1440
MARGIN = 0.05
"""Of each edge, which some projectors crop."""
CACHE_BYTES = 48 * 2**20
"""The sprites that are kept weigh as much as six 1080p frames: a few scenes' worth."""


class Words(NamedTuple):
    """Where some text was drawn, and how large."""

    text: str
    box: FRect
    size: float


class _Placing(NamedTuple):
    """A sprite's words, and how it was put down. Only tests ask, so the sums wait until then."""

    notes: Sequence["Words | _Placing"]
    centre: Point
    at: Point
    across: float = 1
    down: float = 1
    angle: float = 0

    def words(self) -> Iterator[Words]:
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        for note in self.notes:
            for text, box, size in (note,) if isinstance(note, Words) else note.words():
                x = (box.centerx - self.centre[0]) * self.across
                y = (box.centery - self.centre[1]) * self.down
                w, h = box.width * self.across, box.height * self.down
                bounds = FRect(0, 0, abs(w * cos) + abs(h * sin), abs(w * sin) + abs(h * cos))
                bounds.center = self.at[0] + x * cos + y * sin, self.at[1] - x * sin + y * cos
                yield Words(text, bounds, size * self.down)


class Canvas:
    def __init__(self, surface: Surface, scale: float) -> None:
        self.surface = surface
        self.scale = scale
        """Pixels to a unit."""
        self.width = surface.width / scale
        self.height = surface.height / scale
        self.notes: list[Words | _Placing] = []
        self.unseen = not surface.get_clip()
        """Painted ahead of time only to have its sprites made, so nothing need be put on it."""

    @classmethod
    def blank(cls, scale: float, width: float, height: float) -> "Canvas":
        size = max(1, math.ceil(width * scale)), max(1, math.ceil(height * scale))
        return cls(Surface(size, pygame.SRCALPHA, 32), scale)

    @classmethod
    def fine(cls, scale: float, width: float, height: float) -> "Canvas":
        """A blank with twice the pixels, for shapes whose edges `smoothed` then softens."""
        wide, high = max(1, math.ceil(width * scale)), max(1, math.ceil(height * scale))
        return cls(Surface((2 * wide, 2 * high), pygame.SRCALPHA, 32), 2 * scale)

    @classmethod
    def cutout(cls, scale: float, width: float, height: float) -> "Canvas":
        """A blank for a large picture with hard edges, which is several times quicker to put."""
        surface = Surface((math.ceil(width * scale), math.ceil(height * scale)), 0, 32)
        surface.set_colorkey((0, 0, 0), pygame.RLEACCEL)
        return cls(surface, scale)

    @property
    def centre(self) -> Point:
        return self.width / 2, self.height / 2

    @property
    def words(self) -> list[Words]:
        """All the text that has been drawn here, in order."""
        return list(_Placing(self.notes, (0, 0), (0, 0)).words())

    def upper_part(self, height: float) -> "Canvas":
        """A smaller frame within this one, as wide as it is."""
        pixels = max(1, round(height * self.scale))
        part = Canvas(self.surface.subsurface(0, 0, self.surface.width, pixels), pixels / HEIGHT)
        part.surface.set_clip(self.surface.get_clip())
        part.unseen, share = self.unseen, part.scale / self.scale
        self.notes.append(_Placing(part.notes, (0, 0), (0, 0), share, share))
        return part

    def copy(self) -> "Canvas":
        twin = Canvas(self.surface.copy(), self.scale)
        if twin.surface.get_alpha() not in (None, 255):
            # Another thread was in the middle of fading it.
            twin.surface.set_alpha(255)
        twin.notes += self.notes
        return twin

    def shrunk(self, share: float) -> "Canvas":
        small = Canvas(shrunk(self.surface, share), self.scale * share)
        small.notes += self.notes
        return small

    def smoothed(self) -> "Canvas":
        size = self.surface.width // 2, self.surface.height // 2
        return Canvas(pygame.transform.smoothscale(self.surface, size), self.scale / 2)

    def facing(self, way: float) -> "Canvas":
        """In mirror image, if the way is to the left."""
        return Canvas(pygame.transform.flip(self.surface, way < 0, False), self.scale)

    def tilted(self, angle: float) -> "Canvas":
        """A copy turned anticlockwise. It is smooth and slow, so for sprites drawn once."""
        if not angle:
            return self
        # rotozoom leaves a stepped edge wherever a picture touches its border.
        padded = Surface((self.surface.width + 4, self.surface.height + 4), pygame.SRCALPHA, 32)
        padded.blit(self.surface, (2, 2))
        turned = Canvas(pygame.transform.rotozoom(padded, angle, 1), self.scale)
        turned.notes.append(_Placing(self.notes, self.centre, turned.centre, angle=angle))
        return turned

    def put(
        self,
        sprite: "Canvas",
        at: Point,
        *,
        zoom: float = 1,
        squash: float = 1,
        angle: float = 0,
        alpha: float = 1,
    ) -> None:
        """Centres a sprite on a point. Zooming and turning are rough and quick, so for motion."""
        if self.unseen:
            return
        surface = sprite.surface
        if zoom != 1 or squash != 1:
            size = round(surface.width * zoom * squash), round(surface.height * zoom)
            if min(size) < 1:
                return
            surface = pygame.transform.scale(surface, size)
        if angle:
            surface = pygame.transform.rotate(surface, angle)
        x, y = at[0] * self.scale - surface.width / 2, at[1] * self.scale - surface.height / 2
        if alpha >= 1:
            self.surface.blit(surface, (round(x), round(y)))
        elif alpha > 0:
            surface.set_alpha(round(255 * alpha))
            self.surface.blit(surface, (round(x), round(y)))
            surface.set_alpha(255)
        if sprite.notes and alpha > 0:
            self.notes.append(_Placing(sprite.notes, sprite.centre, at, zoom * squash, zoom, angle))

    def box(self, colour: Colour, box: FRect, radius: float = 0, ink: float = 0) -> None:
        """Made of a polygon and circles, which pygame fills several times faster than a rect."""
        if self.unseen:
            return
        if ink:
            self.box(INK, box.inflate(2 * ink, 2 * ink), radius + ink)
        left, top = round(box.left * self.scale), round(box.top * self.scale)
        right, bottom = round(box.right * self.scale), round(box.bottom * self.scale)
        if right <= left or bottom <= top:
            return
        bend = 0
        if radius > 0:
            bend = min(round(radius * self.scale), (right - left) // 2, (bottom - top) // 2)
            for centre in product((left + bend, right - bend), (top + bend, bottom - bend)):
                pygame.draw.circle(self.surface, colour, centre, bend)
        right, bottom = right - 1, bottom - 1
        upper = (left, top + bend), (left + bend, top), (right - bend, top), (right, top + bend)
        lower = [(x, top + bottom - y) for x, y in reversed(upper)]
        pygame.draw.polygon(self.surface, colour, [*upper, *lower])

    def disc(self, colour: Colour, centre: Point, radius: float, ink: float = 0) -> None:
        """`ink` is the width of an outline around it."""
        at = centre[0] * self.scale, centre[1] * self.scale
        if ink:
            pygame.draw.circle(self.surface, INK, at, (radius + ink) * self.scale)
        pygame.draw.circle(self.surface, colour, at, radius * self.scale)

    def ring(self, colour: Colour, centre: Point, radius: float, width: float) -> None:
        k = self.scale
        at = centre[0] * k, centre[1] * k
        pygame.draw.circle(self.surface, colour, at, radius * k, max(1, round(width * k)))

    def oval(
        self, colour: Colour, centre: Point, width: float, height: float, ink: float = 0
    ) -> None:
        if ink:
            self.oval(INK, centre, width + 2 * ink, height + 2 * ink)
        k = self.scale
        box = (centre[0] - width / 2) * k, (centre[1] - height / 2) * k, width * k, height * k
        pygame.draw.ellipse(self.surface, colour, box)

    def polygon(self, colour: Colour, points: Sequence[Point], ink: float = 0) -> None:
        if self.unseen:
            return
        if ink:
            self.stroke(INK, [*points, points[0]], 2 * ink)
        k = self.scale
        pygame.draw.polygon(self.surface, colour, [(x * k, y * k) for x, y in points])

    def stroke(self, colour: Colour, points: Sequence[Point], width: float, ink: float = 0) -> None:
        """A line of even width, with round ends and corners."""
        if self.unseen:
            return
        if ink:
            self.stroke(INK, points, width + 2 * ink)
        radius = width / 2
        for (x, y), (to_x, to_y) in pairwise(points):
            length = math.hypot(to_x - x, to_y - y) or 1
            dx, dy = (y - to_y) * radius / length, (to_x - x) * radius / length
            side = [(x + dx, y + dy), (to_x + dx, to_y + dy), (to_x - dx, to_y - dy)]
            self.polygon(colour, [*side, (x - dx, y - dy)])
        for point in points:
            self.disc(colour, point, radius)


def inked_part(surface: Surface) -> Rect:
    """What `get_bounding_rect` gives, in a fraction of its time."""
    shown = pygame.surfarray.pixels2d(surface)
    alpha = surface.get_masks()[3] & 0xFFFFFFFF
    across, down = (np.flatnonzero(np.bitwise_or.reduce(shown, axis) & alpha) for axis in (1, 0))
    if not across.size:
        return Rect(0, 0, 0, 0)
    left, top = int(across[0]), int(down[0])
    return Rect(left, top, int(across[-1]) + 1 - left, int(down[-1]) + 1 - top)


def shrunk(surface: Surface, share: float) -> Surface:
    size = math.ceil(surface.width * share), math.ceil(surface.height * share)
    # Smoothing would mix a cutout's edge with the colour that stands for nothing.
    scale = pygame.transform.scale if surface.get_colorkey() else pygame.transform.smoothscale
    return scale(surface, size)


def trimmed(surface: Surface) -> Surface:
    return surface.subsurface(inked_part(surface)).copy()


drawn_once = SpriteCache(CACHE_BYTES).keeps
