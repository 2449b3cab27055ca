"""What the reader can do besides play. None of these modes ever deals or spends a card."""

from typing import Any, Literal

from msgspec import Struct

from narrator.engine.cards import Card, Face, hand_letter, parse_code
from narrator.engine.errors import Refusal, quote
from narrator.engine.game import Game
from narrator.engine.installed import GAMES
from narrator.engine.packs import Shelves
from narrator.engine.words import Phrase, marked
from narrator.store.files import Saved

Tags = Saved[dict[str, str]]
"""The card code of each RFID tag that has been taught, by the tag's id."""

MOST_FOREIGN = 5
NOT_A_CARD = marked("That is not one of this box’s cards, or it was only half read: try it again.")


class ModeView(Struct, frozen=True):
    """A mode's progress, for the phone."""

    name: Literal["sort", "check", "teach"]
    last: Face | None = None
    """The card just scanned."""
    missing: tuple[Face, ...] = ()
    """In print order. While teaching, the first is the one to scan next."""
    total: int = 0
    foreign: tuple[str, ...] = ()
    """A sentence for each card that was scanned in a check, but is not in the deck."""


class Sort:
    """Says which pile each card belongs to."""

    def __init__(self, shelves: Shelves) -> None:
        self._shelves = shelves
        self.view = ModeView("sort")

    def scan(self, text: str, code: str) -> None:
        self.view = ModeView("sort", last=identify(code, self._shelves))


class Check:
    """Ticks cards off, and names those still missing."""

    def __init__(self, shelves: Shelves, deck: tuple[Face, ...]) -> None:
        self._shelves = shelves
        self._deck = {face.code: face for face in deck}
        self.view = ModeView("check", missing=deck, total=len(deck))

    def scan(self, text: str, code: str) -> None:
        missing = tuple(face for face in self.view.missing if face.code != code)
        last, foreign = self._deck.get(code), self.view.foreign
        if last is None:
            sentence = _foreign(code, self._shelves)
            foreign = (sentence, *(other for other in foreign if other != sentence))[:MOST_FOREIGN]
        self.view = ModeView("check", last, missing, self.view.total, foreign)


class Teach:
    """Gives each new tag the code of the next card in print order."""

    def __init__(self, tags: Tags, deck: tuple[Face, ...]) -> None:
        self._tags = tags
        self._deck = deck
        self._taught: dict[str, Face] = {}
        self._go_to(0)

    def scan(self, text: str, code: str) -> None:
        if parse_code(text):
            raise Refusal("That card has a printed code, and needs no teaching.")
        if text in self._taught:
            if self._taught[text] == self.view.last:
                return
            raise Refusal("That tag is already on an earlier card: scan the next card’s.")
        if self.view.missing:
            face = self.view.missing[0]
            others = {tag: known for tag, known in self._tags.value.items() if known != face.code}
            self._tags.save({**others, text: face.code})
            self._taught[text] = face
            self.step(1)

    def step(self, cards: int) -> None:
        """Skips cards or, going back, teaches them again."""
        self._go_to(min(max(self._place + cards, 0), len(self._deck)))
        self._taught = {t: f for t, f in self._taught.items() if f not in self.view.missing}

    def _go_to(self, place: int) -> None:
        self._place = place
        last = self._deck[place - 1] if place else None
        self.view = ModeView("teach", last, self._deck[place:], len(self._deck))


Mode = Sort | Check | Teach


def identify(code: str, shelves: Shelves) -> Face:
    """Any card of any game and of any pack on the shelf."""
    game, card = _parse(code)
    shelf = shelves.of(game)
    return game.face(shelf.by_deck(card.deck) or shelf.get(None), card)


def _foreign(code: str, shelves: Shelves) -> str:
    game, card = _parse(code)
    if not card.hand:
        pile = Phrase("“{name}”", name=Phrase(identify(code, shelves).pile))
        return Phrase(
            "A {game} card from the pile {pile} is not in this deck.", game=game.title, pile=pile
        )
    hand, pack = hand_letter(card.hand), shelves.of(game).by_deck(card.deck)
    if pack is None or card.hand not in pack.hands:
        return Phrase(
            "A card from hand {hand} of deck {deck} is in no pack on this box.",
            hand=hand,
            deck=card.deck,
        )
    identity = quote(game.face(pack, card).identity)
    return Phrase(
        "A card from hand {hand} of {pack}, {identity}, is not in this deck.",
        hand=hand,
        pack=quote(pack.name),
        identity=identity,
    )


def _parse(code: str) -> tuple[Game[Any], Card]:
    if card := parse_code(code):
        for game in GAMES.values():
            if game.number == card.game:
                return game, card
    raise Refusal(NOT_A_CARD)
