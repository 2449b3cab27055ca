"""Which rule answers which command, and in which phases."""

from collections.abc import Callable
from typing import Any

from narrator.engine import amendments
from narrator.engine.amendments import UNDO_NAMES, ChangeRules, Declare, LastRound, StrikeOut
from narrator.engine.commands import ClearHands, Command, End, Leave, Rename
from narrator.engine.errors import Refusal
from narrator.engine.game import Summary
from narrator.engine.names import seat_of
from narrator.engine.words import marked, tr
from narrator.games.panlids.rules import commands as do
from narrator.games.panlids.rules import dealing, duels, referee, repairs
from narrator.games.panlids.rules.state import Phase, State

_PLAY: tuple[Phase, ...] = ("attack", "answer", "choose", "last_call")
_NO_DUEL: tuple[Phase, ...] = ("setup", "attack", "choose", "last_call")

_RULES: dict[type[Command], tuple[Callable[[State, Any], State], tuple[Phase, ...], str]] = {
    do.Deal: (dealing.deal, ("setup",), marked("{player}’s hand")),
    do.DealCard: (dealing.deal_card, ("setup",), marked("a card of {player}’s hand")),
    ClearHands: (dealing.clear_hands, ("setup",), marked("clearing the hands")),
    do.Start: (dealing.start, ("setup",), marked("the start")),
    do.Attack: (duels.attack, ("attack",), marked("{player}’s attack")),
    do.Defend: (duels.defend, ("answer",), marked("{player}’s defence")),
    do.Counter: (duels.counter, ("answer",), marked("{player}’s counter")),
    do.Die: (duels.die, ("answer",), marked("{player}’s death")),
    do.Choose: (duels.choose, ("choose",), marked("{player}’s pick")),
    do.Resurrect: (duels.resurrect, _PLAY, marked("{player}’s resurrection")),
    do.LastCall: (repairs.last_call, ("attack", "answer", "choose"), marked("the early last call")),
    do.Finish: (duels.finish, ("last_call",), marked("the finish")),
    Rename: (repairs.rename, ("setup", *_PLAY, "over"), marked("{player}’s new name")),
    Leave: (repairs.leave, ("setup", *_PLAY), marked("{player} leaving")),
    End: (repairs.end, _PLAY, marked("the early end")),
    ChangeRules: (referee.change_rules, _NO_DUEL, UNDO_NAMES[ChangeRules]),
    Declare: (amendments.declare, ("setup", *_PLAY), UNDO_NAMES[Declare]),
    StrikeOut: (amendments.strike_out, ("setup", *_PLAY, "over"), UNDO_NAMES[StrikeOut]),
    LastRound: (referee.last_round, ("attack", "answer", "choose"), UNDO_NAMES[LastRound]),
    do.Give: (referee.give, _PLAY, marked("what the referee gave {player}")),
    do.Take: (referee.take, _PLAY, marked("what the referee took from {player}")),
    do.Pay: (referee.pay, _PLAY, marked("the tokens handed to {player}")),
}
"""For each command: its rule, the phases that allow it, and what Undo calls it."""

COMMANDS = tuple(_RULES)

_SEEN = (do.Attack, do.Defend, do.Counter, do.Die, do.Resurrect, do.LastCall, do.Finish, End)
_ANNOUNCED = (ChangeRules, Declare, StrikeOut, LastRound, do.Give, do.Take, do.Pay)

_NOT_NOW = {
    "setup": marked("The game has not begun: pick who goes first."),
    "attack": marked("{turn} must attack first."),
    "answer": marked("{turn} must answer first: defend, counter or die."),
    "choose": marked("{turn} must pick who attacks next."),
    "last_call": marked("It is the last call: the holder may rise, or else finish the game."),
    "over": marked("The game is over: undo the finish, or start a new game."),
}


def apply(state: State, command: Command) -> State:
    rule, phases, _ = _RULES[type(command)]
    if state.phase in phases:
        return rule(state, command)
    if state.phase == "over" and state.holder is None and isinstance(command, do.Finish):
        return rule(state, command)  # after an early end, with the holder still to be named
    if phases == ("setup",) and state.phase != "over":
        raise Refusal("The game has begun: undo back to setup to change that.")
    if state.phase == "answer" and isinstance(command, ChangeRules):
        raise Refusal("Rules change between duels: settle this one first.")
    turn = "" if state.turn is None else state.players[state.turn]
    raise Refusal(_NOT_NOW[state.phase], turn=turn)


def summarise(state: State, command: Command) -> Summary:
    named = getattr(command, "to", "") or getattr(command, "player", "")
    player = named and state.players[seat_of(state.players, named)]
    arrival = isinstance(command, Rename) and command.newcomer
    text = marked("{player} taking the seat") if arrival else _RULES[type(command)][2]
    return Summary(tr(text, player=player), isinstance(command, (_SEEN, _ANNOUNCED)))
