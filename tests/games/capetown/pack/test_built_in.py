"""The built-in packs, and the stories that they tell."""

import re
from itertools import product

import pytest
from msgspec import structs

from narrator.games.capetown.pack.builtin import blank_cards, built_in, built_in_packs
from narrator.games.capetown.pack.emblems import EMBLEMS
from narrator.games.capetown.rules.content import MOTIONS
from narrator.games.capetown.rules.state import Outcome
from narrator.games.capetown.rules.story import tell
from narrator.graphics import look

PACK = built_in()
LONGEST_FIRST = sorted(PACK.cast, key=lambda identity: -len(identity.name))
TEAMS = {team: [i for i in LONGEST_FIRST if i.team == team] for team in ("good", "evil")}
SENTENCE = r"[A-Z][^.!?{}]*[a-z0-9][.!]"


def stories(event, heroes, villains, stood=(0,)):
    winner = event.nature if heroes == villains else "good" if heroes > villains else "evil"
    revealed = (*TEAMS["good"][:heroes], *TEAMS["evil"][:villains])
    outcome = Outcome(event, stood, revealed, winner)
    return {tell(outcome, PACK.stories, variation) for variation in range(7)}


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


def test_there_are_24_whole_events_of_each_nature_and_every_motion_is_used():
    assert len({event.title for event in PACK.events}) == 48
    assert sum(event.nature == "good" for event in PACK.events) == 24
    assert all(all(structs.astuple(event)) for event in PACK.events)
    assert {event.motion for event in PACK.events} == set(MOTIONS)


def test_a_deed_is_a_clause_in_the_past_tense_that_suits_one_name_or_several():
    irregular = "built brought caught cut drove dug found gave got held hid kept led let lit made"
    irregular += " put ran sang sent set sold stuck taught told won wound grew"
    for event in PACK.events:
        for deed in (event.good, event.evil):
            verb = deed.split()[0]
            assert verb.endswith("ed") or verb in irregular.split(), deed
            assert not re.search(r"[.!,]| and |\b(his|her|their|them|themselves)\b", deed), deed
    for patterns in structs.astuple(PACK.stories):
        assert not re.search(r"(winners|losers)\} (is|are|was|were|has|have|and)\b", str(patterns))


def test_every_story_is_one_or_two_whole_sentences_that_fit_the_screen():
    for event, heroes, villains in product(PACK.events, range(5), range(5)):
        for story in stories(event, heroes, villains) | stories(event, 0, 0, stood=()):
            assert re.fullmatch(f"{SENTENCE}( {SENTENCE})?", story), story
            assert len(story) <= (190 if heroes + villains > 2 else 140), story


@pytest.mark.parametrize(("heroes", "villains"), [(2, 1), (1, 3), (2, 2), (0, 1), (3, 0), (0, 0)])
def test_each_kind_of_reveal_is_told_in_several_ways_that_name_everyone(heroes, villains):
    told = stories(PACK.events[0], heroes, villains)
    names = [identity.name for identity in (*TEAMS["good"][:heroes], *TEAMS["evil"][:villains])]
    assert len(told) >= 5
    assert all(name in story for name in names for story in told)
