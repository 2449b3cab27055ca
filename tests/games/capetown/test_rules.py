"""Seats: Ada, Cy and Ed are heroes; Bo, Di and Flo are villains. Round 1's event is evil."""

import pytest

from narrator.engine.errors import Refusal
from tests.support.rig import HEROES, PLAYERS, VILLAINS

ADA, CY, ED = HEROES[:3]
BO, DI, FLO = VILLAINS[:3]


def refused(rig, why, verb, **keys):
    before = rig.table.snapshot
    with pytest.raises(Refusal, match=why):
        rig.do(verb, **keys)
    assert rig.table.snapshot is before


def play(rig, **cards):
    if rig.view.phase != "round":
        rig.do("start_round")
    for player, card in cards.items():
        rig.do("hand_in", player=player, card=card)
    return rig.do("reveal")


def score(view):
    return view.score.good, view.score.evil


def cards_left(rig, player):
    seat = rig.table.snapshot.private().seats[PLAYERS.index(player)]
    return seat.actions, seat.patrols


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ({"players": ["A", "B", "C"]}, "4 to 16 players, not 3"),
        ({"players": list("ABCDEFGHIJKLMNOPQ")}, "4 to 16 players, not 17"),
        ({"players": ["A", "B", " ", "D"]}, "player 3 is blank"),
        ({"players": ["A", "B", "\u200b", "D"]}, "player 3 is blank"),
        ({"players": ["A", "B\nB", "C", "D"]}, "line break"),
        ({"players": ["A", "B", "C", "D" * 41]}, "at most 40 letters"),
        ({"players": ["Zoë", "B", "C", " ZOE\u0308"]}, "Player 1 and player 4 are both called"),
        ({"rules": {"round": 3}}, "no house rule called “round” .did you mean “rounds”"),
        ({"rules": {"rounds": 0}}, "“rounds” must be at least 1"),
        ({"rules": {"rounds": True}}, "“rounds” must be a whole number"),
        ({"rules": {"first_event": "odd"}}, "“first_event” cannot be “odd”"),
        ({"cast": [{"name": "X", "team": "good"}]}, "1 identities for 6 players"),
        ({"cast": [{"name": "X", "team": "good"}] * 6}, "both called “X”"),
        ({"format": 2}, "format 2"),
        ({"game": "chess"}, "no game called “chess”"),
        ({"pack": "Nowhere"}, "no pack called “Nowhere”"),
    ],
)
def test_a_new_game_is_refused_with_its_cause(rig, keys, why):
    refused(rig, why, "new_game", **{"game": "capetown", "players": PLAYERS, **keys})


def test_names_match_loosely_and_show_as_first_typed(rig):
    rig.capetown([" Zoë ", "Straße", "Cy", "Di"])
    rig.do("stand", player="zoe\u0308")
    assert rig.do("stand", player="STRASSE").standing == ("Zoë", "Straße")


@pytest.mark.parametrize("first", ["good", "evil"])
def test_events_alternate_and_never_repeat(rig, first):
    events = [rig.capetown(rules={"rounds": 40, "first_event": first}).event]
    for _ in range(39):
        rig.do("reveal")
        events.append(rig.do("start_round").event)
    assert [event.nature == first for event in events] == [True, False] * 20
    assert len({event.title for event in events}) == 40
    rig.do("reveal")
    refused(rig, "last round", "start_round")


def test_the_seed_picks_the_events(rig):
    titles = [rig.capetown(seed=seed).event.title for seed in (*range(8), 0)]
    assert titles[0] == titles[-1]
    assert len(set(titles)) > 2


def test_teams_may_differ_by_one_at_most(rig):
    rig.do("new_game", game="capetown", players=PLAYERS)
    rig.do("deal_all", identities=[*HEROES[:4], BO, DI])
    refused(rig, "4 good to 2 evil", "start_round")
    rig.do("deal", player="Ada", identity=FLO)
    assert rig.do("start_round").round == 1
    refused(rig, "only before the first event", "deal", player="Ada", identity=ADA)


@pytest.mark.parametrize(("seats", "opening"), [(5, (0, 2)), (6, (0, 0))])
def test_the_smaller_team_gets_the_head_start(rig, seats, opening):
    assert score(rig.capetown(PLAYERS[:seats], rules={"head_start": 2})) == opening
    assert score(rig.do("undo")) == (0, 0)


def test_the_cast_is_alphabetical_and_public_from_round_one(rig):
    assert [member.name for member in rig.capetown().cast] == sorted([ADA, BO, CY, DI, ED, FLO])
    assert rig.do("undo").cast == ()


@pytest.mark.parametrize(
    ("cards", "winner"),
    [
        ({"Ada": "action", "Cy": "action", "Bo": "action"}, "good"),
        ({"Ada": "action", "Bo": "patrol", "Di": "patrol"}, "good"),
        ({"Ada": "action", "Bo": "action"}, "evil"),
        ({"Ada": "patrol"}, "evil"),
        ({}, "evil"),
    ],
)
def test_more_actions_win_and_a_tie_goes_to_the_event(rig, cards, winner):
    rig.capetown()
    view = play(rig, **cards)
    assert (view.round_winner, getattr(view.score, winner)) == (winner, 1)


