"""Our own SVG as pixels. SDL does the work, and lets other threads run meanwhile."""

import math
from io import BytesIO

import pygame
from pygame import Surface

from narrator.graphics import album, boards
from narrator.screen.canvas import Canvas, drawn_once


def rasterised(svg: str) -> Surface:
    surface = _loaded(boards.without_picture(svg).encode(), "drawing.svg")
    if (pasted := boards.pasted_on(svg)) and (data := album.read(pasted.name)):
        a, b, c, d, e, f = pasted.matrix
        picture = _scaled(_loaded(data, pasted.name), math.hypot(a, b), math.hypot(c, d))
        picture = pygame.transform.flip(picture, a * d < b * c, False)
        picture = Canvas(picture, 1).tilted(round(math.degrees(math.atan2(c, d)), 1)).surface
        picture.set_alpha(round(255 * pasted.opacity))
        surface.blit(picture, picture.get_rect(center=(e + (a + c) / 2, f + (b + d) / 2)))
    return surface


@drawn_once
def photo(scale: float, name: str, width: float, height: float) -> Canvas:
    """A picture in the album, as large as fits in a box."""
    if (data := album.read(name)) is None:
        return Canvas.blank(scale, width, height)
    size = album.fitted(name, width * scale, height * scale)
    return Canvas(_scaled(_loaded(data, name), *size), scale)


def _loaded(data: bytes, name: str) -> Surface:
    # In the byte order of the screen, a blit is twenty times quicker.
    return pygame.image.load(BytesIO(data), name).convert(Surface((1, 1), pygame.SRCALPHA, 32))


def _scaled(surface: Surface, width: float, height: float) -> Surface:
    return pygame.transform.smoothscale(surface, (max(1, round(width)), max(1, round(height))))
