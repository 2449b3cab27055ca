"""The round clock: how long is left to stand. It only shows, and the narrator decides."""

from narrator.engine.words import tr
from narrator.games.capetown.rules.public import CapetownView
from narrator.graphics.easing import around
from narrator.graphics.look import GOLD, INK, PAPER, TEAM_COLOURS
from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.lettering import text
from narrator.screen.props import EDGE, shout
from narrator.screen.shot import Shot
from narrator.screen.sprites import wish_for
from narrator.show.acts import TICKS

_RADIUS = 92
_Y = 440


def draw(shot: Shot[CapetownView]) -> None:
    act, seconds = shot.show.act, shot.view.rules.round_seconds
    if (left := act.seconds_left(shot.time)) is None:
        return
    at, start = (shot.safe.left + 125, _Y), act.length - 0.4
    if left:
        wish_for(_dial, shot.scale, max(left - 1, 1), seconds)
        shot.pop(_dial(shot.scale, left, seconds), at, start)
    else:
        shot.pop(shout(shot.scale, tr("Time!"), 320, 240, TEAM_COLOURS["evil"]), at, start)


@drawn_once
def _dial(scale: float, left: int, seconds: int) -> Canvas:
    sheet = Canvas.fine(scale, 2 * (_RADIUS + EDGE + 2), 2 * (_RADIUS + EDGE + 2))
    share = left / max(seconds, left)
    rim = [around(sheet.centre, _RADIUS - 4, share * n / 48) for n in range(49)]
    sheet.disc(PAPER, sheet.centre, _RADIUS, EDGE)
    sheet.polygon(TEAM_COLOURS["evil"] if left <= TICKS else GOLD, [sheet.centre, *rim])
    sheet.disc(INK, sheet.centre, _RADIUS - 24)
    dial = sheet.smoothed()
    dial.put(text(scale, str(left), 88, 112, 0, PAPER), dial.centre)
    return dial
