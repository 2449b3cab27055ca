"""Wrong taps, newcomers and written names. Ada, Cy and Ed are heroes."""

import re

import pytest

from narrator.engine.errors import Refusal
from tests.support.play import new_table
from tests.support.rig import HEROES, PLAYERS, VILLAINS

ADA, BO = HEROES[0], VILLAINS[0]


def identities(rig):
    return [hand.identity.name for hand in rig.state.hands]


def test_two_hands_can_be_swapped_until_the_first_reveal(rig):
    rig.capetown()
    rig.do("swap_hands", players=["Ada", "Bo"])
    assert identities(rig)[:2] == [BO, ADA]
    with pytest.raises(Refusal, match="two different players"):
        rig.do("swap_hands", players=["Ada", "ada"])
    rig.do("reveal")
    with pytest.raises(Refusal, match="before the first reveal"):
        rig.do("swap_hands", players=["Ada", "Bo"])


def test_a_scanned_card_goes_with_its_hand_in_a_swap(rig):
    rig.capetown()
    rig.do("hand_in", player="Ada", card="action", code="1")
    rig.do("swap_hands", players=["Ada", "Bo"])
    view = rig.do("reveal")
    assert (view.standing, view.revealed) == (("Bo",), (ADA,))


def test_a_pile_taken_as_read_outranks_the_count_of_cards(rig):
    rig.capetown(rules={"action_cards": 1})
    rig.do("reveal", actions=[ADA])
    rig.do("start_round")
    with pytest.raises(Refusal):
        rig.do("reveal", actions=[ADA], anyway=True)
    assert rig.do("reveal", actions=[ADA], as_read=True).revealed == (ADA,)
    assert rig.table.snapshot.private().seats[0].actions == 0
    assert rig.do("end").findings is not None


def test_patrols_with_no_seat_tapped_are_told_as_patrols(rig):
    rig.capetown()
    nobody = rig.do("reveal", actions=[]).story
    rig.do("undo")
    untapped = rig.do("reveal", actions=[], patrols=True).story
    rig.do("undo")
    rig.do("stand", player="Ada")
    assert rig.do("reveal", actions=[]).story == untapped != nobody


def test_a_newcomer_takes_a_seat_that_was_left_and_is_credited_only_from_then(rig, site):
    rig.capetown()
    rig.do("reveal", actions=[ADA])
    rig.do("accuse", accuser="Ada", accused="Bo", identity=BO)
    rig.do("leave", player="Ada")
    assert rig.do("rename", player="Ada", to="Zed", newcomer=True).left == ()
    rig.do("start_round")
    rig.do("reveal", actions=[ADA])
    assert rig.do("end").findings.luckiest.accuser == "Ada"

    recap = site.anyone.get("/recap/1").text.replace("<bdi>", "").replace("</bdi>", "")
    assert recap.index(f"Ada as {ADA}") < recap.index("Ada unmasked") < recap.index(f"Zed as {ADA}")
    assert "was Ada, then Zed" in recap
    assert not re.search(r"\ba \d", recap), "“A 8%” is wrong, so no figure follows an article."
    rig.table.erase_names(1)
    assert not {"Ada", "Zed"} & set(rig.table.snapshot.public_json().decode().split('"'))


def test_a_seat_with_nothing_to_play_takes_no_newcomer(rig):
    rig.capetown()
    rig.do("undo")
    rig.do("leave", player="Flo")
    rig.do("start_round")
    rig.do("reveal")
    rig.do("accuse", accuser="Ada", accused="Bo", identity=BO)
    for seat, why in (("Flo", "empty at the deal"), ("Bo", "unmasked")):
        with pytest.raises(Refusal, match=why):
            rig.do("rename", player=seat, to="Zed", newcomer=True)


def test_a_written_name_is_corrected_in_the_rounds_already_told(rig):
    rig.capetown()
    rig.do("reveal", actions=[ADA])
    with pytest.raises(Refusal):
        rig.do("name_identity", identity=ADA, name="Zap")
    view = rig.do("correct_identity", identity=ADA, name="Zap")
    assert view.revealed == ("Zap",)
    assert "Zap" in view.story


def test_written_names_are_handed_on_and_those_of_lost_hands_are_dropped(rig):
    rig.do("new_game", game="capetown", players=PLAYERS, written={ADA: " Zap ", "Gone": "Pow"})
    assert rig.table.snapshot.private().written == {ADA: "Zap"}
    assert rig.do("deal", player="Ada", identity="Zap").ready == ("Ada",)


def test_the_same_deal_is_noticed_across_a_false_start(rig):
    deal = [*VILLAINS[:3], *HEROES[:3]]
    new_game = {"game": "capetown", "players": PLAYERS}
    rig.do("new_game", **new_game)
    rig.do("deal_all", identities=deal)
    rig.do("start_round")
    rig.do("new_game", **new_game)
    rig.do("resume")
    rig.do("end")
    rig.do("new_game", **new_game)
    rig.do("deal_all", identities=deal)
    for table in (rig.table, new_table(rig.journal)):
        assert "same hand" in table.snapshot.private().warning


def test_the_room_has_seen_a_round_start(rig):
    rig.capetown()
    match = rig.table.snapshot.match
    assert match.game.summarise(match.state, match.last.command).seen
