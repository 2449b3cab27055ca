"""The parts of a kit that are not cards, and that any game can use."""

from collections.abc import Sequence
from typing import Any

from narrator.engine.cards import Face
from narrator.engine.game import Game
from narrator.engine.words import sentences, spoken, tr
from narrator.graphics.look import GOLD, INK, WHITE, Colour
from narrator.printing import lettering
from narrator.printing.document import Document
from narrator.printing.lettering import HEADLINE, PLAIN
from narrator.printing.pen import GREY, LEFT, RIGHT, Box, Pen, tint

Section = tuple[str, str, str]
"""An icon, a heading and a paragraph."""

_BANNER = 25
_INDENT = 17
_BADGE = (47.5, 62)


def start_of_line() -> float:
    """The alignment of running text, in the language being spoken."""
    return RIGHT if spoken().leftwards else LEFT


def banner(pen: Pen, area: Box, title: str, subtitle: str, colour: Colour) -> Box:
    """Heads a page, and answers with the room that is left."""
    box = Box(area.x, area.y, area.width, _BANNER)
    x, y = box.centre
    with pen.inside(box, 4):
        pen.box(box, tint(colour, 0.6), line=0)
        pen.rays((x, y), box.width, tint(colour, 0.42), count=28)
    pen.box(box, None, 0.8, 4)
    pen.title(title, (x, y - 1.5), 14, width=box.width - 12)
    half = min(lettering.width_of(subtitle, HEADLINE, 4.8), box.width - 24) / 2 + 4
    pen.box(Box(x - half, box.bottom - 4, 2 * half, 8), GOLD, corner=1)
    pen.text(subtitle, (x, box.bottom), 4.8, HEADLINE, width=2 * half - 8)
    return Box(area.x, box.bottom + 10, area.width, area.height - _BANNER - 10)


def sections(pen: Pen, area: Box, parts: Sequence[Section], size: float = 5.4) -> float:
    """Sets sections down the page, smaller if they would not fit, and says where they end."""
    width = area.width - _INDENT

    def set_at(size: float) -> list[tuple[list[str], float]]:
        paragraphs = [lettering.wrapped(text, PLAIN, size, width) for _, _, text in parts]
        return [(lines, size * (2.4 + 1.36 * len(lines))) for lines in paragraphs]

    while sum(height for _, height in set_at(size)) > area.height:
        size -= 0.05
    align = start_of_line()
    x, y = area.x + _INDENT + align * width, area.y
    for (icon, heading, _), (lines, height) in zip(parts, set_at(size), strict=True):
        pen.disc((area.x + 6.2, y + 5.4), 5.8, GOLD, 0.5)
        pen.icon(icon, (area.x + 6.2, y + 5.4), 6.4)
        pen.text(heading, (x, y + size / 2), size * 1.25, HEADLINE, align=align, width=width)
        for number, line in enumerate(lines):
            at = (x, y + size * (1.95 + 1.36 * number))
            pen.text(line, at, size, PLAIN, align=align, width=width)
        y += height
    return y


def rules_page(
    document: Document, game: Game[Any], colour: Colour, parts: Sequence[Section]
) -> None:
    with document.page() as pen:
        room = banner(pen, document.area, game.title, tr("The rules, to read aloud"), colour)
        sections(pen, room._replace(height=room.height - 11), parts)
        pen.line((room.x, room.bottom - 10), (room.right, room.bottom - 10), 0.3, GREY)
        ours = tr("This wording and these pictures are the narrator toolkit’s.")
        credit = sentences(tr(game.credit), ours, tr("Icons: Font Awesome Free, CC BY 4.0."))
        pen.fit(credit, Box(room.x, room.bottom - 9, room.width, 9), 3, PLAIN)


def printing_advice(document: Document, deck: tuple[Face, ...]) -> list[Section]:
    sides = (
        tr("Print on both sides, turning on the long edge.")
        if document.both_sides
        else tr("This kit has no backs: use thick card, or sleeves that are opaque behind.")
    )
    printing = tr(
        "Choose “actual size”, never “fit to page”: a card is 63.5 by 88.9 mm. Black and white "
        "will do. Hold a card up to the sun, and if its face shows through, use thicker card."
    )
    glare = tr(
        "If you laminate the cards, choose matt pouches: glare can hide a code from the reader."
    )
    cutting = sentences(
        tr("Cut along the thin grey lines, right across the sheet."),
        glare if any(face.code for face in deck) else "",
    )
    return [("print", tr("Print"), sentences(sides, printing)), ("scissors", tr("Cut"), cutting)]


def badges(document: Document, seats: int) -> None:
    document.cut_outs(range(1, seats + 1), _BADGE, _badge)


def _badge(pen: Pen, seat: int) -> None:
    box = Box(0, 0, *_BADGE).inset(3)
    x, y = box.centre[0], box.y + 22
    pen.box(box, WHITE, 0.8, 4)
    pen.burst((x, y), 19, GOLD)
    pen.text(str(seat), (x, y), 22, HEADLINE)
    pen.fit(
        tr("My name is"),
        Box(box.x + 3, box.bottom - 14, box.width - 6, 4),
        2.8,
        align=start_of_line(),
    )
    pen.line((box.x + 3, box.bottom - 3.5), (box.right - 3, box.bottom - 3.5), 0.3, INK, dash=0.6)
