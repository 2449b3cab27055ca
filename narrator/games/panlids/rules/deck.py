"""Panlids' printed cards. They are shuffled for each game, so none belongs to a hand or a pack."""

from collections.abc import Mapping
from typing import Any

from narrator.engine.cards import Card, Face
from narrator.engine.errors import Refusal
from narrator.engine.house_rules import read_rules
from narrator.engine.words import marked
from narrator.games.panlids.rules.commands import CardKind, Rules

NUMBER = 2
DECK = 1
KINDS: dict[int, tuple[CardKind, str]] = {
    1: ("machete", marked("weapons")),
    2: ("shotgun", marked("weapons")),
    3: ("pan_lid", marked("defences")),
    4: ("vest", marked("defences")),
    5: ("resurrection", marked("surprises")),
    6: ("nothing", marked("surprises")),
    7: ("machete", marked("spare pile")),
    8: ("shotgun", marked("spare pile")),
}
"""Each kind's card, and the pile that it is sorted into."""
SURPRISE_NAMES = marked("nothing"), marked("resurrection")
"""As the phone calls them in sorting. It calls the other cards by their `CARD_NAMES`."""


def deck(_pack: None, players: int, house_rules: Mapping[str, Any]) -> tuple[Face, ...]:
    """The spare pile is always there, so that one printing serves with `draw` and without."""
    rules = read_rules(Rules, house_rules)
    copies = (
        *_halves(players * rules.attack_cards),
        *_halves(players * rules.defence_cards),
        *(1, players - 1),
        *_halves(players),
    )
    return tuple(
        face_of(Card(NUMBER, DECK, 0, kind, copy))
        for kind, count in zip(KINDS, copies, strict=True)
        for copy in range(1, count + 1)
    )


def face_of(card: Card) -> Face:
    kind, pile = kind_of(card), KINDS[card.kind][1]
    return Face(code=card.code, card=kind, pile=pile)


def kind_of(card: Card) -> CardKind:
    if card.kind not in KINDS:
        raise Refusal("That card is not in the Panlids deck: set it aside.")
    return KINDS[card.kind][0]


def _halves(count: int) -> tuple[int, int]:
    return count - count // 2, count // 2
