"""Identities as cards. Heroes' are round and villains' are jagged, so colour is never needed."""

from typing import NamedTuple

from pygame import FRect

from narrator.games.capetown.rules.public import CapetownView
from narrator.games.capetown.words import CARD_PHRASES, TEAM_ICONS
from narrator.graphics.look import GOLD, HEADLINE_FONT, INK, PAPER, TEAM_COLOURS, Colour, icons
from narrator.screen.canvas import Canvas, blend, drawn_once
from narrator.screen.easing import Point, around
from narrator.screen.lettering import SMALLEST, fits, text
from narrator.screen.props import EDGE, SHADOW, WHITE, icon, plate

WIDTH, HEIGHT = 300, 410
_NAMING = (102, 140, 180, 224, 268)
"""Room for two lines, three, and so on."""
BACK: Colour = (112, 64, 196)


class Who(NamedTuple):
    name: str
    team: str
    emblem: str


def who(view: CapetownView, name: str) -> Who:
    team = next(member.team for member in view.cast if member.name == name)
    emblem = view.emblems.get(name, "")
    return Who(name, team, emblem if emblem in icons() else TEAM_ICONS[team])


def team_plate(scale: float, team: str, width: float, height: float, colour: Colour) -> Canvas:
    """A fresh plate in a team's shape. A low one has a fine line, to leave room for its words."""
    line = EDGE if height >= 64 else 2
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


def _naming(name: str, width: float, height: float) -> float | None:
    """The height that a name needs on a card, if it can have that and leave room for a picture."""
    enough = (room for room in _NAMING if fits(name.upper(), width - 36, room, HEADLINE_FONT))
    return next((room for room in enough if height - room >= 120), None)


def parts(name: str, width: float = WIDTH, height: float = HEIGHT) -> tuple[float, float, float]:
    """The heights of a card's picture, its name and its team's phrase."""
    naming = _naming(name, width, height) or height - 120
    phrase = SMALLEST + 10 if width >= 280 and height - naming >= 278 else 0
    return height - naming - phrase - 10, naming, phrase


def fits_a_card(name: str, width: float, height: float) -> bool:
    return _naming(name, width, height) is not None


@drawn_once
def card(scale: float, identity: Who, width: float = WIDTH, height: float = HEIGHT) -> Canvas:
    """An Action card. A small one leaves out the team's phrase."""
    name, team, emblem = identity
    window, naming, phrase = parts(name, width, height)
    sheet = Canvas(_blank_card(scale, team, width, height, window).surface.copy(), scale)
    x = sheet.width / 2
    size = min(width - 50, window - 30)
    sheet.put(crest(scale, team, emblem, size), (x, SHADOW + 7 + window / 2))
    words = text(scale, name.upper(), 44, width - 36, naming, INK, HEADLINE_FONT)
    sheet.put(words, (x, SHADOW + window + naming / 2 + 1))
    if phrase:
        line = text(scale, CARD_PHRASES[team], SMALLEST, width - 50)
        sheet.put(line, (x, SHADOW + height - 38))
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
def chip(scale: float, identity: Who, width: float, height: float) -> Canvas:
    """What a card shrinks to in a crowd."""
    name, team, emblem = identity
    sheet = Canvas(_blank_chip(scale, team, width, height).surface.copy(), scale)
    room, lines = _chip_room(width, height)
    size = min(height - 14, width * 0.22)
    left, y = SHADOW + 12.0, sheet.height / 2
    # The name matters more than the emblem, and the chip's shape still tells the team.
    if fits(name, room - size, lines):
        sheet.put(crest(scale, team, emblem, size), (left + size / 2 - 2, y))
        left, room = left + size, room - size
    sheet.put(text(scale, name, min(52, height * 0.72), room, lines), (left + room / 2 + 3, y))
    return sheet


def _chip_room(width: float, height: float) -> tuple[float, float]:
    return width - 34, max(height - 16, min(height - 3, 88))


def fits_a_chip(name: str, width: float, height: float) -> bool:
    return fits(name, *_chip_room(width, height))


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
def empty_place(scale: float, team: str, words: str, width: float, height: float) -> Canvas:
    """Stands where a team's cards would have been."""
    sheet = team_plate(scale, team, width, height, (214, 206, 226))
    x, y = sheet.centre
    sheet.put(icon(scale, TEAM_ICONS[team], height * 0.34, (130, 120, 156)), (x, y - height * 0.17))
    sheet.put(text(scale, words, 44, width - 50), (x, y + height * 0.26))
    return sheet


def _rays(sheet: Canvas, box: FRect, colour: Colour) -> None:
    def on_edge(turns: float) -> Point:
        x, y = around((0, 0), 1, turns)
        reach = 1 / max(abs(x) / box.width, abs(y) / box.height) / 2
        return box.centerx + x * reach, box.centery + y * reach

    for ray in range(12):
        sheet.polygon(colour, [box.center, on_edge((ray - 0.22) / 12), on_edge((ray + 0.22) / 12)])
