from narrator.games.panlids.rules.public import Stakes, Target
from tests.support.panlids import HANDS, Panlids, last_call, logged, unlogged

FIVE = (*HANDS, "Ed")


def test_draw_gives_a_weaponless_attacker_a_card_that_is_believed():
    game = logged(draw=True).kill("Ada", "Bo").kill("Ada", "Di", "shotgun")
    game.do("choose", "Ada", next="Ada")
    assert (game.player("Ada").attacks, game.view.last.cards_taken) == (1, 1)
    assert game.attack("Ada", "Cy", "shotgun").player("Ada").attacks == 0


def test_draw_gives_nothing_to_an_armed_attacker_or_for_a_counter():
    game = logged(draw=True).kill("Ada", "Bo").kill("Ada", "Di", "shotgun").attack("Cy", "Ada")
    assert game.player("Cy").attacks == 1
    game.refused("no attack cards", "counter", "Ada", card="machete", tokens=2)


def test_cap_holds_an_attack_to_what_the_target_has():
    game = logged(cap=True).kill("Ada", "Bo").do("choose", "Ada", next="Ada")
    assert game.view.moves.targets == (Target("Cy", 10), Target("Di", 10))
    game.refused("at most 10", "attack", "Ada", target="Cy", card="shotgun", tokens=11)


def test_cap_holds_a_counters_extra_to_what_the_attacker_has_left():
    game = logged(cap=True).kill("Ada", "Bo").attack("Cy", "Ada", tokens=6)
    assert game.view.moves.counter == Stakes(7, 10)
    game.refused("at most 10", "counter", "Ada", card="shotgun", tokens=11)


def test_cap_leaves_no_counter_to_an_attacker_who_staked_everything():
    game = logged(cap=True).kill("Ada", "Bo").attack("Cy", "Ada", tokens=10)
    game.refused("defend or die", "counter", "Ada", card="shotgun", tokens=11)


def test_cap_lets_one_token_be_staked_against_a_player_with_none():
    game = logged(cap=True).attack("Ada", "Cy", tokens=10).do("defend", "Cy", card="pan_lid")
    game.do("choose", "Cy", next="Cy")
    game.refused("at most 1", "attack", "Cy", target="Ada", card="machete", tokens=2)
    assert game.attack("Cy", "Ada").view.owed == 1


def test_loot_gives_the_killer_the_victims_very_weapons():
    game = logged(loot=True).kill("Ada", "Cy")
    assert (game.player("Ada").attacks, game.player("Cy").attacks) == (3, 0)
    assert (game.player("Ada").defences, game.view.last.cards_taken) == (2, 2)
    game.kill("Ada", "Di", "machete")
    assert game.state.seats[0].cards.count("machete") == 2


def test_a_late_rise_waits_for_the_last_call():
    game = logged(late_rise=True).kill("Ada", "Bo")
    assert game.view.moves.risers == ()
    game.refused("last call", "resurrect", "Bo")
    assert last_call(logged(late_rise=True)).do("resurrect", "Bo").view.risen


def test_a_second_wind_returns_the_holders_own_played_defences():
    game = logged(second_wind=True).attack("Ada", "Bo", "shotgun").do("defend", "Bo", card="vest")
    game.attack("Cy", "Di").do("defend", "Di", card="pan_lid").kill("Ada", "Bo")
    assert game.do("resurrect", "Bo").player("Bo").defences == 2
    assert game.state.seats[1].cards.count("vest") == 2


def test_a_parley_is_shown_and_holds_nobody_up():
    game = logged(parley_seconds=30).kill("Ada", "Bo")
    assert game.view.house_rules == ("Seconds to parley: 30",)
    assert game.do("choose", "Ada", next="Cy").view.turn == "Cy"


def test_a_new_name_reaches_the_duel_under_way():
    view = logged().attack("Ada", "Bo").do("rename", "Bo", to="Bea").view
    assert (view.turn, view.duel[0].other) == ("Bea", "Bea")


def test_leaving_in_setup_keeps_four_players_and_drops_the_hand():
    Panlids().refused("needs 4", "leave", "Ada")
    game = Panlids(FIVE).deal({**HANDS, "Ed": HANDS["Bo"]}).do("leave", "Ed")
    game.refused("has left", "start", "Ed")
    assert game.do("start", "Ada").view.left == ("Ed",)


def test_a_duellist_who_leaves_calls_the_duel_off():
    game = logged().attack("Ada", "Di", tokens=2).do("counter", "Di", card="shotgun", tokens=5)
    view = game.do("leave", "Di").view
    assert (view.phase, view.turn, view.pot, view.duel) == ("choose", "Ada", 0, ())
    assert sorted(game.state.seats[0].cards) == sorted(HANDS["Ada"])
    assert (game.player("Ada").tokens, game.player("Ada").attacks) == (10, 2)


def test_a_bystander_who_leaves_does_not_disturb_a_duel():
    view = logged().attack("Ada", "Di", tokens=2).do("leave", "Cy").view
    assert (view.phase, view.turn, view.owed) == ("answer", "Di", 2)


def test_when_the_player_on_turn_leaves_their_neighbour_picks():
    view = logged().do("leave", "Ada").view
    assert (view.phase, view.turn) == ("choose", "Bo")


def test_leaving_an_attacker_with_no_target_is_the_last_call():
    assert logged().do("leave", "Bo").do("leave", "Cy").do("leave", "Di").view.phase == "last_call"


def test_a_holder_who_leaves_keeps_the_secret_and_cannot_rise():
    game = logged().do("leave", "Bo")
    assert (game.view.phase, game.view.holder, game.view.moves.risers) == ("attack", None, ())
    game.refused("has left", "resurrect", "Bo")
    assert game.do("end").view.winner == "others"


def test_a_risen_holder_who_leaves_brings_the_last_call():
    game = logged().kill("Ada", "Bo").do("resurrect", "Bo").attack("Cy", "Di").do("leave", "Bo")
    assert (game.view.phase, game.player("Cy").tokens) == ("last_call", 10)


def test_an_early_end_drops_the_duel_under_way():
    game = logged().attack("Ada", "Bo", tokens=5).do("end")
    assert (game.view.winner, game.view.pot, game.player("Ada").tokens) == ("holder", 0, 10)


def test_after_an_early_end_an_unknown_holder_can_be_named_once():
    game = unlogged().kill("Ada", "Bo").do("end")
    assert (game.view.phase, game.view.winner) == ("over", None)
    assert game.do("finish", holder="Bo").view.winner == "others"
    game.refused("is over", "finish", holder="Ada")
