"""Packs and stories in the room's language."""

import random
import re

import pytest
from msgspec import structs

from narrator.engine import languages
from narrator.engine.installed import GAMES
from narrator.files.catalogue import read_catalogue
from narrator.games.capetown.looks import cast_looks, look_of
from narrator.games.capetown.pack.builtin import built_in
from narrator.games.capetown.pack.checking import checked
from narrator.games.capetown.pack.draft import FaultyPack
from narrator.games.capetown.pack.files import WRITERS, decode_pack
from narrator.games.capetown.pack.toml_pack import draft_of
from narrator.games.capetown.rules.story import AGREEMENT
from tests.support.catalogues import po_file
from tests.support.rig import PLAYERS

CODES = ("de", "es", "fr")
ENGLISH = built_in()
FOUR = "Ant,good\nBee,evil\nCod,good\nDoe,evil\n"


def begin(rig, players=PLAYERS, **keys):
    rig.do("new_game", game="capetown", players=list(players), rules={"action_cards": 20}, **keys)
    rig.do("deal_all", identities=[one.name for one in rig.state.cast[: len(players)]])
    return rig.do("start_round")


def shelved(rig, text, name="ours.toml"):
    return rig.shelf.add(decode_pack(text.encode(), name)).name


def titles(code):
    return {event.title for event in built_in(code).events}


@pytest.mark.parametrize("code", CODES)
def test_a_hand_keeps_its_code_and_its_character(code):
    deck = GAMES["capetown"].deck
    ours, english = deck(built_in(code), 16, {}), deck(ENGLISH, 16, {})
    assert [face.code for face in ours] == [face.code for face in english]
    assert list(map(look_of, built_in(code).cast)) == list(map(look_of, ENGLISH.cast))
    drawn = [(event.nature, event.picture, event.motion) for event in built_in(code).events]
    assert drawn == [(event.nature, event.picture, event.motion) for event in ENGLISH.events]


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("kind", WRITERS)
def test_a_built_in_pack_passes_the_checks_that_any_pack_does(code, kind):
    assert decode_pack(WRITERS[kind](built_in(code)), f"ours.{kind}") == built_in(code)


@pytest.mark.parametrize("code", CODES)
def test_every_deed_agrees_with_its_doers_and_nothing_is_left_out(code):
    pack = built_in(code)
    for event in pack.events:
        assert AGREEMENT.search(event.good), event.good
        assert AGREEMENT.search(event.evil), event.evil
        assert event.untouched
        assert event.known_as
    assert all(structs.astuple(pack.stories))
    assert not titles(code) & titles("en")


@pytest.mark.parametrize("code", CODES)
def test_stories_are_whole_for_any_number_of_names(rig, code):
    rng = random.Random(0)
    for _ in range(4):
        names = [member.name for member in begin(rig, language=code).cast]
        for _ in range(9):
            if rig.view.phase != "round":
                rig.do("start_round")
            view = rig.do("reveal", actions=rng.sample(names, rng.randrange(5)))
            assert not re.search(r"[][{}/]| and ", f"{view.story} {view.upshot}"), view.story
            assert all(name in view.story for name in view.revealed)


@pytest.mark.parametrize(
    ("heroes", "villains", "story"),
    [
        (2, 1, "[Ant/s] and Cod are first, and Bee is not. They say so."),
        (1, 0, "[Ant/s] is first. One says so."),
    ],
)
def test_verbs_agree_with_each_side_and_names_are_left_alone(rig, heroes, villains, story):
    events = [{"title": t, "nature": t, "good": "[One says/They say] so"} for t in ("good", "evil")]
    stories = {
        "win": ["{winners} [is/are] first, and {losers} [losers:is/are] not. {deed}."],
        "alone": ["{winners} [is/are] first. {deed}."],
    }
    cast = [line.split(",") for line in FOUR.replace("Ant", "[Ant/s]").split()]
    cast = [{"name": name, "team": team} for name, team in cast]
    document = {"cast": cast, "events": events, "stories": stories}
    begin(rig, PLAYERS[:4], pack=rig.shelf.add(checked(draft_of(document), "Ours")).name)
    assert rig.do("reveal", actions=["[Ant/s]", "Cod"][:heroes] + ["Bee"][:villains]).story == story


