"""Players' names beside their badges, and finding a long name the room that it needs."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from narrator.graphics.abridging import abridged
from narrator.graphics.easing import Point
from narrator.graphics.look import HEADLINE_FONT, INK, PAPER, Colour, seat_colour
from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.lettering import PITCH, SMALLEST, fits, fits_unbroken, text, width_of

PERCH = 50
"""How far a perched badge stands above its tag."""
_SMALL_BADGE = 54
_PADDING = 18
_TWO_LINES = 2 * SMALLEST * PITCH + 12


class Room(NamedTuple):
    """The most that a tag may take."""

    width: float
    height: float
    perched: bool = False
    """The badge sits on top, and leaves the whole width to the name."""


@lru_cache(maxsize=256)
def room_for(
    name: str, width: float, lowest: float, lines: int, may_perch: bool = True, mark: float = 0
) -> Room:
    """The least room that shows a name with its words unbroken, or else the most.

    A `mark` takes its width from the tag, unless it can perch as the badge does.
    """
    rooms = [Room(width - mark, lowest)]
    for count in range(2, lines + 1):
        height = count * SMALLEST * PITCH + 12
        rooms += [Room(width - mark, height), *[Room(width, height, True)] * may_perch]
    for room in rooms:
        if shows_unbroken(name, room):
            return room
    # A tag too narrow for more than a few letters on each line is better kept to one.
    roomiest = rooms[-1]
    return roomiest if may_perch or width >= 300 or shows_whole(name, roomiest) else rooms[0]


def shows_whole(name: str, room: Room) -> bool:
    return fits(name, *_lettering_room(name, room))


@lru_cache(maxsize=256)
def told_apart(name: str, company: tuple[str, ...], room: Room) -> str:
    """What to write on a tag, which would otherwise cut like names to the same few letters."""
    return abridged(name, company, lambda form: shows_whole(form, room))


def shows_unbroken(name: str, room: Room) -> bool:
    return fits_unbroken(name, *_lettering_room(name, room))


@lru_cache(maxsize=256)
def width_for(name: str, least: float, most: float = math.inf) -> float:
    """The width that a name would like."""
    return min(max(width_of(name, SMALLEST) + _SMALL_BADGE + 2 * _PADDING, least), most)


def shares(needs: Sequence[float], total: float) -> list[float]:
    """A row's width shared out evenly, but for what short names can spare for long ones."""
    plenty = sum(needs) <= total
    # With plenty the neediest are served first. Without it, the most modest are.
    for served, need in enumerate(sorted(needs, reverse=plenty)):
        even = total / (len(needs) - served)
        if (need <= even) == plenty:
            break
        total -= need
    return [max(need, even) if plenty else min(need, even) for need in needs]


def hang(
    canvas: Canvas, seat: int, name: str, top: Point, room: Room, colour: Colour = PAPER
) -> FRect:
    """Puts a tag down by the middle of its top edge, and says where it went."""
    tag = name_tag(canvas.scale, seat, name, room, colour)
    box = FRect(top[0] - tag.width / 2, top[1], tag.width, tag.height)
    canvas.put(tag, box.center)
    if room.perched:
        canvas.put(badge(canvas.scale, seat, _SMALL_BADGE), perch(box, -1, _SMALL_BADGE))
    return box


def perch(tag: FRect, side: int, size: float) -> Point:
    return tag.centerx + side * (tag.width - size) / 2, tag.top - PERCH + size / 2


@drawn_once
def name_tag(scale: float, seat: int, name: str, room: Room, colour: Colour = PAPER) -> Canvas:
    """A player's badge and as much of their name as fits. A tall tag takes more lines."""
    size = _badge_size(name, room)
    lettering = text(scale, name, size * 0.72, *_lettering_room(name, room))
    high = min(room.height, max(size, lettering.height + 20))
    indent = _indent(name, room)
    sheet = Canvas.fine(scale, indent + lettering.width + _PADDING, high)
    whole = FRect(0, 0, sheet.width, sheet.height)
    sheet.box(INK, whole, size / 2)
    sheet.box(colour, whole.inflate(-7, -7), size / 2 - 3)
    sheet = sheet.smoothed()
    if not room.perched:
        sheet.put(badge(scale, seat, size), (size / 2, high / 2))
    sheet.put(lettering, (indent + 4 + lettering.width / 2, high / 2))
    return sheet


@drawn_once
def badge(scale: float, seat: int, size: float = 52) -> Canvas:
    """A seat's number, as its player wears it. Seats count from 0 and badges from 1."""
    sheet = Canvas.fine(scale, size, size)
    sheet.disc(seat_colour(seat), sheet.centre, size / 2 - 4, ink=3.5)
    sheet = sheet.smoothed()
    number = text(scale, str(seat + 1), size * 0.7, size * 0.7, 0, INK, HEADLINE_FONT)
    sheet.put(number, sheet.centre)
    return sheet


def _badge_size(name: str, room: Room) -> float:
    """It shrinks to make way for a long name."""
    size = min(room.height, 76)
    return size if fits_unbroken(name, room.width - size - _PADDING) else min(size, _SMALL_BADGE)


def _indent(name: str, room: Room) -> float:
    return 10 if room.perched else _badge_size(name, room)


def _lettering_room(name: str, room: Room) -> tuple[float, float]:
    height = room.height - 10 if room.height >= _TWO_LINES else 0
    return room.width - _indent(name, room) - _PADDING, height
