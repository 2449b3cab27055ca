"""Identities' cards and plates. Heroes' are round and villains' jagged, so colour is not needed."""

from typing import NamedTuple

from pygame import FRect

from narrator.games.capetown.looks import cast_looks
from narrator.games.capetown.rules.public import CapetownView
from narrator.games.capetown.words import TEAM_ICONS
from narrator.graphics.easing import Point, around
from narrator.graphics.look import (
    GOLD,
    HEADLINE_FONT,
    INK,
    PAPER,
    TEAM_COLOURS,
    WHITE,
    Colour,
    blend,
)
from narrator.graphics.puppets import POSES, Look
from narrator.screen import puppets
from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.lettering import fits, fits_unbroken, headline, text
from narrator.screen.props import EDGE, SHADOW, icon, plate

WIDTH, HEIGHT = 300, 410
BACK: Colour = (112, 64, 196)


class Who(NamedTuple):
    name: str
    team: str
    look: Look


def cast(view: CapetownView) -> dict[str, Who]:
    looks = cast_looks(view)
    return {one.name: Who(one.name, one.team, looks[one.name]) for one in view.cast}


def who(view: CapetownView, name: str) -> Who:
    return cast(view)[name]


def team_plate(scale: float, team: str, width: float, height: float, colour: Colour) -> Canvas:
    """A fresh plate in a team's shape. A low one has a fine line, to leave room for its words."""
    line = EDGE if height >= 100 else 3 if height >= 64 else 2
    if team == "good":
        return plate(scale, width, height, colour, min(height / 2, 30), line)
    sheet = Canvas.fine(scale, width + 2 * SHADOW, height + 2 * SHADOW)
    box, drop = FRect(SHADOW, SHADOW, width, height).inflate(-2 * line, -2 * line), line * 4 / 3
    teeth = 2 * max(2, round(height / 44))
    zigzag = [(10 * (n % 2), box.height * n / teeth) for n in range(teeth + 1)]
    edge = [(box.right - x, box.top + y) for x, y in zigzag]
    edge += [(box.left + x, box.bottom - y) for x, y in zigzag]
    sheet.polygon(INK, [(x + drop * 0.7, y + drop) for x, y in edge], line)
    sheet.polygon(colour, edge, line)
    return sheet.smoothed()


@drawn_once
def crest(scale: float, team: str, emblem: str, size: float, colour: Colour = GOLD) -> Canvas:
    """An emblem on a disc for a hero, or on a star for a villain."""
    sheet = Canvas.fine(scale, size, size)
    ink = min(size / 22, 5)
    if team == "good":
        sheet.disc(colour, sheet.centre, size * 0.47 - ink, ink)
    else:
        star = [around(sheet.centre, size * (0.5 - n % 2 / 9) - ink, n / 20) for n in range(20)]
        sheet.polygon(colour, star, ink)
    sheet = sheet.smoothed()
    sheet.put(icon(scale, emblem, size * 0.47), sheet.centre)
    return sheet


@drawn_once
def card(scale: float, identity: Who, width: float = WIDTH, height: float = HEIGHT) -> Canvas:
    """An Action card."""
    name, team, look = identity
    naming = next(
        (n for n in (100, 140, 180) if fits(name.upper(), width - 36, n, HEADLINE_FONT)), 224
    )
    window = height - naming - 10
    sheet = _blank_card(scale, team, width, height, window).copy()
    x, tall = sheet.width / 2, round(min(window - 34, width * 0.92))
    figure = puppets.still(scale, look, POSES[look.stance], tall)
    sheet.put(figure, (x, SHADOW + window - 6 - tall / 2))
    words = text(scale, name.upper(), 44, width - 36, naming, INK, HEADLINE_FONT)
    sheet.put(words, (x, SHADOW + window + naming / 2 + 1))
    return sheet


