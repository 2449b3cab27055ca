"""What cards and buttons mean in Capetown."""

from narrator.engine.cards import Card, hand_letter
from narrator.engine.commands import Command
from narrator.engine.errors import Refusal
from narrator.games.capetown.rules.commands import Deal, Finish, HandIn, Reveal, Stand, StartRound
from narrator.games.capetown.rules.dealing import undealt
from narrator.games.capetown.rules.deck import KINDS, identity_on
from narrator.games.capetown.rules.rounds import is_in_pile
from narrator.games.capetown.rules.state import State


def on_card(state: State, card: Card) -> Command | None:
    identity = identity_on(card, state.deck, state.cast)
    holder = state.holder(identity.name)
    if state.phase == "setup":
        if holder is not None:
            return None
        if not (waiting := undealt(state)):
            raise Refusal("Every seat has a hand already: put this one back in the box.")
        return Deal(state.players[waiting[0]], identity.name)
    if holder is None:
        raise Refusal(
            "Nobody was dealt hand {letter}: set the card aside.", letter=hand_letter(card.hand)
        )
    if is_in_pile(state, card.code):
        return None
    if state.phase != "round":
        raise Refusal("No round is open, so that card was not counted: hand it back.")
    return HandIn(state.players[holder], KINDS[card.kind], card.code)


def on_press(state: State, seat: int) -> Command | None:
    if state.phase == "round" and seat < len(state.players) and not state.pile[seat]:
        return Stand(state.players[seat])
    return None


def on_advance(state: State) -> Command | None:
    """This button is for when the phone is dead, so a missing card must not hold it up."""
    if state.phase == "round":
        return Reveal(anyway=True)
    if state.phase == "over":
        return None
    return StartRound() if state.round < state.rules.rounds else Finish()
