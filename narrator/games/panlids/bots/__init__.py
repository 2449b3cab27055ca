"""Bots for Panlids: they deal, take turns, and time the Resurrection. Tactics are in `fighters`."""

from collections.abc import Sequence
from random import Random

from narrator.engine.commands import ClearHands, Command
from narrator.engine.words import marked
from narrator.games.panlids.bots.fighters import FIGHTERS, Fighter, Sight
from narrator.games.panlids.rules.commands import (
    DEFENCES,
    STOPPED_BY,
    WEAPONS,
    Attack,
    CardKind,
    Choose,
    Counter,
    Deal,
    Defend,
    Die,
    Finish,
    Resurrect,
    Start,
)
from narrator.games.panlids.rules.dealing import clear_hands, undealt
from narrator.games.panlids.rules.duels import attack_stakes, counter_stakes, risers, weapon_to_stop
from narrator.games.panlids.rules.public import is_stalemate, winner
from narrator.games.panlids.rules.state import Seat, State
from narrator.lab.bots import BEFORE_PLAY, Bots, Lineup, Result, pick

TIMINGS = ("at-once", "midway", "last-call", "possum")
"""A possum dies on purpose to keep their cards, and then waits for the last call."""


def moves(state: State, lineup: Lineup, rng: Random) -> Sequence[Command]:
    names, turn = state.players, state.turn
    if state.phase == "setup":
        return [*_deal(state, rng), Start(names[pick(state.living, rng)])]
    if state.holder is not None and _rises(state, state.holder, lineup.timing):
        return [Resurrect(names[state.holder])]
    if turn is None:
        return [Finish() if state.holder is not None else _unlogged_ending(state, rng)]

    fighter, sight = FIGHTERS[lineup.styles[turn]], Sight(state, turn)
    if state.phase == "choose":
        return [Choose(names[turn], names[fighter.next_attacker(sight, state.attackers, rng)])]
    if state.phase == "attack":
        target = fighter.target(sight, [other for other in state.living if other != turn], rng)
        weapon = fighter.weapon(sight, target, _weapons(state.seats[turn], rng), rng)
        stake = fighter.stake(sight, target, attack_stakes(state, turn, target), rng)
        return [Attack(names[turn], names[target], weapon, stake)]
    if lineup.timing == "possum" and "resurrection" in state.seats[turn].cards:
        return [Die(names[turn])]
    return [_answer(state, fighter, sight, rng)]


def result(state: State) -> Result:
    played = [play.seat for play in state.plays if play.card and play.kind != "die"]
    idle = len(state.players) - len(set(played))
    return Result(str(winner(state)), is_stalemate(state), len(played), idle, _seconds(state))


def _seconds(state: State) -> int:
    """Allowances, not measurements: for a parley, any other play, and the ending."""
    parley = 5 + (state.rules.parley_seconds or 15)
    plays = sum(parley if play.kind == "choose" else 12 for play in state.plays)
    return BEFORE_PLAY + plays + 30


def _deal(state: State, rng: Random) -> list[Command]:
    """From the printed deck, shuffled. A deal that a person has spoilt is begun again."""
    waiting = undealt(state)
    placed = sum("resurrection" in state.seats[n].cards for n in state.living if n not in waiting)
    if placed > 1 or not (placed or waiting):
        return [ClearHands(), *_deal(clear_hands(state, ClearHands()), rng)]
    players, rules = len(waiting), state.rules
    weapons = _shuffled(WEAPONS, players * rules.attack_cards, rng)
    defences = _shuffled(DEFENCES, players * rules.defence_cards, rng)
    holder = None if placed else pick(waiting, rng)
    commands: list[Command] = []
    for place, seat in enumerate(waiting):
        surprise: CardKind = "resurrection" if seat == holder else "nothing"
        cards = (*weapons[place::players], *defences[place::players], surprise)
        commands.append(Deal(state.players[seat], cards))
    return commands


def _shuffled(kinds: tuple[CardKind, ...], count: int, rng: Random) -> list[CardKind]:
    return sorted((kinds * count)[:count], key=lambda _: rng.random())


def _rises(state: State, holder: int, timing: str) -> bool:
    if state.risen or state.seats[holder].alive:
        return False
    midway = timing == "midway" and 2 * len(state.living) <= len(state.seats)
    return (state.phase == "last_call" or timing == "at-once" or midway) and holder in risers(state)


def _unlogged_ending(state: State, rng: Random) -> Command:
    """A person started this game with no hands, so the holder can be anyone."""
    seat = pick(range(len(state.seats)), rng)
    return Resurrect(state.players[seat]) if seat in risers(state) else Finish(state.players[seat])


def _weapons(seat: Seat, rng: Random) -> list[CardKind]:
    """A card that the game does not know, such as a drawn one, turns out to be either weapon."""
    known = [card for card in seat.cards if card in WEAPONS]
    return known or [pick(WEAPONS, rng)]


def _answer(state: State, fighter: Fighter, sight: Sight, rng: Random) -> Command:
    seat, name = state.seats[sight.me], state.players[sight.me]
    defence = STOPPED_BY[weapon_to_stop(state)]
    unknown = seat.defences > seat.cards.count("pan_lid") + seat.cards.count("vest")
    can_defend = seat.tokens >= state.owed and (defence in seat.cards or unknown)
    stakes = counter_stakes(state)
    if seat.attacks and stakes:
        opponent = state.duel[-1].seat
        if not can_defend or fighter.would_counter(sight, opponent, stakes, rng):
            weapon = fighter.weapon(sight, opponent, _weapons(seat, rng), rng)
            return Counter(name, weapon, fighter.stake(sight, opponent, stakes, rng))
    return Defend(name, defence) if can_defend else Die(name)


BOTS = Bots(
    winners={"holder": marked("Holder wins"), "others": marked("Others win")},
    can_stall=True,
    styles=tuple(FIGHTERS),
    timings=TIMINGS,
    moves=moves,
    result=result,
)
