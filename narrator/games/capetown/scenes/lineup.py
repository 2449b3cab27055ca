"""The players who are standing, in a row along the street."""

import math
from typing import NamedTuple

from narrator.games.capetown.rules.public import CapetownView
from narrator.games.capetown.scenes.caped import caped
from narrator.games.capetown.scenes.cards import crest, pale
from narrator.games.capetown.words import TEAM_ICONS
from narrator.graphics.look import PAPER
from narrator.screen import tags
from narrator.screen.backdrop import cloud
from narrator.screen.easing import Point, arc, ease_out, mix, progress
from narrator.screen.props import GREY, seat_colour
from narrator.screen.shot import Shot

TOP = 750
"""Nothing of the line-up reaches above this, once it has landed."""
LEAP = 0.5
_NARROWEST_TAG = 214
_NARROWEST_PLACE = 150
_ROW = 58
_MARK = 52


class Figure(NamedTuple):
    seat: int | None
    """None for someone who has pressed the shared button, and whom no card has named yet."""
    age: float
    room: float
    """The share of a place that it takes, which grows as it arrives."""


def figures(shot: Shot[CapetownView]) -> list[Figure]:
    """Presses are only counted against names, so none is ever matched with a card."""
    view = shot.view
    named = []
    for seat, player in enumerate(view.players):
        if player.name in view.standing:
            age = shot.age("stand", player.name)
            named.append(Figure(seat, age, _arrival(age)))
    if view.phase != "round":
        return named
    presses = min(shot.show.presses, sum(not player.out for player in view.players))
    ages = [*shot.ages("press"), *[math.inf] * presses]
    nameless = [Figure(None, age, _arrival(age)) for age in ages[: max(presses - len(named), 0)]]
    return named + nameless[::-1]


def draw(shot: Shot[CapetownView]) -> None:
    standing = figures(shot)
    if not standing:
        return
    rows = math.ceil(len(standing) / int(shot.safe.width / _NARROWEST_TAG))
    if rows == 1:
        _one_row(shot, standing)
    else:
        _crowd(shot, standing, rows)


def _one_row(shot: Shot[CapetownView], standing: list[Figure]) -> None:
    wordy = any(len(name) > 20 for name in shot.view.standing)
    width = min(shot.safe.width, len(standing) * (560 if wordy else 380))
    steps = _steps(shot, standing, width)
    rooms = {
        figure.seat: _room(shot, figure.seat, step - 10, 66, lines=3)
        for figure, step in zip(standing, steps, strict=True)
        if figure.seat is not None
    }
    top = shot.safe.bottom - max((room.height for room in rooms.values()), default=66)
    places = _stand(shot, standing, steps, top - 4)
    for (seat, room), x in zip(rooms.items(), places, strict=False):
        _tag(shot, seat, (x, top), room)


def _crowd(shot: Shot[CapetownView], standing: list[Figure], rows: int) -> None:
    top = shot.safe.bottom - rows * _ROW + 2
    _stand(shot, standing, [shot.safe.width / len(standing)] * len(standing), top - 4)
    columns = math.ceil(len(standing) / rows)
    for row in range(rows):
        # Filled a column at a time, so that each name stays close under its figure.
        in_row = standing[row::rows]
        x, width = shot.safe.left, shot.safe.width / columns * len(in_row)
        for figure, step in zip(in_row, _steps(shot, in_row, width), strict=True):
            if figure.seat is not None:
                room = _room(shot, figure.seat, step - 8, _ROW - 4, lines=1)
                _tag(shot, figure.seat, (x + step / 2, top + _ROW * row + 2), room)
            x += step


def _steps(shot: Shot[CapetownView], row: list[Figure], width: float) -> list[float]:
    def need(figure: Figure) -> float:
        if figure.seat is None:
            return _NARROWEST_PLACE
        player = shot.view.players[figure.seat]
        return tags.width_for(player.name, _NARROWEST_PLACE) + (_MARK if player.team else 0)

    return tags.shares([need(figure) for figure in row], width)


def _stand(
    shot: Shot[CapetownView], standing: list[Figure], steps: list[float], feet: float
) -> list[float]:
    """Draws the figures, and says how far along each one is."""
    widths = [step * figure.room for figure, step in zip(standing, steps, strict=True)]
    x = shot.middle - sum(widths) / 2
    places = []
    for number, (figure, width) in enumerate(zip(standing, widths, strict=True)):
        places.append(x + width / 2)
        x += width
        _figure(shot, figure, (places[-1], feet), feet - TOP, number)
    return places


def _arrival(age: float) -> float:
    return ease_out(progress(age, 0, LEAP))


def _figure(
    shot: Shot[CapetownView], figure: Figure, feet: Point, height: float, number: int
) -> None:
    colour = GREY if figure.seat is None else seat_colour(figure.seat)
    flown = progress(figure.age, 0, LEAP)
    x, y = feet
    if flown < 1 and not shot.calm:
        at = mix(x - 260, x, flown), mix(y + 120, y, flown) - 300 * arc(flown)
        caped(shot, at, height, colour, "leap")
        return
    if not shot.calm and (dust := progress(figure.age, LEAP, 0.4)) < 1:
        for side in (-1, 1):
            at = x + side * (30 + 70 * ease_out(dust)), y - 16
            shot.canvas.put(cloud(shot.scale, 80, PAPER), at, alpha=1 - dust)
    caped(shot, feet, height, colour, phase=(figure.seat or number) * 0.37)


def _room(
    shot: Shot[CapetownView], seat: int, width: float, lowest: float, lines: int
) -> tags.Room:
    player = shot.view.players[seat]
    mark = _mark_size(lowest) if player.team else 0
    return tags.room_for(player.name, width, lowest, lines, mark=mark)


def _mark_size(height: float) -> float:
    return min(height * 0.8, _MARK)


def _tag(shot: Shot[CapetownView], seat: int, top: Point, room: tags.Room) -> None:
    """A team that an accusation has exposed stays on show, as does being out."""
    player = shot.view.players[seat]
    if player.team is None:
        tags.hang(shot.canvas, seat, player.name, top, room)
        return
    size, colour = _mark_size(room.height), pale(player.team)
    x, y = top[0] - (0 if room.perched else size / 2), top[1]
    box = tags.hang(shot.canvas, seat, player.name, (x, y), room, colour)
    beside = box.right + size / 2 - 2, box.centery
    emblem = "xmark" if player.out else TEAM_ICONS[player.team]
    mark = crest(shot.scale, player.team, emblem, size, colour)
    shot.canvas.put(mark, tags.perch(box, 1, size) if room.perched else beside)
