"""Scanners and clickers that type into the window, through to the table."""

import pygame
import pytest

from narrator.config import ScreenConfig
from narrator.screen.window import Window
from narrator.status import StatusBoard
from tests.support.hardware import Heard
from tests.support.slot import ADAS


def tapped(*names, mod=0):
    places = [getattr(pygame, f"KSCAN_{name}") for name in names]
    kinds = pygame.KEYDOWN, pygame.KEYUP
    return [pygame.Event(kind, scancode=place, mod=mod) for place in places for kind in kinds]


def alt_codes(text):
    down, up = tapped("LALT")
    for character in text:
        digits = (f"KP_{digit}" for digit in f"{ord(character):03}")
        yield from (down, *tapped(*digits, mod=pygame.KMOD_LALT), up)


@pytest.fixture
def typed(rig):
    """Types events at a scanner's speed, and returns the shortcuts that fired."""
    rig.capetown()
    heard = Heard(rig.intake)
    window = Window(rig.stage, StatusBoard(), ScreenConfig(), heard)
    window.step()

    def typed(events):
        for number, event in enumerate(events):
            pygame.event.post(event)
            if number % 24 == 3:
                assert window.step()
                rig.clock.advance(0.03)
        for _ in range(2):
            assert window.step()
            rig.clock.advance(0.1)
        rig.intake.wait()
        return heard.presses

    yield typed
    window.close()


@pytest.mark.parametrize(
    "events",
    [
        pytest.param(tapped("RIGHTBRACKET", "Q", "1", *ADAS, "RETURN"), id="AIM prefix"),
        pytest.param(tapped("BACKSLASH", *"000026", *ADAS, "RETURN"), id="ECI prefix"),
        pytest.param(tapped("F2", "SPACE", *ADAS, "RETURN", "DOWN"), id="keys round it"),
        pytest.param(tapped(*ADAS, "SPACE", "0", "2", "TAB"), id="suffix"),
        pytest.param([*alt_codes(ADAS), *tapped("RETURN")], id="Alt codes"),
        pytest.param([*alt_codes(f"]Q1{ADAS}\r")], id="Alt codes throughout"),
    ],
)
def test_a_wrapped_card_counts_once_and_fires_no_shortcut(rig, typed, events):
    assert typed(events) == []
    assert (rig.view.standing, rig.intake.view.notice) == (("Ada",), None)


def test_a_players_press_in_the_middle_of_a_scan_counts(rig, typed):
    assert typed(tapped(*ADAS[:6], "F2", *ADAS[6:], "RETURN")) == [1]
    assert rig.view.standing == ("Ada", "Bo")


def test_a_clicker_advances_the_show_and_stands_nobody(typed):
    starts = [
        key for mod in (0, pygame.KMOD_LSHIFT, pygame.KMOD_LALT) for key in tapped("F5", mod=mod)
    ]
    assert typed([*starts, *tapped("ESCAPE", "B", "PERIOD", "LEFT", "UP", "PAGEUP")]) == []
    assert typed(tapped("DOWN", "RIGHT", "PAGEDOWN")) == ["advance"] * 3


def test_seat_5_is_ctrl_and_f5(typed):
    assert typed(tapped("F5", mod=pygame.KMOD_LCTRL)) == [4]
