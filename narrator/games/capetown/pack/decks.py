"""Deck numbers, and the rule that keeps printed cards true."""

import hashlib
from collections.abc import Iterable

from narrator.engine.cards import hand_letter
from narrator.engine.errors import Refusal, quote
from narrator.engine.names import fold
from narrator.engine.words import trc
from narrator.games.capetown.pack.builtin import LANGUAGES, built_in, built_in_packs
from narrator.games.capetown.rules.content import Identity, Pack

FIRST_OWN_DECK = 1000
"""Lower numbers are kept for built-in decks."""
LAST_DECK = 999_999


def deck_for(cast: Iterable[Identity]) -> int:
    """A new cast's number. It depends on the cast alone, so every machine finds the same one.

    Cards already printed from plain files rely on this recipe: it must never change.
    """
    hands = _hands(cast)
    for pack in built_in_packs():
        if hands == _hands(pack.cast):
            return pack.deck
    digest = hashlib.sha256(hands.encode()).digest()
    return FIRST_OWN_DECK + int.from_bytes(digest[:8]) % (LAST_DECK + 1 - FIRST_OWN_DECK)


def translates(pack: Pack) -> bool:
    """Whether it is the built-in cast in a language that is not built in."""
    return pack.deck == built_in().deck and pack.language not in ("", *LANGUAGES)


def check_cards_stay_true(old: Pack, new: Pack) -> None:
    """A hand may be renamed, but never removed, moved or given to the other team."""
    by_hand = {identity.hand: identity for identity in new.cast}
    by_name = {fold(identity.name): identity for identity in new.cast}
    for identity in old.cast:
        if not identity.hand:
            continue
        if identity.hand not in by_hand:
            change = trc("after “cannot”", "be removed")
        elif by_name.get(fold(identity.name), identity).hand != identity.hand:
            change = trc("after “cannot”", "move to another hand")
        elif by_hand[identity.hand].team != identity.team:
            change = trc("after “cannot”", "change teams")
        else:
            continue
        raise Refusal(
            "{identity} is hand {letter} of {pack}, whose cards may be printed already, "
            "and so cannot {change}. For that, make a new deck: copy the pack, or take "
            "the deck number out of the file.",
            identity=quote(identity.name),
            letter=hand_letter(identity.hand),
            pack=quote(old.name),
            change=change,
        )


def hands_to_reprint(old: Pack, new: Pack) -> set[int]:
    """Those whose cards are new, or no longer say what the pack does."""
    return {face[0] for face in _faces(new) - _faces(old)}


def _faces(pack: Pack) -> set[tuple[int, object]]:
    """For each hand, all that its cards show."""
    return {
        (
            one.hand,
            (pack.deck, "" if pack.blank else one.name, one.team, one.emblem, one.look, one.photo),
        )
        for one in pack.cast
        if one.hand
    }


def _hands(cast: Iterable[Identity]) -> str:
    return "\n".join(f"{identity.hand} {identity.team} {fold(identity.name)}" for identity in cast)
