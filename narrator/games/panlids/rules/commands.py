"""Panlids' cards, commands and house rules."""

from typing import Annotated, Literal

from msgspec import Meta

from narrator.engine.commands import Command
from narrator.engine.house_rules import HouseRules
from narrator.engine.words import Phrase, marked

CardKind = Literal["machete", "shotgun", "pan_lid", "vest", "nothing", "resurrection"]

WEAPONS: tuple[CardKind, ...] = ("machete", "shotgun")
DEFENCES: tuple[CardKind, ...] = ("pan_lid", "vest")
SURPRISES: tuple[CardKind, ...] = ("nothing", "resurrection")
STOPPED_BY = dict(zip(WEAPONS, DEFENCES, strict=True))

CARD_NAMES: dict[CardKind, Phrase] = {
    "machete": Phrase("machete"),
    "shotgun": Phrase("shotgun"),
    "pan_lid": Phrase("pan lid"),
    "vest": Phrase("vest"),
    "nothing": Phrase("Nothing card"),
    "resurrection": Phrase("Resurrection"),
}


class Rules(HouseRules, frozen=True):
    tokens: Annotated[
        int,
        Meta(
            ge=1,
            le=100,
            title=marked("Tokens"),
            description=marked("What each player starts with."),
        ),
    ] = 10
    attack_cards: Annotated[
        int,
        Meta(
            ge=1,
            le=10,
            title=marked("Attack cards"),
            description=marked("Machetes and shotguns in a hand."),
        ),
    ] = 2
    defence_cards: Annotated[
        int,
        Meta(
            ge=0,
            le=10,
            title=marked("Defence cards"),
            description=marked("Pan lids and vests in a hand."),
        ),
    ] = 2
    resurrection_tokens: Annotated[
        int,
        Meta(
            ge=0,
            le=100,
            title=marked("Resurrection tokens"),
            description=marked("What the holder rises with."),
        ),
    ] = 10
    draw: Annotated[
        bool,
        Meta(
            title=marked("Draw a weapon"),
            description=marked("A player picked to attack with no attack card takes a spare one."),
        ),
    ] = False
    cap: Annotated[
        bool,
        Meta(
            title=marked("Capped stakes"),
            description=marked("No stake above what the opponent can match."),
        ),
    ] = False
    loot: Annotated[
        bool,
        Meta(
            title=marked("Loot"), description=marked("The killer takes the victim’s attack cards.")
        ),
    ] = False
    late_rise: Annotated[
        bool,
        Meta(
            title=marked("Late rise"),
            description=marked("The Resurrection is played only at the last call."),
        ),
    ] = False
    second_wind: Annotated[
        bool,
        Meta(
            title=marked("Second wind"),
            description=marked(
                "The rising holder takes back the defence cards that they have played."
            ),
        ),
    ] = False
    parley_seconds: Annotated[
        int,
        Meta(
            ge=0,
            le=600,
            title=marked("Seconds to parley"),
            description=marked("A time to bargain before “who’s next?”. It never acts by itself."),
        ),
    ] = 0


class Deal(Command, frozen=True):
    player: str
    cards: tuple[CardKind, ...]


class DealCard(Command, frozen=True):
    """Adds one card to a hand that is being logged, as a scan does."""

    player: str
    card: CardKind
    code: str | None = None


class Start(Command, frozen=True):
    player: str


class Attack(Command, frozen=True):
    player: str
    target: str
    card: CardKind
    tokens: int


class Defend(Command, frozen=True):
    player: str
    card: CardKind


class Counter(Command, frozen=True):
    player: str
    card: CardKind
    tokens: int
    """All that is put down now: what is owed, and some extra."""


class Die(Command, frozen=True):
    player: str


class Choose(Command, frozen=True):
    player: str
    next: str


class Resurrect(Command, frozen=True):
    player: str


class LastCall(Command, frozen=True):
    """Stops play early, with a last chance to rise."""


class Finish(Command, frozen=True):
    holder: str | None = None


class Give(Command, frozen=True):
    """From the referee. Cards go face down."""

    player: str
    tokens: int = 0
    attacks: int = 0
    defences: int = 0


class Take(Give, frozen=True):
    pass


class Pay(Command, frozen=True):
    """One player hands tokens to another."""

    player: str
    to: str
    tokens: int
