from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from narrator.engine.commands import Leave
from narrator.engine.game import put
from narrator.engine.installed import GAMES
from narrator.games.capetown.rules.commands import Accuse, HandIn
from narrator.games.panlids.rules.commands import Start
from narrator.lab.bots import Lineup, Result, bots_of, next_command
from tests.support.panlids import last_call, logged, opening
from tests.support.rig import HEROES, PLAYERS, VILLAINS

CAPETOWN, PANLIDS = GAMES["capetown"], GAMES["panlids"]


def states(game, state, seed):
    rng, state = Random(seed), replace(state, seed=seed)
    while command := next_command(game, state, rng):
        yield (state := game.apply(state, command))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_bots_play_every_size_of_table_to_the_end(game):
    for count in game.seats:
        *_, last = states(game, opening(game, map(str, range(count))), count)
        assert game.public(last).winner in bots_of(game.name).winners


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_bots_play_on_when_someone_leaves_at_any_moment(game):
    for seed, state in enumerate(list(states(game, opening(game, PLAYERS), 1))[:-1]):
        state = game.apply(state, Leave(PLAYERS[seed % len(PLAYERS)]))
        *_, last = states(game, state, seed)
        assert last.phase == "over"


@pytest.mark.parametrize("game", [CAPETOWN, PANLIDS])
def test_bots_deal_again_when_leavers_spoil_the_deal(game):
    dealt = list(states(game, opening(game, PLAYERS), 1))[len(PLAYERS) - 1]
    for one, other in combinations(PLAYERS, 2):
        *_, last = states(game, game.apply(game.apply(dealt, Leave(one)), Leave(other)), 1)
        assert last.phase == "over"


def test_bots_finish_a_game_that_a_person_started_with_no_hands():
    for seed in range(20):
        state = PANLIDS.apply(opening(PANLIDS, PLAYERS), Start("Ada"))
        *_, last = states(PANLIDS, state, seed)
        assert PANLIDS.public(last).winner


def test_bots_finish_a_deal_that_a_person_began(rig):
    rig.do("new_game", game="capetown", players=list(PLAYERS))
    rig.do("deal", player="Cy", identity=HEROES[-1])
    *_, last = states(CAPETOWN, rig.state, 0)
    assert CAPETOWN.public(last).players[2].identity == HEROES[-1]


@pytest.mark.parametrize("style", bots_of("panlids").styles)
def test_a_panlids_bot_plays_the_same_whatever_the_others_hold(style):
    moves, lineup = bots_of("panlids").moves, Lineup((style,) * 6, "last-call")
    for seed in range(5):
        game = states(PANLIDS, opening(PANLIDS, PLAYERS, draw=True, cap=True), seed)
        turns = [state for state in game if state.turn is not None]
        assert turns
        for state in turns:
            blank = tuple(replace(seat, cards=()) for seat in state.seats)
            seats = put(blank, state.turn, state.seats[state.turn])
            blind = replace(state, seats=seats, holder=state.holder if state.risen else None)
            assert moves(blind, lineup, Random(1)) == moves(state, lineup, Random(1))


@pytest.mark.parametrize("style", bots_of("capetown").styles)
def test_a_capetown_bot_plays_the_same_whatever_the_others_hold(style):
    def adas(state):
        commands = bots_of("capetown").moves(state, Lineup((style,) * 6), Random(1))
        plays = (command for command in commands if isinstance(command, HandIn | Accuse))
        return [play for play in plays if (getattr(play, "player", "") or play.accuser) == "Ada"]

    for seed in range(5):
        game = list(states(CAPETOWN, opening(CAPETOWN, PLAYERS), seed))
        turns = [state for state in game if state.phase in ("round", "revealed")]
        assert any(map(adas, turns))
        for state in turns:
            swapped = replace(state, hands=(state.hands[0], *state.hands[:0:-1]))
            assert adas(swapped) == adas(state)


def test_a_forgetful_bot_misses_what_a_sharp_one_recalls(rig):
    rig.capetown()
    rig.do("hand_in", player="Bo", card="action")
    for _ in range(2):
        rig.do("reveal")
        rig.do("start_round")
    rig.do("reveal")
    sharp, forgetful = (
        bots_of("capetown").moves(rig.state, Lineup((style,) * 6), Random(0))[0]
        for style in ("sharp", "forgetful")
    )
    assert sharp == Accuse("Ada", "Bo", VILLAINS[0])
    assert not isinstance(forgetful, Accuse)


@pytest.mark.parametrize(
    ("timing", "rises_after"), [("at-once", 1), ("midway", 2), ("last-call", 3), ("possum", 3)]
)
def test_a_holder_rises_at_their_own_time(timing, rises_after):
    game, rises = logged(), []
    for killer, victim in (("Ada", "Bo"), ("Cy", "Di"), ("Cy", "Ada")):
        state = game.kill(killer, victim).state
        (command,) = bots_of("panlids").moves(state, Lineup(("sharp",) * 4, timing), Random(0))
        rises.append(type(command).__name__ == "Resurrect")
    assert rises.index(True) + 1 == rises_after


def test_dying_is_not_playing_a_card():
    state = last_call(logged()).do("finish").state
    result = bots_of("panlids").result(state)
    assert result == Result("others", stalled=False, length=3, idle=2, seconds=result.seconds)
