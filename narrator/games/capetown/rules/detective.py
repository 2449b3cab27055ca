"""What a perfect memory could know, from public facts alone.

Every fact rules out pairs of a player and an identity, each on its own. So the deals that still
fit are the perfect matchings of the pairs that are left, and they can be counted exactly.
"""

from functools import cache, lru_cache
from math import factorial

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from narrator.games.capetown.rules.commands import CardKind
from narrator.games.capetown.rules.content import Identity
from narrator.games.capetown.rules.state import Outcome, State

Pairs = NDArray[np.bool_]
"""Whether each player, a row, could be each identity, a column."""
Counts = NDArray[np.int64]


class Evidence(Struct, frozen=True):
    """All that has been public and bears on the deal."""

    seats: tuple[int, ...]
    """Those that were dealt a hand: the rows."""
    cast: tuple[Identity, ...]
    """The columns."""
    action_cards: int
    patrol_cards: int
    """What each hand held at the start."""
    outcomes: tuple[Outcome, ...]


class Deduction(Struct, frozen=True):
    worlds: int
    """The number of deals that fit."""
    counts: dict[str, dict[str, int]]
    """In how many of them each player is each identity."""


class Lead(Struct, frozen=True):
    player: str
    identity: str
    odds: float


class Hint(Struct, frozen=True):
    worlds: int
    leads: tuple[Lead, ...]
    """Each masked player's likeliest identity, surest first."""


def evidence_in(state: State) -> Evidence:
    seats = tuple(seat for seat, hand in enumerate(state.hands) if hand)
    dealt = {"action": state.rules.action_cards, "patrol": state.rules.patrol_cards}
    for grant in state.grants:
        if grant.seat is None:
            dealt[grant.card] -= grant.count
    return Evidence(seats, state.in_play, dealt["action"], dealt["patrol"], state.outcomes)


def deduce(state: State) -> Deduction:
    """No deal fits in setup, where the cast is not yet public, or if the log contradicts itself."""
    if state.phase == "setup":
        return Deduction(0, {})
    evidence = evidence_in(state)
    counts = count_deals(possible_pairs(evidence))
    names = [identity.name for identity in evidence.cast]
    return Deduction(
        worlds=int(counts[0].sum()),
        counts={
            state.players[seat]: dict(zip(names, row, strict=True))
            for seat, row in zip(evidence.seats, counts.tolist(), strict=True)
        },
    )


def hint(state: State) -> Hint:
    deduction = deduce(state)
    unmasked = {state.players[seat] for seat in state.unmasked}
    leads = [
        Lead(player, max(row, key=row.__getitem__), max(row.values()) / deduction.worlds)
        for player, row in deduction.counts.items()
        if deduction.worlds and player not in unmasked
    ]
    return Hint(deduction.worlds, tuple(sorted(leads, key=lambda lead: -lead.odds)))


@lru_cache(maxsize=64)
def possible_pairs(evidence: Evidence) -> Pairs:
    # The rounds in which each player stood and each identity was named, as bit masks.
    stood = dict.fromkeys(evidence.seats, 0)
    named = {identity.name: 0 for identity in evidence.cast}
    for number, outcome in enumerate(evidence.outcomes):
        # A round with nobody logged as standing says nothing of who played what.
        for identity in outcome.revealed if outcome.stood else ():
            named[identity.name] |= 1 << number
        for seat in outcome.stood:
            stood[seat] |= 1 << number
    granted = any(outcome.grants for outcome in evidence.outcomes)
    fitting = {
        seat: {
            name
            for name, acted in named.items()
            if not acted & ~up
            and (
                lacking(evidence, seat, name) is None
                if granted
                else (up & ~acted).bit_count() <= evidence.patrol_cards
            )
        }
        for seat, up in stood.items()
    }
    teams = {team: {i.name for i in evidence.cast if i.team == team} for team in ("good", "evil")}
    for outcome in evidence.outcomes:
        for verdict in outcome.verdicts:
            if verdict.right:
                fitting[verdict.accused] &= {verdict.identity.name}
            else:
                fitting[verdict.accused].discard(verdict.identity.name)
                fitting[verdict.accuser] &= teams[verdict.team]
    cells = bytes(name in fits for fits in fitting.values() for name in named)
    return np.frombuffer(cells, np.bool_).reshape(len(stood), len(named))


