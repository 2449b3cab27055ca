"""Finds the cards in a read. Scanners add prefixes and suffixes, and may run two codes together."""

from typing import Any

from narrator.engine.cards import CODE_LENGTH, codes_within, parse_code
from narrator.engine.game import Game
from narrator.engine.installed import GAMES
from narrator.engine.packs import Shelves

_SAME_DECK = 8
"""The leading digits that all cards of one deck share."""


def known_codes(text: str, shelves: Shelves) -> list[str]:
    """One run of digits in ten passes the check digit, so only a deck of ours is believed."""
    found = []
    for start, code in codes_within(text):
        # Half a code and the start of the next would pass for a third card of their deck.
        next_start = text.find(code[:_SAME_DECK], start + 1)
        if not 0 < next_start < start + CODE_LENGTH and _is_of_a_known_deck(code, shelves):
            found.append(code)
    return found


def code_ending(text: str) -> str | None:
    """For a deck that is on no shelf, such as that of a game whose pack has since been edited."""
    return text[-CODE_LENGTH:] if parse_code(text[-CODE_LENGTH:]) else None


def _is_of_a_known_deck(code: str, shelves: Shelves) -> bool:
    card = parse_code(code)
    return card is not None and any(
        card.deck in _decks(game, shelves) for game in GAMES.values() if game.number == card.game
    )


def _decks(game: Game[Any], shelves: Shelves) -> set[int]:
    """A game with no packs has one deck, whose number only its cards tell."""
    if packs := shelves.of(game).all():
        return {pack.deck for pack in packs}
    cards = (parse_code(face.code) for face in game.deck(None, game.seats[0], {}))
    return {card.deck for card in cards if card}
