"""SVG shapes as the paths that a PDF is drawn with."""

import io
from functools import lru_cache
from typing import NamedTuple

import svgelements
from reportlab.lib.colors import Color
from reportlab.pdfgen.pathobject import PDFPathObject

from narrator.graphics.boards import without_picture


class Traced(NamedTuple):
    path: PDFPathObject
    fill: Color | None
    ink: Color | None
    width: float


@lru_cache(maxsize=256)
def traced(shapes: str) -> tuple[Traced, ...]:
    document = svgelements.SVG.parse(io.StringIO(f"<svg>{without_picture(shapes)}</svg>"))
    return tuple(
        Traced(_path(shape), _colour(shape.fill), _colour(shape.stroke), shape.stroke_width)
        for shape in document.elements()
        if isinstance(shape, svgelements.Shape)
    )


def _colour(paint: svgelements.Color) -> Color | None:
    if paint.value is None:
        return None
    return Color(paint.red / 255, paint.green / 255, paint.blue / 255, paint.opacity)


def _path(shape: svgelements.Shape) -> PDFPathObject:
    path = PDFPathObject()

    def rounded(*points: svgelements.Point) -> list[float]:
        return [round(along, 1) for point in points for along in point]

    for step in shape.segments():
        match step:
            case svgelements.Move():
                path.moveTo(*rounded(step.end))
            case svgelements.Close():
                path.close()
            case svgelements.Line():
                path.lineTo(*rounded(step.end))
            case svgelements.QuadraticBezier():
                handles = (end + (step.control - end) * (2 / 3) for end in (step.start, step.end))
                path.curveTo(*rounded(*handles, step.end))
            case _:
                curves = step.as_cubic_curves() if isinstance(step, svgelements.Arc) else [step]
                for curve in curves:
                    path.curveTo(*rounded(curve.control1, curve.control2, curve.end))
    return path