def lacking(evidence: Evidence, seat: int, name: str) -> CardKind | None:
    """The kind of card, if any, that a seat would have run out of, were it this identity.

    While every hand is alike, counting Patrols tells as much, and is quicker.
    """
    held: dict[CardKind, int] = {"action": evidence.action_cards, "patrol": evidence.patrol_cards}
    for outcome in evidence.outcomes:
        acted = any(identity.name == name for identity in outcome.revealed)
        if acted or seat in outcome.stood:
            played: CardKind = "action" if acted else "patrol"
            if not held[played]:
                return played
            held[played] -= 1
        for grant in outcome.grants:
            held[grant.card] = grant.left(seat, grant.card, held[grant.card])
    return None


def count_deals(pairs: Pairs) -> Counts:
    """For each pair, the number of deals that hold it. Each row adds up to the number of deals."""
    return _count_deals(len(pairs), pairs.tobytes())


@lru_cache(maxsize=64)
def _count_deals(size: int, packed: bytes) -> Counts:
    """Each player who can be only one identity is set aside first, which halves the work."""
    pairs = np.frombuffer(packed, np.bool_).reshape(size, size)
    options = dict(enumerate((pairs @ (1 << np.arange(size))).tolist()))
    certain: dict[int, int] = {}
    while len(options) > 1 and (forced := _forced_pair(options)):
        player, bit = forced
        certain[player] = bit.bit_length() - 1
        options = {other: mask & ~bit for other, mask in options.items() if other != player}
    rest = np.array(list(options))[:, None], sorted({*range(size)} - {*certain.values()})
    counts = np.zeros((size, size), np.int64)
    counts[rest] = among_the_rest = _count_by_subsets(pairs[rest])
    counts[list(certain), list(certain.values())] = among_the_rest[0].sum()
    counts.flags.writeable = False
    return counts


def _forced_pair(options: dict[int, int]) -> tuple[int, int] | None:
    """A player and an identity's bit, where one of them fits nothing but the other."""
    once = twice = 0
    for player, mask in options.items():
        if mask.bit_count() == 1:
            return player, mask
        once, twice = once | mask, twice | once & mask
    for player, mask in options.items():
        if theirs_alone := mask & ~twice:
            return player, theirs_alone & -theirs_alone
    return None


def _count_by_subsets(pairs: Pairs) -> Counts:
    """A set of identities is a bit mask. Floats are quicker, and exact far beyond 16!."""
    size, rows = len(pairs), pairs.astype(float)
    if pairs.all():
        return np.full((size, size), factorial(size - 1))
    # first[s] and last[s] count the ways for the first or last players to share out the set s.
    first, last = np.zeros((2, 1 << size))
    first[0] = last[0] = 1
    for row, (sets, less_one) in zip(rows[::-1], _sets_by_size(size), strict=True):
        last[sets] = row @ last.take(less_one)
    left_over, counts = last[::-1], np.empty((size, size))
    for player, (sets, less_one) in enumerate(_sets_by_size(size)):
        before = first.take(less_one)
        counts[player] = before @ left_over[sets]
        first[sets] = rows[player] @ before
    return np.asarray(counts * rows, np.int64)


@cache
def _sets_by_size(size: int) -> list[tuple[Counts, Counts]]:
    """For each size from 1: the sets, and each of them with each identity taken out.

    Taking out one that a set lacks puts it in instead, and that larger set's count is still 0.
    """
    members, bits = np.bitwise_count(np.arange(1 << size)), 1 << np.arange(size)[:, None]
    layers = (np.flatnonzero(members == count) for count in range(1, size + 1))
    return [(sets, sets ^ bits) for sets in layers]
