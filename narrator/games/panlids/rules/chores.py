"""What the table must do with real cards and tokens after a play that moves them unseen."""

from collections.abc import Iterator

from narrator.engine.errors import listed
from narrator.games.panlids.rules.commands import CARD_NAMES, CardKind
from narrator.games.panlids.rules.duels import defences_played
from narrator.games.panlids.rules.state import Play, State
from narrator.games.panlids.rules.story import counted


def chores(state: State) -> tuple[str, ...]:
    """They follow from public facts alone."""
    return tuple(_chores(state, state.plays[-1])) if state.plays else ()


def _chores(state: State, play: Play) -> Iterator[str]:
    player = state.players[play.seat]
    if play.kind == "leave":
        yield from _taking_back(state, play)
        yield f"Set {player}’s cards aside, face down."
        if play.tokens:
            yield f"Take {player}’s {counted(play.tokens)} out of the game."
    elif play.kind == "join":
        yield f"Give {player} the seat’s cards, face down."
        if play.won:
            yield f"Give {player} the {counted(play.won)} that left with the seat."
    elif play.kind == "rise":
        if play.won:
            yield f"Give {player} {counted(play.won)} from the box."
        if play.cards_taken:
            cards = _cards(list(defences_played(state, play.seat)))
            yield f"Second wind: give {player} back {cards} from the played cards."


def _taking_back(state: State, leaving: Play) -> Iterator[str]:
    for seat in dict.fromkeys(blow.seat for blow in leaving.called_off):
        blows = [blow for blow in leaving.called_off if blow.seat == seat]
        tokens = counted(sum(blow.tokens for blow in blows))
        cards = _cards([blow.card for blow in blows if blow.card])
        yield f"The duel is off: {state.players[seat]} takes back {cards}, and {tokens}."


def _cards(cards: list[CardKind]) -> str:
    return listed(counted(cards.count(card), CARD_NAMES[card]) for card in dict.fromkeys(cards))
