"""Capetown's cards."""

from msgspec.structs import replace

from narrator.engine.cards import Face, hand_number
from narrator.engine.words import marked, tr
from narrator.games.capetown.looks import PATROL, look_of
from narrator.games.capetown.rules.content import Identity, Team
from narrator.games.capetown.words import CARD_PHRASES, TEAM_ICONS
from narrator.graphics.easing import around
from narrator.graphics.look import GOLD, INK, PAPER, TEAM_COLOURS, WHITE, Colour
from narrator.graphics.puppets import Look
from narrator.printing import cards, puppets
from narrator.printing.lettering import HEADLINE, printable
from narrator.printing.pen import Box, Pen, tint

PURPLE: Colour = (74, 36, 128)
ROLES = {"good": marked("Hero"), "evil": marked("Villain")}

_PANEL = Box(4, 4, 55.5, 45.6)
"""It stops where the white that a reader needs around the code begins."""
_PLATE = Box(4, 39.4, 55.5, 10.2)
_FIGURE = Box(11, 4.9, 46, 33.8)
_HALO = (33, 22)
_CORNER = 3
_ROOFS = (13, 18, 10, 14, 8, 6, 8, 6, 10, 16, 11, 19)
_FLYING = ((8.5, 21.5, -25), (55, 8.5, 20), (56, 19, -15))
"""Where a figure's missiles are strewn, and how each is turned."""
_WINE: Colour = (110, 22, 30)
_TO_COLOUR_IN = Look(
    prop="emblem", hair="crop", back="cape", stance="brandish", mood="grin"
).altered("skin=white locks=white main=white second=white trim=white")


def face(pen: Pen, card: Face) -> None:
    if card.card == "patrol":
        _patrol(pen)
    else:
        team: Team = "good" if card.team == "good" else "evil"
        look = look_of(Identity(card.identity, team, card.emblem, look=card.look, photo=card.photo))
        _action(pen, look, team, card.identity)
    cards.code(pen, card)


def blank_face(pen: Pen, card: Face) -> None:
    """The hand's number is on Actions only: on a Patrol, odd or even would tell the team."""
    if card.card == "patrol":
        _patrol(pen)
    else:
        _action(pen, replace(_TO_COLOUR_IN, emblem=card.emblem), card.team, "")
        corner = (_PANEL.right - 5, _PANEL.y + 5)
        pen.disc(corner, 3.6, WHITE, 0.5)
        pen.text(str(hand_number(card.hand)), corner, 4.2, HEADLINE)
    cards.code(pen, card)


def back(pen: Pen) -> None:
    cards.back(pen, "Capetown", "mask", PURPLE)


def _action(pen: Pen, look: Look, team: str, name: str) -> None:
    with pen.inside(_PANEL, _CORNER):
        pen.stamp(_sky, team)
        for x, y, turn in _FLYING:
            with pen.at(x, y, turn):
                puppets.missile(pen, look.missile, 5.2)
        _plate(pen, GOLD if printable(name) else WHITE)
    pen.box(_PANEL, None, 0.8, _CORNER)
    _team_tag(pen, team)
    puppets.figure(pen, look, _FIGURE)
    line = Box(_PLATE.x + 2, _PLATE.y + 0.9, _PLATE.width - 4, 5.8)
    if shown := printable(name):
        pen.fit(shown, line, 5.6, HEADLINE)
    else:
        pen.line((line.x, line.bottom), (line.right, line.bottom), 0.2, dash=0.6)
    pen.fit(tr(CARD_PHRASES[team]), line._replace(y=line.bottom - 0.3, height=3), 3)


def _sky(pen: Pen, team: str) -> None:
    """In black and white the teams still differ: a disc on light, or a burst on dark."""
    colour = TEAM_COLOURS[team]
    if team == "good":
        _rays(pen, tint(colour, 0.62), tint(colour, 0.36), tint(colour, 0.9))
        pen.disc(_HALO, 14.5, tint(GOLD, 0.6), line=0)
        _city(pen, (30, 96, 200), PAPER)
    else:
        _rays(pen, (196, 44, 36), _WINE, (70, 14, 36))
        corners = [around(_HALO, (19, 14)[n % 2], n / 28) for n in range(28)]
        pen.shape(corners, colour, line=0)
        _city(pen, (52, 14, 44), colour)


def _patrol(pen: Pen) -> None:
    """The same for every hand and both teams."""
    with pen.inside(_PANEL, _CORNER):
        pen.stamp(_night)
        _plate(pen, tint(PURPLE, 0.14))
    pen.box(_PANEL, None, 0.8, _CORNER)
    puppets.figure(pen, PATROL, _FIGURE)
    words = tr("A masked figure is out on patrol...")
    pen.fit(words, Box(12, _PLATE.y + 0.8, 39.5, 9), 4.2, HEADLINE)


def _night(pen: Pen) -> None:
    _rays(pen, tint(PURPLE, 0.5), tint(PURPLE, 0.4), tint(PURPLE, 0.66))
    pen.disc(_HALO, 14.5, PAPER, line=0)
    _city(pen, PURPLE, GOLD)


def _rays(pen: Pen, colour: Colour, rays: Colour, dots: Colour) -> None:
    pen.box(_PANEL, colour, line=0)
    pen.rays(_HALO, 50, rays, count=16)
    for ring in range(7):
        for dot in range(72):
            x, y = around(_HALO, 22 + 2 * ring, (dot + ring / 2) / 72)
            if _PANEL.y - 1 < y < _PLATE.y:
                pen.disc((x, y), 0.2 + ring / 9, dots, line=0)


def _city(pen: Pen, walls: Colour, windows: Colour) -> None:
    width = _PANEL.width / len(_ROOFS)
    for number, height in enumerate(_ROOFS):
        x, top = _PANEL.x + number * width, _PLATE.y - 0.75 * height
        pen.box(Box(x, top, width + 0.05, height), walls, line=0)
        for floor in range(height // 3 - 1):
            across = 0.9 + (floor + number) % 2 * 1.8
            pen.box(Box(x + across, top + 1.3 + 2.3 * floor, 0.9, 1.2), windows, line=0)


def _plate(pen: Pen, colour: Colour) -> None:
    pen.box(_PLATE, colour, 0.8)


def _team_tag(pen: Pen, team: str) -> None:
    """Top left, where it shows in a fanned hand."""
    paper, ink = (WHITE, INK) if team == "good" else (INK, WHITE)
    tag = Box(_PANEL.x + 1.2, _PANEL.y + 1.2, 10, 10)
    pen.box(tag, paper, 0.5, 1.8)
    pen.icon(TEAM_ICONS[team], (tag.centre[0], tag.y + 3.7), 4.8, ink)
    pen.text(tr(ROLES[team]), (tag.centre[0], tag.bottom - 1.9), 2.4, HEADLINE, ink, width=9)
