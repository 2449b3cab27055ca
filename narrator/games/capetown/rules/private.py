"""Capetown as the narrator may know it."""

from msgspec import Struct

from narrator.engine.cards import hand_letter
from narrator.engine.words import tr
from narrator.games.capetown.rules.commands import CardKind
from narrator.games.capetown.rules.content import Identity, Team
from narrator.games.capetown.rules.dealing import undealt
from narrator.games.capetown.rules.deck import hands_for
from narrator.games.capetown.rules.referee import fixed_rules
from narrator.games.capetown.rules.state import State


class Role(Struct, frozen=True):
    name: str
    team: Team
    emblem: str
    letter: str


class Seat(Struct, frozen=True):
    player: str
    role: Role | None
    actions: int
    patrols: int
    card: CardKind | None
    """What they handed in this round."""


class NarratorsView(Struct, frozen=True):
    pack: str | None
    seats: tuple[Seat, ...]
    cast: tuple[Role, ...]
    """In setup, every identity that can be dealt."""
    take: tuple[Role, ...]
    """In setup, the hands to take out of the box for this head count."""
    in_play: tuple[Role, ...]
    """Once everyone has a hand, those hands. They are in print order, which ties none to a seat."""
    written: dict[str, str]
    """What players have written on blank hands, by the name printed on each."""
    waiting: tuple[str, ...]
    """Players who stand with no card logged."""
    warning: str | None
    fixed_rules: dict[str, str]
    """Why each house rule that cannot change now cannot."""


def narrators_view(state: State, previous: State | None) -> NarratorsView:
    setup = state.phase == "setup"
    heads = len(state.players) - len(state.left)
    dealt = set() if undealt(state) else {hand.identity for hand in state.hands if hand}
    names = zip(state.printed, (identity.name for identity in state.cast), strict=True)
    return NarratorsView(
        pack=state.pack,
        seats=tuple(_seat(state, seat) for seat in range(len(state.players))),
        cast=tuple(map(_role, state.cast)) if setup else (),
        take=tuple(map(_role, hands_for(state.cast, heads))) if setup else (),
        in_play=tuple(_role(identity) for identity in state.cast if identity in dealt),
        written={printed: name for printed, name in names if name != printed},
        waiting=tuple(state.players[s] for s, up in enumerate(state.pile) if up and not up.card),
        warning=_deal_warning(state, previous) if setup and not state.practice else None,
        fixed_rules={key: str(why) for key, why in fixed_rules(state).items()},
    )


def _role(identity: Identity) -> Role:
    return Role(identity.name, identity.team, identity.emblem, hand_letter(identity.hand))


def _seat(state: State, seat: int) -> Seat:
    hand, standing = state.hands[seat], state.pile[seat]
    if hand is None:
        return Seat(state.players[seat], None, 0, 0, None)
    card = standing.card if standing else None
    return Seat(state.players[seat], _role(hand.identity), hand.actions, hand.patrols, card)


def _deal_warning(state: State, previous: State | None) -> str | None:
    """A deal that players could guess."""
    if undealt(state):
        return None
    dealt = [hand.identity for hand in state.hands if hand]
    places = [state.cast.index(identity) for identity in dealt]
    if places in (sorted(places), sorted(places, reverse=True)):
        return tr("The hands are in print order. Mix them face down and deal again.")
    if previous and _cards(state) == _cards(previous):
        return tr("Everyone has the same hand as in the last game. Mix them and deal again.")
    return None


def _cards(state: State) -> list[tuple[int, int | str]]:
    """The deal as printed cards, which stay the same when another name is written on them."""
    return [(state.deck, h.identity.hand or h.identity.name) for h in state.hands if h]
