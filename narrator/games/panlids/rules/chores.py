"""What the table must do with real cards and tokens after a play that moves them unseen."""

from collections.abc import Iterator

from narrator.engine.words import tr, trn
from narrator.games.panlids.rules.commands import CardKind
from narrator.games.panlids.rules.duels import defences_played
from narrator.games.panlids.rules.state import Play, State


def chores(state: State) -> tuple[str, ...]:
    """They follow from public facts alone."""
    return tuple(_chores(state, state.plays[-1])) if state.plays else ()


def _chores(state: State, play: Play) -> Iterator[str]:
    player = state.players[play.seat]
    if play.kind == "leave":
        yield from _taking_back(state, play)
        yield tr("Set {player}’s cards aside, face down.", player=player)
        if play.tokens:
            yield trn(
                "Take {player}’s {count} token out of the game.",
                "Take {player}’s {count} tokens out of the game.",
                play.tokens,
                player=player,
            )
    elif play.kind == "join":
        yield tr("Give {player} the seat’s cards, face down.", player=player)
        if play.won:
            yield trn(
                "Give {player} the {count} token that left with the seat.",
                "Give {player} the {count} tokens that left with the seat.",
                play.won,
                player=player,
            )
    elif play.kind == "rise":
        if play.won:
            yield trn(
                "Give {player} {count} token from the box.",
                "Give {player} {count} tokens from the box.",
                play.won,
                player=player,
            )
        if play.cards_taken:
            cards = _cards(list(defences_played(state, play.seat)))
            yield tr(
                "Second wind: give {player} back {cards} from the played cards.",
                player=player,
                cards=cards,
            )


def _taking_back(state: State, leaving: Play) -> Iterator[str]:
    for seat in dict.fromkeys(blow.seat for blow in leaving.called_off):
        blows = [blow for blow in leaving.called_off if blow.seat == seat]
        yield trn(
            "The duel is off: {player} takes back {cards}, and {count} token.",
            "The duel is off: {player} takes back {cards}, and {count} tokens.",
            sum(blow.tokens for blow in blows),
            player=state.players[seat],
            cards=_cards([blow.card for blow in blows if blow.card]),
        )


def _cards(cards: list[CardKind]) -> list[str]:
    counted = {
        "machete": trn("{count} machete", "{count} machetes", cards.count("machete")),
        "shotgun": trn("{count} shotgun", "{count} shotguns", cards.count("shotgun")),
        "pan_lid": trn("{count} pan lid", "{count} pan lids", cards.count("pan_lid")),
        "vest": trn("{count} vest", "{count} vests", cards.count("vest")),
    }
    return [counted[card] for card in dict.fromkeys(cards)]
