"""A picture from the album, pasted on a board, as SVG.

A drawing holds at most one, on top of all its shapes. That lets the screen and paper, which draw
only shapes, put the picture on afterwards.
"""

import re
from io import StringIO
from typing import NamedTuple

from narrator.graphics import album

RIM = 4.5
_INK = "#160e24"
_NOT_A_PLACING = re.compile(r"<(?!/?(?:svg|g|image)\b)[^>]*>")
_HREF = re.compile(r' href="data:[^"]*"')


class Pasted(NamedTuple):
    name: str
    matrix: tuple[float, float, float, float, float, float]
    """Takes a unit square to where the picture goes."""
    opacity: float


def board(name: str, x: float, y: float, width: float, height: float, faded: bool = False) -> str:
    """The box is the picture's, and the board is wider by its `RIM`."""
    return (
        f'<rect x="{x - RIM:.1f}" y="{y - RIM:.1f}" width="{width + 2 * RIM:.1f}" '
        f'height="{height + 2 * RIM:.1f}" rx="3" fill="{"#685c80" if faded else "#ffffff"}" '
        f'stroke="{_INK}" stroke-width="3.2"/>'
        f'<image transform="matrix({width:.1f} 0 0 {height:.1f} {x:.1f} {y:.1f})" width="1" '
        f'height="1" preserveAspectRatio="none" opacity="{0.55 if faded else 1}" '
        f'data-name="{name}" href="{album.data_uri(name)}"/>'
    )


def without_picture(svg: str) -> str:
    return _HREF.sub("", svg)


def pasted_on(svg: str) -> Pasted | None:
    """Where the picture in a whole SVG document goes, if it has one."""
    if "<image" not in svg:
        return None
    import svgelements  # It would slow every start-up.

    document = svgelements.SVG.parse(StringIO(_NOT_A_PLACING.sub("", without_picture(svg))))
    image = next(one for one in document.elements() if isinstance(one, svgelements.Image))
    m = image.transform
    matrix = m.a, m.b, m.c, m.d, m.e, m.f
    return Pasted(image.values["data-name"], matrix, float(image.values["opacity"]))
