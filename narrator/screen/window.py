"""The projector's window, and the main loop that keeps it painted."""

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
from narrator.screen.keys import Keys
from narrator.screen.painter import Painter
from narrator.show.inputs import Inputs
from narrator.show.stage import Stage
from narrator.status import StatusBoard

FRAME = 1 / 60
LOOK_AGAIN = 2.0
"""Seconds between looks for a screen that is not there."""
WINDOW_SIZE = (1280, 720)
MOST_LINES = 1080
"""A larger screen is given a 1080p picture to enlarge, which its graphics chip does for free."""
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
        self._painter = Painter()
        self._chosen_driver = os.environ.get("SDL_VIDEODRIVER")
        self._open = False
        self._ever_open = False
        self._showing = False
        self._look_at = 0.0

    def run(self, stop: threading.Event, tick: Callable[[], None]) -> None:
        """Runs on the main thread until `stop` is set or the window is closed."""
        try:
            while not stop.is_set():
                began = time.monotonic()
                tick()
                if not self.step():
                    return
                stop.wait((FRAME if self._open else 0.2) - (time.monotonic() - began))
        finally:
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
            self._lose(f"No screen is connected, so narrator is running headless ({cause}).")
        except Exception as error:
            log_fault("The screen", error)
            self._lose("The screen failed, and is starting again.")
        return True

    def close(self) -> None:
        pygame.display.quit()
        self._open = False
        self._set_showing(False)

    def _set_showing(self, showing: bool) -> None:
        if showing != self._showing:
            self._showing = showing
            self._stage.set_on_screen(showing)

    def _look(self) -> None:
        if not self._open:
            self._start_driver()
            self._set_mode()
            self._open = self._ever_open = True
        elif pygame.display.get_driver().lower() == "kmsdrm" and _all_unplugged():
            # With no desktop SDL never notices a pulled cable, nor the next projector's size.
            self._lose("The screen has been unplugged.")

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
            width, height = pygame.display.get_desktop_sizes()[0]
            shrink = min(1, MOST_LINES / height)
            size = round(width * shrink), round(height * shrink)
            try:
                pygame.display.set_mode(size, pygame.FULLSCREEN | pygame.SCALED, vsync=1)
            except pygame.error:
                pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
        else:
            pygame.display.set_mode(WINDOW_SIZE, pygame.RESIZABLE)
        pygame.mouse.set_visible(not fullscreen)
        # An input method would show a scanned code in a box of its own.
        pygame.key.stop_text_input()

    def _take_events(self, now: float) -> bool:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return False
            if event.type == pygame.KEYDOWN:
                with contained("The keyboard"):
                    self._keys.down(event, now)
        with contained("The keyboard"):
            self._keys.wait(now)
        return True

    def _draw(self) -> None:
        if (surface := pygame.display.get_surface()) is None:
            raise pygame.error("the window has gone")
        self._painter.paint(surface, self._stage.show, self._stage.clock())
        pygame.display.flip()
        self._set_showing(not self._painter.failed)
        driver = pygame.display.get_driver()
        if self._painter.failed:
            detail = "This scene could not be drawn, so the screen shows the holding card."
            self._board.report("screen", "fault", detail, "Play on, and read results aloud.")
        elif driver in _UNSEEN_DRIVERS:
            detail = f"Drawing to the {driver} driver, which shows nothing."
            self._board.report("screen", "ok", detail, "Unset SDL_VIDEODRIVER to use a screen.")
        else:
            self._board.report("screen", "ok", f"{surface.width}×{surface.height}, on {driver}.")

    def _lose(self, detail: str) -> None:
        self.close()
        cure = "Plug in the projector and switch it on: it is picked up by itself."
        self._board.report("screen", "fault" if self._ever_open else "off", detail, cure)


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
    try:
        states = {status.read_text().strip() for status in CONNECTORS.glob("*/status")}
    except OSError:
        return False
    return "disconnected" in states and "connected" not in states
