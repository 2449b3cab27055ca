"""The attract loop, which teaches the game in half a minute, and the code that pairs a phone."""

from collections.abc import Callable

from pygame import FRect

from narrator.engine.words import marked, tr
from narrator.games.capetown import GAME
from narrator.games.capetown.looks import own_look
from narrator.games.capetown.rules.public import ShownEvent
from narrator.games.capetown.scenes import cards, figures, limelight, scenery
from narrator.games.capetown.scenes.skyline import cityscape
from narrator.graphics.easing import Point, arc, between, ease, progress, wave
from narrator.graphics.look import GOLD, INK, PAPER, TEAM_COLOURS
from narrator.screen import festival, pairing
from narrator.screen.backdrop import DUSK
from narrator.screen.lettering import SMALLEST, headline, text, whole_credit
from narrator.screen.props import caption, shout
from narrator.screen.puppets import Facing
from narrator.screen.shot import Shot

LESSON = 6.0
_FEET = 912
_TALL = 440
_HEROES, _VILLAIN = ("Granny Thunder", "Captain Teapot"), "Fridge Magnate"
_EVENTS = (("volcano", "fire"), ("cake-candles", "parade"), ("bread-slice", "robot"))
"""By the picture and the motion that each is drawn for."""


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
    lesson = caption(shot.scale, tr(words), 60, area.width, 160)
    shot.pop(lesson, (area.centerx, 418), number * LESSON + 0.1)
    colour = INK if shot.daylight else PAPER
    makers = whole_credit(GAME.credit, shot.safe.width, 90)
    credit = text(shot.scale, makers, SMALLEST, shot.safe.width, 90, colour)
    shot.canvas.put(credit, (shot.middle, shot.safe.bottom - credit.height / 2 - 2))
    if url:
        notice = pairing.pairing_notice(shot.scale, url, shot.show.wifi)
        shot.canvas.put(notice, (shot.safe.right - pairing.WIDTH / 2, 490))


def _secret(shot: Shot[None], x: float, reach: float, start: float) -> None:
    figures.player(shot, 0, (x, _FEET), _TALL)
    hero, villain = own_look(_HEROES[0]), own_look(_VILLAIN)
    sides = (
        (-1, cards.Who(tr("A hero"), "good", hero)),
        (1, cards.Who(tr("A villain"), "evil", villain)),
    )
    for side, identity in sides:
        at = x + side * reach, 700 + 10 * wave(shot.drift, 3, side / 4)
        shot.slide(cards.card(shot.scale, identity, 250, 360), at, start + 0.6, (-side * reach, 0))


def _event(shot: Shot[None], x: float, reach: float, start: float) -> None:
    height = round(min(reach / 1.15, 380))
    for number, (picture, motion) in enumerate(_EVENTS):
        event = ShownEvent("evil", "", "", picture, motion)
        at = x + reach * (number - 1), _FEET - height / 2 - 6
        shot.pop(
            scenery.picture(shot.scale, event, "happening", height), at, start + 0.4 + 0.7 * number
        )


def _stand(shot: Shot[None], x: float, reach: float, start: float) -> None:
    pile: Point = x + reach, 700
    for seat in range(2):
        feet = x + reach * (seat - 1), _FEET
        thrown = progress(shot.time, start + 1 + 1.6 * seat, 0.8)
        figures.player(shot, seat + 1, feet, _TALL, "point" if thrown else "idle")
    for seat in range(2):
        thrown = progress(shot.time, start + 1 + 1.6 * seat, 0.8)
        across, down = between((x + reach * (seat - 1) + 170, 680), pile, ease(thrown))
        at = across + 12 * seat, down - 60 * arc(thrown) - 12 * seat
        shot.canvas.put(cards.back(shot.scale, 220, 300), at, zoom=thrown**0.5)


def _score(shot: Shot[None], x: float, reach: float, start: float) -> None:
    first, second, villain = map(own_look, (*_HEROES, _VILLAIN))
    lands = start + 2.8
    for look, across, enters in ((first, -1.1, 0.2), (villain, 1, 0.9), (second, -0.4, 1.6)):
        feet = x + reach * across, _FEET
        way: Facing = 1 if across < 0 else -1
        if shot.time >= lands:
            figures.act(shot, look, feet, _TALL, "cheer" if way > 0 else "flop", lands, way)
        elif amount := progress(shot.time, start + enters, 0.9):
            figures.arrive(shot, look, feet, _TALL, way, amount)
    point = shout(shot.scale, "+1", 220, 220, TEAM_COLOURS["good"])
    shot.slam(point, (x + reach * 0.3, 640), lands)


def _accuse(shot: Shot[None], x: float, reach: float, start: float) -> None:
    hand = figures.player(shot, 4, (x - reach, _FEET), _TALL, "point", start + 0.4).hand
    feet, caught = (x + reach, _FEET), start + 2.2
    if shot.time < caught:
        figures.player(shot, 2, feet, _TALL, facing=-1)
    else:
        villain = own_look(_VILLAIN)
        limelight.unmask(shot, villain, feet, _TALL, -1, (caught, caught + 1), "shock", hand)
    shot.slam(shout(shot.scale, tr("Aha!"), 280, 230), (x + 20, 620), caught + 1)


_LESSONS: tuple[tuple[str, Callable[[Shot[None], float, float, float], None]], ...] = (
    (marked("You are secretly a hero or a villain."), _secret),
    (marked("Every round, something happens in the city."), _event),
    (marked("Stand and hand in a card: act, or just patrol."), _stand),
    (marked("The team with more Action cards scores."), _score),
    (marked("Watch who stood. Then unmask them!"), _accuse),
)
