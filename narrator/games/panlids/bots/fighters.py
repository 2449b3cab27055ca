"""How each style of Panlids bot fights. None of them negotiates."""

from random import Random

from narrator.games.panlids.rules.commands import CardKind
from narrator.games.panlids.rules.state import Play, State
from narrator.lab.bots import pick


class Sight:
    """What one player can see of the table. It is all that a fighter is told."""

    __slots__ = ("_state", "me")

    def __init__(self, state: State, me: int) -> None:
        self._state = state
        self.me = me

    def tokens(self, seat: int) -> int:
        return self._state.seats[seat].tokens

    def answers(self, seat: int) -> int:
        """How many cards a player has to answer a blow with."""
        return self._state.seats[seat].defences + self._state.seats[seat].attacks

    def defences(self, seat: int) -> int:
        return self._state.seats[seat].defences

    @property
    def owed(self) -> int:
        return self._state.owed

    @property
    def risen(self) -> int | None:
        return self._state.holder if self._state.risen else None

    @property
    def plays(self) -> tuple[Play, ...]:
        return self._state.plays


class Fighter:
    """Careless: it does anything legal, except die when it could answer."""

    def next_attacker(self, sight: Sight, able: list[int], rng: Random) -> int:
        return pick(able, rng)

    def target(self, sight: Sight, others: list[int], rng: Random) -> int:
        return pick(others, rng)

    def weapon(self, sight: Sight, target: int, held: list[CardKind], rng: Random) -> CardKind:
        return pick(held, rng)

    def stake(self, sight: Sight, target: int, stakes: range, rng: Random) -> int:
        return pick(stakes, rng)

    def would_counter(self, sight: Sight, opponent: int, stakes: range, rng: Random) -> bool:
        """Asked only when it could defend instead."""
        return rng.random() < 0.5


class Timid(Fighter):
    """It lets others fight, stakes little, and defends when it can."""

    def next_attacker(self, sight: Sight, able: list[int], rng: Random) -> int:
        return pick([seat for seat in able if seat != sight.me] or able, rng)

    def target(self, sight: Sight, others: list[int], rng: Random) -> int:
        return sight.risen if sight.risen in others else pick(others, rng)

    def stake(self, sight: Sight, target: int, stakes: range, rng: Random) -> int:
        return pick(stakes[:3], rng)

    def would_counter(self, sight: Sight, opponent: int, stakes: range, rng: Random) -> bool:
        return False


class Bully(Fighter):
    """It picks itself, and stakes all that it may against the poorest."""

    def next_attacker(self, sight: Sight, able: list[int], rng: Random) -> int:
        return sight.me if sight.me in able else pick(able, rng)

    def target(self, sight: Sight, others: list[int], rng: Random) -> int:
        if sight.risen in others:
            return sight.risen
        return min(others, key=lambda seat: sight.tokens(seat) + rng.random())

    def stake(self, sight: Sight, target: int, stakes: range, rng: Random) -> int:
        return stakes[-1]

    def would_counter(self, sight: Sight, opponent: int, stakes: range, rng: Random) -> bool:
        return True


class Sharp(Fighter):
    """It goes for the surest kill, and recalls which weapon a player did not stop."""

    def __init__(self, memory: int | None) -> None:
        self._since = -memory if memory else 0

    def next_attacker(self, sight: Sight, able: list[int], rng: Random) -> int:
        if sight.risen == sight.me and sight.me in able:
            return sight.me
        allies = [seat for seat in able if seat != sight.risen] or able
        return max(allies, key=lambda seat: sight.tokens(seat) + rng.random())

    def target(self, sight: Sight, others: list[int], rng: Random) -> int:
        if sight.risen in others:
            return sight.risen
        return min(others, key=lambda s: (sight.answers(s), sight.tokens(s) + rng.random()))

    def weapon(self, sight: Sight, target: int, held: list[CardKind], rng: Random) -> CardKind:
        recalled = sight.plays[self._since :]
        for blow, answer in zip(recalled[-2::-1], recalled[::-1], strict=False):
            if answer.kind == "counter" and answer.seat == target and blow.card in held:
                return blow.card
        return pick(held, rng)

    def stake(self, sight: Sight, target: int, stakes: range, rng: Random) -> int:
        """One more than they have kills outright. Exactly what they have rules out a counter."""
        everything = sight.owed + sight.tokens(target)
        return next((stake for stake in (everything + 1, everything) if stake in stakes), stakes[0])

    def would_counter(self, sight: Sight, opponent: int, stakes: range, rng: Random) -> bool:
        everything = sight.owed + sight.tokens(opponent)
        return everything + 1 in stakes or (everything in stakes and not sight.defences(opponent))


FIGHTERS = {
    "careless": Fighter(),
    "timid": Timid(),
    "bully": Bully(),
    "forgetful": Sharp(memory=6),
    "sharp": Sharp(memory=None),
}
