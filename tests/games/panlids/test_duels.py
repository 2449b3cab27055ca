import pytest

from narrator.engine.errors import Refusal
from narrator.games.panlids.rules.public import Moves, Play, Stakes, Target
from tests.support.panlids import HANDS, Panlids, last_call, logged, unlogged


@pytest.mark.parametrize(
    "rules",
    [{"tokens": 0}, {"attack_cards": 0}, {"defence_cards": -1}, {"draw": 1}, {"lot": True}],
)
def test_an_impossible_rule_is_refused_by_name(rules):
    with pytest.raises(Refusal, match=next(iter(rules))):
        Panlids(**rules)


@pytest.mark.parametrize("count", [3, 13])
def test_a_table_seats_four_to_twelve(count):
    with pytest.raises(Refusal, match="4 to 12"):
        Panlids([f"P{number}" for number in range(count)])


@pytest.mark.parametrize(
    "cards",
    [
        ["machete", "machete", "machete", "vest", "nothing"],
        ["machete", "machete", "vest", "vest"],
        ["machete", "machete", "vest", "vest", "nothing", "resurrection"],
    ],
)
def test_a_hand_has_the_rules_numbers_of_cards(cards):
    Panlids().refused("2 weapons, 2 defences and 1 surprise", "deal", "Ada", cards=cards)


def test_hands_are_logged_for_all_or_for_none():
    game = Panlids().deal({"Bo": HANDS["Bo"]})
    assert game.view.ready == ("Bo",)
    game.refused("Ada, Cy and Di", "start", "Ada")
    assert game.do("clear_hands").do("start", "Di").view.turn == "Di"


def test_logged_hands_hold_exactly_one_resurrection():
    game = Panlids().deal({**HANDS, "Ada": HANDS["Bo"]})
    game.refused("not 2", "start", "Ada")
    game.deal({"Ada": HANDS["Ada"], "Bo": HANDS["Ada"]}).refused("not 0", "start", "Ada")


@pytest.mark.parametrize(
    ("player", "keys", "reason"),
    [
        ("Bo", {"target": "Cy"}, "Ada’s turn"),
        ("Ada", {"target": "Ada"}, "themself"),
        ("Ada", {"target": "Zed"}, "Nobody at this table"),
        ("Ada", {"tokens": 0}, "at least 1"),
        ("Ada", {"tokens": 11}, "only 10"),
        ("Ada", {"card": "vest"}, "not a weapon"),
    ],
)
def test_an_illegal_attack_is_refused_with_the_reason(player, keys, reason):
    logged().refused(
        reason, "attack", player, **{"target": "Bo", "card": "machete", "tokens": 1, **keys}
    )


def test_a_defender_takes_all_the_tokens_staked_and_picks_next():
    game = logged().attack("Ada", "Cy", "machete", 4).do("defend", "Cy", card="pan_lid")
    assert [player.tokens for player in game.view.players] == [6, 10, 14, 10]
    assert (game.view.phase, game.view.turn, game.view.pot) == ("choose", "Cy", 0)
    assert game.view.last == Play("defend", "Cy", "Ada", "pan_lid", 4, 8, 0)


def test_only_the_matching_card_defends():
    game = logged().attack("Ada", "Bo", "machete")
    game.refused("does not stop a machete", "defend", "Bo", card="vest")
    game.refused("has no pan lid", "defend", "Bo", card="pan_lid")


def test_a_counter_swaps_the_roles_and_only_the_extra_is_owed():
    game = logged().attack("Ada", "Di", "machete", 2)
    game.refused("more than the 2 owed", "counter", "Di", card="shotgun", tokens=2)
    view = game.do("counter", "Di", card="shotgun", tokens=5).view
    assert (view.turn, view.pot, view.owed, view.weapon) == ("Ada", 7, 3, "shotgun")
    view = game.do("counter", "Ada", card="shotgun", tokens=4).view
    assert (view.turn, view.pot, view.owed) == ("Di", 11, 1)
    assert [play.kind for play in view.duel] == ["attack", "counter", "counter"]


def test_with_fewer_tokens_than_are_owed_a_player_can_only_die():
    game = logged().kill("Ada", "Bo").attack("Ada", "Di", "shotgun", 11)
    assert game.view.moves == Moves(risers=("Bo",))
    game.refused("can only die", "defend", "Di", card="vest")
    game.refused("only 10", "counter", "Di", card="shotgun", tokens=12)


def test_the_killer_takes_the_pot_and_all_the_victims_tokens_and_picks_next():
    game = logged().attack("Ada", "Di", tokens=2).do("counter", "Di", card="shotgun", tokens=3)
    game.do("die", "Ada")
    assert [player.tokens for player in game.view.players] == [0, 10, 10, 20]
    assert (game.player("Ada").alive, game.player("Ada").attacks) == (False, 1)
    assert game.view.turn == "Di"


