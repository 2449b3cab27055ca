"""The table filling up. It says that a seat has a hand, and never which."""

import math

from narrator.games.capetown.public import CapetownView
from narrator.look import GOLD, PAPER
from narrator.screen import overlays
from narrator.screen.backdrop import DUSK
from narrator.screen.easing import Point, arc, progress
from narrator.screen.figures import caped, figure
from narrator.screen.lettering import headline
from narrator.screen.props import GREY, caption, name_tag, seat_colour, tag_height
from narrator.screen.shot import Shot
from narrator.screen.skyline import cityscape

_SEATING = 0.05
"""Seconds from one seat's appearing to the next's."""


def draw(shot: Shot[CapetownView]) -> None:
    view = shot.view
    seats = [seat for seat, player in enumerate(view.players) if player.name not in view.left]
    cityscape(shot, DUSK, centre=(shot.middle, 620))
    if not overlays.card_news(shot):
        title = "Practice round!" if view.practice else "Masks on!"
        shot.slam(headline(shot.scale, title, 132, 1200, 0, GOLD), (shot.middle, 120), 0.1)
    shot.pop(caption(shot.scale, _advice(view, len(seats)), 46, 1280), (shot.middle, 246), 0.3)
    top = 300
    if view.house_rules:
        overlays.house_rules(shot, view.house_rules, 334)
        top = 382

    rows = math.ceil(len(seats) / (6 if shot.safe.width < 1600 or len(seats) <= 12 else 8))
    columns = math.ceil(len(seats) / rows)
    width, height = shot.safe.width / columns, min((shot.safe.bottom - top) / rows, 520)
    names = (view.players[seat].name for seat in seats)
    tag = tag_height(names, width - 12, 66) if rows < 3 else 66
    for number, seat in enumerate(seats[: int(shot.time / _SEATING)]):
        row, column = divmod(number, columns)
        in_row = min(columns, len(seats) - row * columns)
        x = shot.middle + width * (column - (in_row - 1) / 2)
        _seat(shot, seat, (x, shot.safe.bottom - height * (rows - 1 - row)), width, height, tag)


def _advice(view: CapetownView, seats: int) -> str:
    if len(view.ready) == seats:
        return "Everybody has a hand. The city awaits!"
    if view.ready:
        return f"{len(view.ready)} of {seats} have a hand."
    return "This one is just to learn." if view.practice else "Take a hand, and keep it secret."


def _seat(
    shot: Shot[CapetownView], seat: int, foot: Point, width: float, height: float, tag: float
) -> None:
    """Players wait grey and barefaced until they have a hand."""
    name = shot.view.players[seat].name
    x, y = foot[0], foot[1] - tag - 6
    tall = min(height - tag - 18, width * 1.15)
    if name not in shot.view.ready:
        shot.canvas.put(figure(shot.scale, tall, GREY, "stand", "user", False), (x, y - tall / 2))
    elif (jump := progress(shot.age("seat_ready", name), 0, 0.5)) < 1 and not shot.calm:
        caped(shot, (x, y - 60 * arc(jump)), tall, seat_colour(seat), "cheer")
    else:
        caped(shot, (x, y), tall, seat_colour(seat), phase=seat * 0.37)
    shot.canvas.put(name_tag(shot.scale, seat, name, width - 12, tag, PAPER), (x, y + 5 + tag / 2))