def test_cards_handed_in_are_gone_for_good(rig):
    rig.capetown(rules={"action_cards": 1, "patrol_cards": 1})
    play(rig, Ada="action")
    rig.do("start_round")
    refused(rig, "no Action cards left", "hand_in", player="Ada", card="action")
    play(rig, Ada="patrol")
    assert rig.do("accuse", accuser="Ada", accused="Bo", identity=BO).players[1].out
    rig.do("start_round")
    refused(rig, "no cards left", "stand", player="Ada")


def test_sitting_gives_the_card_back(rig):
    rig.capetown()
    rig.do("hand_in", player="Ada", card="action", code="7")
    assert rig.do("sit", player="Ada").standing == ()
    refused(rig, "not standing", "sit", player="Ada")
    rig.do("hand_in", player="Ada", card="action", code="7")
    rig.do("reveal")
    assert cards_left(rig, "Ada") == (2, 2)


def test_a_code_counts_once_and_outranks_the_count(rig):
    rig.capetown(rules={"action_cards": 1})
    rig.do("hand_in", player="Ada", card="action", code="1")
    refused(rig, "already been played", "hand_in", player="Bo", card="action", code="1")
    rig.do("reveal")
    rig.do("start_round")
    refused(rig, "already been played", "hand_in", player="Ada", card="action", code="1")
    rig.do("hand_in", player="Ada", card="action", code="2")
    assert rig.do("reveal").revealed == (ADA,)
    assert cards_left(rig, "Ada") == (0, 2)


def test_actions_replace_the_log_and_the_others_standing_patrolled(rig):
    rig.capetown()
    rig.do("hand_in", player="Ada", card="action")
    rig.do("stand", player="Bo")
    refused(rig, "not logged as standing", "reveal", actions=[CY])
    view = rig.do("reveal", actions=[BO.upper()])
    assert (view.standing, view.revealed) == (("Ada", "Bo"), (BO,))
    assert (cards_left(rig, "Ada"), cards_left(rig, "Bo")) == ((3, 1), (2, 2))


def test_actions_with_nobody_logged_show_nobody_standing(rig):
    rig.capetown()
    view = rig.do("reveal", actions=[CY, ADA])
    assert (view.standing, view.revealed) == ((), tuple(sorted([ADA, CY])))
    assert cards_left(rig, "Ada") == (2, 2)
    assert rig.do("finish").history[0].standing == ()


def test_actions_must_be_possible(rig):
    rig.capetown(rules={"action_cards": 1, "patrol_cards": 0})
    rig.do("reveal", actions=[ADA])
    rig.do("accuse", accuser="Ada", accused="Bo", identity=BO)
    rig.do("start_round")
    refused(rig, "named twice", "reveal", actions=[CY, CY])
    refused(rig, "not in this game", "reveal", actions=[HEROES[5]])
    refused(rig, "unmasked", "reveal", actions=[BO])
    refused(rig, "no Action cards left", "reveal", actions=[ADA])
    rig.do("stand", player="Cy")
    refused(rig, "no Patrol cards left", "reveal", actions=[])


@pytest.mark.parametrize(
    ("keys", "standing", "revealed"), [({}, ("Ada",), (ADA,)), ({"actions": [DI]}, (), (DI,))]
)
def test_reveal_anyway_gets_past_a_wrong_log(rig, keys, standing, revealed):
    rig.capetown()
    rig.do("hand_in", player="Ada", card="action")
    rig.do("stand", player="Bo")
    refused(rig, "No card is logged for Bo", "reveal")
    view = rig.do("reveal", anyway=True, **keys)
    assert (view.standing, view.revealed) == (standing, revealed)


def test_a_right_accusation_unmasks_and_costs_that_team(rig):
    rig.capetown()
    rig.do("reveal")
    view = rig.do("accuse", accuser="Ada", accused="Cy", identity=CY)
    cy = view.players[2]
    assert (cy.out, cy.identity, cy.team, score(view)) == (True, CY, "good", (-1, 1))
    refused(rig, "is out", "accuse", accuser="Cy", accused="Bo", identity=BO)
    refused(rig, "is out", "accuse", accuser="Bo", accused="Cy", identity=ADA)
    refused(rig, "already been unmasked", "accuse", accuser="Bo", accused="Ed", identity=CY)
    refused(rig, "not in this game", "accuse", accuser="Bo", accused="Ed", identity=HEROES[5])


@pytest.mark.parametrize("identity", [DI, ADA], ids=["another's", "their own"])
def test_a_wrong_accusation_exposes_the_accusers_team_alone(rig, identity):
    rig.capetown()
    rig.do("reveal")
    view = rig.do("accuse", accuser="Ada", accused="Bo", identity=identity)
    ada = view.players[0]
    assert (ada.out, ada.identity, ada.team, score(view)) == (False, None, "good", (-1, 1))
    assert view.players[1].team is None


