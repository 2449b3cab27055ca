"""Panlids as the narrator may know it."""

from msgspec import Struct

from narrator.games.panlids.rules.chores import chores
from narrator.games.panlids.rules.commands import CardKind
from narrator.games.panlids.rules.dealing import undealt
from narrator.games.panlids.rules.public import public_view
from narrator.games.panlids.rules.referee import fixed_rules
from narrator.games.panlids.rules.state import State
from narrator.games.panlids.rules.story import told


class Hand(Struct, frozen=True):
    player: str
    cards: tuple[CardKind, ...]
    """Those that are logged and not yet played."""


class NarratorsView(Struct, frozen=True):
    seats: tuple[Hand, ...]
    holder: str | None
    needs_holder: bool
    """Whether `finish` must name the holder. It says nothing of who that is."""
    dealing: str | None
    """In setup, the player whose hand the next scanned card joins."""
    told: str | None
    """The last play, to read aloud. It holds no secret."""
    chores: tuple[str, ...]
    """What the table must now do with its cards and tokens. It holds no secret."""
    fixed_rules: dict[str, str]
    """Why each house rule that cannot change now cannot."""


def narrators_view(state: State, _: State | None) -> NarratorsView:
    waiting = undealt(state) if state.phase == "setup" else []
    last = public_view(state).last
    return NarratorsView(
        seats=tuple(
            Hand(name, seat.cards) for name, seat in zip(state.players, state.seats, strict=True)
        ),
        holder=None if state.holder is None else state.players[state.holder],
        needs_holder=state.holder is None,
        dealing=state.players[waiting[0]] if waiting else None,
        told=told(last) if last else None,
        chores=chores(state),
        fixed_rules={key: str(why) for key, why in fixed_rules(state).items()},
    )
