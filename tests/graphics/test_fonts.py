from pathlib import Path

import pygame
import pytest

from narrator.graphics import fonts
from narrator.graphics.look import ICON_FONT, TEXT_FONT, icon
from narrator.printing import lettering as paper
from narrator.screen.lettering import can_draw, text


def seen(line):
    """The letters from left to right."""
    found = fonts.runs(line, TEXT_FONT, Path.exists)
    return "".join(run.text[:: -1 if run.leftwards else 1] for run in found)


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setenv("PATH", "")
    caches = (fonts._system_fonts, fonts.font_for, fonts._runs)
    for cache in caches:
        cache.cache_clear()
    yield
    for cache in caches:
        cache.cache_clear()


@pytest.mark.parametrize("name", ["Zoë", "Zoe\u0308", "Łucja", "Мария", "Νίκος", "Nguyễn"])
def test_european_and_vietnamese_names_need_no_system_font(no_system_fonts, name):
    assert can_draw(name)
    assert seen(name) == name


@pytest.mark.parametrize("name", ["李雷", "מרים"])
def test_with_no_font_a_name_is_reported_and_marked(no_system_fonts, name):
    assert not can_draw(name)
    assert not paper.printable(name)
    assert seen(name) == "?" * len(name)


def test_a_system_font_is_used_and_the_system_is_asked_only_once(
    no_system_fonts, monkeypatch, tmp_path
):
    """The icon font stands in for a system font, since it has letters that no other has."""
    lister = tmp_path / "fc-list"
    lister.write_text(
        f"#!/bin/sh\necho >> '{tmp_path}/asked'\necho /gone/Sans.ttf\necho '{ICON_FONT}'\n"
    )
    lister.chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert can_draw(icon("skull"))
    assert not any(can_draw(letter) for letter in "李雷מרים")
    assert (tmp_path / "asked").read_text() == "\n"


def test_windows_fonts_are_found_with_no_fc_list(no_system_fonts, monkeypatch, tmp_path):
    (tmp_path / "Fonts").mkdir()
    for name in ("seguiemj.ttf", "WINGDING.TTF"):
        (tmp_path / "Fonts" / name).symlink_to(ICON_FONT)
    monkeypatch.setenv("WINDIR", str(tmp_path))
    assert fonts.font_for(icon("skull"), TEXT_FONT, Path.exists).name == "WINGDING.TTF"


ALEF, BET, GIMEL, DALET = "אבגד"


@pytest.fixture
def hebrew():
    assert can_draw(ALEF), "Install fontconfig and fonts-dejavu-core."


@pytest.mark.parametrize(
    ("typed", "left_to_right"),
    [
        ("Ask ab cd now", "Ask dc ba now"),
        ("ab cd wins!", "dc ba wins!"),
        ("ab hits cd!", "ba hits dc!"),
        ("ab-cd", "dc-ba"),
        ("ab (12)", "(12) ba"),
        ("ab X cd", "dc X ba"),
        ("Meet ab 12 cd", "Meet dc 12 ba"),
    ],
)
def test_right_to_left_names_are_in_order(hebrew, typed, left_to_right):
    """The letters a to d stand for Hebrew ones, which an editor would reorder."""
    letters = str.maketrans("abcd", ALEF + BET + GIMEL + DALET)
    line, expected = typed.translate(letters), left_to_right.translate(letters)
    assert seen(line) == expected
    assert "".join(piece[0] for piece in paper.pieces(line, paper.TEXT)) == expected


def test_the_screen_draws_the_first_word_of_a_hebrew_name_on_the_right(hebrew):
    sprite = text(1, f"{ALEF * 6} {BET}", 60).surface
    columns = pygame.surfarray.array_alpha(sprite).any(axis=1)
    gaps = "".join(" #"[int(inked)] for inked in columns)
    widest = max(gaps.split("#"), key=len)
    assert gaps.index(widest) < len(gaps) / 3


def test_a_joiner_stays_inside_a_word_and_other_codes_go():
    assert fonts.visible("a\u200cb \u200d\u202ec\0\ufe0f") == "a\u200cb c"
