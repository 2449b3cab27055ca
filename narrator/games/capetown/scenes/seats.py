"""The table filling up. It says that a seat has a hand, and never which."""

import math
from functools import lru_cache
from typing import NamedTuple

from narrator.engine.words import tr, trn
from narrator.games.capetown.rules.public import CapetownView
from narrator.games.capetown.scenes import figures
from narrator.games.capetown.scenes.skyline import cityscape
from narrator.graphics.easing import Point, arc, progress
from narrator.graphics.look import GOLD
from narrator.graphics.puppets import POSES
from narrator.screen import overlays, tags
from narrator.screen.backdrop import DUSK
from narrator.screen.lettering import headline
from narrator.screen.props import caption
from narrator.screen.shot import Shot

_SEATING = 0.05
"""Seconds from one seat's appearing to the next's."""
_LEAP = 0.5
_NARROWEST, _WIDEST = 170, 580


class _Place(NamedTuple):
    row: int
    across: float
    """From the middle of the screen."""
    room: tags.Room


def draw(shot: Shot[CapetownView]) -> None:
    view = shot.view
    seats = [seat for seat, player in enumerate(view.players) if player.name not in view.left]
    cityscape(shot, DUSK, centre=(shot.middle, 620))
    if not overlays.card_news(shot):
        title = tr("Practice round!") if view.practice else tr("Masks on!")
        shot.slam(headline(shot.scale, title, 132, 1200, 0, GOLD), (shot.middle, 120), 0.1)
    shot.pop(caption(shot.scale, _advice(view, len(seats)), 46, 1280), (shot.middle, 246), 0.3)
    top = 300
    if view.house_rules:
        overlays.house_rules(shot, view.house_rules, 334)
        top = 382

    names = tuple(view.players[seat].name for seat in seats)
    places = _places(names, shot.safe.width)
    rows, columns = places[-1].row + 1, sum(place.row == 0 for place in places)
    height = min((shot.safe.bottom - top) / rows, 520)
    tag = max(place.room.height for place in places)
    tall = round(min(height - tag, shot.safe.width / columns * 1.6))
    for seat, (row, across, room) in zip(seats[: int(shot.time / _SEATING)], places, strict=False):
        x, y = shot.middle + across, shot.safe.bottom - height * (rows - 1 - row) - tag - 6
        _player(shot, seat, (x, y), tall)
        name = tags.told_apart(view.players[seat].name, names, room)
        tags.hang(shot.canvas, seat, name, (x, y + 5), room)


@lru_cache(maxsize=8)
def _places(names: tuple[str, ...], width: float) -> list[_Place]:
    rows = math.ceil(len(names) / (6 if width < 1600 or len(names) <= 12 else 8))
    places = _in_rows(names, width, rows)
    for name, place in zip(names, places, strict=True):
        if rows == 1 and not tags.shows_unbroken(name, place.room):
            return _in_rows(names, width, 2)
    return places


def _in_rows(names: tuple[str, ...], width: float, rows: int) -> list[_Place]:
    columns, places = math.ceil(len(names) / rows), []
    for row, first in enumerate(range(0, len(names), columns)):
        in_row = names[first : first + columns]
        needs = [tags.width_for(name, _NARROWEST, _WIDEST) for name in in_row]
        steps = tags.shares(needs, width / columns * len(in_row))
        x = -sum(steps) / 2
        for name, step in zip(in_row, steps, strict=True):
            room = tags.room_for(name, step - 12, 66, lines=4 if rows < 3 else 2)
            places.append(_Place(row, x + step / 2, room))
            x += step
    return places


def _advice(view: CapetownView, seats: int) -> str:
    if len(view.ready) == seats:
        return tr("Everybody has a hand. The city awaits!")
    if view.ready:
        return trn(
            "{count} of {seats} has a hand.",
            "{count} of {seats} have a hand.",
            len(view.ready),
            seats=seats,
        )
    return (
        tr("This one is just to learn.")
        if view.practice
        else tr("Take a hand, and keep it secret.")
    )


def _player(shot: Shot[CapetownView], seat: int, feet: Point, tall: float) -> None:
    """Players wait barefaced, and put on a mask and a cape when they have a hand."""
    name, (x, y) = shot.view.players[seat].name, feet
    if name not in shot.view.ready:
        figures.stand(shot, figures.of_seat(seat, masked=False), POSES["droop"], feet, tall)
    elif (jump := progress(shot.age("seat_ready", name), 0, _LEAP)) < 1 and not shot.calm:
        leaping = sum(age < _LEAP for age in shot.ages("seat_ready"))
        acting, at = figures.acting_for(leaping), (x, y - 60 * arc(jump))
        acting(shot, figures.of_seat(seat), at, tall, "leap", -0.37 * seat, 1)
    else:
        acting = figures.acting_for(len(shot.view.players))
        acting(shot, figures.of_seat(seat), feet, tall, "idle", -0.37 * seat, 1)
