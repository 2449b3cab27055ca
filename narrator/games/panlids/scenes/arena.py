"""What the scenes on the cloth share: a headline, a line of news, two corners and the pot."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from narrator.games.panlids.rules.public import PanlidsView, Player
from narrator.games.panlids.scenes import art, ring
from narrator.games.panlids.scenes.brawlers import HAND, Face, brawler
from narrator.games.panlids.script import HIT_AT
from narrator.graphics.look import GOLD, INK, PAPER, Colour
from narrator.screen import tags
from narrator.screen.canvas import blend
from narrator.screen.easing import Point, arc, between, chance, ease, progress
from narrator.screen.lettering import fits, headline
from narrator.screen.props import WHITE, caption, shout
from narrator.screen.shot import Shot

HEADLINE_Y = 306
NEWS_Y = 796
FIGHTER = 350
FIGHTER_Y = 532
POT_Y = 648
_LABEL_BOTTOM = 753
FLIGHT = 0.7
"""Seconds in which a handful of tokens crosses the table."""
_LONGEST_NAME = 14


class Corner(NamedTuple):
    """One side of a duel. Whoever began it is on the left, however often the roles swap."""

    seat: int
    name: str
    x: float
    facing: int

    def ahead(self, distance: float, y: float = FIGHTER_Y) -> Point:
        return self.x + self.facing * distance, y

    def hand(self, step: float = 0) -> Point:
        return self.ahead(step + HAND[0] * FIGHTER, FIGHTER_Y + HAND[1] * FIGHTER)


def corner(shot: Shot[PanlidsView], name: str | None) -> Corner:
    facing = 1 if name == shot.view.duel[0].player else -1
    x = shot.middle - facing * reach(shot)
    return Corner(ring.seat_of(shot.view, name), name or "", x, facing)


def reach(shot: Shot[PanlidsView]) -> float:
    """From the middle of the table to a fighter."""
    return min(shot.safe.width / 2 - ring.END_WIDTH - 140, 390)


def called(view: PanlidsView, name: str) -> str:
    """A long name's first word, if nobody else has it."""
    first = name.split()[0]
    namesakes = sum(player.name.split()[0] == first for player in view.players)
    return first if len(first) <= _LONGEST_NAME < len(name) and namesakes == 1 else name


def short(view: PanlidsView, name: str | None) -> str:
    """A name for use in a sentence, whose other words must not be crowded out."""
    name = name and called(view, name)
    if not name or len(name) <= _LONGEST_NAME or fits(name, 340):
        return name or ""
    return f"{name[: _LONGEST_NAME - 5].rstrip()}… ({ring.seat_of(view, name) + 1})"


def announce(shot: Shot[PanlidsView], words: str, start: float, colour: Colour = GOLD) -> None:
    if shot.reached(start):
        lettering = headline(shot.scale, words, 112, shot.safe.width - 330, 0, colour)
        shot.slam(lettering, (shot.middle, HEADLINE_Y), start)


def tell(shot: Shot[PanlidsView], words: str, start: float) -> None:
    if shot.reached(start):
        shot.pop(caption(shot.scale, words, 46, shot.safe.width - 40), (shot.middle, NEWS_Y), start)


def shadow(shot: Shot[PanlidsView], x: float) -> None:
    y = FIGHTER_Y + FIGHTER / 2 - 8
    shot.canvas.oval(blend(INK, WHITE, 0.68 if shot.daylight else 0.04), (x, y), 250, 44)


def fighter(
    shot: Shot[PanlidsView], side: Corner, face: Face, step: float = 0, lift: float = 0
) -> None:
    """`step` is towards the opponent."""
    shadow(shot, side.ahead(step)[0])
    sprite = brawler(shot.scale, FIGHTER, side.seat, face, side.facing)
    shot.canvas.put(sprite, side.ahead(step, FIGHTER_Y - lift))


def label(shot: Shot[PanlidsView], side: Corner, colour: Colour = PAPER) -> None:
    """A third line would hide the fighter, so a longer name gives way to its first word."""
    width = min(2 * (shot.safe.width / 2 - ring.END_WIDTH - reach(shot)), 2 * reach(shot) - 280)
    for name in (side.name, called(shot.view, side.name)):
        if tags.shows_whole(name, room := tags.room_for(name, width, 58, lines=2)):
            break
    tags.hang(shot.canvas, side.seat, name, (side.x, _LABEL_BOTTOM - room.height), room, colour)


def bang(shot: Shot[PanlidsView], noise: str, colour: Colour, until: float) -> None:
    """The sound of a blow, spelt out."""
    if HIT_AT - 0.05 < shot.time < until:
        shot.pop(shout(shot.scale, noise, 600, 340, colour, 8), (shot.middle, 370), HIT_AT - 0.05)


def pot(shot: Shot[PanlidsView], tokens: int) -> None:
    shot.canvas.put(art.pot(shot.scale, tokens), (shot.middle, POT_Y))


def brim(shot: Shot[PanlidsView]) -> Point:
    """Where tokens go into the pot and come out."""
    return shot.middle, POT_Y - 30


def toss(shot: Shot[PanlidsView], tokens: int, start: Point, end: Point, at: float) -> None:
    """Tokens fly one after another, and all have landed a FLIGHT after `at`."""
    coins = min(tokens, 12)
    for n in range(coins):
        amount = progress(shot.time, at + FLIGHT * 0.4 * n / coins, FLIGHT * 0.6)
        if 0 < amount < 1:
            x, y = between(start, end, ease(amount))
            lift = arc(amount) * (90 + 110 * chance(n))
            shot.canvas.put(art.coin(shot.scale, 60), (x, y - lift))


def adjusted(view: PanlidsView, tokens: Mapping[str | None, int]) -> list[Player]:
    """The players, with tokens added to some of their purses."""
    return [replace(p, tokens=p.tokens + tokens.get(p.name, 0)) for p in view.players]
