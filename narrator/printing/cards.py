"""What every card has: a picture, a name, a line under it, and its code in the same place."""

from collections.abc import Iterator
from contextlib import contextmanager

from narrator.engine.cards import Face
from narrator.engine.festival import Festival
from narrator.graphics import album
from narrator.graphics.easing import around
from narrator.graphics.look import GOLD, INK, WHITE, Colour
from narrator.printing.lettering import HEADLINE, PLAIN, printable
from narrator.printing.pen import Box, Pen, tint

SIZE = (63.5, 88.9)
"""A poker card."""
MIDDLE = SIZE[0] / 2

PICTURE = Box(4, 4, SIZE[0] - 8, 30)
NAME = Box(4, 35.2, SIZE[0] - 8, 10.2)
CODE = Box(MIDDLE - 15, 54.2, 30, 30)
_CORNER = 3
_RIBBON = Box(-26, -39.4, 52, 5.8)


@contextmanager
def picture(pen: Pen, colour: Colour, rays: Colour | None = None) -> Iterator[None]:
    """A panel of rays to draw in, with the origin at its centre."""
    with pen.inside(PICTURE, _CORNER), pen.at(*PICTURE.centre):
        pen.disc((0, 0), 40, colour, line=0)
        pen.rays((0, 0), 40, rays or tint(colour, 0.72))
        yield
    pen.box(PICTURE, None, 0.8, _CORNER)


def caption(pen: Pen, name: str, line: str) -> None:
    """With no name, or none that can be printed, there is a line to write one on."""
    if shown := printable(name):
        pen.fit(shown, NAME.inset(0.5), 7.6, HEADLINE)
    else:
        pen.line(
            (NAME.x + 2, NAME.bottom - 0.8), (NAME.right - 2, NAME.bottom - 0.8), 0.3, dash=0.6
        )
    pen.fit(line, Box(NAME.x, NAME.bottom, NAME.width, 4.6), 4.4)


def code(pen: Pen, face: Face) -> None:
    """The digits are for typing when the code will not scan."""
    if face.code:
        pen.code(face.code, CODE)
        with pen.at(SIZE[0] - 5.5, CODE.centre[1], turn=-90):
            pen.text(" ".join(face.code[n : n + 5] for n in (0, 5, 10)), (0, 0), 2.3, PLAIN)
    else:
        pen.burst(CODE.centre, CODE.width / 2, tint(GOLD, 0.7))
        pen.icon("star", CODE.centre, 13)
    if face.hand:
        pen.text(face.hand, (6.5, CODE.bottom - 1.2), 3)


def back(pen: Pen, title: str, icon: str, colour: Colour) -> None:
    """Dark and busy, so that no face shows through; white at the edge, so that no bad cut shows."""
    field = Box(0, 0, *SIZE).inset(4)
    with pen.inside(field, _CORNER), pen.at(*field.centre):
        pen.disc((0, 0), 60, colour, line=0)
        pen.rays((0, 0), 60, tint(colour, 0.86), count=20)
        for ring in range(8):
            for dot in range(40):
                pen.disc(
                    around((0, 0), 21 + 4 * ring, (dot + ring / 2) / 40), 0.3 + ring / 6, INK, 0
                )
        pen.burst((0, 0), 19, GOLD, spikes=16)
        pen.icon(icon, (0, 0), 19)
        for turn in (0, 180):
            with pen.at(0, 0, turn):
                pen.title(title, (0, -29), 9.4, WHITE, field.width - 4)
    pen.box(field, None, 0.8, _CORNER)


def festival_back(pen: Pen, festival: Festival) -> None:
    """Over a back: the logo in its middle, the festival's name at one end and its city's at the
    other."""
    with pen.at(MIDDLE, SIZE[1] / 2):
        if album.read(festival.logo):
            width, height = album.fitted(festival.logo, 36, 22)
            box = Box(-width / 2, -height / 2, width, height)
            pen.burst((0, 0), 19, GOLD, spikes=16)
            pen.box(box.inset(-1.6), WHITE, corner=2)
            pen.photo(festival.logo, box)
        name, city = printable(festival.name), printable(festival.city)
        for turn, words in ((0, name or city), (180, city or name)):
            if words:
                with pen.at(0, 0, turn):
                    pen.box(_RIBBON, GOLD, 0.5, 1.2)
                    pen.fit(words, _RIBBON.inset(0.6), 4.2, HEADLINE)
