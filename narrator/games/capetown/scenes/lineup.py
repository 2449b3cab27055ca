"""The players who are standing: in a row along the street, or as the front row of a reveal."""

import math
import threading
from typing import NamedTuple

from cachetools import LRUCache, cached
from pygame import FRect

from narrator.engine.words import spoken, tr
from narrator.games.capetown.rules.public import CapetownView
from narrator.games.capetown.scenes.cards import crest, pale
from narrator.games.capetown.scenes.figures import NAMELESS, of_seat, stand
from narrator.games.capetown.words import TEAM_ICONS
from narrator.graphics.easing import Point, arc, ease_out, mix, progress, wave
from narrator.graphics.look import GOLD, HEADLINE_FONT, INK, PAPER
from narrator.graphics.puppets import POSES
from narrator.screen import puppets, tags
from narrator.screen.backdrop import cloud
from narrator.screen.canvas import HEIGHT, Canvas
from narrator.screen.lettering import text
from narrator.screen.shot import Shot
from narrator.screen.sprites import wish_for

TOP = 750
"""Nothing of the line-up reaches above this, once it has landed."""
LEAP = 0.5
_TALL = 230
_NARROWEST_TAG = 214
_NARROWEST_PLACE = 150
_ROW, _MOST_ROWS = 58, 3
_MARK = 52
_LABEL = 290
_FACE = 104
_ROLL_CALL = 2.0
"""Seconds for each name."""


class Figure(NamedTuple):
    seat: int | None
    """None for someone who has pressed the shared button, and whom no card has named yet."""
    age: float
    room: float
    """The share of a place that it takes, which grows as it arrives."""


class _Tag(NamedTuple):
    seat: int
    top: Point
    room: tags.Room


class _Layout(NamedTuple):
    places: list[float]
    """How far along each figure is."""
    hung: list[_Tag]
    top: float
    """Of the tags."""
    cut: tuple[int, ...] = ()
    """The seats whose names do not fit them."""


def figures(shot: Shot[CapetownView]) -> list[Figure]:
    """Presses are only counted against names, so none is ever matched with a card."""
    view = shot.view
    named = []
    for seat, player in enumerate(view.players):
        if player.name in view.standing:
            age = shot.age("stand", player.name) if view.phase == "round" else math.inf
            named.append(Figure(seat, age, _arrival(age)))
    if view.phase != "round":
        return named
    presses = min(shot.show.presses, sum(not player.out for player in view.players))
    ages = [*shot.ages("press"), *[math.inf] * presses]
    nameless = [Figure(None, age, _arrival(age)) for age in ages[: max(presses - len(named), 0)]]
    return named + nameless[::-1]


def prepare(shot: Shot[CapetownView]) -> None:
    """Anybody may stand at any moment."""
    for look in (NAMELESS, *map(of_seat, range(len(shot.view.players)))):
        for pose in ("proud", "leap"):
            wish_for(puppets.still, shot.scale, look, POSES[pose], _TALL, 1)


def draw(shot: Shot[CapetownView]) -> None:
    if not (standing := figures(shot)):
        return
    layout = _lay_out(shot, standing, shot.safe)
    # The names of a crowd hide its feet, so that its heads stay clear of the event's words.
    feet = max(layout.top - 2, TOP + _TALL * 0.86)
    for figure, x in zip(standing, layout.places, strict=True):
        _figure(shot, figure, (x, feet))
    for tag in layout.hung:
        _tag(shot, tag)


def front_row_top(shot: Shot[CapetownView]) -> float:
    return _front_row(shot)[1] if shot.view.standing else shot.safe.bottom


