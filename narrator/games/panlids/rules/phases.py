"""Which rule answers which command, and in which phases."""

from collections.abc import Callable
from typing import Any

from narrator.engine.commands import ClearHands, Command, End, Leave, Rename
from narrator.engine.errors import Refusal
from narrator.engine.game import Summary
from narrator.engine.names import seat_of
from narrator.games.panlids.rules import commands as do
from narrator.games.panlids.rules import dealing, duels, repairs
from narrator.games.panlids.rules.state import Phase, State

_PLAY: tuple[Phase, ...] = ("attack", "answer", "choose", "last_call")

_RULES: dict[type[Command], tuple[Callable[[State, Any], State], tuple[Phase, ...], str]] = {
    do.Deal: (dealing.deal, ("setup",), "{player}’s hand"),
    do.DealCard: (dealing.deal_card, ("setup",), "a card of {player}’s hand"),
    ClearHands: (dealing.clear_hands, ("setup",), "clearing the hands"),
    do.Start: (dealing.start, ("setup",), "the start"),
    do.Attack: (duels.attack, ("attack",), "{player}’s attack"),
    do.Defend: (duels.defend, ("answer",), "{player}’s defence"),
    do.Counter: (duels.counter, ("answer",), "{player}’s counter"),
    do.Die: (duels.die, ("answer",), "{player}’s death"),
    do.Choose: (duels.choose, ("choose",), "{player}’s pick"),
    do.Resurrect: (duels.resurrect, _PLAY, "{player}’s resurrection"),
    do.LastCall: (repairs.last_call, ("attack", "answer", "choose"), "the early last call"),
    do.Finish: (duels.finish, ("last_call",), "the finish"),
    Rename: (repairs.rename, ("setup", *_PLAY, "over"), "{player}’s new name"),
    Leave: (repairs.leave, ("setup", *_PLAY), "{player} leaving"),
    End: (repairs.end, _PLAY, "the early end"),
}
"""For each command: its rule, the phases that allow it, and what Undo calls it."""

COMMANDS = tuple(_RULES)

_SEEN = (do.Attack, do.Defend, do.Counter, do.Die, do.Resurrect, do.LastCall, do.Finish, End)

_NOT_NOW = {
    "setup": "The game has not begun: pick who goes first.",
    "attack": "{turn} must attack first.",
    "answer": "{turn} must answer first: defend, counter or die.",
    "choose": "{turn} must pick who attacks next.",
    "last_call": "It is the last call: the holder may rise, or else finish the game.",
    "over": "The game is over: undo the finish, or start a new game.",
}


def apply(state: State, command: Command) -> State:
    rule, phases, _ = _RULES[type(command)]
    if state.phase in phases:
        return rule(state, command)
    if state.phase == "over" and state.holder is None and isinstance(command, do.Finish):
        return rule(state, command)  # after an early end, with the holder still to be named
    if phases == ("setup",) and state.phase != "over":
        raise Refusal("The game has begun: undo back to setup to change that.")
    turn = "" if state.turn is None else state.players[state.turn]
    raise Refusal(_NOT_NOW[state.phase].format(turn=turn))


def summarise(state: State, command: Command) -> Summary:
    named = getattr(command, "to", "") or getattr(command, "player", "")
    player = named and state.players[seat_of(state.players, named)]
    arrival = isinstance(command, Rename) and command.newcomer
    text = "{player} taking the seat" if arrival else _RULES[type(command)][2]
    return Summary(text.format(player=player), isinstance(command, _SEEN))
