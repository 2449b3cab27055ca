"""Capetown's commands and house rules."""

from typing import Annotated, Literal

from msgspec import Meta, field

from narrator.engine import commands
from narrator.engine.commands import Command
from narrator.engine.house_rules import HouseRules
from narrator.engine.words import marked
from narrator.games.capetown.rules.content import DeckNumber, Event, Identity, Stories, Team

CardKind = Literal["action", "patrol"]


_CHOICES = marked("good"), marked("evil")
"""A rule’s value is shown translated."""


class Rules(HouseRules, frozen=True):
    rounds: Annotated[
        int, Meta(ge=1, le=40, title=marked("Rounds"), description=marked("Events in a game."))
    ] = 9
    action_cards: Annotated[
        int,
        Meta(
            ge=1,
            le=20,
            title=marked("Action cards"),
            description=marked("Cards that name the identity."),
        ),
    ] = 3
    patrol_cards: Annotated[
        int,
        Meta(
            ge=0, le=20, title=marked("Patrol cards"), description=marked("Cards that name nobody.")
        ),
    ] = 2
    first_event: Annotated[
        Team,
        Meta(title=marked("First event"), description=marked("Events alternate from this one.")),
    ] = "evil"
    head_start: Annotated[
        int,
        Meta(
            ge=0,
            le=20,
            title=marked("Head start"),
            description=marked("Points for the smaller team."),
        ),
    ] = 0
    accusations_per_round: Annotated[
        int,
        Meta(
            ge=0,
            le=20,
            title=marked("Accusations a round"),
            description=marked("Per player; 0 is no limit."),
        ),
    ] = 0
    show_history: Annotated[
        bool,
        Meta(
            title=marked("Show who stood"), description=marked("The screen recalls earlier rounds.")
        ),
    ] = False
    round_seconds: Annotated[
        int,
        Meta(
            ge=0,
            le=600,
            title=marked("Seconds to stand"),
            description=marked("A round clock on the screen; 0 is none. It never acts by itself."),
        ),
    ] = 0


class NewGame(commands.NewGame, frozen=True):
    pack: str | None = None
    cast: tuple[Identity, ...] | None = None
    deck: DeckNumber | None = None
    events: tuple[Event, ...] | None = None
    spares: tuple[Event, ...] = ()
    """Events kept in reserve for `swap_event`."""
    stories: Stories | None = None
    telling: Literal[1, 2] = 1
    """How stories are made from their patterns, so that a stored game keeps those it was told."""
    practice: bool = False
    """One round, with the hands dealt openly in print order, so that it gives nothing away."""
    written: dict[str, str] = field(default_factory=dict)
    """What players wrote on blank hands in an earlier game, by the name printed on each."""


class Deal(Command, frozen=True):
    player: str
    identity: str


class DealAll(Command, frozen=True):
    """Replaces every hand at once: an identity for each player still there, in seat order."""

    identities: tuple[str, ...]


class SwapHands(Command, frozen=True):
    players: tuple[str, str]


class NameIdentity(Command, frozen=True):
    """Records what a player wrote on a blank hand, which keeps its team and codes."""

    identity: str
    name: str


class CorrectIdentity(NameIdentity, frozen=True):
    """The same once play has begun, when the rounds already told change too."""


class StartRound(Command, frozen=True):
    pass


class Stand(Command, frozen=True):
    player: str


class HandIn(Command, frozen=True):
    player: str
    card: CardKind
    code: str | None = None


class Sit(Command, frozen=True):
    player: str


class Reveal(Command, frozen=True):
    actions: tuple[str, ...] | None = None
    anyway: bool = False
    patrols: bool = False
    """With `actions`: the pile held Patrols, though nobody may be logged as standing."""
    as_read: bool = False
    """With `actions`: like a printed code, the cards outrank the count of those left."""


class Accuse(Command, frozen=True):
    accuser: str
    accused: str
    identity: str


class Finish(Command, frozen=True):
    pass


class SetScore(Command, frozen=True):
    good: int
    evil: int


class SwapEvent(Command, frozen=True):
    """Replaces this round's event with one typed on the spot or, with no title, a spare."""

    title: str | None = None
    line: str = ""


class Give(Command, frozen=True):
    """One card from the referee."""

    player: str
    card: CardKind


class Take(Give, frozen=True):
    pass
