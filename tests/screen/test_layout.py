"""No text is small, clipped, overlapping or covered, at any size that we promise."""

import pytest
from msgspec.structs import replace

from narrator.games.capetown import script
from narrator.games.capetown.pack.builtin import built_in
from narrator.games.capetown.rules.content import MAX_LINE, MAX_TITLE
from narrator.games.capetown.scenes import accusation, ledger, poster, title
from narrator.screen.lettering import headline, text
from tests.support.screen import (
    ALIKE,
    LONG_NAMES,
    SIZES,
    cut_names,
    layout_faults,
    looking,
    settled_words,
    words_on,
)

URL = "http://10.42.0.1:8080/pair#0123456789abcdefghijkl"
EVERY_RULE = {
    **{"rounds": 40, "action_cards": 20, "patrol_cards": 20, "first_event": "good"},
    **{"head_start": 20, "accusations_per_round": 20, "show_history": True},
}
ALPHABETS = ("Zoë", "Łucja", "Мария", "李雷", "مريم", "Ångström-Ýrr", "gjpqy", "Ada")


def forty(stem, number):
    return f"{number} {stem * 40}"[:40].strip().ljust(40, "w")


def moments_of_a_game(rig, players, cast=None, rules=None):
    """Each scene at each moment at which it rests, with everybody standing."""

    def rests(*times):
        show = rig.stage.show
        return [(show, time) for time in (*times, show.act.length)]

    names = cast or [identity.name for identity in built_in().cast[: len(players)]]
    options = {"rules": rules or {}}
    if cast:
        options["cast"] = [{"name": n, "team": ("good", "evil")[i % 2]} for i, n in enumerate(cast)]
    rig.do("new_game", game="capetown", players=players, **options)
    yield from rests()
    rig.do("deal_all", identities=names)
    view = rig.do("start_round")
    for player in players:
        rig.do("hand_in", player=player, card="action")
    yield from rests(*(page.end - 0.1 for page in script.introductions(view)))
    rig.do("reveal")
    yield from rests()
    rig.do("accuse", accuser=players[0], accused=players[1], identity=names[2])
    yield from rests(script.VERDICT - 0.1)
    rig.do("accuse", accuser=players[2], accused=players[3], identity=names[3])
    yield from rests(rig.stage.show.act.length + accusation.LINGER + 1)
    rig.do("start_round")
    rig.do("swap_event", title=("Wow " * 20)[:MAX_TITLE], line=("Many more words " * 20)[:MAX_LINE])
    rig.do("set_score", good=-99, evil=99)
    yield from rests(rig.stage.show.act.length + ledger.AWAY + 1)
    rig.do("hand_in", player=players[0], card="patrol")
    rig.do("reveal")
    yield from rests()
    plan = script.finale(rig.do("finish"))
    first, second = plan.unmaskings[:2]
    masked = first.start + script.MASKED - 0.1
    yield from rests(masked, second.start - 0.1, plan.poster - 0.1, plan.poster + poster.FINDING)


TABLES = {
    "four": ([*ALPHABETS[:4]], None, None),
    "seven": ([*ALPHABETS[1:]], None, {"head_start": 2}),
    "twelve": ([f"{name} {n}" for n, name in enumerate(ALPHABETS * 2)][:12], None, None),
    "four long": ([forty("W", n) for n in range(4)], [forty("Wombat ", n) for n in range(4)], None),
    "sixteen long": (
        [forty("Maximilian ", n) for n in range(16)],
        [forty("W" if n % 3 else "Wombat ", n) for n in range(16)],
        EVERY_RULE,
    ),
}


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("table", TABLES)
def test_every_scene_fits(rig, table, size):
    theme = "daylight" if size[0] == 1024 else "night"
    faults = [
        f"{show.act.scene} at {time:.1f} s: {fault}"
        for show, time in moments_of_a_game(rig, *TABLES[table])
        for fault in layout_faults(looking(show, theme=theme), time, size)
    ]
    assert faults == []


LONG_IDENTITIES = [
    "The Incredible Shrinking Traffic Wardens",
    "Professor Pandemonium and her Pet Pigeon",
    "Captain Extraordinarily Long Cape Junior",
    "The Dastardly Duke of Double Yellow Line",
]


@pytest.mark.parametrize("size", [SIZES[0], SIZES[-1]])
def test_long_identities_are_never_cut_at_a_small_table(rig, size):
    for show, time in moments_of_a_game(rig, [*ALPHABETS[:4]], LONG_IDENTITIES):
        cut = [words for words in words_on(looking(show), time, size) if "…" in words]
        assert [words for words in cut if not words.endswith(" WAS…")] == []


@pytest.mark.parametrize(
    ("players", "size"),
    [
        (LONG_NAMES[:4], SIZES[0]),
        (LONG_NAMES[:5], (960, 540)),
        (("Ada", "Bo", LONG_NAMES[0], "Dimitri", "Ed", "Flo"), SIZES[0]),
    ],
)
def test_long_names_are_whole_unless_there_is_a_crowd(rig, players, size):
    for show, time in moments_of_a_game(rig, list(players)):
        assert cut_names(looking(show), time, size, players) == []
        assert layout_faults(looking(show), time, size) == []