def front_row(shot: Shot[CapetownView], sunk: float) -> None:
    """A band of gold along the bottom, since comparing it with the stage is the game."""
    if not shot.view.standing:
        return
    layout, top, roomy = _front_row(shot)
    band = top + sunk + (_FACE * 0.4 if roomy else 4)
    shot.canvas.box(GOLD, FRect(-9, band, shot.canvas.width + 18, HEIGHT), 0, 4)
    width = _LABEL - 20 if roomy else shot.safe.width
    label = text(
        shot.scale, tr("Standing:").upper(), 56 if roomy else 42, width, 0, INK, HEADLINE_FONT
    )
    first = layout.places[0] - layout.hung[0].room.width / 2 - _MARK
    beside = max(first - _LABEL / 2, shot.safe.left + width / 2), layout.top + sunk + 10
    if roomy:
        shot.canvas.put(label, beside)
    else:
        _heading(shot, label, layout, band + 26)
    for seat, (x, y), room in layout.hung:
        if roomy:
            bob = 3 * wave(shot.drift, 2.4, seat * 0.37)
            face = puppets.face(shot.scale, of_seat(seat), _FACE + 14)
            shot.canvas.put(face, (x, y + sunk + 14 + bob - face.height / 2))
        _tag(shot, _Tag(seat, (x, y + sunk), room))


def _heading(shot: Shot[CapetownView], label: Canvas, layout: _Layout, y: float) -> None:
    """Names that are cut in the row take turns to be shown whole beside its label."""
    if not layout.cut:
        return shot.canvas.put(label, (shot.middle, y))
    seat = layout.cut[int(shot.time / _ROLL_CALL) % len(layout.cut)]
    room = tags.Room(shot.safe.width - label.width - 20, 48)
    whole = tags.name_tag(shot.scale, seat, shot.view.players[seat].name, room)
    shot.canvas.put(label, (shot.safe.left + label.width / 2, y))
    return shot.canvas.put(whole, (shot.safe.left + label.width + 20 + whole.width / 2, y))


@cached(
    LRUCache(4),
    key=lambda shot: (shot.view.standing, shot.view.players, shot.safe.width, spoken()),
    lock=threading.Lock(),
)
def _front_row(shot: Shot[CapetownView]) -> tuple[_Layout, float, bool]:
    """Its layout and its top, and whether it has room for faces, with its label beside them."""
    standing = figures(shot)
    area = FRect(shot.safe.left + _LABEL, 0, shot.safe.width - _LABEL, shot.safe.bottom)
    needs = (tags.width_for(name, 190) + 10 for name in shot.view.standing)
    if sum(needs) <= area.width and len(standing) * _NARROWEST_TAG <= area.width:
        layout = _lay_out(shot, standing, area)
        return layout, layout.top - _FACE, True
    layout = _lay_out(shot, standing, shot.safe)
    perched = any(tag.room.perched for tag in layout.hung)
    names = [player.name for player in shot.view.players]
    cut = tuple(seat for seat, _, room in layout.hung if not tags.shows_whole(names[seat], room))
    return layout._replace(cut=cut), layout.top - 54 - tags.PERCH * perched, False


def _lay_out(shot: Shot[CapetownView], standing: list[Figure], area: FRect) -> _Layout:
    rows = math.ceil(len(standing) / int(area.width / _NARROWEST_TAG))
    if rows == 1:
        return _one_row(shot, standing, area)
    layout, view = _crowd(shot, standing, area, rows), shot.view
    # Names that are alike need more of their letters, to be told apart.
    if rows < _MOST_ROWS and any(_written(view, t) not in view.standing for t in layout.hung):
        return _crowd(shot, standing, area, rows + 1)
    return layout


def _one_row(shot: Shot[CapetownView], standing: list[Figure], area: FRect) -> _Layout:
    wordy = any(len(name) > 20 for name in shot.view.standing)
    steps = _steps(shot, standing, min(area.width, len(standing) * (560 if wordy else 380)))
    rooms = {
        figure.seat: _room(shot, figure.seat, step - 10, 66, lines=3)
        for figure, step in zip(standing, steps, strict=True)
        if figure.seat is not None
    }
    top = area.bottom - max((room.height for room in rooms.values()), default=66)
    places = _places(standing, steps, area.centerx)
    hung = [_Tag(s, (x, top), room) for (s, room), x in zip(rooms.items(), places, strict=False)]
    return _Layout(places, hung, top)


