"""What a game says, and how an afternoon of games avoids saying it twice."""

import random
import re
from collections import Counter

import pytest

from narrator.engine.errors import Refusal
from narrator.engine.table import Table
from narrator.games.capetown.pack.builtin import built_in
from narrator.games.capetown.rules.story import plots
from tests.support.rig import HEROES, PLAYERS, VILLAINS

CAST = {identity.name: identity for identity in built_in().cast}
CROWD = [f"Player {number}" for number in range(16)]
MANY = {"action_cards": 20}


def reveal(rig, heroes, villains):
    if rig.view.phase != "round":
        rig.do("start_round")
    return rig.do("reveal", actions=[*HEROES[:heroes], *VILLAINS[:villains]])


def play(rig, rng, **keys):
    rig.capetown(rules=MANY, **keys)
    for _ in range(9):
        reveal(rig, rng.randrange(4), rng.randrange(4))
    return rig.state


def afternoon(rig, games, seed=0):
    rng = random.Random(seed)
    rig.table = Table(rig.journal, new_seed=lambda: rng.randrange(2**32))
    return [play(rig, rng) for _ in range(games)]


@pytest.mark.parametrize("seed", range(3))
def test_six_games_repeat_no_event_and_no_game_repeats_a_motion(rig, seed):
    games = afternoon(rig, 6, seed)
    assert len({event.title for game in games for event in game.events}) == 54
    assert [len({event.motion for event in game.events}) for game in games] == [9] * 6


def test_once_all_are_seen_the_stalest_come_back_first(rig):
    *_, before, last = afternoon(rig, 13)
    assert not set(before.events) & set(last.events)
    assert len({event.motion for event in last.events}) == 9


def test_two_games_share_no_joining_phrase(rig):
    told = [plot for game in afternoon(rig, 2) for plot in plots(game.outcomes, game.stories)]
    counts = Counter(pattern for plot in told for pattern in plot if pattern)
    assert counts.most_common(1)[0][1] == 1


def test_only_events_that_were_shown_count_as_seen_whatever_was_played_between(rig):
    rig.capetown()
    shown, unshown = rig.state.events[0], rig.state.events[1]
    rig.do("new_game", game="panlids", players=PLAYERS)
    rig.capetown(rules={"rounds": 40})
    assert shown not in rig.state.events
    assert unshown in rig.state.events


def test_a_seeded_game_is_the_same_whatever_came_before(rig):
    first = play(rig, random.Random(1), seed=5)
    assert play(rig, random.Random(1), seed=5) == first


@pytest.mark.parametrize("sides", [(8, 8), (8, 7), (0, 8), (2, 1), (1, 1), (0, 1), (0, 0)])
def test_every_story_is_whole_sentences_that_name_everyone(rig, sides):
    rig.capetown(CROWD, rules=MANY | {"rounds": 20})
    for _ in range(20):
        view = reveal(rig, *sides)
        assert all(name in view.story for name in view.revealed)
        assert not any(name in view.upshot for name in view.revealed)
        for told in (view.story, view.upshot):
            assert re.fullmatch(r"[A-Z][^{}]*[.!]”?", told), told
            assert not re.search(r"  | [.,]|\.\.| more (heroes|villains)", told), told


def test_odd_rounds_have_an_identitys_own_deed_and_even_ones_look_back(rig):
    rig.capetown(rules=MANY)
    view = reveal(rig, 2, 1)
    assert any(deed in view.story for name in view.revealed for deed in CAST[name].deeds)
    assert rig.state.events[0].known_as in reveal(rig, 2, 1).story


def test_an_event_typed_on_the_spot_is_recalled_by_its_title(rig):
    rig.capetown()
    rig.do("swap_event", title="The dog ate the map!")
    reveal(rig, 1, 0)
    assert "“The dog ate the map”" in reveal(rig, 0, 1).story


def test_an_identity_boasts_only_once_revealed_and_never_twice_alike(rig):
    assert rig.capetown().boasts == {}
    said = [reveal(rig, 1, 0).boasts for _ in range(3)]
    assert {boasts.pop(HEROES[0]) for boasts in said} == set(CAST[HEROES[0]].boasts)
    assert not any(said)


def test_only_the_unmasked_have_last_words(rig):
    rig.capetown()
    reveal(rig, 0, 0)
    assert rig.do("accuse", accuser="Bo", accused="Cy", identity=HEROES[0]).last_words == {}
    view = rig.do("accuse", accuser="Bo", accused="Ada", identity=HEROES[0])
    assert list(view.last_words) == [HEROES[0]]
    assert view.last_words[HEROES[0]] in CAST[HEROES[0]].last_words


def test_a_stranger_borrows_the_stock_lines(rig):
    cast = [{"name": f"Masked {n}", "team": ("good", "evil")[n % 2]} for n in range(4)]
    rig.do("new_game", game="capetown", players=PLAYERS[:4], cast=cast)
    for player, identity in zip(PLAYERS, cast, strict=False):
        rig.do("deal", player=player, identity=identity["name"])
    rig.do("start_round")
    boasts = rig.do("reveal", actions=["Masked 0", "Masked 1"]).boasts
    assert boasts["Masked 0"] in built_in().stories.hero_boasts
    assert boasts["Masked 1"] in built_in().stories.villain_boasts


def test_a_game_stored_with_the_first_telling_keeps_its_stories(rig):
    events = [{"nature": "evil", "title": "Fog", "good": "lifted the fog"}]
    stories = {"win": ["Unused.", "{winners} beat {losers} and {deed}."]}
    rig.capetown(CROWD, format=1, seed=0, rules={"rounds": 1}, events=events, stories=stories)
    assert reveal(rig, 4, 1).story == (
        "Captain Teapot, Dame Dogpaddle and 2 more heroes beat Baron Burp and lifted the fog."
    )


@pytest.mark.parametrize(
    ("lines", "why"),
    [({"boasts": ["Ha!"] * 9}, "at most 8 lines"), ({"last_words": ["x" * 61]}, "at most 60")],
)
def test_an_identitys_lines_have_limits(rig, lines, why):
    cast = [{"name": name, "team": "good", **lines} for name in "ABCDEF"]
    with pytest.raises(Refusal, match=why):
        rig.do("new_game", game="capetown", players=PLAYERS, cast=cast)
