"""Speech balloons."""

from narrator.games.capetown.scenes import scoreboard
from narrator.graphics.easing import Point, progress
from narrator.graphics.look import INK, WHITE
from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.lettering import text
from narrator.screen.props import EDGE, SHADOW, plate
from narrator.screen.shot import ENTRANCE, Shot

_TAIL = 70


def say(
    shot: Shot[object], words: str, at: Point, speaker: Point, start: float, width: float = 760
) -> None:
    """A balloon as near to `at` as the margins allow, with its tail towards a speaker below."""
    if not shot.reached(start):
        return
    balloon = _balloon(shot.scale, words, width)
    half = balloon.width / 2
    x = min(max(at[0], shot.safe.left + half - 40), shot.safe.right - half + 40)
    y = max(at[1], scoreboard.BOTTOM + balloon.height / 2 - SHADOW)
    shot.pop(balloon, (x, y), start)
    if progress(shot.time, start, ENTRANCE) < 0.6:
        return
    root = min(max(speaker[0], x - half + 90), x + half - 90)
    base = y + balloon.height / 2 - SHADOW - EDGE
    tip = min(max(speaker[0], root - _TAIL), root + _TAIL), base + _TAIL
    shot.canvas.stroke(INK, [(root - 24, base + EDGE), tip, (root + 24, base + EDGE)], 2 * EDGE)
    shot.canvas.polygon(WHITE, [(root - 27, base - 2), tip, (root + 27, base - 2)])


@drawn_once
def _balloon(scale: float, words: str, width: float) -> Canvas:
    lettering = text(scale, words, 62 if len(words) > 20 else 72, width - 90, 142)
    sheet = plate(scale, max(lettering.width + 76, 200), lettering.height + 52, WHITE, 48)
    sheet.put(lettering, sheet.centre)
    return sheet
