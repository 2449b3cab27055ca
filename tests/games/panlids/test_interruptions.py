"""Comings, goings and an early end, and what they do to the table and to the parley clock."""

import random
from contextlib import suppress

from narrator.cli.venue import Venue
from narrator.engine.errors import Refusal
from narrator.games.panlids import GAME
from narrator.lab.bots import next_command
from tests.support.panlids import HANDS, Panlids, logged, unlogged

FIVE = (*HANDS, "Ed")
PARLEY = [
    {"do": "new_game", "game": "panlids", "players": FIVE, "rules": {"parley_seconds": 30}},
    {"do": "start", "player": "Ada"},
    {"do": "attack", "player": "Ada", "target": "Bo", "card": "machete", "tokens": 1},
    {"do": "die", "player": "Bo"},
]


def chores(game):
    return GAME.private(game.state, None).chores


def test_the_table_is_told_what_to_move_after_a_leave_and_a_newcomer():
    game = unlogged().attack("Ada", "Bo", tokens=3).do("leave", "Bo")
    assert chores(game) == (
        "The duel is off: Ada takes back 1 machete, and 3 tokens.",
        "Set Bo’s cards aside, face down.",
        "Take Bo’s 10 tokens out of the game.",
    )
    game.do("rename", "Bo", to="Zed", newcomer=True)
    assert chores(game)[1] == "Give Zed the 10 tokens that left with the seat."
    assert (game.player("Zed").alive, game.player("Zed").tokens) == (True, 10)


def test_one_who_picks_themself_and_draws_is_told_in_a_whole_sentence():
    game = unlogged(draw=True, attack_cards=1).kill("Ada", "Bo").do("choose", "Ada", next="Ada")
    assert GAME.private(game.state, None).told == "Ada keeps the turn, and draws a spare weapon."


def test_the_table_is_told_which_cards_a_second_wind_returns():
    game = logged(second_wind=True).attack("Ada", "Bo", "shotgun").do("defend", "Bo", card="vest")
    game.kill("Cy", "Bo").do("resurrect", "Bo")
    assert chores(game)[-1] == "Second wind: give Bo back 1 vest from the played cards."


def test_a_newcomer_is_not_credited_with_earlier_plays_and_a_dead_seat_stays_dead():
    game = unlogged().kill("Ada", "Bo").do("leave", "Bo")
    game.do("rename", "Bo", to="Zed", newcomer=True).do("end")
    assert [play.player for play in game.view.history] == ["Ada", "Ada", "Bo", "Bo", "Zed"]
    assert not game.player("Zed").alive


def test_a_seat_that_was_empty_at_the_deal_takes_a_newcomer_only_in_setup():
    game = Panlids(FIVE).do("leave", "Ed").do("rename", "Ed", to="Zed", newcomer=True)
    assert game.player("Zed").tokens == 10
    game.do("leave", "Zed").do("start", "Ada")
    game.refused("empty at the deal", "rename", "Zed", to="Ed", newcomer=True)


def test_an_early_last_call_drops_the_duel_and_lets_a_dead_holder_rise_and_win():
    game = logged().kill("Ada", "Bo").attack("Cy", "Di", tokens=4).do("last_call")
    assert (game.player("Cy").tokens, game.view.moves.risers) == (10, ("Bo",))
    assert game.do("resurrect", "Bo").view.phase == "last_call"
    assert game.do("finish").view.winner == "holder"


def test_any_comings_and_goings_leave_a_game_that_can_be_told_and_finished(seeds):
    for seed in seeds(30, long=2000):
        rng, game = random.Random(seed), Panlids(FIVE).do("start", "Ada")
        while game.view.phase != "over":
            player, luck = rng.choice(game.state.players), rng.random()
            with suppress(Refusal):
                if luck < 0.1:
                    game.do("leave", player)
                elif luck < 0.3:
                    game.do("rename", player, to=f"Guest {luck}", newcomer=True)
                elif luck < 0.32:
                    game.do("last_call")
            if luck >= 0.32:
                game.state = GAME.apply(game.state, next_command(GAME, game.state, rng))
            assert GAME.private(game.state, None).told
            assert game.state.turn is None or game.state.seats[game.state.turn].alive


def test_the_parley_clock_runs_on_through_a_leave_and_a_replay(rig):
    def after(seconds):
        rig.stage.skip()
        rig.clock.advance(seconds)
        return rig.stage.show.seconds_left(rig.clock())

    for command in PARLEY:
        rig.table.submit(command)
    assert after(10) == 20
    rig.do("leave", player="Ed")
    assert after(5) == 15
    rig.stage.replay()
    assert after(5) == 10
    rig.do("rename", player="Di", to="Diana")
    assert after(20) == 0

    rig.do("choose", player="Ada", next="Cy")
    rig.do("attack", player="Cy", target="Ada", card="machete", tokens=1)
    rig.do("defend", player="Ada", card="pan_lid")
    assert after(0) == 30


def test_the_parley_clock_outlasts_a_restart(rig, tmp_path):
    def venue():
        return Venue(tmp_path, None, "127.0.0.1", 0, None, clock=rig.clock)

    with venue() as first:
        for command in PARLEY:
            first.table.submit(command)
        first.stage.skip()
        rig.clock.advance(18)
    with venue() as second:
        assert second.stage.show.seconds_left(rig.clock()) == 12
