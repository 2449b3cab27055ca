"""The built-in packs."""

import re

import pytest
from msgspec import structs

from narrator.games.capetown.pack.builtin import blank_cards, built_in, built_in_packs
from narrator.games.capetown.pack.emblems import EMBLEMS
from narrator.games.capetown.rules.content import MOTIONS
from narrator.graphics import look

PACK = built_in()


@pytest.mark.parametrize(("pack", "deck", "hands"), [(PACK, 1, 24), (blank_cards(), 2, 16)])
def test_what_is_printed_on_laminated_cards_never_changes(pack, deck, hands):
    assert pack.deck == deck
    assert [(i.hand, i.team) for i in pack.cast[:hands]] == [
        (hand, "good" if hand % 2 else "evil") for hand in range(1, hands + 1)
    ]


def test_every_picture_exists_and_no_two_identities_share_one():
    for pack in built_in_packs():
        emblems = {identity.emblem for identity in pack.cast}
        assert len(emblems) == len(pack.cast)
        assert emblems <= look.icons().keys()
    assert {event.picture for event in PACK.events} | set(EMBLEMS) <= look.icons().keys()


def test_there_are_48_whole_events_of_each_nature_and_every_motion_is_used():
    assert len({event.title for event in PACK.events}) == 96
    assert len({event.picture for event in PACK.events}) == 96
    assert sum(event.nature == "good" for event in PACK.events) == 48
    assert all(all(structs.astuple(event)[:-1]) for event in PACK.events)
    assert {event.motion for event in PACK.events} == set(MOTIONS)


def test_each_identity_has_words_of_its_own():
    lines = [line for i in PACK.cast for line in (*i.deeds, *i.boasts, *i.last_words)]
    assert len(set(lines)) == len(lines) == 24 * 8


def test_a_deed_is_a_clause_in_the_past_tense_that_suits_one_name_or_several():
    irregular = "built brought caught cut drove dug found gave got held hid kept led let lit made"
    irregular += (
        " put ran sang sent set sold stuck taught told won wound grew took rang woke bent had"
    )
    irregular += " did shook wrote saw ate left paid"
    for event in PACK.events:
        for deed in (event.good, event.evil):
            verb = deed.split()[0]
            assert verb.endswith("ed") or verb in irregular.split(), deed
            assert not re.search(r"[.!,]| and |\b(his|her|their|them|themselves)\b", deed), deed
    for patterns in structs.astuple(PACK.stories):
        assert not re.search(r"(winners|losers)\} (is|are|was|were|has|have|and)\b", str(patterns))
