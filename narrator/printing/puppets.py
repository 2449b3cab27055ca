"""Puppets on paper, as outlines that stay sharp at any size."""

from narrator.graphics.puppets import Look, pictures
from narrator.printing.pen import Box, Pen

_RIM = 2.6
"""In the kit's units."""


def figure(pen: Pen, look: Look, box: Box) -> None:
    """In its own stance, standing on the bottom of a box and as large as will fit."""
    shapes, bounds = pictures.posed(look)
    size = min(box.width / bounds.width, box.height / -bounds.top)
    with pen.at(box.centre[0] - size * (bounds.left + bounds.right) / 2, box.bottom, scale=size):
        pen.svg(shapes, _RIM)


def missile(pen: Pen, name: str, size: float) -> None:
    """Centred on the origin."""
    shapes, bounds = pictures.missile(name)
    with pen.at(0, 0, scale=size / max(bounds.width, bounds.height)):
        pen.svg(shapes, _RIM / 2)
