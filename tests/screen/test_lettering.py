import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from narrator.graphics.look import ICON_FONT, TEXT_FONT, icon
from narrator.screen import fonts
from narrator.screen.lettering import SMALLEST, can_draw, fits, fits_unbroken, headline, text
from narrator.screen.tags import shares


def pixels(sprite):
    return pygame.image.tobytes(sprite.surface, "RGBA")


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setenv("PATH", "")
    caches = (fonts._system_fonts, fonts._font_for, fonts.runs)
    for cache in caches:
        cache.cache_clear()
    yield
    for cache in caches:
        cache.cache_clear()


@pytest.mark.parametrize("name", ["Zoë", "Zoe\u0308", "Łucja", "Мария", "Νίκος", "Nguyễn"])
def test_european_and_vietnamese_names_need_no_system_font(no_system_fonts, name):
    assert can_draw(name)
    assert fonts.MISSING not in "".join(run.text for run in fonts.runs(name, TEXT_FONT))


@pytest.mark.parametrize("name", ["李雷", "مريم"])
def test_with_no_font_a_name_is_reported_and_marked(no_system_fonts, name):
    assert not can_draw(name)
    assert [run.text for run in fonts.runs(name, TEXT_FONT)] == ["?" * len(name)]


@pytest.mark.parametrize("name", ["李雷", "مريم", "प्रिया", "\U0010fffd"])
def test_the_warning_matches_what_is_drawn(name):
    marks = pixels(text(1, "?" * len(name), 60))
    assert can_draw(name) == (pixels(text(1, name, 60)) != marks)


def test_a_system_font_is_used_and_the_system_is_asked_only_once(
    no_system_fonts, monkeypatch, tmp_path
):
    """The icon font stands in for a system font, since it has letters that no other has."""
    lister = tmp_path / "fc-list"
    lister.write_text(
        f"#!/bin/sh\necho >> '{tmp_path}/asked'\n"
        f"printf '%s\\t%s\\n' /gone/Sans.ttf e000-f8ff '{ICON_FONT}' '21 f000-f8ff'\n"
    )
    lister.chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert can_draw(icon("skull"))
    assert not any(can_draw(letter) for letter in "李雷مريم")
    assert (tmp_path / "asked").read_text() == "\n"


def test_a_right_to_left_name_is_one_run_within_a_sentence(no_system_fonts, monkeypatch):
    monkeypatch.setattr(fonts, "_has", lambda font, letter: True)
    found = [(run.text, run.script) for run in fonts.runs("Ask مريم علي now", TEXT_FONT)]
    assert found == [("Ask ", ""), ("مريم علي", "Arab"), (" now", "")]


def test_text_wraps_then_shrinks_and_is_cut_only_as_a_last_resort():
    name = "Bartholomew Featherstonehaugh"
    roomy, wrapped, shrunk, cut = (
        text(1, name, 60, *room).words[0] for room in ((1200,), (600, 150), (700,), (200,))
    )
    assert (roomy.text, roomy.size) == (wrapped.text, wrapped.size) == (name, 60)
    assert wrapped.box.height > 1.5 * roomy.box.height
    assert shrunk.text == name
    assert SMALLEST < shrunk.size < 60
    assert (cut.text[:5], cut.text[-1], cut.size) == ("Barth", "…", SMALLEST)


@pytest.mark.parametrize(
    "name", ["Anna-Maria Featherstonehaugh-Jones", "Extraordinarily", "W" * 30]
)
def test_a_word_is_broken_before_it_is_cut(name):
    assert not fits(name, 190)
    assert fits(name, 190, 400)
    assert text(1, name, 60, 190, 400).words[0].text == name


def test_lines_are_packed_before_any_is_cut():
    name = "Alexandria Wilhelmina Montague-Worthings"
    assert not fits_unbroken(name, 286, 135)
    assert text(1, name, SMALLEST, 286, 135).words[0].text == name


@given(st.lists(st.integers(100, 900), min_size=1, max_size=8), st.integers(200, 1800))
def test_a_row_is_shared_out_so_that_nobody_goes_short_while_another_has_spare(needs, total):
    widths = shares(needs, total)
    assert sum(widths) == pytest.approx(total)
    spare = [width - need for width, need in zip(widths, needs, strict=True)]
    assert min(spare) >= 0 or max(spare) <= 0
    if max(needs) <= total / len(needs):
        assert widths == pytest.approx([total / len(needs)] * len(needs))


AWKWARD = st.sampled_from("\0\u200b\u200d\ud800\ufe0f\u0301\u202e\n\u3164 Wß李م🙂")


@given(st.text(AWKWARD | st.characters(max_codepoint=0x52F), max_size=60), st.integers(80, 900))
def test_any_text_keeps_to_its_width(words, width):
    for draw in (text, headline):
        assert draw(0.5, words, 70, width, 160).width <= width
