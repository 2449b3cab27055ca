"""The kitchen table, and the players in a ring around it. Everything else happens on the cloth."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from narrator.games.panlids.rules.public import PanlidsView, Player
from narrator.games.panlids.scenes import art
from narrator.games.panlids.scenes.brawlers import Face, brawler
from narrator.graphics.look import GOLD, INK, PAPER, Colour
from narrator.screen import tags
from narrator.screen.backdrop import NIGHT, TEAM_MOODS, Mood, confetti, sky
from narrator.screen.canvas import Canvas, blend, drawn_once
from narrator.screen.easing import Point, arc, progress, wave
from narrator.screen.props import GREY, WHITE, icon
from narrator.screen.shot import Shot

KITCHEN = Mood((8, 60, 84), (14, 128, 132), (120, 220, 170))
FIGHT = TEAM_MOODS["evil"]

TABLE_Y = 560
END_WIDTH = 230
"""The room taken by the seat at each end of the table."""
_END_BOTTOM = 712
"""Below this the words on the cloth run from edge to edge."""
_NARROWEST_SEAT = 240
_FIGURE = 170
_ARRIVALS = 0.04
"""Seconds between players as a new game seats them, which also spreads the drawing of them."""
_HOLE: Colour = (0, 255, 0)
_OUTSIDE: Colour = (255, 0, 255)


class Place(NamedTuple):
    """Where a seat is: the middle of the top edge of its name, which its figure sits behind."""

    x: float
    y: float
    room: tags.Room
    side: int = 1
    """Which side the purse is on. At the ends it is outside, clear of the fighters' elbows."""

    @property
    def purse(self) -> Point:
        return self.x + 76 * self.side, self.y - 42 - tags.PERCH * self.room.perched


def places(shot: Shot[PanlidsView]) -> list[Place]:
    """Clockwise from the left end: along the far side, to the right end, and back."""
    return _places(tuple(player.name for player in shot.view.players), shot.middle, shot.safe.width)


@lru_cache(maxsize=8)
def _places(names: tuple[str, ...], middle: float, width: float) -> list[Place]:
    lowest = 68 if len(names) <= 8 else 58
    reach = width / 2 - END_WIDTH / 2

    def end(name: str, way: int) -> Place:
        room = tags.room_for(name, END_WIDTH, lowest, lines=4)
        y = min(TABLE_Y + 30 - lowest / 2, _END_BOTTOM - room.height)
        return Place(middle + way * reach, y, room, way)

    def side(row: tuple[str, ...], y: float, bend: float) -> Iterator[Place]:
        """A second line lifts its seat, since there is no room below."""
        needs = [tags.width_for(name, _NARROWEST_SEAT) for name in row]
        steps = tags.shares(needs, width * len(row) / (len(row) + 0.6))
        left = -sum(steps) / 2
        for name, step in zip(row, steps, strict=True):
            room = tags.room_for(name, min(step - 10, 800), lowest, lines=2, may_perch=False)
            x, left = left + step / 2, left + step
            yield Place(middle + x, y + bend * (x / reach) ** 2 + lowest / 2 - room.height, room)

    half = (len(names) + 1) // 2
    near = list(side(names[:half:-1], 996, -26))
    return [end(names[0], -1), *side(names[1:half], 194, 44), end(names[half], 1), *near[::-1]]


def seat_of(view: PanlidsView, name: str | None) -> int:
    return [player.name for player in view.players].index(name or "")


def draw(
    shot: Shot[PanlidsView],
    mood: Mood,
    *,
    players: Sequence[Player] = (),
    lit: Collection[str | None] = (),
    cheering: Collection[str] = (),
    party: bool = False,
) -> None:
    """`players` stands in for the view's own, while a play's result has yet to land."""
    sky(shot, mood, (shot.middle, TABLE_Y))
    cloth = _cloth(shot.scale, shot.safe.width - END_WIDTH + 60, mood == NIGHT, shot.daylight)
    shot.canvas.put(cloth, (shot.middle, TABLE_Y + 20))
    seated = list(enumerate(zip(players or shot.view.players, places(shot), strict=True)))
    if shot.view.phase == "setup":
        del seated[int(shot.time / _ARRIVALS) :]
    for seat, (player, place) in seated:
        resting: Face = "fierce" if player.name in lit else "calm"
        _figure(shot, seat, player, place, "glad" if player.name in cheering else resting)
    if party:
        confetti(shot, 50)
    for seat, (player, place) in seated:
        colour = GOLD if player.name in lit else PAPER if player.alive else GREY
        top = place.x, place.y
        tags.hang(shot.canvas, seat, player.name, top, place.room, colour, place.side)
        if player.alive:
            shot.canvas.put(art.coin(shot.scale, 80, player.tokens), place.purse)
            hand = _hand(shot.scale, player.attacks, player.defences)
            shot.canvas.put(hand, (place.x - 82 * place.side, place.y - 44))


