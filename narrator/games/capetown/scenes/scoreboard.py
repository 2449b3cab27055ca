"""The strip along the top: both scores, and the rounds so far."""

from typing import NamedTuple

from narrator.engine.words import tr
from narrator.games.capetown.rules.content import Team
from narrator.games.capetown.rules.public import CapetownView
from narrator.games.capetown.scenes.cards import crest, team_plate
from narrator.games.capetown.script import FLIGHT
from narrator.games.capetown.words import TEAM_ICONS, TEAM_NAMES
from narrator.graphics.easing import Point, arc, between, ease, progress
from narrator.graphics.look import GOLD, HEADLINE_FONT, INK, PAPER, TEAM_COLOURS
from narrator.screen import overlays
from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.lettering import headline, text
from narrator.screen.props import GREY, icon, plate, shout
from narrator.screen.shot import Shot

Y = 102
BOTTOM = 166
_WIDTH = 400
_MOST_PIPS = 11


class Award(NamedTuple):
    """A change of score that the view already holds, and that the room has yet to see."""

    team: Team
    points: int
    lands: float
    source: Point


def _to_come(shot: Shot[CapetownView], award: Award | None) -> Award | None:
    return award if award and progress(shot.time, award.lands - FLIGHT, FLIGHT) < 1 else None


def _shown_score(shot: Shot[CapetownView], award: Award | None) -> dict[Team, int]:
    score: dict[Team, int] = {"good": shot.view.score.good, "evil": shot.view.score.evil}
    if award := _to_come(shot, award):
        score[award.team] -= award.points
    return score


def fortune(shot: Shot[CapetownView], award: Award | None = None) -> int:
    score = _shown_score(shot, award)
    return score["good"] - score["evil"]


def draw(shot: Shot[CapetownView], award: Award | None = None) -> None:
    view = shot.view
    for team, points in _shown_score(shot, award).items():
        bump = arc(progress(shot.time, award.lands, 0.4)) if award and award.team == team else 0
        zoom = 1 if shot.calm else 1 + 0.2 * bump
        shot.canvas.put(_score(shot.scale, team, points), _place(shot, team), zoom=zoom)
    if not overlays.card_news(shot) and view.round:
        waiting = award and award.points > 0 and _to_come(shot, award)
        winners = view.round_winners[:-1] if waiting else view.round_winners
        rounds = _rounds(shot.scale, _stage_of_play(view), view.round, view.rules.rounds, winners)
        shot.canvas.put(rounds, (shot.middle, Y + 2))
    if award and 0 < (flown := progress(shot.time, award.lands - FLIGHT, FLIGHT)) < 1:
        point = shout(shot.scale, _signed(award.points, "+"), 230, 230)
        x, y = between(award.source, _place(shot, award.team), ease(flown))
        shot.canvas.put(point, (x, y + 90 * arc(flown)), zoom=0.5 + 0.7 * arc(flown))


def _stage_of_play(view: CapetownView) -> str:
    if view.practice:
        return tr("Practice round")
    if view.phase == "over":
        return tr("Final score")
    if view.round == view.rules.rounds:
        return tr("Last round")
    return tr("Round {number} of {rounds}", number=view.round, rounds=view.rules.rounds)


def _place(shot: Shot[CapetownView], team: Team) -> Point:
    return (shot.safe.left + _WIDTH / 2 if team == "good" else shot.safe.right - _WIDTH / 2), Y


def _signed(points: int, plus: str = "") -> str:
    return f"{plus}{points}" if points >= 0 else f"-{-points}"


@drawn_once
def _score(scale: float, team: Team, points: int) -> Canvas:
    sheet = team_plate(scale, team, _WIDTH, 100, TEAM_COLOURS[team])
    y = sheet.height / 2
    sheet.put(icon(scale, TEAM_ICONS[team], 50, PAPER, 4), (60, y))
    sheet.put(headline(scale, tr(TEAM_NAMES[team]), 50, 204), (192, y))
    sheet.put(icon(scale, "circle", 86), (346, y))
    sheet.put(text(scale, _signed(points), 78, 66, 0, GOLD), (346, y))
    return sheet


@drawn_once
def _rounds(scale: float, title: str, now: int, rounds: int, winners: tuple[Team, ...]) -> Canvas:
    sheet = plate(scale, 450, 108, PAPER, 18)
    x = sheet.width / 2
    sheet.put(text(scale, title.upper(), 42, 400, 0, INK, HEADLINE_FONT), (x, 40))
    first = max(0, min(now - _MOST_PIPS + 2, rounds - _MOST_PIPS))
    shown = range(first, min(rounds, first + _MOST_PIPS))
    step = min(46, 420 / len(shown))
    for place, number in enumerate(shown):
        at = x + step * (place - (len(shown) - 1) / 2), 84
        if number < len(winners):
            team = winners[number]
            sheet.put(crest(scale, team, TEAM_ICONS[team], step, TEAM_COLOURS[team]), at)
        elif number == now - 1:
            sheet.put(icon(scale, "star", 30, GOLD, 3), at)
        else:
            sheet.put(icon(scale, "circle", 16, GREY), at)
    return sheet