def test_only_the_living_with_a_weapon_and_a_token_can_be_picked():
    game = logged().kill("Ada", "Bo").attack("Ada", "Di", "shotgun").do("defend", "Di", card="vest")
    game.attack("Cy", "Di", tokens=10).do("defend", "Di", card="pan_lid")
    assert game.view.moves.picks == ("Di",)
    game.refused("no attack card", "choose", "Di", next="Ada")
    game.refused("is dead", "choose", "Di", next="Bo")
    game.refused("no token", "choose", "Di", next="Cy")


def test_a_player_with_no_tokens_can_be_attacked_but_the_dead_cannot():
    game = logged().attack("Ada", "Cy", tokens=10).do("defend", "Cy", card="pan_lid")
    game.kill("Cy", "Ada").do("choose", "Cy", next="Cy")
    game.refused("is dead", "attack", "Cy", target="Ada", card="machete", tokens=1)


def test_a_played_card_is_gone_for_good():
    game = logged().kill("Ada", "Bo", "machete").do("choose", "Ada", next="Ada")
    game.refused("has no machete", "attack", "Ada", target="Cy", card="machete", tokens=1)


def test_with_no_hands_logged_any_card_is_believed_but_the_counts_hold():
    game = unlogged(defence_cards=1).attack("Ada", "Bo").do("defend", "Bo", card="pan_lid")
    game.attack("Ada", "Bo").refused("no defence cards", "defend", "Bo", card="pan_lid")
    game.do("counter", "Bo", card="machete", tokens=2)
    game.refused("no attack cards", "counter", "Ada", card="machete", tokens=2)


def test_the_moves_shown_come_from_counts_and_not_from_the_hand():
    game = logged()
    assert game.view.moves.targets == (Target("Bo", 10), Target("Cy", 10), Target("Di", 10))
    assert "pan_lid" not in HANDS["Bo"]
    assert game.attack("Ada", "Bo", "machete", 3).view.moves == Moves((), "pan_lid", Stakes(4, 10))


def test_a_rise_before_the_last_call_changes_neither_phase_nor_turn():
    game = logged(resurrection_tokens=7).kill("Ada", "Bo").attack("Cy", "Di", tokens=2)
    view = game.do("resurrect", "Bo").view
    assert (view.phase, view.turn, view.owed, view.holder) == ("answer", "Di", 2, "Bo")
    assert (game.player("Bo").tokens, game.player("Bo").attacks) == (7, 2)


def test_only_the_dead_holder_can_rise():
    game = logged().kill("Ada", "Cy")
    game.refused("is alive", "resurrect", "Bo")
    game.refused("does not hold", "resurrect", "Cy")


def test_the_risen_holders_second_death_is_the_last_call_at_once():
    game = logged().kill("Ada", "Bo").do("resurrect", "Bo").kill("Cy", "Bo")
    assert (game.view.phase, game.view.stalemate) == ("last_call", False)
    game.refused("only once", "resurrect", "Bo")
    assert game.do("finish").view.winner == "others"


def test_the_game_never_ends_by_itself():
    game = last_call(logged())
    assert (game.view.phase, game.view.holder, game.view.winner) == ("last_call", None, None)
    assert game.view.moves.risers == ("Ada", "Bo", "Di")
    view = game.do("finish", holder="Cy").view
    assert (view.holder, view.winner, len(view.history)) == ("Bo", "others", 9)


def test_a_holder_who_rises_at_the_last_call_picks_next():
    view = last_call(logged()).do("resurrect", "Bo").view
    assert (view.phase, view.turn) == ("choose", "Bo")


def test_a_rise_with_nobody_able_to_attack_leaves_the_last_call_open():
    game = last_call(logged(resurrection_tokens=0)).do("resurrect", "Bo")
    assert (game.view.phase, game.view.stalemate) == ("last_call", True)
    assert game.do("finish").view.winner == "holder"


def test_with_no_hands_logged_the_first_to_rise_is_believed():
    game = last_call(unlogged()).do("resurrect", "Di")
    assert game.view.holder == "Di"
    game.refused("only once", "resurrect", "Bo")


def test_with_no_hands_logged_and_no_rise_the_finish_names_the_holder():
    game = last_call(unlogged())
    game.refused("name them", "finish")
    view = game.do("finish", holder=" cy ").view
    assert (view.holder, view.winner) == ("Cy", "holder")


def test_each_phase_says_what_it_is_waiting_for():
    Panlids().refused("not begun", "die", "Ada")
    logged().refused("Ada must attack", "finish")
    logged().refused("has begun", "deal", "Ada", cards=HANDS["Ada"])
    logged().attack("Ada", "Bo").refused("Bo must answer", "choose", "Bo", next="Bo")
    last_call(logged()).do("finish").refused("is over", "resurrect", "Bo")


def test_a_command_meant_for_an_earlier_play_is_refused(rig):
    rig.do("new_game", game="panlids", players=list(HANDS))
    rig.do("start", player="Ada")
    rig.do("attack", player="Ada", target="Bo", card="machete", tokens=1)
    then = {"round": rig.view.round, "phase": "answer"}
    rig.do("counter", player="Bo", card="machete", tokens=2)
    rig.do("counter", player="Ada", card="machete", tokens=2)
    with pytest.raises(Refusal, match="moved on"):
        rig.do("die", player="Bo", expect=then)
