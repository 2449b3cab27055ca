"""Panlids, changed at the table."""

from tests.support.panlids import Panlids, logged, unlogged


def holdings(game, name):
    player = game.player(name)
    return player.tokens, player.attacks, player.defences


def test_a_changed_rule_holds_from_the_very_next_duel():
    game = unlogged().kill("Ada", "Bo").do("change_rules", rules={"loot": True, "cap": True})
    assert game.view.announcement.text == "Capped stakes: on. Loot: on."
    game.do("choose", "Ada", next="Ada")
    assert game.view.announcement is None
    game.refused("capped", "attack", "Ada", target="Cy", card="machete", tokens=11)
    assert holdings(game.kill("Ada", "Cy"), "Ada") == (30, 2, 2)


def test_a_rule_that_cannot_change_is_refused_with_the_reason():
    game = unlogged()
    game.refused("“Tokens” cannot change now.*referee", "change_rules", rules={"tokens": 5})
    game.refused("did you mean “loot”", "change_rules", rules={"lot": True})
    game.refused("the rules already", "change_rules", rules={"tokens": 10})
    game.do("change_rules", rules={"tokens": 10, "draw": True}).attack("Ada", "Bo")
    game.refused("between duels", "change_rules", rules={"cap": True})


def test_in_setup_the_shares_can_change_until_a_hand_is_logged():
    game = Panlids().do("change_rules", rules={"tokens": 3, "defence_cards": 1})
    assert holdings(game, "Di") == (3, 2, 1)
    Panlids().deal().refused("forget them first", "change_rules", rules={"attack_cards": 3})


def test_a_stalemate_ends_when_weapons_can_be_drawn_and_returns_when_they_cannot():
    game = unlogged(attack_cards=1)
    for player in ("Bo", "Cy", "Di"):
        game.do("take", player, attacks=1)
    game.attack("Ada", "Cy").do("defend", "Cy", card="pan_lid")
    assert game.view.stalemate
    game.do("change_rules", rules={"draw": True})
    assert (game.view.phase, game.view.turn) == ("choose", "Cy")
    assert game.do("change_rules", rules={"draw": False}).view.stalemate
    assert game.do("give", "Di", attacks=1).view.moves.picks == ("Di",)


def test_an_attacker_who_gives_everything_away_picks_another():
    game = unlogged().do("pay", "Ada", to="Bo", tokens=10)
    assert game.view.announcement.text == "Ada hands Bo 10 tokens."
    assert (game.view.phase, game.view.moves.picks) == ("choose", ("Bo", "Cy", "Di"))


def test_a_loan_in_the_middle_of_a_duel_saves_a_life():
    game = unlogged().do("give", "Ada", tokens=5).attack("Ada", "Bo", tokens=15)
    assert game.view.moves.defence is None
    game.do("pay", "Cy", to="Bo", tokens=5).do("defend", "Bo", card="pan_lid")
    assert [player.tokens for player in game.view.players] == [0, 30, 5, 10]


def test_cards_move_face_down_so_a_logged_hand_is_then_believed():
    game = logged().do("give", "Bo", defences=1).do("take", "Ada", attacks=1, tokens=2)
    assert game.view.announcement.text == "The referee takes 2 tokens and 1 weapon from Ada."
    game.attack("Ada", "Bo").do("defend", "Bo", card="pan_lid")
    assert (holdings(game, "Ada"), holdings(game, "Bo")) == ((7, 0, 2), (11, 2, 2))
    game.attack("Cy", "Bo").refused("has no pan lid", "defend", "Bo", card="pan_lid")


def test_nothing_moves_that_is_not_there():
    game = unlogged().kill("Ada", "Di")
    game.refused("does not have 3 weapons", "take", "Bo", attacks=3)
    game.refused("having only 10", "pay", "Bo", to="Cy", tokens=11)
    game.refused("at least 1", "pay", "Bo", to="Cy", tokens=-1)
    game.refused("themself", "pay", "Bo", to="bo", tokens=1)
    game.refused("Di is dead", "pay", "Bo", to="Di", tokens=1)
    game.refused("below 0", "give", "Bo", tokens=2, attacks=-1)
    game.refused("at least 1", "give", "Bo")
    game.refused("give fewer", "give", "Bo", tokens=10**9)


def test_the_last_round_is_played_out_and_then_it_is_the_last_call():
    game = unlogged().attack("Ada", "Bo").do("last_round")
    assert (game.view.phase, game.view.last_round) == ("answer", True)
    game.refused("called already", "last_round")
    game.do("die", "Bo").do("give", "Cy", attacks=1).do("resurrect", "Bo")
    assert (game.view.phase, game.view.last_round) == ("last_call", False)
