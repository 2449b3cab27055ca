"""Off the main path there is always a way on, and nothing changes without a word."""

from tests.support.panel import identity_of
from tests.support.rig import HEROES, PLAYERS, VILLAINS


def test_setup_follows_a_leave_a_newcomer_and_a_swap(rig, panel):
    rig.capetown()
    rig.do("undo")
    rig.do("leave", player="Ada")
    assert "2 heroes" in panel.text
    rig.do("leave", player="Cy")
    assert "uneven, 1 hero against 3 villains" in panel.text

    panel.tap("Menu", "Players", panel.seat("Ada"))
    panel.type("New name", "Zed")
    panel.tap("Seat a newcomer", "First event")
    assert "Log a hand for Zed first" in panel.text
    panel.tap(panel.seat("Zed"), panel.identity(HEROES[0]))
    panel.tap("Menu", "Swap two hands", panel.seat("Zed"), panel.seat("Bo"), "Swap them")
    panel.next_event()
    assert (rig.view.round, identity_of(rig, "Zed").name) == (1, VILLAINS[0])


def test_what_was_revealed_stays_after_an_accusation(rig, panel):
    rig.capetown()
    rig.do("reveal", actions=[VILLAINS[2]])
    rig.do("accuse", accuser="Ada", accused="Bo", identity=HEROES[1])
    assert VILLAINS[2] in panel.text


def test_a_pile_of_patrols_is_told_apart_from_an_empty_one(rig, panel):
    rig.capetown()
    panel.tap("Reveal", "Only Patrols")
    patrolled = rig.view.story
    rig.do("undo")
    panel.tap("Reveal", "The pile is empty")
    assert rig.view.story not in (patrolled, None)


def test_rules_that_follow_the_head_count_say_so_and_can_be_kept(rig, panel):
    panel.tap("New game", "Panlids", "Seat them")
    played = rig.view.rules
    panel.tap("Menu", "New game")
    panel.page.get_by_role("spinbutton", name="Players").fill("4")
    assert "changed to suit 4 players" in panel.text
    panel.tap("Keep them as they were", "Seat them")
    assert (len(rig.view.players), rig.view.rules) == (4, played)


def test_a_preset_for_another_head_count_is_not_kept_in_silence(rig, panel):
    panel.tap("New game", "Players: less", "House rules")
    preset = panel.page.get_by_label("Preset")
    odd = preset.input_value()
    preset.select_option(label="As written")
    preset.select_option(odd)
    panel.tap("Done", "Players: more", "Seat them")
    assert rig.view.house_rules == ()


def test_panlids_explains_itself_and_an_early_end_offers_the_rise(rig, panel):
    rules = {"tokens": 30, "second_wind": True}
    rig.do("new_game", game="panlids", players=PLAYERS, rules=rules)
    panel.tap("House rules")
    assert panel.page.locator(".rule", has_text="Second wind: on").locator("small").text_content()
    panel.tap("Back", panel.seat("Ada"), panel.seat("Ada"))
    assert "Nobody can attack themself" in panel.text

    panel.tap(panel.seat("Bo"), "Machete")
    panel.page.get_by_role("spinbutton", name="Stake").fill("27")
    panel.tap("Put that down")
    rig.do("leave", player="Flo")
    assert "Against Ada’s machete: 27 tokens" in panel.text
    assert "Take Flo’s 30 tokens out of the game" in panel.text

    panel.tap("Die", "Menu", "End now", "Last call", panel.seat("Bo"), "Finish")
    assert panel.title == "Bo wins!"