def _figure(shot: Shot[PanlidsView], seat: int, player: Player, place: Place, face: Face) -> None:
    x, y = place.x - 4, place.y - 44
    if player.name in shot.view.left:
        shot.canvas.put(icon(shot.scale, "chair", 96, art.WOOD, 5), (x, y + 4))
    elif not player.alive:
        # At the last call every grave stirs alike, for any of them might open.
        stirs = shot.view.phase == "last_call" and player.name in shot.view.moves.risers
        stir = 5 * wave(shot.drift, 0.5) * max(wave(shot.drift, 3), 0) if stirs else 0
        shot.canvas.put(art.tombstone(shot.scale, 140), (x + stir, y - 8))
    else:
        bob = 14 * abs(wave(shot.drift, 1.1, seat / 5)) if face == "glad" else 0
        if not shot.calm:
            bob += 30 * arc(progress(shot.age("seat_ready", player.name), 0, 0.5))
        y -= bob + 3 * wave(shot.drift, 2.4, seat * 0.37)
        facing = -1 if place.x > shot.middle + 1 else 1
        shot.canvas.put(brawler(shot.scale, _FIGURE, seat, face, facing), (x, y))
        if shot.view.risen and player.name == shot.view.holder:
            shot.canvas.put(art.halo(shot.scale, 110), (x, y - 76))


@drawn_once
def _hand(scale: float, attacks: int, defences: int) -> Canvas:
    """A pointed pip for each attack card, and a round one for each defence."""
    sheet = Canvas.fine(scale, 66, 76)
    for n in range(attacks):
        x = 14 + n * min(24, 38 / max(attacks - 1, 1))
        sheet.polygon(art.RED, [(x, 4), (x + 9, 16), (x + 6, 36), (x - 6, 36), (x - 9, 16)], 3.5)
    for n in range(defences):
        at = 14 + n * min(24, 38 / max(defences - 1, 1)), 58
        sheet.disc(art.STEEL, at, 10.5, 3.5)
        sheet.disc(INK, at, 3)
    return sheet.smoothed()


@drawn_once
def _cloth(scale: float, width: float, gloomy: bool, daylight: bool) -> Canvas:
    """Gingham in perspective, kept low in contrast so that it never fights the lettering."""
    height, thickness = 720, 34
    base: Colour = (58, 44, 112) if gloomy else (40, 70, 140)
    base = blend(base, WHITE, 0.9) if daylight else base
    size = round(width * scale), round((height + thickness + 16) * scale)
    weave = Canvas(Surface(size, 0, 32), scale)
    weave.surface.fill(base)
    stripe: Colour = (236, 228, 240) if daylight else (214, 214, 226)
    for n in range(-16, 16, 2):
        far, near = (width / 2 + (n + 0.5) * step for step in (70, 120))
        corners = [(far, 0), (far + 70, 0), (near + 120, height), (near, height)]
        weave.polygon(blend(base, INK, 0.07 if daylight else 0.2), corners)
    for n in range(0, 12, 2):
        top, bottom = (height * (row / 11) ** 1.3 * scale for row in (n, n + 1))
        band = 0, top, weave.surface.width, bottom - top
        weave.surface.fill(stripe, band, pygame.BLEND_RGB_MULT)

    centre = width / 2, height / 2 + 8
    table = Canvas(Surface(weave.surface.size, 0, 32), scale)
    table.surface.fill(_OUTSIDE)
    for drop, colour in ((thickness, blend(art.WOOD, INK, 0.3)), (0, art.WOOD)):
        table.oval(colour, (centre[0], centre[1] + drop), width - 14, height - 12, 6)
    table.oval(_HOLE, centre, width - 44, height - 36, 4)
    table.surface.set_colorkey(_HOLE)
    weave.surface.blit(table.surface)
    # Cut out by a key colour, it is copied in runs, several times faster than it would blend.
    weave.surface.set_colorkey(_OUTSIDE, pygame.RLEACCEL)
    return weave
