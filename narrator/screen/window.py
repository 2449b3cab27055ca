"""The projector's window, and the main loop that keeps it painted."""

import math
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pygame

from narrator.config import ScreenConfig
from narrator.engine.faults import contained, log_fault
from narrator.engine.words import Counted, Phrase, sentences
from narrator.files.text import read_system_file
from narrator.screen.keys import Keys
from narrator.screen.lookahead import Lookahead
from narrator.screen.pace import Pace
from narrator.screen.projection import Projection
from narrator.show.inputs import Inputs
from narrator.show.stage import Stage
from narrator.status import Health, StatusBoard

LOOK_AGAIN = 2.0
"""Seconds between looks for a screen that is not there."""
WINDOW_SIZE = (1280, 720)
MOST_LINES = 1080
"""A larger screen is given a 1080p picture."""
SMOOTH = 25
"""Frames a second, below which the narrator is told that the picture is jerky."""
CONNECTORS = Path("/sys/class/drm")

_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


class Window:
    def __init__(
        self, stage: Stage, board: StatusBoard, config: ScreenConfig, inputs: Inputs
    ) -> None:
        self._stage = stage
        self._board = board
        self._config = config
        self._keys = Keys(inputs)
        self._projection = Projection(stage.clock)
        self._chosen_driver = os.environ.get("SDL_VIDEODRIVER")
        self._open = False
        self._ever_open = False
        self._unplugged = False
        self._look_at = 0.0

    def run(self, stop: threading.Event, tick: Callable[[], None]) -> None:
        """Runs on the main thread until `stop` is set or the window is closed."""
        self._projection.lookahead = Lookahead()
        try:
            while not stop.is_set():
                began = time.monotonic()
                if not self.step():
                    return
                tick()
                rest = self._projection.rest_after(time.monotonic() - began)
                stop.wait(rest if self._open else 0.2)
        finally:
            self._projection.lookahead.close()
            self.close()

    def step(self) -> bool:
        """Takes the keys and shows one frame, or looks for a screen. False means quit."""
        now = self._stage.clock()
        try:
            if now >= self._look_at:
                self._look_at = now + LOOK_AGAIN
                self._look()
            if self._open:
                if not self._take_events(now):
                    return False
                self._draw()
        except pygame.error as error:
            if self._open:
                log_fault("The screen", error)
            cause = str(error).rstrip(".")
            self._lose(
                Phrase(
                    "No screen is connected, so narrator is running headless ({cause}).",
                    cause=cause,
                )
            )
        except Exception as error:
            log_fault("The screen", error)
            self._lose(Phrase("The screen failed, and is starting again."))
        return True

    def close(self) -> None:
        pygame.display.quit()
        self._open = False
        self._projection.pace = Pace()
        self._stage.set_on_screen(False)

    def _look(self) -> None:
        self._unplugged = _all_unplugged()
        if not self._open:
            self._start_driver()
            self._set_mode()
            self._open = self._ever_open = True
        elif pygame.display.get_driver().lower() == "kmsdrm" and self._unplugged:
            # With no desktop SDL never notices a pulled cable, nor the next projector's size.
            self._lose(Phrase("The screen has been unplugged."))

    def _start_driver(self) -> None:
        """Left to itself, SDL would settle for a driver that shows nothing, and not say so."""
        # SDL would otherwise take SIGTERM for itself, and lose it whenever there is no display.
        os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
        # The picture must stay up while the crew use another window.
        os.environ.setdefault("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0")
        if self._chosen_driver or sys.platform != "linux":
            pygame.display.init()
            return
        *desktops, last = _real_drivers()
        for driver in desktops:
            with suppress(pygame.error):
                _start(driver)
                return
        _start(last)

    def _set_mode(self) -> None:
        fullscreen = self._config.fullscreen
        if fullscreen is None:
            fullscreen = pygame.display.get_driver().lower() == "kmsdrm"
        pygame.display.set_caption("narrator")
        if fullscreen:
            _fill_the_screen()
        else:
            pygame.display.set_mode(WINDOW_SIZE, pygame.RESIZABLE)
        pygame.mouse.set_visible(not fullscreen)
        # An input method would show a scanned code in a box of its own.
        pygame.key.stop_text_input()

    def _take_events(self, now: float) -> bool:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return False
            with contained("The keyboard"):
                self._keys.take(event, now)
        with contained("The keyboard"):
            self._keys.wait(now)
        return True

    def _draw(self) -> None:
        if (surface := pygame.display.get_surface()) is None:
            raise pygame.error("the window has gone")
        frame = self._projection.draw(surface, self._stage.show)
        pygame.display.flip()
        self._stage.set_on_screen(not self._projection.painter.failed)
        if self._stage.on_screen:
            self._stage.reached.tell(frame)
        self._board.report("screen", *self._state(surface))

    def _state(self, surface: pygame.Surface) -> tuple[Health, str, str]:
        driver, pace = pygame.display.get_driver(), self._projection.pace
        if self._projection.painter.failed:
            detail = Phrase("This scene could not be drawn, so the screen shows the holding card.")
            return "fault", detail, Phrase("Play on, and read results aloud.")
        if driver in _UNSEEN_DRIVERS:
            detail = Phrase(
                "There is no projector: the {driver} driver shows nothing.", driver=driver
            )
            return "off", detail, Phrase("Unset SDL_VIDEODRIVER to use a screen.")
        if self._unplugged:
            return (
                "off",
                Phrase("No screen is plugged in."),
                Phrase("Plug in the projector and switch it on."),
            )
        facts = [
            Phrase("{size}, on {driver}.", size=f"{surface.width}×{surface.height}", driver=driver)
        ]
        if pace.rate is not None:
            facts.append(
                Counted(
                    "About {count} frame a second.", "About {count} frames a second.", pace.rate
                )
            )
        if pace.share < 1:
            facts.append(
                Phrase(
                    "Drawn at {lines} lines, to keep up.", lines=round(surface.height * pace.share)
                )
            )
        if pace.rate is not None and pace.rate < SMOOTH:
            cure = Phrase("It is jerky, but keeps time. See that the box is cool and well powered.")
            return "ok", sentences(*facts), cure
        return "ok", sentences(*facts), ""

    def _lose(self, detail: str) -> None:
        self.close()
        cure = Phrase("Plug in the projector and switch it on: it is picked up by itself.")
        self._board.report("screen", "fault" if self._ever_open else "off", detail, cure)


