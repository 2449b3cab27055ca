"""The window, on SDL's dummy driver."""

import threading
from unittest.mock import Mock, call

import pygame
import pytest

from narrator.config import ScreenConfig
from narrator.games.capetown import scenes
from narrator.screen import keys, window
from narrator.screen.window import LOOK_AGAIN, Window
from narrator.status import StatusBoard
from tests.support.screen import frame


class Projector:
    def __init__(self, rig, config=None):
        self.board, self.inputs = StatusBoard(), Mock()
        self.window = Window(rig.stage, self.board, config or ScreenConfig(), self.inputs)

    @property
    def report(self):
        return self.board.get("screen")

    def type(self, *names, mod=0):
        for name in names:
            place = getattr(pygame, f"KSCAN_{name}")
            pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=place, key=0, mod=mod))
        self.window.step()


@pytest.fixture(autouse=True)
def dummy_is_a_projector(monkeypatch):
    monkeypatch.setattr(window, "_UNSEEN_DRIVERS", ())


@pytest.fixture
def projector(rig):
    projector = Projector(rig)
    projector.window.step()
    yield projector
    projector.window.close()


def shown():
    return pygame.image.tobytes(pygame.display.get_surface(), "RGB")


def test_it_shows_the_stage_and_makes_the_panel_wait_for_it(rig, projector):
    rig.capetown()
    rig.do("reveal")
    rig.clock.advance(1)
    projector.window.step()
    assert shown() == frame(rig.stage.show, 1, window.WINDOW_SIZE)
    assert projector.report.health == "ok"
    assert rig.stage.held_for(rig.stage.show)
    projector.window.close()
    assert not rig.stage.held_for(rig.stage.show)


def test_keys_stand_in_for_the_buttons(rig, projector):
    projector.type("SPACE", "F1", "F12", "RIGHT", "PAGEDOWN", "A", "RETURN")
    projector.type("F1", "F4", "F5", mod=pygame.KMOD_LSHIFT)
    rig.clock.advance(2 * keys.BURST)
    projector.type()
    presses = [call.press(seat) for seat in (None, 0, 11, 12, 15)]
    assert projector.inputs.mock_calls == [*presses[:3], *[call.advance()] * 2, *presses[3:]]


@pytest.mark.parametrize("end", ["RETURN", "KP_ENTER", "TAB"])
def test_typed_digits_are_a_scan_and_are_never_drawn(projector, end):
    before = shown()
    projector.type("1", "KP_0", "7", "BACKSPACE", "9", mod=pygame.KMOD_LSHIFT)
    assert shown() == before
    projector.type(end, end)
    assert projector.inputs.mock_calls == [call.scan("109")]


def test_silence_ends_a_code(rig, projector):
    projector.type("4")
    rig.clock.advance(keys.SILENCE / 2)
    projector.type("2")
    assert projector.inputs.mock_calls == []
    rig.clock.advance(keys.SILENCE)
    projector.type()
    assert projector.inputs.mock_calls == [call.scan("42")]


@pytest.mark.parametrize("ending", ["quit", "stop"])
def test_run_ticks_until_it_is_closed_or_stopped(rig, ending):
    stop, ticks = threading.Event(), []

    def tick():
        ticks.append(1)
        if len(ticks) == 3:
            stop.set() if ending == "stop" else pygame.event.post(pygame.Event(pygame.QUIT))

    Projector(rig).window.run(stop, tick)
    assert len(ticks) == 3
    assert not pygame.display.get_init()


def test_with_no_screen_it_says_so_and_picks_one_up_later(rig, monkeypatch):
    monkeypatch.delenv("SDL_VIDEODRIVER")
    drivers = ["unplugged"]
    monkeypatch.setattr(window, "_real_drivers", lambda: drivers)
    projector = Projector(rig)
    rig.capetown()
    rig.do("reveal")
    assert projector.window.step()
    assert projector.report.health == "off"
    assert "Plug in" in projector.report.cure
    assert not rig.stage.held_for(rig.stage.show)

    drivers.append("dummy")
    rig.clock.advance(LOOK_AGAIN)
    projector.window.step()
    assert projector.report.health == "ok"
    assert rig.stage.held_for(rig.stage.show)
    projector.window.close()


def test_the_watchdog_hears_nothing_until_the_first_frame_is_up(rig):
    stop, projector, reports = threading.Event(), Projector(rig), []

    def tick():
        reports.append(projector.report)
        stop.set()

    projector.window.run(stop, tick)
    assert reports != [None]


def test_it_ticks_with_no_screen(rig, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "unplugged")
    stop, projector = threading.Event(), Projector(rig)
    projector.window.run(stop, stop.set)
    assert projector.report.health == "off"


