"""What every game provides, and the parts that games share."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, Protocol, TypeVar

import msgspec
from msgspec import Struct

from narrator.engine.cards import Card, Face
from narrator.engine.errors import Refusal, did_you_mean, explain, quote
from narrator.games.capetown.rules.content import Pack, Packs

FORMAT = 1
"""The version of records, which `new_game` carries."""

PLAYER_KEYS = frozenset(
    {"players", "player", "to", "accuser", "accused", "target", "next", "holder"}
)
"""The keys of commands that hold players' names, which the journal keeps apart."""


def _verb(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


class Command(
    Struct, frozen=True, tag_field="do", tag=_verb, forbid_unknown_fields=True, omit_defaults=True
):
    """A command's class name is its `do`: HandIn is `hand_in`."""


class NewGame(Command, frozen=True):
    game: str
    players: tuple[str, ...]
    format: int | None = None
    seed: int | None = None
    rules: dict[str, Any] = {}


class ClearHands(Command, frozen=True):
    """Forgets every hand that has been logged."""


class Rename(Command, frozen=True):
    """Corrects a name, or gives the seat and its hand to a newcomer."""

    player: str
    to: str


class Leave(Command, frozen=True):
    """A player goes home, at no cost and with their secret kept."""

    player: str


class End(Command, frozen=True):
    """Ends the game now, whatever is under way."""


class HouseRules(Struct, frozen=True, forbid_unknown_fields=True):
    """A game's house rules. Each field's `Meta` gives its range, title and description."""


class PublicView(Struct, frozen=True):
    """All that the audience may know. A game lists what it shows; nothing is shown by default."""

    game: str
    phase: str
    """Every game begins in `setup` and ends in `over`."""
    winner: str | None
    house_rules: tuple[str, ...]
    """The rules that differ from the written ones, in words."""


class State(Protocol):
    """What the table may know of any game's state."""

    @property
    def players(self) -> tuple[str, ...]: ...
    @property
    def phase(self) -> str: ...
    @property
    def round(self) -> int: ...


class Summary(Struct, frozen=True):
    """A command as the Undo button names it. It is safe for a player to read."""

    text: str
    seen: bool = True
    """Whether the room has learnt something from it that it cannot unlearn."""


S = TypeVar("S", bound=State)
R = TypeVar("R", bound=HouseRules)
T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S]):
    """A game is a handful of pure functions. Those that can say no raise a Refusal."""

    name: str
    title: str
    credit: str
    number: int
    """Its digit in card codes."""
    seats: range
    made_for: range
    rules: type[HouseRules]
    new_game: type[NewGame]
    commands: tuple[type[Command], ...]

    prepare: Callable[[Any, Packs], NewGame]
    """Fills in a seeded `new_game`, so that it never needs a pack again."""
    start: Callable[[Any], S]
    """The first state of a prepared `new_game`."""
    apply: Callable[[S, Command], S]
    public: Callable[[S], PublicView]
    private: Callable[[S, S | None], Struct]
    """The narrator's view, given also how the game before this one ended."""
    summarise: Callable[[S, Command], Summary]
    """Names a command, given the state that it led to."""

    deck: Callable[[Pack, int, Mapping[str, Any]], tuple[Face, ...]]
    """The cards for a number of players under some house rules, in print order."""
    face: Callable[[Pack, Card], Face]
    on_card: Callable[[S, Card], Command | Face | None]
    """What a scanned card does: a command, a card for the phone to finish playing, or nothing."""
    on_press: Callable[[S, int], Command | None]
    """What a press of one seat's button does."""
    on_advance: Callable[[S], Command | None]
    """What a press of the narrator's button does."""
    hint: Callable[[S], Struct] | None = None
    """What a perfect memory could work out, for the narrator to peek at."""
    rehearse: Callable[[S], object] | None = None
    """Run between commands, to work out and remember what would make the ending slow."""


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def read_rules(kind: type[R], given: Mapping[str, Any]) -> R:
    """House rules, checked by name and range, with the defaults filled in."""
    for key in given:
        if key not in kind.__struct_fields__:
            hint = did_you_mean(key, kind.__struct_fields__)
            raise Refusal(f"There is no house rule called {quote(key)}{hint}.")
    try:
        return msgspec.convert(given, kind)
    except msgspec.ValidationError as error:
        raise Refusal(f"The house rule {explain(error)}.") from None


@cache
def rules_form(kind: type[HouseRules]) -> dict[str, dict[str, Any]]:
    """Each house rule's JSON Schema: its title, description, type, range and default."""
    _, schemas = msgspec.json.schema_components([kind])
    form: dict[str, dict[str, Any]] = schemas[kind.__name__]["properties"]
    return form


def changed_rules(rules: HouseRules) -> tuple[str, ...]:
    """The rules that differ from the written ones, in words."""
    return tuple(
        rule["title"] if value is True else f"{rule['title']}: {value}"
        for key, rule in rules_form(type(rules)).items()
        if (value := getattr(rules, key)) != rule["default"]
    )
