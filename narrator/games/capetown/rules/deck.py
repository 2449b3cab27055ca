"""Capetown's printed cards."""

from collections.abc import Mapping
from typing import Any

from narrator.engine.cards import Card, Face, hand_letter
from narrator.engine.errors import Refusal
from narrator.engine.house_rules import read_rules
from narrator.engine.words import marked
from narrator.games.capetown.rules.commands import CardKind, Rules
from narrator.games.capetown.rules.content import Identity, Pack

NUMBER = 1
KINDS: dict[int, CardKind] = {1: "action", 2: "patrol"}
KIND_NAMES = marked("action"), marked("patrol")
"""As the phone calls them in sorting."""


def hands_for(cast: tuple[Identity, ...], players: int) -> tuple[Identity, ...]:
    """The earliest hands that make even teams, in print order. An odd one out is a villain."""
    heroes = [identity for identity in cast if identity.team == "good"]
    villains = [identity for identity in cast if identity.team == "evil"]
    evil = min(len(villains), max((players + 1) // 2, players - len(heroes)))
    chosen = {*villains[:evil], *heroes[: players - evil]}
    return tuple(identity for identity in cast if identity in chosen)


def deck(pack: Pack, hands: int, house_rules: Mapping[str, Any]) -> tuple[Face, ...]:
    rules = read_rules(Rules, house_rules)
    if hands > len(pack.cast):
        raise Refusal(
            "{pack} has {count} identities, too few for {hands} hands.",
            pack=pack.name,
            count=len(pack.cast),
            hands=hands,
        )
    return tuple(
        _face(identity, Card(NUMBER, pack.deck, identity.hand, kind, copy))
        for identity in hands_for(pack.cast, hands)
        for kind, copies in zip(KINDS, (rules.action_cards, rules.patrol_cards), strict=True)
        for copy in range(1, copies + 1)
    )


def face(pack: Pack, card: Card) -> Face:
    return _face(identity_on(card, pack.deck, pack.cast), card)


def identity_on(card: Card, deck_number: int, cast: tuple[Identity, ...]) -> Identity:
    """Whose hand a card belongs to."""
    if card.deck != deck_number:
        raise Refusal("That card is from another cast’s deck: hand it back.")
    for identity in cast:
        if card.hand and identity.hand == card.hand and card.kind in KINDS:
            return identity
    raise Refusal(
        "Hand {letter} is not in this cast: set the card aside.", letter=hand_letter(card.hand)
    )


def _face(identity: Identity, card: Card) -> Face:
    letter = hand_letter(card.hand)
    return Face(
        code=card.code,
        card=KINDS[card.kind],
        hand=letter,
        identity=identity.name,
        team=identity.team,
        emblem=identity.emblem,
        look=identity.look,
        photo=identity.photo,
        pile=f"hand {letter}",
    )
