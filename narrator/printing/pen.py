"""Drawing on a page, in millimetres from its top left corner."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from hashlib import sha256
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, TypeVarTuple

import qrcode
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from narrator.graphics import album, boards, look
from narrator.graphics.easing import Point, around
from narrator.graphics.look import INK, WHITE, Colour, blend
from narrator.printing import lettering
from narrator.printing.lettering import HEADLINE, TEXT, Piece, loaded
from narrator.printing.tracing import traced

BLACK: Colour = (0, 0, 0)
GREY: Colour = (150, 145, 160)
LINE = 0.6

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_FAR = 1000
_NON_ZERO = 1
"""SVG's rule for what is inside a path."""
_CAPITALS = 0.7
"""The height of capital letters, as a share of the size. It is much the same in all our fonts."""

Args = TypeVarTuple("Args")


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


def tint(colour: Colour, strength: float) -> Colour:
    """A colour thinned with white."""
    return blend(WHITE, colour, strength)


class Pen:
    """A shape is filled with `fill`, if any, and outlined in ink unless `line` is 0."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas

    @contextmanager
    def at(
        self, x: float, y: float, turn: float = 0, scale: float = 1, mirrored: bool = False
    ) -> Iterator[None]:
        """Moves the origin, and turns clockwise by some degrees."""
        self._canvas.saveState()
        self._canvas.translate(x, y)
        self._canvas.rotate(turn)
        self._canvas.scale(-scale if mirrored else scale, scale)
        yield
        self._canvas.restoreState()

    @contextmanager
    def inside(self, box: Box, corner: float) -> Iterator[None]:
        with self.at(0, 0):
            path = self._canvas.beginPath()
            path.roundRect(*box, corner)
            self._canvas.clipPath(path, stroke=0)
            yield

    def stamp(self, draw: Callable[["Pen", *Args], None], *args: *Args) -> None:
        """Draws something that the file then holds only once, however often it is stamped.

        It must be opaque, so no `svg`: reportlab leaves transparency out of a form's resources.
        """
        name = sha256(repr((draw.__module__, draw.__name__, args)).encode()).hexdigest()[:16]
        if not self._canvas.hasForm(name):
            self._canvas.beginForm(name, -_FAR, -_FAR, _FAR, _FAR)
            draw(self, *args)
            self._canvas.endForm()
        self._canvas.doForm(name)

    def svg(self, shapes: str, rim: float) -> None:
        """SVG shapes in flat colours, a unit to a millimetre, with a white rim like a sticker."""
        canvas = self._canvas
        with self.at(0, 0):
            canvas.setLineJoin(1)
            canvas.setLineCap(1)
            canvas.setStrokeColor(_fractions(WHITE))
            for path, _, ink, width in traced(shapes):
                if ink is not None:
                    canvas.setLineWidth(width + 2 * rim)
                    canvas.drawPath(path)
            for path, fill, ink, width in traced(shapes):
                if fill is not None:
                    canvas.setFillColor(fill)
                if ink is not None:
                    canvas.setStrokeColor(ink)
                    canvas.setLineWidth(width)
                canvas.drawPath(path, ink is not None, fill is not None, _NON_ZERO)
            if pasted := boards.pasted_on(f"<svg>{shapes}</svg>"):
                canvas.setFillAlpha(pasted.opacity)
                self._paste(pasted.name, pasted.matrix)

    def photo(self, name: str, box: Box) -> None:
        """A picture in the album, as large as fits in the middle of a box."""
        width, height = album.fitted(name, box.width, box.height)
        x, y = box.centre
        self._paste(name, (width, 0, 0, height, x - width / 2, y - height / 2))

    def box(self, box: Box, fill: Colour | None, line: float = LINE, corner: float = 0) -> None:
        path = self._canvas.beginPath()
        if corner:
            path.roundRect(*box, corner)
        else:
            path.rect(*box)
        self._paint(path, fill, line)

    def disc(self, centre: Point, radius: float, fill: Colour | None, line: float = LINE) -> None:
        path = self._canvas.beginPath()
        path.circle(*centre, radius)
        self._paint(path, fill, line)

    def shape(
        self, steps: Sequence[Sequence[float]], fill: Colour | None, line: float = LINE
    ) -> None:
        """Each step is a point to go straight to, or a curve's two handles and its end."""
        path = self._canvas.beginPath()
        path.moveTo(*steps[0])
        for step in steps[1:]:
            if len(step) == 2:
                path.lineTo(*step)
            else:
                path.curveTo(*step)
        path.close()
        self._paint(path, fill, line)

    def burst(self, centre: Point, radius: float, fill: Colour, spikes: int = 14) -> None:
        corners = range(2 * spikes)
        reach = (radius, radius * 0.76)
        self.shape([around(centre, reach[n % 2], n / len(corners)) for n in corners], fill)

    def rays(self, centre: Point, radius: float, fill: Colour, count: int = 14) -> None:
        for ray in range(count):
            edges = (around(centre, radius, (ray + side) / count) for side in (-0.25, 0.25))
            self.shape([centre, *edges], fill, line=0)

    def line(
        self, start: Point, end: Point, width: float = 0.2, colour: Colour = INK, dash: float = 0
    ) -> None:
        self._canvas.setStrokeColor(_fractions(colour))
        self._canvas.setLineWidth(width)
        self._canvas.setDash([dash, dash] if dash else [])
        self._canvas.line(*start, *end)
        self._canvas.setDash([])

    def icon(self, name: str, centre: Point, size: float, colour: Colour = INK) -> None:
        width = lettering.width_of(look.icon(name), look.ICON_FONT, 1)
        size /= max(1, width / 1.1)
        at = centre[0] - width * size / 2, centre[1] + 0.375 * size
        self._letters(lettering.pieces(look.icon(name), look.ICON_FONT), at, size, colour)

    def text(
        self,
        text: str,
        at: Point,
        size: float,
        font: Path = TEXT,
        colour: Colour = INK,
        align: float = CENTRE,
        width: float = _FAR,
    ) -> None:
        """One line, with the middle of its capitals at the height of `at`, shrunk to `width`."""
        size = lettering.shrunk(text, font, size, width)
        x = at[0] - align * lettering.width_of(text, font, size)
        self._letters(lettering.pieces(text, font), (x, at[1] + _CAPITALS * size / 2), size, colour)

    def title(
        self, text: str, at: Point, size: float, colour: Colour = WHITE, width: float = _FAR
    ) -> None:
        """Comic lettering, with an outline and a shadow."""
        size = lettering.shrunk(text, HEADLINE, size, width)
        pieces = lettering.pieces(text, HEADLINE)
        x, y = at[0] - lettering.width_of(text, HEADLINE, size) / 2, at[1] + _CAPITALS * size / 2
        for drop in (size / 18, 0):
            self._letters(pieces, (x + drop, y + drop), size, INK, outline=size / 7)
        self._letters(pieces, (x, y), size, colour)

    def fit(
        self,
        text: str,
        box: Box,
        size: float,
        font: Path = TEXT,
        align: float = CENTRE,
        hyphen: str = "-",
    ) -> None:
        """Text in the middle of a box, wrapped, and smaller than `size` if it must be."""
        lines, font, size = lettering.fitted(text, font, size, box.width, box.height, hyphen)
        step = size * lettering.leading(font)
        for number, line in enumerate(lines):
            y = box.centre[1] + step * (number - (len(lines) - 1) / 2)
            self.text(line, (box.x + align * box.width, y), size, font, align=align)

    def code(self, text: str, box: Box) -> None:
        """A QR code. The caller keeps the paper around it white."""
        code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_Q, border=0)
        code.add_data(text)
        rows = code.get_matrix()
        # One path: separate squares would leave hairlines between them on some printers.
        path = self._canvas.beginPath()
        for y, row in enumerate(rows):
            x = 0
            for is_dark, modules in groupby(row):
                width = len(list(modules))
                if is_dark:
                    path.rect(x, y, width, 1)
                x += width
        with self.at(box.x, box.y, scale=box.width / len(rows)):
            self._paint(path, BLACK, line=0)

    def _paste(self, name: str, matrix: Sequence[float]) -> None:
        if data := album.read(name):
            with self.at(0, 0):
                self._canvas.transform(*matrix)
                self._canvas.scale(1, -1)
                self._canvas.drawImage(ImageReader(BytesIO(data)), 0, -1, 1, 1, mask="auto")

    def _paint(self, path: PDFPathObject, fill: Colour | None, line: float) -> None:
        self._canvas.setFillColor(_fractions(fill or WHITE))
        self._canvas.setStrokeColor(_fractions(INK))
        self._canvas.setLineWidth(line)
        self._canvas.drawPath(path, line > 0, fill is not None)

    def _letters(
        self, pieces: Sequence[Piece], at: Point, size: float, colour: Colour, outline: float = 0
    ) -> None:
        with self.at(*at):
            self._canvas.scale(1, -1)
            self._canvas.setLineWidth(outline)
            self._canvas.setFillColor(_fractions(colour))
            self._canvas.setStrokeColor(_fractions(colour))
            x = 0.0
            for text, font, width in pieces:
                letters = self._canvas.beginText(x, 0)
                letters.setFont(loaded(font).fontName, size)
                letters.setTextRenderMode(2 if outline else 0)
                letters.textOut(text)
                self._canvas.drawText(letters)
                x += width * size


def _fractions(colour: Colour) -> tuple[float, float, float]:
    return colour[0] / 255, colour[1] / 255, colour[2] / 255