@drawn_once
def _blank_card(scale: float, team: str, width: float, height: float, window: float) -> Canvas:
    sheet = Canvas.fine(scale, width + 2 * SHADOW, height + 2 * SHADOW)
    box, radius = FRect(SHADOW, SHADOW, width, height), 30 if team == "good" else 0
    sheet.box(INK, box.move(SHADOW * 0.7, SHADOW), radius)
    sheet.box(INK, box, radius)
    sheet.box(PAPER, box.inflate(-2 * EDGE, -2 * EDGE), max(radius - EDGE, 0))
    picture = FRect(box.left + 14, box.top + 14, width - 28, window - 14)
    colour = TEAM_COLOURS[team]
    sheet.box(colour, picture, max(radius - 14, 0))
    _rays(sheet, picture.inflate(-10, -10), blend(colour, WHITE, 0.3))
    return sheet.smoothed()


@drawn_once
def chip(scale: float, identity: Who, width: float, height: float, faced: bool = False) -> Canvas:
    """An identity's name on its team's plate."""
    name, team, look = identity
    sheet = _blank_chip(scale, team, width, height).copy()
    room, lines = _chip_room(width, height)
    left, y, size = SHADOW + 12.0, sheet.height / 2, height + 8
    # The name matters more than the face.
    if faced and fits(name, room - size + 6, lines):
        sheet.put(puppets.face(scale, look, size), (left + size / 2 - 6, y))
        left, room = left + size - 6, room - size + 6
    sheet.put(
        text(scale, name, min(56 if width > 400 else 44, height * 0.72), room, lines),
        (left + room / 2 + 2, y),
    )
    return sheet


@drawn_once
def banner(scale: float, identity: Who, width: float) -> Canvas:
    """Its name for the back row to read, on a plate that takes no more room than it needs."""
    lines = 0 if len(identity.name) <= 24 else 116
    lettering = headline(scale, identity.name, 84, width - 70, lines)
    size = lettering.width + 60, max(lettering.height + 30, 100)
    sheet = team_plate(scale, identity.team, *size, TEAM_COLOURS[identity.team])
    sheet.put(lettering, sheet.centre)
    return sheet


def _chip_room(width: float, height: float) -> tuple[float, float]:
    return width - 34, max(height - 16, min(height - 3, 88))


def fits_a_chip(name: str, width: float, height: float) -> bool:
    return fits_unbroken(name, *_chip_room(width, height))


@drawn_once
def _blank_chip(scale: float, team: str, width: float, height: float) -> Canvas:
    return team_plate(scale, team, width, height, pale(team))


def pale(team: str) -> Colour:
    """A team's colour, light enough for ink to be read on it."""
    return blend(TEAM_COLOURS[team], WHITE, 0.55)


@drawn_once
def back(scale: float, width: float = WIDTH, height: float = HEIGHT) -> Canvas:
    sheet = Canvas.fine(scale, width + 2 * SHADOW, height + 2 * SHADOW)
    box = FRect(SHADOW, SHADOW, width, height)
    for colour, inset in ((INK, 0), (PAPER, EDGE), (BACK, 16)):
        sheet.box(colour, box.inflate(-2 * inset, -2 * inset), 24 - inset)
    _rays(sheet, box.inflate(-40, -40), blend(BACK, WHITE, 0.2))
    sheet = sheet.smoothed()
    sheet.put(icon(scale, "mask", width * 0.5, GOLD, 6), sheet.centre)
    return sheet


@drawn_once
def signpost(scale: float, team: str, words: str) -> Canvas:
    """Stands where a team would have."""
    board = team_plate(scale, team, 340, 220, pale(team))
    x, y = board.centre
    board.put(icon(scale, TEAM_ICONS[team], 56), (x, y - 62))
    board.put(text(scale, words, 54, 290, 124), (x, y + 34))
    sheet = Canvas.blank(scale, 390, 400)
    sheet.box((170, 116, 70), FRect(181, 100, 28, 310), 0, EDGE)
    sheet.put(board.tilted(5 if team == "good" else -5), (195, 140))
    return sheet


def _rays(sheet: Canvas, box: FRect, colour: Colour) -> None:
    def on_edge(turns: float) -> Point:
        x, y = around((0, 0), 1, turns)
        reach = 1 / max(abs(x) / box.width, abs(y) / box.height) / 2
        return box.centerx + x * reach, box.centery + y * reach

    for ray in range(12):
        sheet.polygon(colour, [box.center, on_edge((ray - 0.22) / 12), on_edge((ray + 0.22) / 12)])
