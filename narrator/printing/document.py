"""Pages, and the grids of things to cut out of them."""

import io
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from narrator.engine.festival import NO_FESTIVAL
from narrator.engine.words import spoken
from narrator.graphics.easing import Point
from narrator.printing.cards import festival_back
from narrator.printing.order import Paper
from narrator.printing.pen import GREY, Box, Pen

T = TypeVar("T")

_SIZES: dict[Paper, Point] = {"a4": (210, 297), "letter": (215.9, 279.4)}
_CUTTING_AREA = (191, 267)
"""Three poker cards each way, which is all that both sizes of paper have room for."""
MARGIN = 13

# Fonts are shared, and reportlab reads from their files as it saves.
_ONE_AT_A_TIME = threading.Lock()


class Document:
    def __init__(self, canvas: Canvas, size: Point, both_sides: bool) -> None:
        self._canvas = canvas
        self.both_sides = both_sides
        self.festival = NO_FESTIVAL
        self.data = b""
        """The file, once it is finished."""
        self.width, self.height = size
        self.area = Box(0, 0, self.width, self.height).inset(MARGIN)

    @contextmanager
    def page(self) -> Iterator[Pen]:
        self._canvas.translate(0, self.height * mm)
        self._canvas.scale(mm, -mm)
        self._canvas.setLineJoin(1)
        yield Pen(self._canvas)
        self._canvas.showPage()

    @contextmanager
    def sheet(self) -> Iterator[Pen]:
        """A page that begins a sheet of paper, so that it is never on the back of another."""
        if self.both_sides and self._canvas.getPageNumber() % 2 == 0:
            self._canvas.showPage()
        with self.page() as pen:
            yield pen

    def cut_outs(
        self,
        things: Sequence[T],
        size: Point,
        draw: Callable[[Pen, T], None],
        back: Callable[[Pen], None] | None = None,
    ) -> None:
        """Things edge to edge, so that every cut is straight and serves two of them.

        The grid is centred and every place gets a back, so the two sides line up whichever way
        the printer turns the sheet. Backs have no cutting lines: a stray one would mark a card.
        """
        columns, rows = (int(room // side) for room, side in zip(_CUTTING_AREA, size, strict=True))
        xs = [self.width / 2 + (n - columns / 2) * size[0] for n in range(columns + 1)]
        ys = [self.height / 2 + (n - rows / 2) * size[1] for n in range(rows + 1)]
        places = [(x, y) for y in ys[:-1] for x in xs[:-1]]
        for first in range(0, len(things), len(places)):
            with self.sheet() as pen:
                for x in xs:
                    pen.line((x, 0), (x, self.height), 0.1, GREY)
                for y in ys:
                    pen.line((0, y), (self.width, y), 0.1, GREY)
                for place, thing in zip(places, things[first:], strict=False):
                    with pen.at(*place):
                        draw(pen, thing)
            if back and self.both_sides:
                self._backs(places, back)

    def _backs(self, places: list[Point], back: Callable[[Pen], None]) -> None:
        with self.page() as pen:
            for place in places:
                with pen.at(*place):
                    pen.stamp(back)
                    if self.festival != NO_FESTIVAL:
                        pen.stamp(festival_back, self.festival)


@contextmanager
def pdf(title: str, paper: Paper | Point = "a4", both_sides: bool = False) -> Iterator[Document]:
    """The same drawing always gives the same bytes: the file holds no date."""
    file = io.BytesIO()
    width, height = _SIZES[paper] if isinstance(paper, str) else paper
    tag = str(spoken().locale).replace("_", "-")
    with _ONE_AT_A_TIME:
        canvas = Canvas(file, (width * mm, height * mm), invariant=True, lang=tag)
        canvas.setTitle(title)
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setCreator("narrator")
        canvas.setViewerPreference("PrintScaling", "None")
        canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge" if both_sides else "Simplex")
        yield (document := Document(canvas, (width, height), both_sides))
        canvas.save()
    document.data = file.getvalue()