def _crowd(shot: Shot[CapetownView], standing: list[Figure], area: FRect, rows: int) -> _Layout:
    top, columns, hung = area.bottom - rows * _ROW + 2, math.ceil(len(standing) / rows), []
    for row in range(rows):
        # Filled a column at a time, so that each name stays close under its figure.
        in_row = standing[row::rows]
        x, width = area.left, area.width / columns * len(in_row)
        for figure, step in zip(in_row, _steps(shot, in_row, width), strict=True):
            if figure.seat is not None:
                room = _room(shot, figure.seat, step - 8, _ROW - 4, lines=1)
                hung.append(_Tag(figure.seat, (x + step / 2, top + _ROW * row + 2), room))
            x += step
    steps = [area.width / len(standing)] * len(standing)
    return _Layout(_places(standing, steps, area.centerx), hung, top)


def _steps(shot: Shot[CapetownView], row: list[Figure], width: float) -> list[float]:
    def need(figure: Figure) -> float:
        if figure.seat is None:
            return _NARROWEST_PLACE
        player = shot.view.players[figure.seat]
        return tags.width_for(player.name, _NARROWEST_PLACE) + (_MARK if player.team else 0)

    return tags.shares([need(figure) for figure in row], width)


def _places(standing: list[Figure], steps: list[float], middle: float) -> list[float]:
    widths = [step * figure.room for figure, step in zip(standing, steps, strict=True)]
    left = middle - sum(widths) / 2
    return [left + sum(widths[:number]) + width / 2 for number, width in enumerate(widths)]


def _arrival(age: float) -> float:
    return ease_out(progress(age, 0, LEAP))


def _figure(shot: Shot[CapetownView], figure: Figure, feet: Point) -> None:
    look = NAMELESS if figure.seat is None else of_seat(figure.seat)
    flown = progress(figure.age, 0, LEAP)
    x, y = feet
    if flown < 1 and not shot.calm:
        at = mix(x - 260, x, flown), mix(y + 120, y, flown) - 300 * arc(flown)
        stand(shot, look, POSES["leap"], at, _TALL)
        return
    if not shot.calm and (dust := progress(figure.age, LEAP, 0.4)) < 1:
        for side in (-1, 1):
            at = x + side * (30 + 70 * ease_out(dust)), y - 16
            shot.canvas.put(cloud(shot.scale, 80, PAPER), at, alpha=1 - dust)
    stand(shot, look, POSES["proud"], (x, y - 2 - 2 * wave(shot.drift, 2.4, x / 500)), _TALL)


def _room(
    shot: Shot[CapetownView], seat: int, width: float, lowest: float, lines: int
) -> tags.Room:
    player = shot.view.players[seat]
    mark = _mark_size(lowest) if player.team else 0
    return tags.room_for(player.name, width, lowest, lines, mark=mark)


def _written(view: CapetownView, tag: _Tag) -> str:
    names = tuple(player.name for player in view.players)
    return tags.told_apart(names[tag.seat], names, tag.room)


def _mark_size(height: float) -> float:
    return min(height * 0.8, _MARK)


def _tag(shot: Shot[CapetownView], tag: _Tag) -> None:
    """A team that an accusation has exposed stays on show, as does being out."""
    seat, top, room = tag
    player = shot.view.players[seat]
    name = _written(shot.view, tag)
    if player.team is None:
        tags.hang(shot.canvas, seat, name, top, room)
        return
    size, colour = _mark_size(room.height), pale(player.team)
    x, y = top[0] - (0 if room.perched else size / 2), top[1]
    box = tags.hang(shot.canvas, seat, name, (x, y), room, colour)
    beside = box.right + size / 2 - 2, box.centery
    emblem = "xmark" if player.out else TEAM_ICONS[player.team]
    mark = crest(shot.scale, player.team, emblem, size, colour)
    shot.canvas.put(mark, tags.perch(box, 1, size) if room.perched else beside)