@pytest.mark.parametrize("size", [SIZES[0], (960, 540)])
@pytest.mark.parametrize(
    "players", [ALIKE, [f"{LONG_NAMES[0][:38]} {c}" for c in "ABCDEFGHIJKLMNOP"]]
)
def test_like_names_are_never_cut_to_the_same_letters(rig, players, size):
    for show, time in moments_of_a_game(rig, players):
        cut = [words for words in words_on(looking(show), time, size) if "…" in words]
        assert len(set(cut)) == len(cut)
        assert layout_faults(looking(show), time, size) == []
        if players == ALIKE and size == (960, 540):
            assert cut_names(looking(show), time, size, players) == []


def test_earlier_rounds_tell_like_names_apart(rig):
    rig.capetown(ALIKE, rules={"show_history": True})
    for player in ALIKE[:4]:
        rig.do("hand_in", player=player, card="patrol")
    rig.do("reveal")
    rig.do("start_round")
    show = looking(rig.stage.show)
    shown = words_on(show, show.act.length + ledger.AWAY + 1, SIZES[0])
    assert len({words for words in shown if "…" in words}) == 4


def test_with_long_names_a_crowd_takes_turns_on_the_poster(rig):
    players = [f"{name[:38]} {number}" for number in range(2) for name in LONG_NAMES]
    *_, (show, _) = moments_of_a_game(rig, players)
    first = script.finale(show.view).poster + poster.FINDING - 0.1
    pages = [words_on(show, time, SIZES[0]) for time in (first, first + poster.FINDING)]
    assert set(players) <= {*pages[0], *pages[1]}


def test_with_long_identities_a_crowd_takes_turns_on_the_poster(rig):
    cast = [f"{name[:38]} {number}" for number in range(4) for name in LONG_IDENTITIES]
    *_, (show, _) = moments_of_a_game(rig, [f"Player {seat}" for seat in range(16)], cast)
    first = script.finale(show.view).poster + poster.FINDING - 0.1
    pages = [words_on(show, time, SIZES[-1]) for time in (first, first + poster.FINDING)]
    assert set(cast) <= {*pages[0], *pages[1]}


@pytest.mark.parametrize("size", [SIZES[0], (960, 540)])
def test_sixteen_long_names_on_each_side_of_a_reveal_are_whole_in_turn(rig, size):
    cast = [f"{name[:38]} {number}" for number in range(4) for name in LONG_IDENTITIES]
    players = [f"{name[:38]} {number}" for number in range(4) for name in LONG_NAMES[:4]]
    show = next(s for s, _ in moments_of_a_game(rig, players, cast) if s.act.scene == "reveal")
    rests = (words_on(looking(show), show.act.length + 2 * turn, size) for turn in range(16))
    assert {*cast, *players} - set().union(*rests) == set()


@pytest.mark.parametrize("size", [SIZES[0], SIZES[-1]])
def test_every_number_of_players_and_cards_fits(rig, size):
    players = [f"Player {seat}" for seat in range(16)]
    for standing in range(1, 16, 2):
        rig.capetown(players)
        for player in players[::2] + players[1::2]:
            if len(rig.view.standing) < standing:
                rig.do("hand_in", player=player, card="action")
        rig.do("reveal")
        show = looking(rig.stage.show)
        assert layout_faults(show, show.act.length, size) == []


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("offer", [(URL, None), (URL, "Riverside Festival Crew Net 5GHz"), (None,)])
def test_the_title_and_the_holding_card_fit(rig, size, offer):
    rig.stage.offer_pairing(*offer)
    for lesson in range(5):
        assert layout_faults(rig.stage.show, title.LESSON * (lesson + 0.9), size) == []
    rig.stage.pause(True)
    assert layout_faults(rig.stage.show, 9, size) == []


def test_every_built_in_event_is_shown_whole_on_the_smallest_screen(rig):
    rig.capetown(rules={"head_start": 1})
    show = looking(rig.stage.show)
    for event in built_in().events:
        shown = {key: getattr(event, key) for key in show.view.event.__struct_fields__}
        show = replace(show, view=replace(show.view, event=replace(show.view.event, **shown)))
        assert layout_faults(show, show.act.length, SIZES[0]) == []
        assert {event.title.upper(), event.line} <= set(settled_words(show))


def test_the_layout_check_finds_each_kind_of_fault(rig, monkeypatch):
    def careless(shot):
        shot.canvas.put(text(shot.scale, "edge", 40), (20, 500))
        shot.canvas.put(text(shot.scale, "tiny", 40), (700, 300), zoom=0.5)
        shot.canvas.put(headline(shot.scale, "under", 80), (700, 700))
        shot.canvas.put(headline(shot.scale, "over", 80), (720, 720))

    monkeypatch.setattr("narrator.games.capetown.scenes.TITLE", careless)
    assert layout_faults(rig.stage.show, 5, SIZES[0]) == [
        "'edge' is in the margin",
        "'UNDER' overlaps 'OVER'",
        "'tiny' is too small",
        "'UNDER' is painted over",
    ]
