"""The detective's look back over a finished game, for the finale and the recap."""

from collections.abc import Iterator

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from narrator.games.capetown.rules.content import Identity
from narrator.games.capetown.rules.detective import (
    Evidence,
    count_deals,
    evidence_in,
    lacking,
    possible_pairs,
)
from narrator.games.capetown.rules.state import State


class Secret(Struct, frozen=True):
    player: str
    identity: str
    provable_since: int | None
    """The round after which, with its accusations, no other identity fitted."""
    odds: float
    """The share of the deals that still fitted at the end in which they were this identity."""


class Guess(Struct, frozen=True):
    round: int
    accuser: str
    accused: str
    identity: str
    odds: float
    """Its chance of being right, given the public facts and the accuser's own identity."""


class Findings(Struct, frozen=True):
    secrets: tuple[Secret, ...]
    best_kept: Secret | None
    """The longest odds; between equals, whoever stood most. None if everyone was provable."""
    luckiest: Guess | None
    """The right accusation with the longest odds. None if none was a gamble."""
    worlds: tuple[int, ...]
    """The number of deals that fitted at the start, and then after each round."""


def findings(state: State) -> Findings:
    """It names every identity, so it is for a game that is over."""
    dealt = {seat: hand.identity for seat, hand in enumerate(state.hands) if hand}
    evidence = _as_played(evidence_in(state), dealt)
    truth = [evidence.cast.index(identity) for identity in dealt.values()]
    rounds = [
        count_deals(possible_pairs(replace(evidence, outcomes=evidence.outcomes[:number])))
        for number in range(len(evidence.outcomes) + 1)
    ]
    worlds = [int(counts[0].sum()) for counts in rounds]

    secrets = {}
    for row, (seat, identity) in enumerate(dealt.items()):
        fitting = [int(counts[row, truth[row]]) for counts in rounds]
        since = next((n for n, count in enumerate(fitting) if count == worlds[n]), None)
        secrets[seat] = Secret(state.players[seat], identity.name, since, fitting[-1] / worlds[-1])

    def standings(seat: int) -> int:
        return sum(seat in outcome.stood for outcome in evidence.outcomes)

    kept = [seat for seat in secrets if secrets[seat].odds < 1 and seat not in state.left]
    best = min(kept, key=lambda seat: (secrets[seat].odds, -standings(seat)), default=None)
    gambles = [guess for guess in _right_guesses(evidence, truth, state) if guess.odds < 1]
    return Findings(
        secrets=tuple(secrets.values()),
        best_kept=None if best is None else secrets[best],
        luckiest=min(gambles, key=lambda guess: guess.odds, default=None),
        worlds=tuple(worlds),
    )


def work_ahead(state: State) -> None:
    """The detective remembers each round that it has counted, so the finale need not wait."""
    if state.outcomes:
        findings(state)


def _as_played(evidence: Evidence, dealt: dict[int, Identity]) -> Evidence:
    """A printed code outranks the count, so someone may have played more cards than they had."""
    for seat, identity in dealt.items():
        while card := lacking(evidence, seat, identity.name):
            evidence = replace(
                evidence,
                action_cards=evidence.action_cards + (card == "action"),
                patrol_cards=evidence.patrol_cards + (card == "patrol"),
            )
    return evidence


def _right_guesses(evidence: Evidence, truth: list[int], state: State) -> Iterator[Guess]:
    for number, outcome in enumerate(evidence.outcomes):
        for place, verdict in enumerate(outcome.verdicts):
            if not verdict.right:
                continue
            so_far = replace(outcome, verdicts=outcome.verdicts[:place])
            known = replace(evidence, outcomes=(*evidence.outcomes[:number], so_far))
            pairs = possible_pairs(known).copy()
            accuser, accused = map(evidence.seats.index, (verdict.accuser, verdict.accused))
            pairs[accuser] &= np.arange(len(truth)) == truth[accuser]
            counts = count_deals(pairs)[accused]
            yield Guess(
                round=number + 1,
                accuser=state.name_at(verdict.accuser, number + 1, place + 1),
                accused=state.name_at(verdict.accused, number + 1, place + 1),
                identity=verdict.identity.name,
                odds=int(counts[truth[accused]]) / int(counts.sum()),
            )
