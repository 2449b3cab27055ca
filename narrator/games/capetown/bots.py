"""Bots for Capetown. A bot's choice takes only its own hand and what has been public."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from narrator.engine.commands import ClearHands, Command
from narrator.engine.words import marked
from narrator.games.capetown.rules.commands import (
    Accuse,
    CardKind,
    Deal,
    Finish,
    HandIn,
    Reveal,
    StartRound,
)
from narrator.games.capetown.rules.content import Identity, Team
from narrator.games.capetown.rules.dealing import clear_hands, undealt
from narrator.games.capetown.rules.deck import hands_for
from narrator.games.capetown.rules.detective import (
    Evidence,
    count_deals,
    evidence_in,
    possible_pairs,
)
from narrator.games.capetown.rules.public import winner
from narrator.games.capetown.rules.state import Hand, State
from narrator.lab.bots import BEFORE_PLAY, Bots, Lineup, Result, pick


class Style(Struct, frozen=True):
    memory: int | None
    """For how many rounds it recalls who stood; None for all of them."""
    nerve: float = 1
    """The odds at which it accuses."""
    focus: float = 1
    """How much likelier it is to spend an Action when a tie would go to the other team."""
    whim: float = 0
    """Its chance in each round of accusing at random."""


STYLES = {
    "careless": Style(memory=0, whim=0.02),
    "forgetful": Style(memory=2, nerve=0.55, focus=1.3),
    "attentive": Style(memory=4, nerve=0.75, focus=1.5),
    "sharp": Style(memory=None, nerve=0.6, focus=2),
}


def moves(state: State, lineup: Lineup, rng: Random) -> Sequence[Command]:
    if state.phase == "setup":
        return [*_deal(state, rng), StartRound()]
    if state.phase == "round":
        return _round(state, lineup, rng)
    if accusation := _accusation(state, lineup, rng):
        return [accusation]
    return [StartRound() if state.round < state.rules.rounds else Finish()]


def result(state: State) -> Result:
    stood = [seat for outcome in state.outcomes for seat in outcome.stood]
    idle = len(state.players) - len(set(stood))
    return Result(winner(state.score), False, len(stood), idle, _seconds(state, len(stood)))


def _seconds(state: State, cards: int) -> int:
    """Allowances, not measurements. A round is its event, the standing, the reveal and talk."""
    each_round = 10 + (state.rules.round_seconds or 30) + 12 + 15
    accusations = sum(len(outcome.verdicts) for outcome in state.outcomes)
    finale = 20 + 3 * len(state.players)
    return BEFORE_PLAY + each_round * len(state.outcomes) + 2 * cards + 20 * accusations + finale


def _deal(state: State, rng: Random) -> list[Command]:
    waiting = undealt(state)
    dealt = [hand.identity for hand in state.hands if hand]
    box = list(hands_for(state.cast, len(waiting) + len(dealt)))
    for identity in sorted(dealt, key=lambda one: one not in box):
        # A person may have dealt a hand from outside the box: it takes the place of a team-mate's.
        box.remove(min(box, key=lambda one: (one != identity, one.team != identity.team)))
    if dealt and abs(sum(1 if one.team == "good" else -1 for one in (*dealt, *box))) > 1:
        return [ClearHands(), *_deal(clear_hands(state, ClearHands()), rng)]
    rng.shuffle(box)
    return [Deal(state.players[seat], one.name) for seat, one in zip(waiting, box, strict=True)]


def _round(state: State, lineup: Lineup, rng: Random) -> list[Command]:
    """Seats decide in order, so those before the last one standing have had their chance."""
    first = max(s + 1 for s, up in enumerate(state.pile) if up) if any(state.pile) else 0
    rounds_left = state.rules.rounds - state.round + 1
    nature, out = state.events[state.round - 1].nature, state.unmasked | state.left
    commands: list[Command] = []
    for seat, hand in enumerate(state.hands):
        if hand is None or seat < first or seat in out:
            continue
        if card := _card(STYLES[lineup.styles[seat]], hand, nature, rounds_left, rng):
            commands.append(HandIn(state.players[seat], card))
    return [*commands, Reveal(anyway=bool(first) and any(up and not up.card for up in state.pile))]


def _card(style: Style, hand: Hand, nature: Team, rounds_left: int, rng: Random) -> CardKind | None:
    """It spreads its cards over the rounds that are left."""
    actions: float = hand.actions
    if actions < rounds_left:
        actions *= style.focus if nature != hand.identity.team else 1 / style.focus
    roll = rng.random() * rounds_left
    return "action" if roll < actions else "patrol" if roll < actions + hand.patrols else None


def _accusation(state: State, lineup: Lineup, rng: Random) -> Accuse | None:
    """Each seat in order has one chance a round."""
    verdicts, out = state.outcomes[-1].verdicts, state.unmasked | state.left
    first = max(verdict.accuser for verdict in verdicts) + 1 if verdicts else 0
    evidence = None
    beliefs: dict[int | None, list[list[int]]] = {}
    for seat in range(first, len(state.players)):
        style, hand = STYLES[lineup.styles[seat]], state.hands[seat]
        if hand is None or seat in out or (style.memory == 0 and rng.random() >= style.whim):
            continue
        evidence = evidence or evidence_in(state)
        if style.memory == 0:
            guess = _wild_guess(seat, hand.identity, evidence, out, rng)
        else:
            if style.memory not in beliefs:
                beliefs[style.memory] = _recalled_counts(evidence, style.memory)
            guess = _best_guess(seat, hand.identity, evidence, out, beliefs[style.memory], style)
        if guess:
            return Accuse(state.players[seat], state.players[guess[0]], guess[1].name)
    return None


def _recalled_counts(evidence: Evidence, memory: int | None) -> list[list[int]]:
    """Who stood in a round fades. Verdicts stay, as they do on the screen."""
    if memory is not None:
        faded = (replace(outcome, stood=()) for outcome in evidence.outcomes[:-memory])
        evidence = replace(evidence, outcomes=(*faded, *evidence.outcomes[-memory:]))
    counts: list[list[int]] = count_deals(possible_pairs(evidence)).tolist()
    return counts


def _best_guess(
    seat: int,
    own: Identity,
    evidence: Evidence,
    out: frozenset[int],
    counts: list[list[int]],
    style: Style,
) -> tuple[int, Identity] | None:
    """The surest enemy, going by the public odds with its own identity struck out."""
    mine = evidence.cast.index(own)
    enemies = [column for column, one in enumerate(evidence.cast) if one.team != own.team]
    guess, best = None, style.nerve
    for suspect, row in zip(evidence.seats, counts, strict=True):
        if suspect != seat and suspect not in out and (total := sum(row) - row[mine]):
            column = max(enemies, key=row.__getitem__)
            if row[column] >= best * total:
                guess, best = (suspect, evidence.cast[column]), row[column] / total
    return guess


def _wild_guess(
    seat: int, own: Identity, evidence: Evidence, out: frozenset[int], rng: Random
) -> tuple[int, Identity] | None:
    unmasked = [v.identity for outcome in evidence.outcomes for v in outcome.verdicts if v.right]
    enemies = [one for one in evidence.cast if one.team != own.team and one not in unmasked]
    suspects = [other for other in evidence.seats if other != seat and other not in out]
    return (pick(suspects, rng), pick(enemies, rng)) if suspects and enemies else None


BOTS = Bots(
    winners={"good": marked("Heroes win"), "evil": marked("Villains win"), "draw": marked("Draws")},
    styles=tuple(STYLES),
    moves=moves,
    result=result,
)