def test_english_cards_keep_their_names_in_a_german_room(rig):
    english = cast_looks(begin(rig))
    view = begin(rig, language="de", pack="Capetown")
    assert cast_looks(view) == english
    assert view.event.title in titles("de")
    said = rig.do("reveal", actions=["Captain Teapot"]).boasts
    assert said["Captain Teapot"] in built_in("de").cast[0].boasts


@pytest.mark.parametrize(("stated", "room", "filled"), [("fr", "en", "fr"), ("", "es", "es")])
def test_a_pack_is_filled_out_from_its_language_or_else_the_rooms(rig, stated, room, filled):
    rows = FOUR.replace("\n", f",{stated}\n")
    pack = shelved(rig, f"name,team,language\n{rows}", "ours.csv")
    begin(rig, PLAYERS[:4], pack=pack, language=room)
    assert {event.title for event in (*rig.state.events, *rig.state.spares)} <= titles(filled)
    assert set(rig.state.stories.win) <= set(built_in(filled).stories.win)


def test_only_my_events_come_round_again_in_a_long_game(rig):
    events = [("Up", "good"), ("Down", "evil"), ("Out", "evil")]
    tables = "".join(f'[[events]]\ntitle = "{t}"\nnature = "{n}"\n' for t, n in events)
    begin(rig, pack=shelved(rig, f"only_my_events = true\n{tables}"))
    assert {event.title for event in rig.state.events[:3]} == {"Up", "Down", "Out"}
    assert {event.title for event in rig.state.events} == {"Up", "Down", "Out"}
    with pytest.raises(FaultyPack, match="needs a good one and an evil one"):
        shelved(rig, 'only_my_events = true\n[[events]]\ntitle = "Up"\nnature = "good"')


@pytest.mark.parametrize(
    "text",
    [
        "Name;Seite\nA;Heldin\nB;BÖSE\n\nTitel;Art\nOh;gut",
        "Nom;Équipe\nA;héros\nB;Méchante\n\nTitre;Nature\nOh;bien",
        "Nombre,Bando\nA,heroína\nB,villano\n\nTítulo,Tipo\nOh,bueno",
    ],
)
def test_headings_and_teams_are_read_in_every_language(text):
    pack = decode_pack(text.encode(), "ours.csv")
    assert [(one.name, one.team) for one in pack.cast] == [("A", "good"), ("B", "evil")]
    assert [(event.title, event.nature) for event in pack.events] == [("Oh", "good")]


def test_a_fifth_language_brings_a_pack_and_is_english_where_that_ends(rig):
    languages.adopt([read_catalogue(po_file("eu", {"Packs": "Sortak"}), "eu.po")])
    cast = '[[cast]]\nhand = 2\nname = "Korroka Jauna"\nteam = "evil"\n'
    event = '[[events]]\ntitle = "Sumendia!"\nnature = "evil"\n'
    shelved(rig, f'deck = 1\nlanguage = "eu"\n{cast}{event}')
    view = begin(rig, language="eu")
    assert (rig.state.deck, view.event.title) == (1, "Sumendia!")
    assert [one.name for one in rig.state.cast[:2]] == ["Captain Teapot", "Korroka Jauna"]
    assert cast_looks(view)["Korroka Jauna"] == look_of(ENGLISH.cast[1])
    assert {event.title for event in rig.state.events[1:]} <= titles("en")


def test_a_look_is_checked_but_a_column_of_descriptions_is_passed_over():
    pack = decode_pack(b"name,team,look\nA,good,Hat = crown\nB,evil,tall and thin", "ours.csv")
    assert [one.look for one in pack.cast] == ["hat=crown", ""]
    with pytest.raises(FaultyPack, match="Line 2: A look’s hat cannot be “bucket-of-eels”"):
        decode_pack(b"name,team,look\nA,good,hat=bucket-of-eels", "ours.csv")
