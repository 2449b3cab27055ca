import pytest

from narrator.engine.cards import Card
from narrator.engine.installed import GAMES
from narrator.engine.packs import Shelves
from narrator.intake.modes import Teach
from narrator.intake.unwrapping import known_codes
from tests.support.hardware import CODES, DECK
from tests.support.slot import ADAS, BOS

WRAPPINGS = ["]Q1{}", "\\000026{}", "A{}", "{}A", "1{}1", "QR:{};01", f"{BOS[:7]}{{}}"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("wrapping", WRAPPINGS)
def test_every_card_is_found_in_its_wrapping_and_no_other(game, wrapping):
    shelves = Shelves()
    codes = [face.code for face in GAMES[game].deck(shelves.of(GAMES[game]).get(None), 6, {})]
    assert [known_codes(wrapping.format(code), shelves) for code in codes] == [[c] for c in codes]


def test_a_card_counts_once_however_it_is_wrapped(rig):
    rig.capetown()
    for wrapping in WRAPPINGS:
        rig.scan(wrapping.format(ADAS))
    assert (rig.view.standing, rig.intake.view.notice) == (("Ada",), None)


def test_two_codes_with_no_line_end_between_both_count(rig):
    rig.capetown()
    rig.scan(ADAS + BOS)
    assert rig.view.standing == ("Ada", "Bo")


def test_no_part_of_one_code_and_the_whole_of_another_make_a_third_card():
    shelves = Shelves()
    for whole in CODES[::5]:
        for other in CODES[::3]:
            for cut in range(1, 15):
                for line in (other[:cut] + whole, other[cut:] + whole, whole + other[:cut]):
                    assert set(known_codes(line, shelves)) <= {whole}


def test_a_long_tag_id_that_happens_to_end_like_a_code_stays_whole(rig):
    tag = "36" + Card(game=1, deck=987654, hand=2, kind=1, copy=3).code
    rig.intake.set_mode(Teach(rig.intake.tags, DECK))
    rig.scan(tag)
    assert rig.intake.tags.value == {tag: CODES[0]}
    rig.capetown()
    rig.clock.advance(3)
    rig.scan(tag)
    assert rig.view.standing == ("Ada",)
