"""An event's picture on the stage."""

from narrator.games.capetown import sets
from narrator.games.capetown.rules.public import ShownEvent
from narrator.games.capetown.sets import Fate
from narrator.graphics.easing import Point, arc, around, chance, ease_out, progress, wave
from narrator.graphics.look import INK, PAPER, Colour
from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.shot import Shot
from narrator.screen.vector import rasterised

HEIGHT = 600
_PUFF = 0.7
_SMOKE: Colour = (104, 92, 128)


@drawn_once
def picture(scale: float, event: ShownEvent, fate: Fate, height: float) -> Canvas:
    return Canvas(rasterised(sets.svg(event, fate, max(1, round(height * scale)))), scale)


def put(
    shot: Shot[object],
    event: ShownEvent,
    fate: Fate,
    foot: Point,
    height: float = HEIGHT,
    zoom: float = 1,
    squash: float = 1,
    alpha: float = 1,
) -> None:
    at = foot[0], foot[1] + 4 - height * zoom / 2
    sprite = picture(shot.scale, event, fate, height)
    shot.canvas.put(sprite, at, zoom=zoom, squash=squash, alpha=alpha)


def change(shot: Shot[object], event: ShownEvent, fate: Fate, foot: Point, at: float) -> None:
    """The event goes on until `at` seconds into the act, and then meets its fate in a puff."""
    amount = progress(shot.time, at, _PUFF)
    if not amount:
        put(shot, event, "happening", foot)
    elif shot.calm:
        put(shot, event, "happening", foot, alpha=1 - amount)
        put(shot, event, fate, foot, alpha=amount)
    else:
        wobble = 0.12 * (1 - amount) * wave(amount, 0.5)
        put(shot, event, fate, foot, zoom=1 + wobble, squash=1 - wobble)
        if amount < 1:
            _puff(shot, (foot[0], foot[1] - HEIGHT / 2), amount, fate)


def _puff(shot: Shot[object], centre: Point, amount: float, fate: Fate) -> None:
    reach, swell = 110 + 270 * ease_out(amount), arc(0.35 + 0.65 * amount)
    for colour, ink in ((INK, 6), (_SMOKE if fate == "ruined" else PAPER, 0)):
        for number in range(12):
            radius = (70 + 50 * chance(number)) * swell
            shot.canvas.disc(colour, around(centre, reach, number / 12), radius + ink)
