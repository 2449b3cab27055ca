"""The players who are standing, in a row along the street."""

import math
from typing import NamedTuple

from narrator.games.capetown.public import CapetownView
from narrator.look import PAPER, TEAM_ICONS
from narrator.screen.backdrop import cloud
from narrator.screen.capetown.cards import crest, pale
from narrator.screen.easing import Point, arc, ease_out, mix, progress
from narrator.screen.figures import caped
from narrator.screen.props import GREY, name_tag, seat_colour, tag_height
from narrator.screen.shot import Shot

TOP = 750
"""Nothing of the line-up reaches above this, once it has landed."""
LEAP = 0.5
_NARROWEST_TAG = 214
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
    per_row = int(shot.safe.width / _NARROWEST_TAG)
    rows = math.ceil(len(standing) / per_row)
    named = [figure.seat for figure in standing if figure.seat is not None]
    players = [shot.view.players[seat] for seat in named]
    wordy = any(len(player.name) > 20 for player in players)
    step = min(shot.safe.width / len(standing), 560 if wordy else 380)
    height: float = rows * _ROW - 2
    if rows == 1:
        marks = _MARK if any(player.team for player in players) else 0
        height = tag_height((player.name for player in players), step - 10 - marks, 66)
    feet = shot.safe.bottom - height - 4
    x = shot.middle - step * sum(figure.room for figure in standing) / 2
    places = []
    for number, figure in enumerate(standing):
        places.append(x + step * figure.room / 2)
        x += step * figure.room
        _figure(shot, figure, (places[-1], feet), feet - TOP, number)
    if rows == 1:
        for seat, x in zip(named, places, strict=False):
            _tag(shot, seat, (x, shot.safe.bottom - height / 2), step - 10, height)
        return
    columns = math.ceil(len(standing) / rows)
    width = shot.safe.width / columns
    for number, seat in enumerate(named):
        # Filled a column at a time, so that each name stays close under its figure.
        column, row = divmod(number, rows)
        at = shot.safe.left + width * (column + 0.5), feet + 4 + _ROW * (row + 0.5)
        _tag(shot, seat, at, width - 8, _ROW - 4)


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


def _tag(shot: Shot[CapetownView], seat: int, at: Point, width: float, height: float) -> None:
    """A team that an accusation has exposed stays on show, as does being out."""
    player = shot.view.players[seat]
    if player.team is None:
        shot.canvas.put(name_tag(shot.scale, seat, player.name, width, height), at)
        return
    size = min(height * 0.8, _MARK)
    tag = name_tag(shot.scale, seat, player.name, width - size, height, pale(player.team))
    emblem = "xmark" if player.out else TEAM_ICONS[player.team]
    shot.canvas.put(tag, (at[0] - size / 2, at[1]))
    mark = crest(shot.scale, player.team, emblem, size, pale(player.team))
    shot.canvas.put(mark, (at[0] + tag.width / 2 - 2, at[1]))
