"""The commands, the state, and what each command does to it."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from narrator.engine.commands import Command, End, Leave, NewGame, Rename
from narrator.engine.errors import Refusal
from narrator.engine.game import Summary
from narrator.engine.house_rules import HouseRules, read_rules
from narrator.engine.names import renamed, seat_of


class Rules(HouseRules, frozen=True):
    tries: Annotated[int, Meta(ge=1, le=3, title="Tries", description="Fists to open.")] = 3


class Hide(Command, frozen=True):
    player: str


class Search(Command, frozen=True):
    suspect: str


COMMANDS = (Hide, Search, Rename, Leave, End)


class State(Struct, frozen=True):
    rules: Rules
    seed: int
    players: tuple[str, ...]
    phase: str = "setup"
    hider: int | None = None
    searched: tuple[int, ...] = ()
    left: frozenset[int] = frozenset()

    @property
    def round(self) -> int:
        return len(self.searched)


def prepare(request: NewGame, _packs: object, _earlier: object) -> NewGame:
    return replace(request, rules=asdict(read_rules(Rules, request.rules)))


def start(new_game: NewGame) -> State:
    return State(read_rules(Rules, new_game.rules), new_game.seed or 0, new_game.players)


def apply(state: State, command: Command) -> State:
    match state.phase, command:
        case _, Rename(player, to):
            return replace(state, players=renamed(state.players, player, to))
        case "setup" | "search", Leave(player):
            return replace(state, left=state.left | {seat_of(state.players, player)})
        case "setup", Hide(player):
            return replace(state, phase="search", hider=seat_of(state.players, player))
        case "search", Search(suspect):
            return _search(state, seat_of(state.players, suspect))
        case "search", End():
            return replace(state, phase="over")
    raise Refusal("That cannot be done now: look again.")


def _search(state: State, seat: int) -> State:
    if seat in state.searched:
        raise Refusal(f"{state.players[seat]} has been searched already.")
    searched = (*state.searched, seat)
    over = seat == state.hider or len(searched) == state.rules.tries
    return replace(state, searched=searched, phase="over" if over else "search")


def summarise(_state: State, command: Command) -> Summary:
    return Summary("the last move", seen=not isinstance(command, Hide))