def test_accusations_are_limited_for_each_accuser_and_round(rig):
    rig.capetown(rules={"accusations_per_round": 1})
    for _ in range(2):
        play(rig)
        rig.do("accuse", accuser="Ada", accused="Bo", identity=DI)
        refused(rig, "no accusations left", "accuse", accuser="Ada", accused="Bo", identity=BO)
        assert len(rig.do("accuse", accuser="Cy", accused="Bo", identity=DI).accusations) == 2


def test_play_goes_on_with_a_whole_team_out(rig):
    rig.capetown()
    rig.do("reveal")
    for player, identity in (("Bo", BO), ("Di", DI), ("Flo", FLO)):
        rig.do("accuse", accuser="Ada", accused=player, identity=identity)
    assert score(play(rig, Ada="action")) == (1, -2)


def test_the_game_is_over_only_at_finish_which_unmasks_everyone(rig):
    rig.capetown(rules={"rounds": 1})
    refused(rig, "reveal it first", "finish")
    assert rig.do("reveal").winner is None
    rig.do("accuse", accuser="Bo", accused="Ada", identity=CY)
    view = rig.do("finish")
    assert view.winner == "draw"
    assert [player.identity for player in view.players] == [ADA, BO, CY, DI, ED, FLO]


@pytest.mark.parametrize(("shown", "recalled"), [(False, []), (True, [("Ada",)])])
def test_earlier_rounds_are_recalled_only_by_house_rule(rig, shown, recalled):
    rig.capetown(rules={"show_history": shown})
    play(rig, Ada="patrol")
    view = rig.do("start_round")
    assert [chapter.standing for chapter in view.history] == recalled
    assert view.house_rules == (("Show who stood",) if shown else ())


def test_a_newcomer_takes_over_the_hand(rig):
    rig.capetown()
    refused(rig, "both called", "rename", player="Ada", to="bo")
    rig.do("rename", player="Ada", to="Zed")
    assert play(rig, Zed="action").revealed == (ADA,)


def test_a_player_leaves_while_standing_at_no_cost_and_keeps_the_secret(rig):
    cast = rig.capetown().cast
    rig.do("hand_in", player="Ada", card="action")
    view = rig.do("leave", player="Ada")
    ada = view.players[0]
    assert (ada.out, ada.identity, ada.team) == (True, None, None)
    assert (view.standing, view.cast, score(view)) == ((), cast, (0, 0))
    refused(rig, "has left", "stand", player="Ada")
    assert rig.do("reveal").revealed == ()
    assert not rig.do("accuse", accuser="Bo", accused="Cy", identity=ADA).accusations[0].right


def test_a_player_who_leaves_in_setup_needs_no_hand(rig):
    rig.do("new_game", game="capetown", players=PLAYERS[:5])
    rig.do("leave", player="Bo")
    refused(rig, "needs 4 players", "leave", player="Cy")
    rig.do("deal_all", identities=[ADA, BO, CY, DI])
    assert len(rig.do("start_round").cast) == 4


def test_a_swapped_event_keeps_its_nature_and_never_repeats(rig):
    titles = [rig.capetown().event.title] + [rig.do("swap_event").event.title for _ in range(4)]
    assert len(set(titles)) == 5
    refused(rig, "no spare events", "swap_event")
    event = rig.do("swap_event", title=" Geese {winners} ").event
    assert (event.nature, event.title) == ("evil", "Geese {winners}")
    assert "saved the day" in play(rig, Ada="action").story


def test_ending_now_voids_the_open_round_and_keeps_a_corrected_score(rig):
    rig.capetown()
    rig.do("set_score", good=2, evil=-1)
    rig.do("hand_in", player="Bo", card="action")
    view = rig.do("end")
    assert (view.winner, view.standing, view.revealed, score(view)) == ("good", (), (), (2, -1))


def test_an_invented_identity_keeps_its_hand_and_team(rig):
    rig.do("new_game", game="capetown", players=PLAYERS)
    rig.do("deal", player="Ada", identity=BO)
    refused(rig, "both called", "name_identity", identity=BO, name=ADA)
    rig.do("name_identity", identity=BO, name="Doctor Doodle")
    role = rig.table.snapshot.private().seats[0].role
    assert (role.name, role.team, role.letter) == ("Doctor Doodle", "evil", "B")


def test_a_practice_is_one_round_and_needs_no_dealing(rig):
    rig.do("new_game", game="capetown", players=PLAYERS, practice=True)
    assert play(rig, Bo="action").revealed == (BO,)
    refused(rig, "last round", "start_round")
    assert rig.table.record()[0]["rules"]["rounds"] == 9


def test_clearing_the_hands_lets_the_deal_begin_again(rig):
    rig.capetown()
    rig.do("undo")
    assert rig.do("clear_hands").ready == ()


def test_the_narrator_is_warned_of_a_deal_that_players_could_guess(rig):
    def warning(identities):
        rig.do("new_game", game="capetown", players=PLAYERS[:4])
        rig.do("deal_all", identities=identities)
        return rig.table.snapshot.private().warning

    assert "print order" in warning([ADA, BO, CY, DI])
    assert warning([BO, ADA, CY, DI]) is None
    rig.do("start_round")
    assert "last game" in warning([BO, ADA, CY, DI])
