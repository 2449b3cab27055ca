"""Capetown's cards."""

from narrator.engine.cards import Face, hand_number
from narrator.games.capetown.words import CARD_PHRASES, TEAM_ICONS
from narrator.graphics.look import GOLD, INK, TEAM_COLOURS, Colour
from narrator.printing import cards
from narrator.printing.lettering import HEADLINE
from narrator.printing.pen import WHITE, Box, Pen, tint

PURPLE: Colour = (74, 36, 128)
ROLES = {"good": "Hero", "evil": "Villain"}

_ROOFS = (9, 14, 7, 11, 6, 5, 7, 5, 8, 13, 8, 15)


def face(pen: Pen, card: Face) -> None:
    if card.card == "patrol":
        _patrol(pen)
    else:
        _action(pen, card, card.identity)
    cards.code(pen, card)


def blank_face(pen: Pen, card: Face) -> None:
    """The hand's number is on Actions only: on a Patrol, odd or even would tell the team."""
    if card.card == "patrol":
        _patrol(pen)
    else:
        _action(pen, card, "")
        corner = (cards.PICTURE.right - 5.5, cards.PICTURE.y + 5.5)
        pen.disc(corner, 4, WHITE, 0.5)
        pen.text(str(hand_number(card.hand)), corner, 4.4, HEADLINE)
    cards.code(pen, card)


def back(pen: Pen) -> None:
    cards.back(pen, "Capetown", "mask", PURPLE)


def _action(pen: Pen, card: Face, name: str) -> None:
    """In black and white the teams still differ: a disc on light, or a burst on dark."""
    colour = TEAM_COLOURS[card.team]
    if card.team == "good":
        with cards.picture(pen, tint(colour, 0.75), tint(colour, 0.4)):
            pen.disc((0, 0), 12.2, GOLD, 0.8)
            pen.icon(card.emblem, (0, 0), 14.5)
    else:
        with cards.picture(pen, colour, (110, 22, 30)):
            pen.burst((0, 0), 14.2, GOLD)
            pen.icon(card.emblem, (0, 0), 13.5)
    _team_tag(pen, card.team)
    cards.caption(pen, name, CARD_PHRASES[card.team])


def _team_tag(pen: Pen, team: str) -> None:
    """Top left, where it shows in a fanned hand."""
    paper, ink = (WHITE, INK) if team == "good" else (INK, WHITE)
    tag = Box(cards.PICTURE.x + 1.6, cards.PICTURE.y + 1.6, 11.6, 11.6)
    pen.box(tag, paper, 0.5, 1.8)
    pen.icon(TEAM_ICONS[team], (tag.centre[0], tag.y + 4.3), 5.6, ink)
    pen.text(ROLES[team], (tag.centre[0], tag.bottom - 2.2), 2.7, HEADLINE, ink)


def _patrol(pen: Pen) -> None:
    """The same for every hand and both teams."""
    with cards.picture(pen, tint(PURPLE, 0.36), tint(PURPLE, 0.24)):
        width = cards.PICTURE.width / len(_ROOFS)
        for number, height in enumerate(_ROOFS):
            x = number * width - cards.PICTURE.width / 2
            pen.box(Box(x, 15 - height, width + 0.05, height), PURPLE, line=0)
            for y in range(17 - height, 14, 3):
                pen.box(Box(x + 1 + (y + number) % 2 * 1.6, y, 1, 1.3), GOLD, line=0)
        pen.disc((0, -1.5), 10.5, WHITE, 0.8)
        pen.icon("binoculars", (0, -1.8), 12)
    cards.caption(pen, "On patrol", "Nothing to report.")
