"""The attract loop, which teaches the game in half a minute, and the code that pairs a phone."""

from collections.abc import Callable

from pygame import FRect

from narrator.games.capetown import GAME
from narrator.games.capetown.scenes import cards
from narrator.games.capetown.scenes.caped import caped
from narrator.games.capetown.scenes.skyline import cityscape
from narrator.graphics.look import GOLD, INK, PAPER, TEAM_COLOURS
from narrator.screen import festival, pairing
from narrator.screen.backdrop import DUSK
from narrator.screen.easing import Point, arc, between, ease, progress, wave
from narrator.screen.lettering import SMALLEST, headline, text
from narrator.screen.props import WHITE, caption, seat_colour, shout, sticker
from narrator.screen.shot import Shot

LESSON = 6.0
_FEET = 912
_TALL = 400
_HERO = cards.Who("A hero", "good", "shield-halved")
_VILLAIN = cards.Who("A villain", "evil", "skull")


def draw(shot: Shot[None]) -> None:
    url = shot.show.pairing_url
    area = FRect(shot.safe)
    area.width -= pairing.WIDTH + 20 if url else 0
    cityscape(shot, DUSK, 2, centre=(area.centerx, 200), spin=2)
    number = int(shot.time / LESSON)
    words, act_out = _LESSONS[number % len(_LESSONS)]
    act_out(shot, area.centerx, min(area.width / 3, 420), number * LESSON)

    size, y = 240, 190
    if festival.has_sign(shot.show.festival):
        size, y = 140, 266
        sign = festival.sign(shot.scale, shot.show.festival, area.width - 40, 130)
        shot.pop(sign, (area.centerx, 124))
    logo = headline(shot.scale, GAME.title, size, area.width, 0, GOLD, 2.5)
    shot.slam(logo, (area.centerx, y + 5 * wave(shot.drift, 4)), 0.2)
    lesson = caption(shot.scale, words, 60, area.width, 160)
    shot.pop(lesson, (area.centerx, 404), number * LESSON + 0.1)
    colour = INK if shot.daylight else PAPER
    credit = text(shot.scale, GAME.credit, SMALLEST, shot.safe.width, 90, colour)
    shot.canvas.put(credit, (shot.middle, shot.safe.bottom - credit.height / 2 - 2))
    if url:
        notice = pairing.pairing_notice(shot.scale, url, shot.show.wifi)
        shot.canvas.put(notice, (shot.safe.right - pairing.WIDTH / 2, 490))


def _secret(shot: Shot[None], x: float, reach: float, start: float) -> None:
    caped(shot, (x, _FEET), _TALL, seat_colour(0))
    for side, identity in ((-1, _HERO), (1, _VILLAIN)):
        at = x + side * reach, 700 + 10 * wave(shot.drift, 3, side / 4)
        shot.slide(cards.card(shot.scale, identity, 250, 340), at, start + 0.6, (-side * reach, 0))


def _event(shot: Shot[None], x: float, reach: float, start: float) -> None:
    pictures = (("volcano", (255, 128, 50)), ("cake-candles", (255, 140, 190)), ("robot", WHITE))
    for number, (name, colour) in enumerate(pictures):
        at = x + reach * (number - 1), 690 + 14 * wave(shot.drift, 2, number / 3)
        shot.pop(sticker(shot.scale, name, 260, colour, 260), at, start + 0.4 + 0.7 * number)


def _stand(shot: Shot[None], x: float, reach: float, start: float) -> None:
    pile: Point = x + reach, 700
    for seat in range(2):
        feet = x + reach * (seat - 1), _FEET
        thrown = progress(shot.time, start + 1 + 1.6 * seat, 0.8)
        caped(
            shot, feet, _TALL, seat_colour(seat + 1), "point" if thrown else "stand", phase=seat / 3
        )
    for seat in range(2):
        thrown = progress(shot.time, start + 1 + 1.6 * seat, 0.8)
        across, down = between((x + reach * (seat - 1) + 170, 680), pile, ease(thrown))
        at = across + 12 * seat, down - 60 * arc(thrown) - 12 * seat
        shot.canvas.put(cards.back(shot.scale, 220, 300), at, zoom=thrown**0.5)


def _score(shot: Shot[None], x: float, reach: float, start: float) -> None:
    hero, villain = (cards.card(shot.scale, who, 220, 300) for who in (_HERO, _VILLAIN))
    shot.pop(hero, (x - reach * 1.1, 690), start + 0.4)
    shot.pop(villain, (x + reach * 1.1, 690), start + 1.1)
    shot.pop(hero, (x - reach * 1.1 + 234, 690), start + 1.8)
    point = shout(shot.scale, "+1", 220, 220, TEAM_COLOURS["good"])
    shot.slam(point, (x + 116, 690), start + 2.8)


def _accuse(shot: Shot[None], x: float, reach: float, start: float) -> None:
    caped(shot, (x - reach, _FEET), _TALL, seat_colour(4), "point")
    feet = x + reach, _FEET
    if shot.time < start + 2.2:
        caped(shot, feet, _TALL, seat_colour(2), phase=0.4)
    else:
        caped(shot, feet, _TALL, TEAM_COLOURS["evil"], "shock", emblem="skull", masked=False)
    shot.slam(shout(shot.scale, "Aha!", 280, 230), (x + 20, 620), start + 2.2)


_LESSONS: tuple[tuple[str, Callable[[Shot[None], float, float, float], None]], ...] = (
    ("You are secretly a hero or a villain.", _secret),
    ("Every round, something happens in the city.", _event),
    ("Stand and hand in a card: act, or just patrol.", _stand),
    ("The team with more Action cards scores.", _score),
    ("Watch who stood. Then unmask them!", _accuse),
)
