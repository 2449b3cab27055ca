"""Like names keep the letters that differ, when there is no room for all."""

import pytest

from narrator.graphics.abridging import abridged
from tests.support.screen import ALIKE

ACUTE = "\N{COMBINING ACUTE ACCENT}"


def within(letters, names):
    return [abridged(name, names, lambda form: len(form) <= letters) for name in names]


@pytest.mark.parametrize(
    ("names", "forms"),
    [
        (["Alexandra Smith", "Alexandra Jones"], ["Alexan…Smith", "Alexan…Jones"]),
        (["Alexandra Smith", "Alexander Smith"], ["Alexandra S…", "Alexander S…"]),
        (["Maximiliana Ito", "MAXIMILIANA ITA", "Bo"], ["Maximili…Ito", "MAXIMILI…ITA", "Bo"]),
        (["Alexandra Thom", "Alexandra Thomas"], ["Alexand…Thom", "Alexa…Thomas"]),
        ([f"{'W' * 39}a", f"{'W' * 39}b"], [f"…{'W' * 10}a", f"…{'W' * 10}b"]),
    ],
)
def test_the_shared_letters_give_way(names, forms):
    assert within(12, names) == forms


def test_names_that_differ_from_the_start_are_left_to_be_cut_at_the_end():
    names = ["Bartholomew Montgomery", "Gwendolyn Montgomery"]
    assert within(12, names) == names


@pytest.mark.parametrize("letters", range(1, 21))
def test_twelve_like_names_differ_in_any_room(letters):
    forms = within(letters, ALIKE)
    assert len(set(forms)) == len(ALIKE)
    assert max(map(len, forms)) <= max(letters, 7)


def test_an_accent_stays_with_its_letter():
    names = [f"Александра Ива{ACUTE}нова", "Александра Иванова"]
    assert within(5, names) == [f"…ва{ACUTE}…", "…ван…"]
