"""Earlier rounds, for tables that play with `show_history`. It takes turns with the scene."""

import math

from narrator.engine.words import tr
from narrator.games.capetown.rules.public import CapetownView, Chapter
from narrator.games.capetown.scenes import cards, lineup, scoreboard
from narrator.games.capetown.words import TEAM_ICONS
from narrator.graphics.abridging import abridged
from narrator.graphics.easing import ease_out, progress
from narrator.graphics.look import HEADLINE_FONT, INK, PAPER, TEAM_COLOURS
from narrator.screen import puppets
from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.lettering import SMALLEST, fits, text, width_of
from narrator.screen.props import plate
from narrator.screen.shot import Shot
from narrator.screen.tags import badge

AWAY = 12.0
"""Seconds for which the scene has the screen, between showings."""
PAGE = 6.0
_LABEL = (92, 56, 150)
_ROWS = 4
_ROW_HEIGHT = 134


def is_due(shot: Shot[CapetownView]) -> bool:
    return _shown_for(shot) >= 0


def _earlier(view: CapetownView) -> list[Chapter]:
    return [chapter for chapter in view.history if chapter.round < view.round]


def _shown_for(shot: Shot[CapetownView]) -> float:
    pages = math.ceil(len(_earlier(shot.view)) / _ROWS)
    waited = shot.time - shot.show.act.length
    return waited % (AWAY + PAGE * pages) - AWAY if waited >= 0 else -1


def draw(shot: Shot[CapetownView]) -> bool:
    """Draws a page if one is due, and says whether it was."""
    if not is_due(shot):
        return False
    view = shot.view
    page, age = divmod(_shown_for(shot), PAGE)
    chapters = _earlier(view)[int(page) * _ROWS :][:_ROWS]
    everyone = tuple(player.name for player in view.players)
    top = (scoreboard.BOTTOM + lineup.TOP - 30 - _ROW_HEIGHT * (len(chapters) - 1)) / 2
    for number, chapter in enumerate(chapters):
        named = tuple(cards.who(view, name) for name in chapter.revealed)
        row = _row(shot.scale, shot.safe.width, chapter, everyone, named)
        amount = ease_out(progress(age, 0.08 * number, 0.3))
        shot.canvas.put(row, (shot.middle, top + _ROW_HEIGHT * number), alpha=amount)
    return True


@drawn_once
def _row(
    scale: float,
    width: float,
    chapter: Chapter,
    everyone: tuple[str, ...],
    named: tuple[cards.Who, ...],
) -> Canvas:
    sheet = plate(scale, width, _ROW_HEIGHT - 12, PAPER)
    y, team = sheet.height / 2, chapter.winner
    title = tr("Round {number}", number=chapter.round).upper()
    sheet.put(text(scale, title, 44, 170, 0, INK, HEADLINE_FONT), (116, y - 26))
    sheet.put(cards.crest(scale, team, TEAM_ICONS[team], 54, TEAM_COLOURS[team]), (116, y + 24))
    players = [(badge(scale, everyone.index(name)), name) for name in chapter.standing]
    identities = [(puppets.face(scale, who.look, 56), who.name) for who in named]
    _list(sheet, y - 27, tr("Stood:") if players else tr("Stood: nobody"), players, everyone)
    _list(sheet, y + 27, tr("Cards named:") if named else tr("Cards named: nobody"), identities)
    return sheet


def _list(
    sheet: Canvas,
    y: float,
    label: str,
    entries: list[tuple[Canvas, str]],
    company: tuple[str, ...] = (),
) -> None:
    """Marks with their names, or the marks alone when the names would be cut to nothing."""
    words = text(sheet.scale, label, SMALLEST, colour=_LABEL)
    sheet.put(words, (224 + words.width / 2, y))
    if not entries:
        return
    x = 236 + words.width
    room = sheet.width - x - 24
    all_fit = sum(width_of(name, SMALLEST) + 80 for _, name in entries) <= room
    each = room if all_fit else room / len(entries) - 72
    for mark, name in entries:
        sheet.put(mark, (x + 26, y))
        x += min(58, room / len(entries))
        if each >= 90:
            written = abridged(name, company, lambda form: fits(form, each))
            words = text(sheet.scale, written, SMALLEST, each)
            sheet.put(words, (x + words.width / 2, y))
            x += words.width + 14
