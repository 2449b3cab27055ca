"""Capetown, changed at the table."""

import pytest

from narrator.engine.errors import Refusal


def refused(rig, reason, verb, **keys):
    with pytest.raises(Refusal, match=reason):
        rig.do(verb, **keys)


def test_rules_change_between_rounds_and_those_that_are_spent_say_why_not(rig):
    rig.capetown()
    refused(rig, "reveal it first", "change_rules", rules={"rounds": 5})
    rig.do("reveal")
    refused(rig, "“Head start” cannot change.*score", "change_rules", rules={"head_start": 2})
    refused(rig, "events have been drawn", "change_rules", rules={"first_event": "good"})
    view = rig.do("change_rules", rules={"show_history": True, "patrol_cards": 3})
    assert view.announcement.text.endswith("Show who stood: on. Everyone gains 1 Patrol card.")
    assert (len(view.history), {hand.patrols for hand in rig.state.hands}) == (1, {3})


def test_more_rounds_take_the_spare_events_for_as_long_as_they_last(rig):
    rig.capetown(rules={"rounds": 1})
    events = [rig.do("reveal").event]
    refused(rig, "run out after round 9", "change_rules", rules={"rounds": 10})
    rig.do("change_rules", rules={"rounds": 9})
    for _ in range(8):
        rig.do("start_round")
        events.append(rig.do("reveal").event)
    assert [event.nature for event in events] == ["evil", "good"] * 4 + ["evil"]
    assert len({event.title for event in events}) == 9
    refused(rig, "round 9 already", "change_rules", rules={"rounds": 8})


def test_no_round_follows_the_last_unless_the_table_adds_one(rig):
    rig.capetown()
    assert rig.do("last_round").last_round
    rig.do("reveal")
    refused(rig, "That was the last round", "start_round")
    assert rig.table.snapshot.match.house_rules["rounds"] == 9
    assert not rig.do("change_rules", rules={"rounds": 2}).last_round
    assert rig.do("start_round").round == 2


def test_a_played_card_that_is_given_back_scans_once_more(rig):
    card = {"player": "Ada", "card": "patrol", "code": "a printed card"}
    rig.capetown(rules={"patrol_cards": 1})
    rig.do("hand_in", **card)
    rig.do("reveal")
    rig.do("give", player="Ada", card="patrol")
    rig.do("start_round")
    rig.do("hand_in", **card)
    rig.do("reveal")
    rig.do("start_round")
    refused(rig, "already been played", "hand_in", **card)
    assert rig.do("end").findings.worlds[-1] == 720


def test_taking_a_card_that_a_player_lacks_tells_nobody_so(rig):
    rig.capetown(rules={"action_cards": 1})
    rig.do("hand_in", player="Ada", card="action")
    rig.do("reveal")
    told = [rig.do("take", player=p, card="action").announcement.text for p in ("Ada", "Bo")]
    assert told[0].replace("Ada", "Bo") == told[1]
    assert [hand.actions for hand in rig.state.hands[:3]] == [0, 0, 1]
