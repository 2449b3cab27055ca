"""What the room may know, and what only the narrator may."""

from msgspec import Struct

from narrator.engine.game import PublicView
from narrator.engine.house_rules import changed_rules
from thimble.rules import State


class Player(Struct, frozen=True):
    name: str
    searched: bool


class ThimbleView(PublicView, frozen=True):
    players: tuple[Player, ...]
    left: tuple[str, ...]
    tries_left: int
    hider: str | None


class NarratorsView(Struct, frozen=True):
    hider: str | None


def public_view(state: State) -> ThimbleView:
    over = state.phase == "over"
    return ThimbleView(
        game="thimble",
        phase=state.phase,
        winner=("seekers" if state.hider in state.searched else "hider") if over else None,
        house_rules=changed_rules(state.rules),
        players=tuple(Player(name, n in state.searched) for n, name in enumerate(state.players)),
        left=tuple(state.players[seat] for seat in sorted(state.left)),
        tries_left=state.rules.tries - state.round,
        hider=narrators_view(state, None).hider if over else None,
    )


def narrators_view(state: State, _previous: State | None) -> NarratorsView:
    return NarratorsView(None if state.hider is None else state.players[state.hider])
