"""A game of Capetown at one moment, secrets included."""

from typing import Literal

from msgspec import Struct

from narrator.engine.amendments import Amendments
from narrator.engine.errors import Refusal
from narrator.engine.names import fold
from narrator.games.capetown.rules.commands import CardKind, Rules
from narrator.games.capetown.rules.content import Event, Identity, Stories, Team

Phase = Literal["setup", "round", "revealed", "over"]


class Score(Struct, frozen=True):
    good: int = 0
    evil: int = 0

    def plus(self, team: Team, points: int) -> "Score":
        if team == "good":
            return Score(self.good + points, self.evil)
        return Score(self.good, self.evil + points)


class Hand(Struct, frozen=True):
    """An identity and the cards left at the start of the round."""

    identity: Identity
    actions: int
    patrols: int

    def count(self, card: CardKind) -> int:
        return self.actions if card == "action" else self.patrols


class Standing(Struct, frozen=True):
    """A player on their feet, and their card once it is logged."""

    card: CardKind | None = None
    code: str | None = None


class Verdict(Struct, frozen=True):
    accuser: int
    accused: int
    identity: Identity
    right: bool
    team: Team
    """The team that lost a point."""


class Grant(Struct, frozen=True):
    """Cards given between rounds or, with a count below zero, taken."""

    seat: int | None
    """None for everyone, as when a house rule changes."""
    card: CardKind
    count: int

    def left(self, seat: int, card: CardKind, held: int) -> int:
        """How many cards of a kind a seat holds afterwards."""
        concerned = self.card == card and self.seat in (None, seat)
        return max(held + self.count, 0) if concerned else held


class Outcome(Struct, frozen=True):
    """A revealed round. All of it has been public."""

    event: Event
    stood: tuple[int, ...]
    revealed: tuple[Identity, ...]
    winner: Team
    verdicts: tuple[Verdict, ...] = ()
    patrols: bool = False
    """Whether the narrator, reading the pile by hand, said that it held Patrols."""
    grants: tuple[Grant, ...] = ()


class Handover(Struct, frozen=True):
    """A seat passing to a newcomer."""

    seat: int
    former: str
    after: tuple[int, int]
    """The rounds revealed by then, and the accusations made in the last of them."""


class State(Struct, frozen=True, kw_only=True):
    rules: Rules
    seed: int
    pack: str | None
    deck: int
    practice: bool
    cast: tuple[Identity, ...]
    """Every identity that can be dealt."""
    printed: tuple[str, ...]
    """The cast's names as printed, whatever players have since written."""
    events: tuple[Event, ...]
    spares: tuple[Event, ...]
    stories: Stories
    telling: int
    city: str
    """Empty unless the festival has named it."""

    players: tuple[str, ...]
    hands: tuple[Hand | None, ...]
    pile: tuple[Standing | None, ...]
    """Who stands in this round, by seat, so that it cannot tell the order of handing in."""
    phase: Phase = "setup"
    round: int = 0
    score: Score = Score()
    outcomes: tuple[Outcome, ...] = ()
    spent_codes: frozenset[str] = frozenset()
    unmasked: frozenset[int] = frozenset()
    exposed: frozenset[int] = frozenset()
    """Seats whose team is public after a wrong accusation."""
    left: frozenset[int] = frozenset()
    handovers: tuple[Handover, ...] = ()
    amendments: Amendments = Amendments()

    def name_at(self, seat: int, round_number: int, accusation: int = 0) -> str:
        """Who sat there at a round's reveal, or at one of its accusations, counted from 1."""
        for handover in self.handovers:
            if handover.seat == seat and (round_number, accusation) <= handover.after:
                return handover.former
        return self.players[seat]

    def hand_in_play(self, seat: int) -> Hand:
        """The hand of a player who is still in."""
        hand = self.hands[seat]
        if hand is None or seat in self.left:
            raise Refusal("{player} has left the game.", player=self.players[seat])
        if seat in self.unmasked:
            raise Refusal("{player} has been unmasked and is out.", player=self.players[seat])
        return hand

    def holder(self, identity: str) -> int | None:
        """The seat that holds the identity of that name."""
        for seat, hand in enumerate(self.hands):
            if hand and hand.identity.name == identity:
                return seat
        wanted = fold(identity)
        for seat, hand in enumerate(self.hands):
            if hand and fold(hand.identity.name) == wanted:
                return seat
        return None

    @property
    def grants(self) -> list[Grant]:
        return [grant for outcome in self.outcomes for grant in outcome.grants]

    @property
    def in_play(self) -> tuple[Identity, ...]:
        return alphabetical([hand.identity for hand in self.hands if hand])

    @property
    def outcome(self) -> Outcome | None:
        """This round's outcome, once it is revealed."""
        return self.outcomes[-1] if self.outcomes and len(self.outcomes) == self.round else None


def alphabetical(identities: list[Identity]) -> tuple[Identity, ...]:
    """The one order in which identities are shown: any other could betray a seat."""
    return tuple(sorted(identities, key=lambda identity: fold(identity.name)))
