"""What the table has declared, on a board under any game's scene, and each change's announcement.

The scene gives up its room to the board, so that neither hides a word of the other.
"""

from typing import Any

from pygame import FRect

from narrator.engine.amendments import Announcement, announcement_in, on_the_board
from narrator.graphics.easing import overshoot, progress
from narrator.graphics.look import GOLD, INK, PAPER
from narrator.screen.canvas import HEIGHT, MARGIN, Canvas, drawn_once
from narrator.screen.lettering import SMALLEST, text, width_of
from narrator.screen.props import banner, icon, plate
from narrator.screen.shot import Shot
from narrator.screen.sprites import wish_for
from narrator.show.stage import CUE_LIFE

TURN = 6.0
"""Seconds that each declaration has the board for."""
_LINE = 48
_PADDING = 8
_BESIDE = 130
"""The room for the scroll at one end of the board, and for the count at the other."""
_FOOT = HEIGHT * (1 - MARGIN)


def above_the_board(shot: Shot[Any]) -> Shot[Any]:
    """What is left for the scene. Only its margin lies under the board."""
    if not (lines := on_the_board(shot.view)):
        return shot
    canvas = shot.canvas.upper_part(_top(shot.canvas, lines) / (1 - MARGIN))
    return Shot(canvas, shot.show, shot.view, shot.now)


def board(shot: Shot[Any]) -> None:
    if not (lines := on_the_board(shot.view)):
        return
    canvas, top = shot.canvas, _top(shot.canvas, lines)
    ground, ink = (PAPER, INK) if shot.daylight else (INK, PAPER)
    canvas.box(ground, FRect(0, top, canvas.width + 2, HEIGHT - top + 2))
    canvas.box(GOLD, FRect(0, top, canvas.width + 2, 5))
    room = _room(canvas), _FOOT - top - _PADDING
    for line in lines:
        wish_for(text, shot.scale, line, 44, *room, ink)
    turn, y = int(shot.now / TURN) % len(lines), (top + _PADDING + _FOOT) / 2 - 2
    canvas.put(text(shot.scale, lines[turn], 44, *room, ink), (shot.middle, y))
    accent = INK if shot.daylight else GOLD
    canvas.put(icon(shot.scale, "scroll", 42, accent), (shot.safe.left + 40, y))
    if len(lines) > 1:
        count = text(shot.scale, f"{turn + 1}/{len(lines)}", SMALLEST, _BESIDE, 0, accent)
        canvas.put(count, (shot.safe.right - 50, y))


def announcement(shot: Shot[Any]) -> None:
    """A frame that is painted ahead has no cues, but should make the poster all the same."""
    news, age = announcement_in(shot.view), shot.age("announcement")
    if news is None or (age >= CUE_LIFE and not shot.canvas.unseen):
        return
    coming, going = progress(age, 0, 0.25), progress(age, CUE_LIFE - 0.3, 0.3)
    poster, at = _poster(shot.scale, news), (shot.middle, HEIGHT / 2)
    if shot.calm:
        shot.canvas.put(poster, at, alpha=coming - going)
    else:
        shot.canvas.put(poster, at, zoom=0.6 + 0.4 * overshoot(coming), alpha=1 - going)


@drawn_once
def _poster(scale: float, news: Announcement) -> Canvas:
    words = text(scale, news.text, 80, 1120, 380)
    heading = banner(scale, news.heading, 110, 1000, GOLD, 2)
    page = plate(scale, max(words.width, heading.width) + 110, words.height + 150, PAPER)
    page.put(words, (page.width / 2, page.height / 2 + 28))
    sheet = Canvas.blank(scale, page.width, page.height + heading.height / 2)
    sheet.put(page, (sheet.width / 2, sheet.height - page.height / 2))
    sheet.put(heading, (sheet.width / 2, heading.height / 2))
    return sheet


def _room(whole: Canvas) -> float:
    return whole.width * (1 - 2 * MARGIN) - 2 * _BESIDE


def _top(whole: Canvas, lines: tuple[str, ...]) -> float:
    short = all(width_of(line, SMALLEST) <= _room(whole) for line in lines)
    return _FOOT - _PADDING - _LINE * (1 if short else 2)