def _fill_the_screen() -> None:
    width, height = pygame.display.get_desktop_sizes()[0]
    shrink = min(1, MOST_LINES / height)
    size, flags = (round(width * shrink), round(height * shrink)), pygame.FULLSCREEN | pygame.SCALED
    if shrink < 1 and pygame.display.get_driver().lower() == "kmsdrm":
        # SCALED keeps the screen's own mode, and a Pi 4 sends 4K only 30 times a second.
        modes = [mode for mode in pygame.display.list_modes() if mode[1] <= MOST_LINES]
        if modes:
            size = min(modes, key=lambda mode: math.dist(mode, size))
            flags = pygame.FULLSCREEN
    try:
        pygame.display.set_mode(size, flags, vsync=1)
    except pygame.error:
        pygame.display.set_mode(size, pygame.FULLSCREEN)


def _start(driver: str) -> None:
    os.environ["SDL_VIDEODRIVER"] = driver
    try:
        pygame.display.init()
    finally:
        del os.environ["SDL_VIDEODRIVER"]


def _real_drivers() -> list[str]:
    """A desktop's driver is tried only if there is a desktop: without one, Wayland's complains."""
    desktops = (("wayland", "WAYLAND_DISPLAY"), ("x11", "DISPLAY"))
    return [*(driver for driver, variable in desktops if os.environ.get(variable)), "kmsdrm"]


def _all_unplugged() -> bool:
    states = {read_system_file(status) for status in CONNECTORS.glob("*/status")}
    return "disconnected" in states and "connected" not in states
