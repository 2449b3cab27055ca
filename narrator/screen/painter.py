"""Turns the show and the time into a frame."""

from typing import Any

from msgspec.structs import replace
from pygame import Rect, Surface

from narrator.engine.faults import log_fault
from narrator.engine.installed import DEFAULT_GAME, GAMES
from narrator.engine.languages import language
from narrator.engine.words import speaking, spoken
from narrator.graphics.hyphenation import dictionary
from narrator.graphics.look import INK
from narrator.screen import blackboard, notices, overlays
from narrator.screen.canvas import HEIGHT, NARROWEST, Canvas
from narrator.screen.shot import Shot
from narrator.screen.sprites import wish_for
from narrator.show.stage import Show

RETRY = 1.0
"""Seconds for which a scene that failed is left alone."""


def paint(surface: Surface, show: Show, now: float) -> Canvas:
    """Draws every pixel of a frame. The canvas that it returns knows where the words went."""
    if show.blackout:
        surface.fill("black")
        return Canvas(surface, surface.height / HEIGHT)
    if show.paused_at is not None:
        return _hold(surface, show, now - show.paused_at)
    scene = _scenes(show).SCENES[show.act.scene] if show.view else _scenes(show).TITLE
    view = show.view
    if show.interval:
        scene = GAMES[DEFAULT_GAME].part("scenes").INTERVAL
        show, view = replace(show, started=show.interval.since), None
    with speaking(language(show.language)):
        canvas = _canvas(surface)
        if show.lesson:
            canvas = blackboard.draw(canvas, show.lesson)
        shot = Shot(canvas, show, view, now)
        scene(notices.above_the_board(shot))
        notices.board(shot)
        notices.announcement(shot)
        overlays.sweep(shot)
        overlays.card_signal(shot)
        overlays.presses(shot)
        wish_for(dictionary, str(spoken().locale))
        wish_for(_import_scenes)
    return shot.canvas


class Painter:
    """Paints whatever happens: the holding card covers for a scene until it works again."""

    def __init__(self) -> None:
        self.failed = False
        self._failed_on: Show | None = None
        self._retry_at = 0.0

    def paint(self, surface: Surface, show: Show, now: float) -> None:
        if not self.failed or show is not self._failed_on or now >= self._retry_at:
            try:
                paint(surface, show, now)
            except Exception as error:
                if not self.failed:
                    log_fault("A scene", error)
                self.failed, self._failed_on, self._retry_at = True, show, now + RETRY
            else:
                self.failed = False
                return
        try:
            _hold(surface, show, show.elapsed(now))
        except Exception:
            # The fault is in a part that every scene shares, and it has been logged above.
            surface.fill(INK)


def _scenes(show: Show) -> Any:
    return GAMES[show.view.game if show.view else DEFAULT_GAME].part("scenes")


def _import_scenes() -> None:
    for game in GAMES.values():
        game.part("scenes")


def _hold(surface: Surface, show: Show, time: float) -> Canvas:
    shot = Shot(_canvas(surface), replace(show, started=0, paused_at=None), None, time)
    with speaking(language(show.language)):
        _scenes(show).HOLDING_CARD(shot)
    return shot.canvas


def _canvas(surface: Surface) -> Canvas:
    """A screen that is squarer than 4:3 gets bars above and below."""
    height = min(surface.height, max(1, surface.width * HEIGHT // NARROWEST))
    if height < surface.height:
        surface.fill(INK)
        clip = surface.get_clip()
        surface = surface.subsurface(Rect(0, (surface.height - height) // 2, surface.width, height))
        surface.set_clip(clip)
    return Canvas(surface, height / HEIGHT)
