"""What cards and the narrator's button mean in Panlids. A player's press is only theatre."""

from narrator.engine.cards import Card, Face
from narrator.engine.commands import Command
from narrator.engine.errors import Refusal
from narrator.games.panlids.rules.commands import (
    DEFENCES,
    WEAPONS,
    DealCard,
    Defend,
    Finish,
    Resurrect,
    Start,
)
from narrator.games.panlids.rules.dealing import is_dealt, undealt
from narrator.games.panlids.rules.deck import face_of, kind_of
from narrator.games.panlids.rules.duels import counter_stakes, risers
from narrator.games.panlids.rules.state import State


def on_card(state: State, card: Card) -> Command | Face | None:
    """A card does not say whose it is, so it is taken to be the card of the player on turn."""
    kind = kind_of(card)
    if state.phase == "setup":
        return _log(state, card)
    if state.phase == "over":
        raise Refusal("The game is over, so that card was not counted.")
    if kind == "resurrection":
        return _rise(state, card)
    if kind == "nothing":
        raise Refusal("That card does nothing: hand it back.")
    if state.phase == "attack" and kind in WEAPONS:
        return face_of(card)
    if state.phase != "answer" or state.turn is None:
        raise Refusal("That card cannot be played now: hand it back.")
    player = state.players[state.turn]
    if kind in DEFENCES:
        return Defend(player, kind)
    if not (state.seats[state.turn].attacks and counter_stakes(state)):
        raise Refusal("{player} cannot counter: hand the card back.", player=player)
    return face_of(card)


def on_advance(state: State) -> Command | None:
    if state.phase == "setup":
        return Start(state.players[state.living[state.seed % len(state.living)]])
    return Finish() if state.phase == "last_call" else None


def _log(state: State, card: Card) -> Command | None:
    if is_dealt(state, card.code):
        return None
    if not (waiting := undealt(state)):
        raise Refusal("Every seat has a hand already: put this card back in the box.")
    return DealCard(state.players[waiting[0]], kind_of(card), card.code)


def _rise(state: State, card: Card) -> Command | Face:
    """The phone asks who rose, unless the game knows the holder or only one player is dead."""
    if state.holder is not None:
        return Resurrect(state.players[state.holder])
    if not (dead := risers(state)):
        raise Refusal("Nobody can rise now: hand the card back.")
    return Resurrect(state.players[dead[0]]) if len(dead) == 1 else face_of(card)
