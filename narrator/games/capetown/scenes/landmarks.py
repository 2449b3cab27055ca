"""What the city remembers: each event that is over, on a roof in its winners' colour."""

from pygame import FRect

from narrator.games.capetown import sets
from narrator.games.capetown.rules.public import CapetownView, Past
from narrator.games.capetown.scenes import scenery
from narrator.graphics.easing import around, progress
from narrator.graphics.look import GOLD, INK, PAPER, TEAM_COLOURS, blend
from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.shot import ENTRANCE, Shot

HEIGHT = 250
_WIDTH = 180
_ROOF = 172
"""How far below a landmark's top its picture stands."""


def draw(shot: Shot[object], ground: float, left: float, alpha: float = 1) -> None:
    """A plot for each round, from `left` to the right edge. The first are the outermost."""
    view, act = shot.view, shot.show.act
    if not isinstance(view, CapetownView):
        return
    plots = max(view.rules.rounds, len(view.past))
    step = (shot.canvas.width - left - 40) / plots
    # In a long game they overlap, rather than shrink to nothing.
    size = max(0.5, min(1, round(1.1 * step / _WIDTH, 1)))
    for number, past in enumerate(view.past):
        plot = number // 2 if number % 2 else plots - 1 - number // 2
        at = left + 20 + (plot + 0.5) * step, ground - size * HEIGHT / 2
        if act.scene != "reveal" or number + 1 < len(view.past):
            shot.canvas.put(_landmark(shot.scale, past, size), at, alpha=alpha)
        elif built := progress(shot.time, act.suspense, ENTRANCE):
            shot.canvas.put(_landmark(shot.scale, past, size), at, alpha=alpha * built)


@drawn_once
def _landmark(scale: float, past: Past, size: float) -> Canvas:
    """Round and whole, or jagged and broken, so that colour is not the only sign."""
    pen = Canvas.fine(scale * size, _WIDTH, HEIGHT)
    (_whole if past.winner == "good" else _broken)(pen)
    sheet = pen.smoothed()
    picture = scenery.picture(sheet.scale, past.event, sets.FATES[past.winner], 140)
    sheet.put(picture, (_WIDTH / 2, _ROOF - 70))
    return Canvas(sheet.surface, scale)


def _whole(pen: Canvas) -> None:
    colour, middle = TEAM_COLOURS["good"], _WIDTH / 2
    pen.disc(colour, (middle, 100), 85, 4)
    pen.disc(blend(colour, PAPER, 0.6), (middle, 100), 73)
    pen.box(colour, FRect(22, _ROOF, _WIDTH - 44, HEIGHT), 0, 4)
    pen.box(PAPER, FRect(12, _ROOF, _WIDTH - 24, 10), 4, 4)
    for across in (-50, -11, 28):
        pen.box(GOLD, FRect(middle + across, _ROOF + 28, 22, 32), 6, 3)


def _broken(pen: Canvas) -> None:
    colour, middle = TEAM_COLOURS["evil"], _WIDTH / 2
    for shade, reach, ink in ((colour, 86, 4), (blend(colour, INK, 0.5), 68, 0)):
        spikes = [around((middle, 96), reach - n % 2 * 18, n / 22) for n in range(22)]
        pen.polygon(shade, spikes, ink)
    teeth = [(22 + 17 * n, _ROOF - 10 + n % 2 * 18) for n in range(9)]
    pen.polygon(colour, [*teeth, (_WIDTH - 28, HEIGHT + 4), (28, HEIGHT + 4)], 4)
    for x, y in ((44, _ROOF + 26), (112, _ROOF + 34)):
        pen.polygon(INK, [(x, y), (x + 25, y + 5), (x + 20, y + 34), (x - 3, y + 28)])
    pen.stroke(INK, [(90, _ROOF), (82, _ROOF + 26), (98, _ROOF + 42), (84, HEIGHT)], 5)
