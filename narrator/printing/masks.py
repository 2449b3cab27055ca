"""Masks to cut out. None belongs to a team or a hand, so wearing one gives nothing away."""

from narrator.engine.words import tr
from narrator.graphics.look import GOLD, WHITE, Colour
from narrator.printing.document import Document
from narrator.printing.lettering import PLAIN
from narrator.printing.pen import Pen, tint

_SIZE = (190, 88)
_EYES_APART = 60

Curve = tuple[float, float, float, float, float, float]

# The right half of each, from the brow round to the bridge of the nose.
_BROW, _NOSE = (0.0, -22.0), (0.0, 12.0)
_CHEEK: Curve = (12, 27, 9, 12, *_NOSE)
_HALVES: tuple[tuple[Curve, ...], ...] = (
    ((22, -22, 58, -24, 86, -38), (88, -2, 68, 29, 36, 29), _CHEEK),
    ((26, -34, 80, -36, 82, -4), (83, 22, 54, 32, 34, 29), _CHEEK),
    (
        *((12, -22, 22, -24, 30, -26), (40, -34, 52, -39, 66, -40), (68, -32, 70, -24, 72, -18)),
        *((92, -2, 74, 30, 36, 29), _CHEEK),
    ),
    (
        *((26, -30, 60, -34, 88, -28), (80, -22, 79, -16, 86, -8), (78, -4, 77, 4, 82, 12)),
        *((70, 12, 64, 18, 64, 27), (54, 24, 46, 30, 34, 29), _CHEEK),
    ),
)
_COLOURS: tuple[Colour, ...] = (
    (150, 100, 230),
    (60, 200, 130),
    (255, 110, 180),
    (40, 200, 205),
    GOLD,
)
_ORNAMENTS = ("star", "bolt", "moon", "gem", "crown", "heart", "clover")


def masks(document: Document, count: int) -> None:
    document.cut_outs(range(count), _SIZE, _mask)


def _mask(pen: Pen, number: int) -> None:
    colour = _COLOURS[number % len(_COLOURS)]
    with pen.at(_SIZE[0] / 2, _SIZE[1] / 2 + 2):
        pen.shape(_outline(_HALVES[number % len(_HALVES)]), tint(colour, 0.8), 1.2)
        pen.icon(_ORNAMENTS[number % len(_ORNAMENTS)], (0, -10), 12)
        for side in (-1, 1):
            with pen.at(side * _EYES_APART / 2, 2, turn=-7 * side):
                for reach, fill in ((21, tint(colour, 0.35)), (16.5, WHITE)):
                    x, y = reach * 0.55, reach * 0.82
                    eye = [(-reach, 0), (-x, -y, x, -y, reach, 0), (x, y, -x, y, -reach, 0)]
                    pen.shape(eye, fill, 0.8)
            pen.disc((side * 69, -3), 1.8, WHITE)
        advice = tr("Cut round the mask and cut out the eyes. Punch the dots, and tie on elastic.")
        pen.text(advice, (0, 36), 2.8, PLAIN, width=_SIZE[0] - 10)


def _outline(half: tuple[Curve, ...]) -> list[tuple[float, ...]]:
    """The half, and then its mirror image backwards."""
    starts = [_BROW, *(curve[4:] for curve in half[:-1])]
    mirrored = [
        (-x2, y2, -x1, y1, -start[0], start[1])
        for start, (x1, y1, x2, y2, _, _) in zip(starts, half, strict=True)
    ]
    return [_BROW, *half, *reversed(mirrored)]
