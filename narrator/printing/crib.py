"""The crib: one page from which a volunteer can narrate a game unaided."""

from collections.abc import Sequence
from typing import NamedTuple

from narrator.engine.words import tr
from narrator.graphics.look import GOLD, WHITE, Colour
from narrator.printing import lettering, sheets
from narrator.printing.document import Document
from narrator.printing.lettering import HEADLINE, PLAIN, TEXT
from narrator.printing.pen import GREY, Box, Pen, tint

_SAYING = 54
"""The width of the column of speech bubbles."""
_INDENT = 13
_RESCUE = 42


class Moment(NamedTuple):
    heading: str
    do: str
    say: str


def crib_page(document: Document, title: str, colour: Colour, moments: Sequence[Moment]) -> None:
    """It begins a sheet, to be held in one hand while the other has the phone."""
    with document.sheet() as pen:
        room = sheets.banner(pen, document.area, title, tr("The narrator’s crib"), colour)
        rule = tr("The gold button on the phone is always the next step. Say what is in a bubble.")
        pen.fit(rule, Box(room.x, room.y - 3, room.width, 7), 4.4)
        top, height = room.y + 6, room.height - 9 - _RESCUE
        size, heights = _fitted(moments, room.width - _SAYING - _INDENT - 5, height)
        for number, (moment, tall) in enumerate(zip(moments, heights, strict=True), 1):
            _moment(pen, Box(room.x, top, room.width, tall), number, moment, size)
            top += tall
        _rescue(pen, Box(room.x, room.bottom - _RESCUE, room.width, _RESCUE), colour)


def _fitted(moments: Sequence[Moment], width: float, height: float) -> tuple[float, list[float]]:
    """The largest size at which every row fits, and the rows' heights, which share what is left."""
    size = 4.2
    while True:
        lines = [len(lettering.wrapped(moment.do, PLAIN, size, width)) for moment in moments]
        needs = [6 + size * (1.2 + lettering.leading(PLAIN) * count) for count in lines]
        if sum(needs) <= height:
            return size, [need + (height - sum(needs)) / len(needs) for need in needs]
        size *= 0.98


def _moment(pen: Pen, row: Box, number: int, moment: Moment, size: float) -> None:
    pen.line((row.x, row.y), (row.right, row.y), 0.2, GREY)
    pen.disc((row.x + 5, row.y + 7), 4.6, GOLD, 0.5)
    pen.text(str(number), (row.x + 5, row.y + 7), 5.4, HEADLINE)
    align, width = sheets.start_of_line(), row.width - _SAYING - _INDENT - 5
    x = row.x + _INDENT + align * width
    pen.text(moment.heading, (x, row.y + 5), size * 1.2, HEADLINE, align=align, width=width)
    for place, line in enumerate(lettering.wrapped(moment.do, PLAIN, size, width), 1):
        y = row.y + 5 + size * lettering.leading(PLAIN) * place
        pen.text(line, (x, y), size, PLAIN, align=align, width=width)
    bubble = Box(row.right - _SAYING, row.y + 2.5, _SAYING, row.height - 5)
    tip = bubble.x - 3.5, bubble.centre[1] + 2
    tail = [(bubble.x + 1, tip[1] - 4.5), tip, (bubble.x + 1, tip[1] + 0.5)]
    pen.shape(tail, WHITE, 1)
    pen.box(bubble, WHITE, 0.5, 4)
    pen.shape(tail, WHITE, 0)
    pen.fit(moment.say, bubble.inset(2.5), 4.2, TEXT)


def _rescue(pen: Pen, box: Box, colour: Colour) -> None:
    pen.box(box, tint(colour, 0.1), 0.6, 4)
    cures = (
        ("rotate-left", tr("A wrong tap?"), tr("Tap “Undo”. It says what it will take back.")),
        ("users", tr("Someone leaves?"), tr("Tap “Menu” and “Players”.")),
        ("stopwatch", tr("Out of time?"), tr("Tap “Menu” and “End now”.")),
        ("plug", tr("Power cut?"), tr("Plug it in again. The game comes back as it was.")),
    )
    width = box.width / len(cures)
    for place, (icon, trouble, cure) in enumerate(cures):
        column = Box(box.x + place * width + 3, box.y, width - 6, box.height)
        pen.icon(icon, (column.centre[0], box.y + 7.5), 7)
        pen.fit(trouble, column._replace(y=box.y + 13, height=6), 4.2, HEADLINE)
        pen.fit(cure, column._replace(y=box.y + 19.5, height=box.height - 22), 3.7, PLAIN)
