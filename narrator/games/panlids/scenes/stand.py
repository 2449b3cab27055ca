"""The grandstand: every player on a bench, with their name, their tokens and their cards."""

import math

from pygame import FRect

from narrator.games.panlids import looks, words
from narrator.games.panlids.rules.public import PanlidsView
from narrator.games.panlids.scenes import art, fighters, ring
from narrator.graphics.easing import arc, progress, wave
from narrator.graphics.look import GOLD, INK, PAPER, blend
from narrator.graphics.puppets import POSES
from narrator.screen import tags
from narrator.screen.props import GREY, icon
from narrator.screen.shot import Shot

_NARROWEST = 214
_TALLEST = 430
_ARRIVALS = 0.05
"""Seconds between players as they pop up, which also spreads the making of their sprites."""


def draw(
    shot: Shot[PanlidsView],
    room: FRect,
    apart: str | None = None,
    pose: str = "stand",
) -> None:
    """Everyone but the one `apart`, by seat from the top left."""
    players = shot.view.players
    seats = [seat for seat, player in enumerate(players) if player.name != apart]
    count = math.ceil(len(seats) / int(room.width / _NARROWEST))
    count = max(count, 1 + (len(seats) > 4))
    rows = [seats[len(seats) * n // count : len(seats) * (n + 1) // count] for n in range(count)]
    width, height = room.width / max(map(len, rows)), room.height / count
    rooms = {seat: _room(shot.view, seat, width - 8) for seat in seats}
    bench = max(each.height for _, each in rooms.values()) + 10
    places: dict[int, FRect] = {}
    for number, row in enumerate(rows):
        top = room.top + number * height
        for n, seat in enumerate(row):
            left = room.centerx + (n - len(row) / 2) * width
            places[seat] = FRect(left, top, width, height - bench)
            ready = players[seat].name in shot.view.ready
            _sitter(shot, seat, "hooray" if ready else pose, places[seat])
        depth = height if number < count - 1 else bench + 4
        _bench(shot, FRect(room.left - 6, top + height - bench, room.width + 12, depth))
    for seat, place in places.items():
        _belongings(shot, seat, place)
    for seat, place in places.items():
        player, (name, tag) = players[seat], rooms[seat]
        colour = GOLD if player.name in shot.view.ready else PAPER if player.alive else GREY
        tags.hang(shot.canvas, seat, name, (place.centerx, place.bottom + 6), tag, colour)


def _belongings(shot: Shot[PanlidsView], seat: int, place: FRect) -> None:
    player = shot.view.players[seat]
    coin, high = (80, 76) if place.height > 150 else (64, 44)
    x, y = place.centerx + min(place.width / 2 - 40, 140), place.bottom + 4 - coin / 2
    if player.alive:
        cards = art.hand(shot.scale, high, player.attacks, player.defences)
        shot.canvas.put(cards, (x, y + 2 - (coin + high) / 2))
        shot.canvas.put(art.coin(shot.scale, coin, player.tokens), (x, y))
    elif player.name not in shot.view.left:
        shot.canvas.put(art.tombstone(shot.scale, 110), (x, y - 14))


def _room(view: PanlidsView, seat: int, width: float) -> tuple[str, tags.Room]:
    whole = view.players[seat].name
    for name in (whole, words.called(view, whole)):
        if tags.shows_unbroken(name, room := tags.room_for(name, width, 62, 2 + (width > 290))):
            break
    return name, room


def _sitter(shot: Shot[PanlidsView], seat: int, pose: str, room: FRect) -> None:
    """As much of them shows as there is room for, from the top down."""
    view, name = shot.view, shot.view.players[seat].name
    if name in view.left:
        chair = icon(shot.scale, "chair", 96, art.WOOD, 5)
        shot.canvas.put(chair, (room.centerx, room.bottom - 40))
        return
    if not (arrived := progress(shot.time, (seat + 1) * _ARRIVALS, 0.15)):
        return
    # In steps, so that a change of seating seldom needs new sprites.
    tall = min(room.height * 1.8, room.width * 1.3, _TALLEST) // 30 * 30
    bob = (5 if view.players[seat].alive else 12) * wave(shot.drift, 2.4, seat * 0.37)
    if pose == "hooray":
        bob += 16 * abs(wave(shot.drift, 1.1, seat / 5))
    if not shot.calm:
        bob -= room.height * (1 - arrived)
        bob += 40 * arc(progress(shot.age("seat_ready", name), 0, 0.5))
    feet = room.centerx - 24, max(room.top + tall, room.bottom + tall * 0.14) - bob
    look = looks.as_now(view, seat)
    with ring.above(shot, room.bottom):
        fighters.still(shot, look, POSES[pose], feet, tall, -1)
    fighters.prepare_still(shot, look, POSES["gasp"], tall)
    if view.risen and name == view.holder and view.players[seat].alive:
        shot.canvas.put(art.halo(shot.scale, tall * 0.45), (feet[0], feet[1] - tall))


def _bench(shot: Shot[PanlidsView], box: FRect) -> None:
    wood = blend(art.WOOD, PAPER, 0.45) if shot.daylight else blend(art.WOOD, INK, 0.5)
    shot.canvas.box(wood, box, 0, 5)
    shot.canvas.box(art.WOOD, FRect(box.left - 8, box.top, box.width + 16, 26), 0, 5)
