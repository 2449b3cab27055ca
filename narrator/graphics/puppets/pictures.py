"""A puppet as one SVG picture, for a page or for paper."""

from functools import lru_cache
from itertools import product

from narrator.graphics.puppets.acting import POSES, Pose
from narrator.graphics.puppets.kit import Bounds, Drawing, layers, part
from narrator.graphics.puppets.looks import Look
from narrator.graphics.puppets.rig import Piece, assemble, turned

_PORTRAIT = Bounds(-58, -64, 54, 48)
"""Around the middle of the face."""
_BELOW_GROUND = 7


def figure(look: Look, pose: Pose) -> Drawing:
    """The whole puppet, with the ground between its feet at the origin."""
    return Drawing.stacked(*map(_pinned, assemble(look, pose).pieces))


def missile(name: str) -> Drawing:
    return Drawing.stacked(part("missile", name))


def prop(name: str) -> Drawing:
    return Drawing.stacked(*layers("prop", name).values())


def posed(look: Look) -> Drawing:
    """In its own stance, with its feet on the bottom edge."""
    shapes, bounds = figure(look, POSES[look.stance])
    return Drawing(shapes, bounds._replace(bottom=_BELOW_GROUND))


@lru_cache(maxsize=64)
def figure_svg(look: Look) -> str:
    return svg(posed(look))


@lru_cache(maxsize=64)
def portrait_svg(look: Look) -> str:
    """Head and shoulders, in a square."""
    pose = Pose(lead_arm=(30, 60), prop=70)
    x, y = assemble(look, pose).face
    return svg(Drawing(figure(look, pose).shapes, Drawing("", _PORTRAIT).placed(x, y).bounds))


def svg(drawing: Drawing, zoom: float = 1) -> str:
    """A whole SVG document, with `zoom` pixels to each of the kit's units."""
    box = drawing.bounds
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{box.width * zoom:g}" '
        f'height="{box.height * zoom:g}" '
        f'viewBox="{box.left:g} {box.top:g} {box.width:g} {box.height:g}">{drawing.shapes}</svg>'
    )


def _pinned(piece: Piece) -> Drawing:
    (shapes, box), (x, y), angle = piece
    corners = product((box.left, box.right), (box.top, box.bottom))
    across, down = zip(*(turned(corner, angle) for corner in corners), strict=True)
    return Drawing(
        f'<g transform="translate({x:.1f} {y:.1f}) rotate({angle})">{shapes}</g>',
        Bounds(x + min(across), y + min(down), x + max(across), y + max(down)),
    )
