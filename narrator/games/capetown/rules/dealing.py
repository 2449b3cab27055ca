"""The rules of setup: who holds which hand."""

from msgspec.structs import replace

from narrator.engine.commands import ClearHands
from narrator.engine.errors import Refusal, quote
from narrator.engine.game import T, put
from narrator.engine.names import distinct, fold, seat_of
from narrator.games.capetown.rules.commands import Deal, DealAll, NameIdentity, Rules, SwapHands
from narrator.games.capetown.rules.content import Identity
from narrator.games.capetown.rules.state import Hand, Outcome, Score, State, alphabetical


def full_hand(identity: Identity, rules: Rules) -> Hand:
    return Hand(identity, rules.action_cards, rules.patrol_cards)


def deal(state: State, command: Deal) -> State:
    seat = seat_of(state.players, command.player)
    if seat in state.left:
        raise Refusal("{player} has left the game.", player=state.players[seat])
    identity = _identity(state, command.identity)
    holder = state.holder(identity.name)
    if holder is not None and holder != seat:
        raise Refusal(
            "{player} already has that hand: choose another.", player=state.players[holder]
        )
    return replace(state, hands=put(state.hands, seat, full_hand(identity, state.rules)))


def deal_all(state: State, command: DealAll) -> State:
    seats = [seat for seat in range(len(state.players)) if seat not in state.left]
    if len(command.identities) != len(seats):
        raise Refusal("Name {count} identities, one for each player.", count=len(seats))
    identities = [_identity(state, name) for name in command.identities]
    if len(set(identities)) < len(identities):
        raise Refusal("Two players cannot have the same hand.")
    dealt = {seat: full_hand(i, state.rules) for seat, i in zip(seats, identities, strict=True)}
    return replace(state, hands=tuple(dealt.get(seat) for seat in range(len(state.players))))


def clear_hands(state: State, _: ClearHands) -> State:
    return replace(state, hands=(None,) * len(state.players))


def swap_hands(state: State, command: SwapHands) -> State:
    """Mends hands logged for the wrong seats. A card that was scanned goes with its hand."""
    if state.outcomes:
        raise Refusal("Hands can be swapped only before the first reveal: undo back to it.")
    one, other = (seat_of(state.players, name) for name in command.players)
    if one == other:
        raise Refusal("Choose two different players.")
    if gone := state.left & {one, other}:
        raise Refusal("{player} has left the game.", player=state.players[min(gone)])

    def swapped(seats: tuple[T, ...]) -> tuple[T, ...]:
        return put(put(seats, one, seats[other]), other, seats[one])

    scanned = any(up and up.code for up in (state.pile[one], state.pile[other]))
    pile = swapped(state.pile) if scanned else state.pile
    return replace(state, hands=swapped(state.hands), pile=pile)


def name_identity(state: State, command: NameIdentity) -> State:
    old = _identity(state, command.identity)
    place = state.cast.index(old)
    names = distinct(put(tuple(i.name for i in state.cast), place, command.name), "identity")
    new = replace(old, name=names[place])

    def corrected(told: Outcome) -> Outcome:
        revealed = alphabetical([new if i == old else i for i in told.revealed])
        verdicts = (replace(v, identity=new) if v.identity == old else v for v in told.verdicts)
        return replace(told, revealed=revealed, verdicts=tuple(verdicts))

    hands = tuple(replace(h, identity=new) if h and h.identity == old else h for h in state.hands)
    outcomes = tuple(map(corrected, state.outcomes))
    return replace(state, cast=put(state.cast, place, new), hands=hands, outcomes=outcomes)


def undealt(state: State) -> list[int]:
    return [s for s, hand in enumerate(state.hands) if hand is None and s not in state.left]


def opening_score(state: State) -> Score:
    """The score that round 1 begins with, provided that the deal is whole and fair."""
    if waiting := undealt(state):
        players = [state.players[seat] for seat in waiting]
        raise Refusal("Log a hand for {players} first.", players=players)
    teams = [hand.identity.team for hand in state.hands if hand]
    heroes, villains = teams.count("good"), teams.count("evil")
    if abs(heroes - villains) > 1:
        raise Refusal(
            "The teams are uneven, {heroes} good to {villains} evil: swap hands until "
            "they differ by at most one.",
            heroes=heroes,
            villains=villains,
        )
    if heroes == villains:
        return Score()
    return Score().plus("good" if heroes < villains else "evil", state.rules.head_start)


def _identity(state: State, name: str) -> Identity:
    wanted = fold(name)
    for identity in state.cast:
        if fold(identity.name) == wanted:
            return identity
    raise Refusal("There is no identity called {name} in this cast.", name=quote(name))
