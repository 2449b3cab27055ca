"""Which rule answers which command, and in which phases."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from narrator.engine import amendments
from narrator.engine.amendments import UNDO_NAMES, ChangeRules, Declare, LastRound, StrikeOut
from narrator.engine.commands import ClearHands, Command, End, Leave, Rename
from narrator.engine.errors import Refusal
from narrator.engine.game import Summary
from narrator.engine.names import seat_of
from narrator.engine.words import marked, tr
from narrator.games.capetown.rules import commands as do
from narrator.games.capetown.rules import dealing, referee, repairs, rounds
from narrator.games.capetown.rules.state import Phase, State


def _finish(state: State, _: do.Finish) -> State:
    return replace(state, phase="over")


_ALWAYS: tuple[Phase, ...] = ("setup", "round", "revealed", "over")

_RULES: dict[type[Command], tuple[Callable[[State, Any], State], tuple[Phase, ...], str]] = {
    do.Deal: (dealing.deal, ("setup",), marked("{player}’s hand")),
    do.DealAll: (dealing.deal_all, ("setup",), marked("the deal")),
    ClearHands: (dealing.clear_hands, ("setup",), marked("clearing the hands")),
    do.SwapHands: (
        dealing.swap_hands,
        ("setup", "round", "revealed"),
        marked("the swap of two hands"),
    ),
    do.NameIdentity: (dealing.name_identity, ("setup",), marked("the identity’s name")),
    do.CorrectIdentity: (dealing.name_identity, _ALWAYS, marked("the identity’s corrected name")),
    do.StartRound: (
        rounds.start_round,
        ("setup", "revealed"),
        marked("the start of round {round}"),
    ),
    do.Stand: (rounds.stand, ("round",), marked("{player} standing up")),
    do.HandIn: (rounds.hand_in, ("round",), marked("{player}’s card")),
    do.Sit: (rounds.sit, ("round",), marked("{player} sitting down")),
    do.Reveal: (rounds.reveal, ("round",), marked("the reveal of round {round}")),
    do.Accuse: (rounds.accuse, ("revealed",), marked("{player}’s accusation")),
    do.Finish: (_finish, ("revealed",), marked("the finish")),
    Rename: (repairs.rename, _ALWAYS, marked("{player}’s new name")),
    Leave: (repairs.leave, ("setup", "round", "revealed"), marked("{player} leaving")),
    do.SetScore: (repairs.set_score, ("round", "revealed", "over"), marked("the corrected score")),
    do.SwapEvent: (repairs.swap_event, ("round",), marked("the swapped event")),
    End: (repairs.end, ("round", "revealed"), marked("the early end")),
    ChangeRules: (referee.change_rules, ("setup", "revealed"), UNDO_NAMES[ChangeRules]),
    Declare: (amendments.declare, ("setup", "round", "revealed"), UNDO_NAMES[Declare]),
    StrikeOut: (amendments.strike_out, _ALWAYS, UNDO_NAMES[StrikeOut]),
    LastRound: (referee.last_round, ("round", "revealed"), UNDO_NAMES[LastRound]),
    do.Give: (referee.give, ("revealed",), marked("what the referee gave {player}")),
    do.Take: (referee.take, ("revealed",), marked("what the referee took from {player}")),
}
"""For each command: its rule, the phases that allow it, and what Undo calls it."""

COMMANDS = tuple(_RULES)

_SEEN: tuple[type[Command], ...] = (
    *(do.StartRound, do.SwapEvent, do.Reveal, do.Accuse, do.Finish, End),
    *(ChangeRules, Declare, StrikeOut, LastRound, do.Give, do.Take),
)

_NOT_NOW = {
    "setup": marked("The game has not begun: log the hands and start the first event."),
    "round": marked("A round is under way: reveal it first."),
    "revealed": marked("This round has been revealed: start the next event, or undo the reveal."),
    "over": marked("The game is over: undo the finish, or start a new game."),
}


def apply(state: State, command: Command) -> State:
    rule, phases, _ = _RULES[type(command)]
    if state.phase in phases:
        return rule(state, command)
    if phases == ("setup",) and state.phase != "over":
        raise Refusal("Hands can change only before the first event: undo back to it.")
    raise Refusal(_NOT_NOW[state.phase])


def summarise(state: State, command: Command) -> Summary:
    named = next(filter(None, (getattr(command, k, "") for k in ("to", "player", "accuser"))), "")
    player = named and state.players[seat_of(state.players, named)]
    arrival = isinstance(command, Rename) and command.newcomer
    text = marked("{player} taking the seat") if arrival else _RULES[type(command)][2]
    return Summary(tr(text, player=player, round=state.round), isinstance(command, _SEEN))
