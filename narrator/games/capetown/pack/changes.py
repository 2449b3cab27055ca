"""What differs between two versions of a pack."""

import hashlib
from collections.abc import Iterator

import msgspec

from narrator.engine.cards import hand_letter
from narrator.engine.errors import quote
from narrator.games.capetown.rules.content import Pack

MOST_TOLD = 12
_ADDED = {"good": "The hero {name} is added.", "evil": "The villain {name} is added."}


def version_of(pack: Pack) -> str:
    """A phone sends this back, to show that it has seen what it is replacing."""
    return hashlib.sha256(msgspec.json.encode(pack)).hexdigest()[:16]


def changes(old: Pack, new: Pack) -> list[str]:
    """In sentences, with what would be lost first."""
    told = [*_losses(old, new), *_alterations(old, new), *_additions(old, new)]
    if len(told) > MOST_TOLD + 1:
        told[MOST_TOLD:] = [f"There are {len(told) - MOST_TOLD} more changes."]
    return told or ["The order changes."] * (old != new)


def _losses(old: Pack, new: Pack) -> Iterator[str]:
    hands, titles = set(new.hands), {event.title for event in new.events}
    for identity in old.cast:
        if identity.hand and identity.hand not in hands:
            yield f"The identity {quote(identity.name)} is removed."
    for event in old.events:
        if event.title not in titles:
            yield f"The event {quote(event.title)} is removed."


def _alterations(old: Pack, new: Pack) -> Iterator[str]:
    if old.name != new.name:
        yield f"The pack is renamed {quote(new.name)}."
    if (old.deck, old.blank) != (new.deck, new.blank):
        yield "The pack needs other cards."
    cast = {identity.hand: identity for identity in old.cast}
    for identity in new.cast:
        was = cast.get(identity.hand, identity)
        if was.name != identity.name:
            hand = hand_letter(identity.hand)
            yield f"Hand {hand}, {quote(was.name)}, becomes {quote(identity.name)}."
        elif was.team != identity.team:
            yield f"{quote(was.name)} changes teams."
        elif was != identity:
            yield f"{quote(was.name)} gets another emblem or other details."
    events = {event.title: event for event in old.events}
    for event in new.events:
        if events.get(event.title, event) != event:
            yield f"The event {quote(event.title)} changes."
    if old.stories != new.stories:
        yield "The story lines change."


def _additions(old: Pack, new: Pack) -> Iterator[str]:
    hands, titles = {one.hand for one in old.cast}, {event.title for event in old.events}
    for identity in new.cast:
        if identity.hand not in hands:
            yield _ADDED[identity.team].format(name=quote(identity.name))
    for event in new.events:
        if event.title not in titles:
            yield f"The event {quote(event.title)} is added."
