"""Random play, chosen from the moves that the public view offers."""

from contextlib import suppress

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from narrator.engine.commands import Leave
from narrator.engine.errors import Refusal
from narrator.games.panlids import GAME
from narrator.games.panlids.rules import commands as do
from tests.support.panlids import opening

tables = st.integers(4, 12).map(lambda count: [f"P{seat}" for seat in range(count)])
house_rules = st.fixed_dictionaries(
    {
        "tokens": st.integers(1, 12),
        "attack_cards": st.integers(1, 3),
        "defence_cards": st.integers(0, 3),
        "resurrection_tokens": st.integers(0, 12),
        **dict.fromkeys(("draw", "cap", "loot", "late_rise", "second_wind"), st.booleans()),
    }
)
randoms = st.randoms(use_true_random=True)


def offered(view, rng):
    turn, moves, weapon = view.turn, view.moves, rng.choice(do.WEAPONS)
    if view.phase == "setup":
        return [do.Start(name) for name in moves.picks]
    commands = [do.Attack(turn, t.name, weapon, rng.randint(1, t.most)) for t in moves.targets]
    commands += [do.Choose(turn, name) for name in moves.picks]
    commands += [do.Resurrect(name) for name in moves.risers[:1]]
    if moves.defence:
        commands += [do.Defend(turn, moves.defence)] * 2
    if stakes := moves.counter:
        commands += [do.Counter(turn, weapon, rng.randint(stakes.least, stakes.most))] * 2
    if view.phase == "answer":
        commands.append(do.Die(turn))
    if view.phase == "last_call":
        commands.append(do.Finish(view.players[0].name))
    return commands


def played(state, command):
    """A move that is offered is accepted, unless the player's cards are known and lack this one."""
    try:
        return GAME.apply(state, command)
    except Refusal as refusal:
        if "check the card" in str(refusal) and state.seats[state.turn].cards:
            return state
        raise


def random_game(players, rules, rng, leaving=0.0):
    state = opening(GAME, players, **rules)
    while (view := GAME.public(state)).phase != "over":
        if rng.random() < leaving:
            with suppress(Refusal):
                state = GAME.apply(state, Leave(rng.choice(players)))
        else:
            state = played(state, rng.choice(offered(view, rng)))
        yield state


@given(tables, house_rules, randoms, st.sampled_from([0, 0.1]))
def test_tokens_are_conserved(players, rules, rng, leaving):
    for state in random_game(players, rules, rng, leaving):
        view = GAME.public(state)
        put_in = len(players) * rules["tokens"] + view.risen * rules["resurrection_tokens"]
        taken_home = sum(p.tokens for p in state.plays if p.kind == "leave")
        taken_home += sum(rules["tokens"] for seat in state.left if left_in_setup(state, seat))
        assert sum(player.tokens for player in view.players) + view.pot == put_in - taken_home
        assert all(min(p.tokens, p.attacks, p.defences) >= 0 for p in view.players)


def left_in_setup(state, seat):
    return not any(play.kind == "leave" and play.seat == seat for play in state.plays)


@given(tables, randoms)
def test_every_game_under_the_written_rules_ends(players, rng):
    """Each duel spends a weapon, so there are at most two a player, of three plays each."""
    for state in random_game(players, {}, rng):
        assert state.round <= 3 * 2 * len(players) + 1
    assert GAME.public(state).winner in ("holder", "others")


@given(tables, house_rules, randoms)
def test_every_game_under_house_rules_ends(players, rules, rng):
    """Each duel spends a defence or a life, and each counter a weapon."""
    duels = (len(players) + 1) * (rules["defence_cards"] + 1)
    for state in random_game(players, rules, rng):
        assert state.round <= 3 * duels + len(players) * rules["attack_cards"] + 1
        if rules["draw"]:
            assert not GAME.public(state).stalemate


@given(tables, house_rules, randoms)
def test_a_stake_that_is_not_offered_is_refused(players, rules, rng):
    for state in random_game(players, rules, rng):
        view = GAME.public(state)
        beyond = [do.Attack(view.turn, t.name, "machete", t.most + 1) for t in view.moves.targets]
        if view.phase == "answer":
            most = view.moves.counter.most if view.moves.counter else view.owed
            beyond += [do.Counter(view.turn, "machete", n) for n in (view.owed, most + 1)]
        for command in beyond:
            with pytest.raises(Refusal):
                GAME.apply(state, command)


@given(tables, house_rules, randoms)
def test_the_room_cannot_tell_who_holds_what(players, rules, rng):
    """Two deals that differ in the holder and in the spare defences, and one that is not logged."""
    hand = ("machete",) * rules["attack_cards"]
    games = [opening(GAME, players, **rules)] * 3
    for place, defence in enumerate(do.DEFENCES):
        for seat, player in enumerate(players):
            surprise = "resurrection" if seat == place else "nothing"
            cards = (*hand, *[defence] * rules["defence_cards"], surprise)
            games[place] = GAME.apply(games[place], do.Deal(player, cards))
    assert GAME.public(games[0]) == GAME.public(games[1])

    while (view := GAME.public(games[0])).phase != "last_call":
        command = rng.choice(
            [c for c in offered(view, rng) if not isinstance(c, do.Defend | do.Resurrect)]
        )
        if isinstance(command, do.Attack | do.Counter):
            command = msgspec.structs.replace(command, card="machete")
        games = [GAME.apply(state, command) for state in games]
        assert len({msgspec.json.encode(GAME.public(state)) for state in games}) == 1