def test_only_drivers_that_show_something_are_tried(monkeypatch):
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setenv("DISPLAY", ":0")
    assert window._real_drivers() == ["x11", "kmsdrm"]


@pytest.mark.filterwarnings("ignore:no fast renderer")
@pytest.mark.parametrize(("driver", "pulled"), [("KMSDRM", "fault"), ("wayland", "off")])
def test_a_pulled_cable_is_reported_and_the_screen_comes_back(
    rig, projector, monkeypatch, tmp_path, driver, pulled
):
    status = tmp_path / "card1-HDMI-A-1" / "status"
    status.parent.mkdir()
    monkeypatch.setattr(window, "CONNECTORS", tmp_path)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    for state, health in (("connected", "ok"), ("disconnected", pulled), ("connected", "ok")):
        status.write_text(f"{state}\n")
        rig.clock.advance(LOOK_AGAIN)
        projector.window.step()
        assert projector.report.health == health


def test_a_screen_that_refuses_vsync_is_still_used(rig, monkeypatch):
    set_mode = pygame.display.set_mode

    def fussy(size, flags, vsync=0):
        if vsync:
            raise pygame.error("no vsync")
        return set_mode(size, flags)

    monkeypatch.setattr(pygame.display, "set_mode", fussy)
    projector = Projector(rig, ScreenConfig(fullscreen=True))
    projector.window.step()
    projector.window.close()
    assert projector.report.health == "ok"
    assert not pygame.display.get_init()


@pytest.mark.parametrize("error", [pygame.error, IndexError])
def test_a_failing_window_costs_only_the_screen_and_comes_back(
    rig, projector, monkeypatch, caplog, error
):
    with monkeypatch.context() as patch:
        patch.setattr(pygame.display, "flip", Mock(side_effect=error))
        assert projector.window.step()
    assert projector.report.health == "fault"
    assert "The screen failed and play goes on" in caplog.text
    rig.clock.advance(LOOK_AGAIN)
    projector.window.step()
    assert projector.report.health == "ok"


def test_the_panel_hears_of_a_failing_scene_and_is_not_made_to_wait(rig, projector, monkeypatch):
    monkeypatch.setitem(scenes.SCENES, "reveal", None)
    rig.capetown()
    rig.do("reveal")
    assert projector.window.step()
    assert projector.report.health == "fault"
    assert not rig.stage.held_for(rig.stage.show)
    rig.do("accuse", accuser="Ada", accused="Bo", identity=rig.view.cast[0].name)
    projector.window.step()
    assert projector.report.health == "ok"
    assert rig.stage.held_for(rig.stage.show)


def test_a_driver_that_shows_nothing_is_never_green(projector, monkeypatch):
    monkeypatch.undo()
    projector.window.step()
    assert projector.report.health == "off"
    assert "no projector" in projector.report.detail


@pytest.mark.parametrize(
    ("rate", "frames", "jerky"), [(30, "frames", False), (12, "frames", True), (1, "frame", True)]
)
def test_the_frame_rate_is_reported(rig, monkeypatch, rate, frames, jerky):
    monkeypatch.setattr(window, "WINDOW_SIZE", (64, 36))
    projector = Projector(rig)
    for _ in range(2 * rate + 1):
        projector.window.step()
        rig.clock.advance(1 / rate)
    projector.window.close()
    assert f"About {rate} {frames} a second." in projector.report.detail
    assert ("jerky" in projector.report.cure) == jerky


@pytest.mark.parametrize(
    ("driver", "desktop", "asked"),
    [
        ("KMSDRM", (3840, 2160), ((1920, 1080), pygame.FULLSCREEN)),
        ("KMSDRM", (4096, 2160), ((1920, 1080), pygame.FULLSCREEN)),
        ("KMSDRM", (1024, 768), ((1024, 768), pygame.FULLSCREEN | pygame.SCALED)),
        ("wayland", (3840, 2160), ((1920, 1080), pygame.FULLSCREEN | pygame.SCALED)),
    ],
)
def test_a_4k_screen_on_a_bare_pi_gets_a_real_1080p_mode(rig, monkeypatch, driver, desktop, asked):
    """With SCALED, pygame keeps the screen's own mode."""
    set_mode = Mock()
    monkeypatch.setattr(pygame.display, "set_mode", set_mode)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    monkeypatch.setattr(pygame.display, "list_modes", lambda: [desktop, (1920, 1080), (1280, 720)])
    projector = Projector(rig, ScreenConfig(fullscreen=True))
    projector.window.step()
    projector.window.close()
    set_mode.assert_called_once_with(*asked, vsync=1)
