"""Printed cards and their codes.

Decks get laminated, so this format never changes. A code is 15 digits, a length that no shop's
barcode and no common RFID reader uses:

    format (1) · game (1) · deck (6) · hand (3) · kind (1) · copy (2) · check (1)

Hand 0 is a loose card that belongs to no hand. Each game numbers its own kinds.
"""

from msgspec import Struct

from narrator.engine.errors import Refusal, quote

FORMAT = "1"
CODE_LENGTH = 15
LAST_HAND = 999


class Card(Struct, frozen=True):
    """What a code says."""

    game: int
    deck: int
    hand: int
    kind: int
    copy: int

    @property
    def code(self) -> str:
        body = f"{FORMAT}{self.game}{self.deck:06}{self.hand:03}{self.kind}{self.copy:02}"
        return body + _check_digit(body)


class Face(Struct, frozen=True):
    """What is printed on a card. A loose card has no hand, identity or team."""

    code: str
    card: str
    hand: str = ""
    identity: str = ""
    team: str = ""
    emblem: str = ""
    pile: str = ""
    """Where the card goes when the deck is sorted, as in “hand C”."""
    look: str = ""
    photo: str = ""


def parse_code(text: str) -> Card | None:
    """The card that `text` stands for, or None if it is not one of our codes."""
    if len(text) != CODE_LENGTH or not (text.isascii() and text.isdigit()):
        return None
    if text[0] != FORMAT or text[-1] != _check_digit(text[:-1]):
        return None
    return Card(int(text[1]), int(text[2:8]), int(text[8:11]), int(text[11]), int(text[12:14]))


def codes_within(text: str) -> list[tuple[int, str]]:
    """Each run of digits that passes for a code, and where it starts."""
    runs = ((start, text[start : start + CODE_LENGTH]) for start in range(len(text)))
    return [(start, run) for start, run in runs if parse_code(run)]


def hand_letter(hand: int) -> str:
    """Hands are lettered like a spreadsheet's columns: 1 is A, 27 is AA."""
    letters = ""
    while hand:
        hand, place = divmod(hand - 1, 26)
        letters = chr(ord("A") + place) + letters
    return letters


def hand_number(letters: str) -> int:
    """The hand that `hand_letter` gives these letters to."""
    for number in range(1, LAST_HAND + 1):
        if hand_letter(number) == letters.strip().upper():
            return number
    raise Refusal(
        "There is no hand {letters}: give the letter in a card’s corner.", letters=quote(letters)
    )


def _check_digit(body: str) -> str:
    """Luhn's check: it catches any one wrong digit and all neighbour swaps but 09 and 90."""
    doubled = sum(sum(divmod(2 * int(digit), 10)) for digit in body[::-2])
    return str(-(doubled + sum(int(digit) for digit in body[-2::-2])) % 10)
