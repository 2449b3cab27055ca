"""A lesson is shown on a blackboard, so that nobody takes its example for the real game."""

from pygame import FRect, Rect

from narrator.engine.words import tr
from narrator.graphics.look import GOLD, PAPER, Colour
from narrator.screen.canvas import HEIGHT, MARGIN, Canvas
from narrator.screen.lettering import text
from narrator.screen.props import banner
from narrator.show.stage import Lesson

_SLATE: Colour = (28, 70, 58)
_DUST: Colour = (92, 130, 116)
_SHARE = 0.75
"""Of the screen's width and height, which the example takes."""
_TOP = 112


def draw(canvas: Canvas, lesson: Lesson) -> Canvas:
    """Answers with the part that is left for the example's scene."""
    scale, middle = canvas.scale, canvas.width / 2
    picture = FRect(middle * (1 - _SHARE), _TOP, canvas.width * _SHARE, HEIGHT * _SHARE)
    canvas.surface.fill(_SLATE)
    canvas.box(PAPER, picture.inflate(16, 16), 8)
    label = banner(scale, tr("Just an example"), 44, picture.width)
    canvas.put(label, (middle, _TOP - label.height / 2 + 4))
    for step in range(1, lesson.steps + 1):
        at = picture.left - 50, picture.centery + 60 * (step - (lesson.steps + 1) / 2)
        canvas.disc(GOLD if step <= lesson.step else _DUST, at, 20 if step == lesson.step else 12)
    room = canvas.width * (1 - 2 * MARGIN), HEIGHT * (1 - MARGIN) - picture.bottom - 14
    caption = text(scale, lesson.caption, 72, *room, PAPER)
    canvas.put(caption, (middle, picture.bottom + 12 + room[1] / 2))
    return _part(canvas, picture)


def _part(canvas: Canvas, box: FRect) -> Canvas:
    pixels = Rect([round(side * canvas.scale) for side in box])
    surface = canvas.surface.subsurface(pixels)
    surface.set_clip(canvas.surface.get_clip().move(-pixels.x, -pixels.y))
    return Canvas(surface, surface.height / HEIGHT)
