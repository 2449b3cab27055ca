"""A game of Panlids at one moment, secrets included."""

from typing import Literal

from msgspec import Struct

from narrator.engine.amendments import Amendments
from narrator.games.panlids.rules.commands import CardKind, Rules

Phase = Literal["setup", "attack", "answer", "choose", "last_call", "over"]
PlayKind = Literal[
    "start", "attack", "counter", "defend", "die", "choose", "rise", "leave", "join", "time"
]


class Seat(Struct, frozen=True):
    tokens: int
    attacks: int
    defences: int
    cards: tuple[CardKind, ...] = ()
    """The cards that the game knows of. Any others that are counted are believed when played."""
    alive: bool = True


class Play(Struct, frozen=True):
    """Something that the whole room saw. `public.Play` says what each field means."""

    kind: PlayKind
    seat: int
    other: int | None = None
    card: CardKind | None = None
    tokens: int = 0
    won: int = 0
    cards_taken: int = 0
    called_off: tuple["Play", ...] = ()
    """In a leaving, the blows of the duel that it stopped."""
    former: str | None = None
    """In a joining, who had the seat."""


class State(Struct, frozen=True, kw_only=True):
    rules: Rules
    seed: int
    players: tuple[str, ...]
    seats: tuple[Seat, ...]
    phase: Phase = "setup"
    turn: int | None = None
    duel: tuple[Play, ...] = ()
    """An attack and the answers to it, kept until the next attacker is picked."""
    pot: int = 0
    owed: int = 0
    plays: tuple[Play, ...] = ()
    holder: int | None = None
    """Known from the start if the hands were logged; otherwise from a rise or the finish."""
    risen: bool = False
    left: frozenset[int] = frozenset()
    out_of_time: bool = False
    """Whether the narrator has cut the game short, so that a rise starts no more duels."""
    dealt_codes: tuple[tuple[int, str], ...] = ()
    """The seat and code of each card scanned in setup."""
    amendments: Amendments = Amendments()

    @property
    def round(self) -> int:
        """The number of plays so far, so that a command meant for an earlier one is refused."""
        return len(self.plays)

    @property
    def living(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.alive]

    @property
    def attackers(self) -> list[int]:
        """Those who can be picked to attack."""
        draw = self.rules.draw
        return [
            number
            for number, seat in enumerate(self.seats)
            if seat.alive and seat.tokens and (seat.attacks or draw)
        ]

    @property
    def holder_is_out(self) -> bool:
        """Whether the holder has risen and fallen again, so that the result cannot change."""
        return self.risen and self.holder is not None and not self.seats[self.holder].alive
