"""What a perfect memory could know, from public facts alone.

Every fact rules out pairs of a player and an identity, each on its own. So the deals that still
fit are the perfect matchings of the pairs that are left, and they can be counted exactly.
"""

from functools import cache, lru_cache
from math import factorial

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from narrator.games.capetown.state import Outcome, State
from narrator.games.content import Identity

Pairs = NDArray[np.bool_]
"""Whether each player, a row, could be each identity, a column."""
Counts = NDArray[np.int64]


class Evidence(Struct, frozen=True):
    """All that has been public and bears on the deal."""

    seats: tuple[int, ...]
    """Those that were dealt a hand: the rows."""
    cast: tuple[Identity, ...]
    """The columns."""
    patrol_cards: int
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
    return Evidence(seats, state.in_play, state.rules.patrol_cards, state.outcomes)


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


def possible_pairs(evidence: Evidence) -> Pairs:
    row = {seat: number for number, seat in enumerate(evidence.seats)}
    column = {identity.name: number for number, identity in enumerate(evidence.cast)}
    # A round with nobody logged as standing says nothing of who played what.
    rounds = [outcome for outcome in evidence.outcomes if outcome.stood]
    stood = np.zeros((len(row), len(rounds)), np.int64)
    named = np.zeros((len(rounds), len(column)), np.int64)
    for number, outcome in enumerate(rounds):
        stood[[row[seat] for seat in outcome.stood], number] = 1
        named[number, [column[identity.name] for identity in outcome.revealed]] = 1
    named_while_seated, patrols = (1 - stood) @ named, stood @ (1 - named)
    pairs: Pairs = (named_while_seated == 0) & (patrols <= evidence.patrol_cards)

    for outcome in evidence.outcomes:
        for verdict in outcome.verdicts:
            accused, identity = row[verdict.accused], column[verdict.identity.name]
            if verdict.right:
                pairs[accused] &= np.arange(len(column)) == identity
            else:
                pairs[accused, identity] = False
                pairs[row[verdict.accuser]] &= [one.team == verdict.team for one in evidence.cast]
    return pairs


def count_deals(pairs: Pairs) -> Counts:
    """For each pair, the number of deals that hold it. Each row adds up to the number of deals."""
    return _count_deals(len(pairs), pairs.tobytes())


@lru_cache(maxsize=64)
def _count_deals(size: int, packed: bytes) -> Counts:
    """Each player who can be only one identity is set aside first, which halves the work."""
    pairs = np.frombuffer(packed, np.bool_).reshape(size, size)
    players, identities, certain = list(range(size)), list(range(size)), []
    rest = pairs
    while len(rest) > 1 and (forced := _forced_pair(rest)):
        certain.append((players.pop(forced[0]), identities.pop(forced[1])))
        rest = pairs[players][:, identities]
    counts = np.zeros((size, size), np.int64)
    counts[np.ix_(players, identities)] = _count_by_subsets(rest)
    for pair in certain:
        counts[pair] = counts[players[0]].sum()
    counts.flags.writeable = False
    return counts


def _forced_pair(pairs: Pairs) -> tuple[int, int] | None:
    alone = (pairs.sum(axis=1, keepdims=True) == 1) | (pairs.sum(axis=0) == 1)
    rows, columns = np.nonzero(pairs & alone)
    return (rows[0], columns[0]) if len(rows) else None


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
