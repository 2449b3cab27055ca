"""What every game provides."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from importlib import import_module
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from narrator.engine.cards import Card, Face
from narrator.engine.commands import Command, NewGame
from narrator.engine.house_rules import HouseRules


class PublicView(Struct, frozen=True, kw_only=True):
    """All that the audience may know. A game lists what it shows; nothing is shown by default."""

    game: str
    phase: str
    """Every game begins in `setup` and ends in `over`."""
    winner: str | None
    house_rules: tuple[str, ...]
    """The rules that differ from the written ones, in words."""
    language: str = "en"
    """The room's, in which its words are. The match fills it in."""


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
T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S]):
    """A game is a handful of pure functions. Those that can say no raise a Refusal.

    Its other parts are the modules and folders of its package, each loaded when first used.
    """

    package: str
    name: str
    title: str
    credit: str
    seats: range
    made_for: range
    rules: type[HouseRules]
    new_game: type[NewGame]
    commands: tuple[type[Command], ...]

    player_keys: frozenset[str]
    """The keys of its commands that hold players' names, which the journal keeps apart."""
    prepare: Callable[[Any, Callable[[str | None, str], Any], Iterable[S]], NewGame]
    """Fills in a seeded `new_game`, so that it stands alone.

    It is given its packs by name, and how its latest games at this table ended, newest first.
    """
    start: Callable[[Any], S]
    """The first state of a prepared `new_game`."""
    apply: Callable[[S, Command], S]
    public: Callable[[S], PublicView]
    private: Callable[[S, S | None], Struct]
    """The narrator's view, given also how the game before this one ended."""
    summarise: Callable[[S, Command], Summary]
    """Names a command, given the state that it led to."""

    number: int | None = None
    """Its digit in card codes. A game with no cards leaves out this and the next three."""
    deck: Callable[[Any, int, Mapping[str, Any]], tuple[Face, ...]] = lambda *_: ()
    """A pack's cards for a number of players under some house rules, in print order."""
    face: Callable[[Any, Card], Face] = lambda _, card: Face(card.code, "")
    on_card: Callable[[S, Card], Command | Face | None] = lambda *_: None
    """What a scanned card does: a command, a card for the phone to finish playing, or nothing."""
    on_press: Callable[[S, int], Command | None] = lambda *_: None
    """What a press of one seat's button does."""
    on_advance: Callable[[S], Command | None] = lambda _: None
    """What a press of the narrator's button does."""
    hint: Callable[[S], Struct] | None = None
    """What a perfect memory could work out, for the narrator to peek at."""
    work_ahead: Callable[[S], object] | None = None
    """Run between commands, to work out and remember what would make the ending slow."""

    def part(self, name: str) -> Any:
        """One of its modules, such as `script` or `kit`."""
        return import_module(f"{self.package}.{name}")

    def has(self, part: str) -> bool:
        return find_spec(f"{self.package}.{part}") is not None

    @property
    def folder(self) -> Path:
        """Where its `panel`, `templates` and `presets` are."""
        return Path(str(files(self.package)))


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
