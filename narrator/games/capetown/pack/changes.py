"""What differs between two versions of a pack."""

import hashlib
from collections.abc import Iterator

import msgspec

from narrator.engine.cards import hand_letter
from narrator.engine.errors import quote
from narrator.engine.words import marked, tr, trn
from narrator.games.capetown.rules.content import Pack

MOST_TOLD = 12
_ADDED = {
    "good": marked("The hero {name} is added."),
    "evil": marked("The villain {name} is added."),
}


def version_of(pack: Pack) -> str:
    """A phone sends this back, to show that it has seen what it is replacing."""
    return hashlib.sha256(msgspec.json.encode(pack)).hexdigest()[:16]


def changes(old: Pack, new: Pack) -> list[str]:
    """In sentences, with what would be lost first."""
    told = [
        *_losses(old, new),
        *_settings(old, new),
        *_alterations(old, new),
        *_additions(old, new),
    ]
    if len(told) > MOST_TOLD + 1:
        told[MOST_TOLD:] = [
            trn(
                "There is {count} more change.",
                "There are {count} more changes.",
                len(told) - MOST_TOLD,
            )
        ]
    return told or [tr("The order changes.")] * (old != new)


def _losses(old: Pack, new: Pack) -> Iterator[str]:
    hands, titles = set(new.hands), {event.title for event in new.events}
    for identity in old.cast:
        if identity.hand and identity.hand not in hands:
            yield tr("The identity {identity} is removed.", identity=quote(identity.name))
    for event in old.events:
        if event.title not in titles:
            yield tr("The event {event} is removed.", event=quote(event.title))


def _settings(old: Pack, new: Pack) -> Iterator[str]:
    if old.name != new.name:
        yield tr("The pack is renamed {name}.", name=quote(new.name))
    if (old.deck, old.blank) != (new.deck, new.blank):
        yield tr("The pack needs other cards.")
    if (old.language, old.only_my_events) != (new.language, new.only_my_events):
        yield tr("The pack is filled out in another way.")


def _alterations(old: Pack, new: Pack) -> Iterator[str]:
    cast = {identity.hand: identity for identity in old.cast}
    for identity in new.cast:
        was = cast.get(identity.hand, identity)
        if was.name != identity.name:
            hand = hand_letter(identity.hand)
            yield tr(
                "Hand {letter}, {old}, becomes {new}.",
                letter=hand,
                old=quote(was.name),
                new=quote(identity.name),
            )
        elif was.team != identity.team:
            yield tr("{name} changes teams.", name=quote(was.name))
        elif was != identity:
            yield tr("{name} gets another emblem or other details.", name=quote(was.name))
    events = {event.title: event for event in old.events}
    for event in new.events:
        if events.get(event.title, event) != event:
            yield tr("The event {event} changes.", event=quote(event.title))
    if old.stories != new.stories:
        yield tr("The story lines change.")


def _additions(old: Pack, new: Pack) -> Iterator[str]:
    hands, titles = {one.hand for one in old.cast}, {event.title for event in old.events}
    for identity in new.cast:
        if identity.hand not in hands:
            yield tr(_ADDED[identity.team], name=quote(identity.name))
    for event in new.events:
        if event.title not in titles:
            yield tr("The event {event} is added.", event=quote(event.title))
