"""Draws one panel of a comic, and the pieces that its other pictures share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from narrator.graphics.easing import Point
from narrator.graphics.look import GOLD, INK, PAPER, WHITE, Colour, blend
from narrator.graphics.puppets import POSES, pictures
from narrator.graphics.puppets.kit import Drawing
from narrator.graphics.puppets.rig import HEIGHT
from narrator.printing import lettering
from narrator.printing.comics.story import Actor, Backdrop, Panel
from narrator.printing.lettering import HEADLINE, TEXT
from narrator.printing.pen import CENTRE, LEFT, Box, Pen, tint

FRAME = 0.9
_RIM = 2.6
_FLOOR = 5
_CAPTION, _SMALL_PRINT = 3.4, 2.7
_MOST_IN_FRONT = 3


@contextmanager
def picture(pen: Pen, box: Box, colour: Colour, backdrop: Backdrop | None) -> Iterator[float]:
    """A framed sky that crops what is drawn on it. It gives the height at which to stand."""
    ground = box.bottom - _FLOOR
    with pen.inside(box, 0):
        pen.box(box, tint(colour, 0.72), line=0)
        pen.rays(box.centre, box.width + box.height, tint(colour, 0.5), count=18)
        if backdrop:
            backdrop(pen, box._replace(height=box.height - _FLOOR), colour)
        pen.box(Box(box.x, ground, box.width, _FLOOR), shade(colour, 0.3), line=0)
        yield ground + 1.5
    pen.box(box, None, FRAME)


def panel(pen: Pen, box: Box, told: Panel, backdrop: Backdrop | None) -> None:
    width = box.width - 6
    said = _depth(told.caption, _CAPTION, width, box.height * 0.28)
    aside = _depth(told.small_print, _SMALL_PRINT, width, box.height * 0.13)
    foot = Box(box.x, box.bottom - said - aside - 4, box.width, said + aside + 4)
    scene(pen, box._replace(height=box.height - foot.height), told, backdrop)
    pen.box(foot, PAPER, FRAME)
    write(pen, told.caption, Box(foot.x + 3, foot.y + 2, width, said), _CAPTION, align=LEFT)
    if aside:
        room = Box(foot.x + 3, foot.y + 2.4 + said, width, aside)
        write(pen, told.small_print, room, _SMALL_PRINT, lettering.PLAIN, LEFT)


def scene(pen: Pen, box: Box, told: Panel, backdrop: Backdrop | None) -> None:
    """A panel without its caption."""
    x, top = box.centre[0], box.y + (7 if told.heading else 0)
    with picture(pen, box, told.colour, backdrop) as ground:
        room = ground - top
        # Scenery moves over, to leave a side that is on its own more room.
        shift = box.width * 0.16 * (bool(told.left) - bool(told.right))
        if told.scenery:
            foot = x + shift, ground - 1.5
            _scenery(pen, told.scenery, foot, min(room - 3, box.width * 0.52))
        if told.noise:
            pen.burst((x, top + room * 0.2), room * 0.19, GOLD)
        height = min(room * (0.62 if told.scenery else 0.74), box.width * 0.5)
        if told.right or told.scenery:
            gap = box.width * 0.16 if told.scenery else 0
            crowd(pen, told.left, (x + shift - gap, box.x), ground, height)
            crowd(pen, told.right, (x + shift + gap, box.right), ground, height)
        else:
            crowd(pen, told.left, (box.right, box.x), ground, height)
        if told.noise:
            _noise(pen, told.noise, (x, top + room * 0.19), box.width * 0.7, room * 0.17)
        if told.speech:
            _speech(pen, told.speech, Box(box.x + 4, top + 2, box.width - 8, room * 0.17))
    if told.heading:
        width = min(box.width, lettering.width_of(told.heading, HEADLINE, 3.9) + 5)
        pen.box(Box(box.x, box.y, width, 7), GOLD, FRAME)
        write(pen, told.heading, Box(box.x + 2, box.y + 0.6, width - 4, 6), 3.9, HEADLINE)


def crowd(pen: Pen, actors: Sequence[Actor], span: Point, ground: float, height: float) -> None:
    """They face the start of the span. Beyond a few, the rest look over their shoulders."""
    front = min(len(actors), max(_MOST_IN_FRONT, (len(actors) + 1) // 2))
    height *= 0.93 ** (min(len(actors), 5) - 1)
    for rank, lift in ((actors[front:], height * 0.48), (actors[:front], 0)):
        step = (span[1] - span[0]) / (len(rank) + 0.4)
        for place, actor in reversed(list(enumerate(rank))):
            x = span[0] + step * (place + 0.7 if len(rank) > 1 else 0.7)
            figure(pen, actor, (x, ground - lift), height, mirrored=step > 0)
            if actor.name:
                tag(pen, actor.name, (x, ground + 0.2), min(abs(step) * 1.2, 40), 3.4)


def figure(pen: Pen, actor: Actor, feet: Point, height: float, mirrored: bool = False) -> None:
    shapes = pictures.figure(actor.look, POSES[actor.pose or actor.look.stance]).shapes
    # Someone's own picture may have writing on it.
    with pen.at(*feet, scale=height / HEIGHT, mirrored=mirrored and not actor.look.photo):
        pen.svg(shapes, _RIM)


def tag(pen: Pen, words: str, at: Point, most: float, size: float, fill: Colour = WHITE) -> None:
    width = min(most, lettering.width_of(words, TEXT, size) + size * 1.2)
    box = Box(at[0] - width / 2, at[1] - size * 0.75, width, size * 1.5)
    pen.box(box, fill, size / 8, size / 4)
    write(pen, words, box.inset(size / 6), size)


def write(
    pen: Pen, words: str, box: Box, size: float, font: Path = TEXT, align: float = CENTRE
) -> None:
    pen.fit(_without_emoji(words), box, size, font, align)


def shout(pen: Pen, words: str, box: Box, size: float, colour: Colour = WHITE) -> None:
    """Comic lettering in the middle of a box, wrapped and made smaller as it must be."""
    lines, _, size = lettering.fitted(_without_emoji(words), HEADLINE, size, box.width, box.height)
    x, y = box.centre
    for number, line in enumerate(lines):
        pen.title(line, (x, y + size * 1.05 * (number - (len(lines) - 1) / 2)), size, colour)


def shade(colour: Colour, strength: float) -> Colour:
    """A colour thinned with ink."""
    return blend(INK, colour, strength)


def _without_emoji(words: str) -> str:
    """A letter that no font has stays, as a question mark."""
    return lettering.printable(words) or words


def _depth(words: str, size: float, width: float, most: float) -> float:
    if not words:
        return 0
    lines, font, size = lettering.fitted(_without_emoji(words), TEXT, size, width, most)
    return size * lettering.leading(font) * len(lines) + 0.4


def _scenery(pen: Pen, drawing: Drawing, foot: Point, height: float) -> None:
    box = drawing.bounds
    size = height / box.height
    x, y = foot[0] - size * (box.left + box.right) / 2, foot[1] - size * box.bottom
    with pen.at(x, y, scale=size):
        pen.svg(drawing.shapes, _RIM / 2)


def _noise(pen: Pen, words: str, at: Point, width: float, size: float) -> None:
    with pen.at(*at, turn=-6):
        pen.title(words, (0, 0), size, width=width)


def _speech(pen: Pen, words: str, room: Box) -> None:
    box = room._replace(width=min(room.width, lettering.width_of(words, TEXT, 4) + 8))
    x, y = box.x + min(box.width / 2, room.width * 0.3), box.bottom
    pen.box(box, WHITE, 0.5, 3)
    pen.shape([(x - 2, y), (x - 3, y + 4), (x + 3, y)], WHITE, 0.5)
    pen.line((x - 1.6, y), (x + 2.4, y), 0.8, WHITE)
    write(pen, words, box.inset(1.2), 4)
