"""What a pack holds: a cast, the city's events and the lines that stories are made from."""

from collections.abc import Callable, Collection
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from narrator.engine.festival import Photo
from narrator.engine.words import marked

Team = Literal["good", "evil"]
DeckNumber = Annotated[int, Meta(ge=0, le=999_999)]

CITY = "{city}"
"""The blank for the city’s name, in an event, a deed or a story."""
USUAL_CITY = "Capetown"

MAX_ENTRIES = 1000
MAX_TITLE = 60
MAX_LINE = 160
MAX_SPEECH = 60
MAX_OWN_LINES = 8
"""Of each kind, for one identity."""

MOTIONS = (
    *(
        marked("fire"),
        marked("flood"),
        marked("robot"),
        marked("storm"),
        marked("snow"),
        marked("swarm"),
        marked("quake"),
        marked("beam"),
        marked("ooze"),
    ),
    *(
        marked("confetti"),
        marked("fireworks"),
        marked("music"),
        marked("balloons"),
        marked("parade"),
        marked("bubbles"),
        marked("sparkle"),
    ),
)
"""The ways in which the screen can bring an event to life."""
OWN_LINES = ("deeds", "boasts", "last_words")
"""An identity's lists."""
SPEECHES = ("hero_boasts", "villain_boasts", "last_words")
"""The kinds of story line that are spoken."""


def in_city(text: str, city: str) -> str:
    return text.replace(CITY, city or USUAL_CITY)


class _Content(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Identity(_Content, frozen=True):
    name: str
    team: Team
    emblem: str = ""
    """The name of a Font Awesome icon."""
    hand: Annotated[int, Meta(ge=0, le=999)] = 0
    """Its place in the printed deck, from 1; 0 if it has no cards there."""
    look: str = ""
    """Changes to the figure that its name would give it, as in “hat=crown main=teal”."""
    deeds: tuple[str, ...] = ()
    """What it does in a story, in the past tense: “knitted a lightning bolt”."""
    boasts: tuple[str, ...] = ()
    """What it says as it arrives."""
    last_words: tuple[str, ...] = ()
    """What it says when unmasked."""
    photo: Photo = ""


class Event(_Content, frozen=True):
    nature: Team
    title: str
    line: str = ""
    """What the narrator reads aloud."""
    picture: str = ""
    """The name of a Font Awesome icon."""
    motion: str = ""
    good: str = ""
    """What winning heroes did, in the past tense: “saved every last duck”."""
    evil: str = ""
    """What winning villains did: “boiled the duck pond”."""
    untouched: str = ""
    """A whole sentence on what happened with nobody to tip the balance."""
    known_as: str = ""
    """How a later story refers to it: “the volcano”."""
    photo: Photo = ""

    def set_in(self, city: str) -> Self:
        texts = ("title", "line", "good", "evil", "untouched", "known_as")
        return replace(self, **{key: in_city(getattr(self, key), city) for key in texts})


class Stories(_Content, frozen=True):
    """Sentence patterns for each kind of reveal.

    A verb that differs for one name and several is written “[was/were]”. Their
    blanks are {winners}, {losers}, {deed} and {untouched}.
    """

    win: tuple[str, ...] = ()
    tie: tuple[str, ...] = ()
    alone: tuple[str, ...] = ()
    patrols: tuple[str, ...] = ()
    nobody: tuple[str, ...] = ()
    solo: tuple[str, ...] = ()
    """For one identity alone, with a deed of its own as {feat}."""

    revenge: tuple[str, ...] = ()
    """This and the next two look back at the round before, as {before}: the other side won it."""
    streak: tuple[str, ...] = ()
    """The same side won it."""
    lull: tuple[str, ...] = ()
    """Nobody has tipped the balance this time."""

    hero_boasts: tuple[str, ...] = ()
    """This and the next two are for identities with no words of their own."""
    villain_boasts: tuple[str, ...] = ()
    last_words: tuple[str, ...] = ()


class Pack(_Content, frozen=True):
    name: str
    deck: DeckNumber
    cast: tuple[Identity, ...]
    events: tuple[Event, ...] = ()
    stories: Stories = Stories()
    blank: bool = False
    """Whether players write their own identities on its cards."""
    language: str = ""
    """What it is written in, and so is filled out from. With none, that is the room's."""
    only_my_events: bool = False

    @property
    def hands(self) -> tuple[int, ...]:
        return tuple(identity.hand for identity in self.cast if identity.hand)

    @property
    def photos(self) -> set[str]:
        return ({one.photo for one in self.cast} | {one.photo for one in self.events}) - {""}

    def with_hands(self, hands: Collection[int]) -> Self:
        return replace(self, cast=tuple(one for one in self.cast if one.hand in hands))


Packs = Callable[[str | None, str], Pack]
"""Finds a pack by name, or for None the usual one in a language. An unknown name is refused."""
