import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from narrator.graphics.fonts import Run
from narrator.graphics.look import TEXT_FONT
from narrator.screen.lettering import (
    SMALLEST,
    can_draw,
    fits,
    fits_unbroken,
    headline,
    rendered,
    text,
)
from narrator.screen.tags import shares


def pixels(sprite):
    return pygame.image.tobytes(sprite.surface, "RGBA")


@pytest.mark.parametrize("name", ["李雷", "مريم", "प्रिया", "\U0010fffd"])
def test_the_warning_matches_what_is_drawn(name):
    marks = pixels(text(1, "?" * len(name), 60))
    assert can_draw(name) == (pixels(text(1, name, 60)) != marks)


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


@pytest.mark.parametrize("scale", [0.25, 0.3, 1 / 3, 0.5, 1])
def test_the_ends_of_a_long_line_are_drawn_at_any_scale(scale):
    words = "Captain Example and Super Sample found a fish for every gnome"
    with_every_letter = rendered(Run(words, TEXT_FONT), round(44 * scale), 0, (0, 0, 0))
    assert text(scale, words, 44).surface.width >= with_every_letter.get_bounding_rect().width


AWKWARD = st.sampled_from("\0\u200b\u200d\ud800\ufe0f\u0301\u202e\n\u3164 Wß李م🙂")


@given(st.text(AWKWARD | st.characters(max_codepoint=0x52F), max_size=60), st.integers(80, 900))
def test_any_text_keeps_to_its_width(words, width):
    for draw in (text, headline):
        assert draw(0.5, words, 70, width, 160).width <= width
