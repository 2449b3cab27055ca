import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.engine.house_rules import rules_form
from narrator.engine.installed import GAMES
from narrator.engine.lessons import example_of
from narrator.files.rule_sets import presets
from narrator.show.stage import Preferences
from tests.support.catalogues import po_file
from tests.support.rig import HEROES, PLAYERS, VILLAINS
from tests.support.screen import frame, words_on

TAUGHT = [game for game in GAMES.values() if game.has("lesson")]
each_game = pytest.mark.parametrize("game", TAUGHT, ids=lambda game: game.name)


def any_rules(game):
    def values(rule):
        if rule.get("type") == "integer":
            return st.integers(rule["minimum"], rule["maximum"])
        return st.sampled_from(rule.get("enum", [False, True]))

    return st.fixed_dictionaries({k: values(rule) for k, rule in rules_form(game.rules).items()})


def said(game, **rules):
    return " ".join(" ".join(step.say) for step in example_of(game, rules).steps)


def teach(narrator, step, game="capetown"):
    return narrator.post("/api/panel/lesson", {"game": game, "step": step})


@each_game
@settings(max_examples=25)
@given(data=st.data())
def test_the_real_rules_accept_the_example_under_any_house_rules(game, data):
    example = example_of(game, data.draw(any_rules(game)))
    assert example.views(len(example.steps) - 1)[-1].phase != "setup"


@each_game
def test_every_house_rule_changes_what_is_said(game):
    visible_in_the_hand = {"attack_cards", "defence_cards"}
    for key, rule in rules_form(game.rules).items():
        others = [*rule.get("enum", []), True if rule.get("type") == "boolean" else 7]
        value = next(other for other in others if other != rule["default"])
        assert key in visible_in_the_hand or said(game, **{key: value}) != said(game), key


@each_game
def test_a_lesson_is_about_a_minute_of_speech(game):
    for rules in ({}, *(preset.rules for preset in presets(game.name))):
        assert 110 <= len(said(game, **rules).split()) <= 175


def test_a_lesson_follows_the_tables_rules_and_leaves_the_table_alone(site):
    rig, narrator = site.rig, site.narrator()
    rig.do("new_game", game="capetown", players=list(PLAYERS), rules={"patrol_cards": 0})
    before = rig.journal.length(), site.anyone.get("/api/public").body
    for step in range(1, 7):
        assert teach(narrator, step).status == 200
        assert "Patrol" not in narrator.get("/api/panel").json["show"]["lesson"]["say"]
        assert (rig.journal.length(), site.anyone.get("/api/public").body) == before
    assert "Just an example" in site.anyone.get("/watch").text
    assert teach(narrator, 7).json["error"] == "This lesson ends at step 6."
    narrator.post("/api/panel/lesson/end", {})
    assert (rig.stage.show.lesson, rig.stage.show.view) == (None, rig.view)


def test_a_lesson_is_the_same_whatever_was_dealt_and_names_nobody_real(site):
    rig, narrator = site.rig, site.narrator()

    def taught(identities):
        rig.do("new_game", game="capetown", players=list(PLAYERS))
        rig.do("deal_all", identities=identities)
        teach(narrator, 4)
        show = rig.stage.show
        words = " ".join(words_on(show, show.act.length)).casefold()
        assert not any(name.casefold() in words for name in identities)
        return show.view, frame(show, 3)

    assert taught([*HEROES[:3], *VILLAINS[:3]]) == taught([*VILLAINS[3:6], *HEROES[3:6]])


def test_real_play_ends_a_lesson_at_once_and_is_performed_from_its_start(site):
    rig, narrator = site.rig, site.narrator()
    rig.do("new_game", game="capetown", players=list(PLAYERS))
    seated = rig.do("deal_all", identities=[*HEROES[:3], *VILLAINS[:3]])
    teach(narrator, 3)
    rig.stage.press(shared=True)
    rig.clock.advance(5)
    rig.do("start_round")
    show = rig.stage.show
    assert (show.lesson, show.before, show.view) == (None, seated, rig.view)
    assert (show.elapsed(rig.clock()), show.presses, show.cues) == (0, 0, ())
    assert teach(narrator, 1).json["error"] == "A game is under way: teach before it begins."


def test_a_lesson_waits_for_the_finale_and_then_leaves_the_recap_open(site):
    rig, narrator = site.rig, site.narrator()
    rig.stage.set_on_screen(True)
    rig.capetown()
    rig.do("end")
    assert teach(narrator, 1, "panlids").status == 409
    rig.stage.skip()
    assert teach(narrator, 1, "panlids").status == 200
    assert site.anyone.get("/recap/1").status == 200


@each_game
def test_a_lesson_is_played_in_the_rooms_language(site, game):
    narrator, last = site.narrator(), example_of(game, {}).steps[-1]
    narrator.post("/api/languages", body=po_file("de", {last.caption: "Und nun los!"}))
    site.rig.stage.prefer(Preferences(language="de"))
    assert teach(narrator, len(example_of(game, {}).steps), game.name).status == 200
    show = site.rig.stage.show
    assert (show.language, show.lesson.caption) == ("de", "Und nun los!")
