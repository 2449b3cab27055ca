"""Capetown's script. The scenes take their timings from here, so picture and sound agree."""

import math
from typing import NamedTuple

from narrator.games.capetown.rules.content import Team
from narrator.games.capetown.rules.public import CapetownView, ShownEvent
from narrator.show.acts import Act, Beat, Cue, Script, countdown

TEAMS: tuple[Team, ...] = ("good", "evil")
READING = 8.0
"""Seconds that it takes to read a line aloud."""

CAST_STEP = 0.3
CAST_HOLD = 2.2
EVENT_LINE = 1.0
EVENT_LENGTH = 2.0

MIX = 0.4
FIRST_TURN = 1.9
TURN = 1.0
FACE_UP = 0.25
"""How far into its turn a card shows its face."""
MOST_TURNS = 5
"""More cards are turned in groups, which keeps a reveal under ten seconds."""
FLIGHT = 0.8
"""Seconds for which a point flies to the scoreboard."""

VERDICT = 3.6
PENALTY = VERDICT + 1.0
PENALTY_LANDS = PENALTY + FLIGHT

MASKS_OFF = 2.0
MASKED = 1.1
"""How long each player stands in the light before their mask comes off."""
CHEERING = 4.0


class Introduction(NamedTuple):
    """One team's page in the cast."""

    team: Team
    names: tuple[str, ...]
    start: float

    def entrance(self, index: int) -> float:
        return self.start + 0.5 + CAST_STEP * index

    @property
    def end(self) -> float:
        return self.entrance(len(self.names)) + CAST_HOLD


class Turn(NamedTuple):
    start: float
    names: tuple[str, ...]


class Reveal(NamedTuple):
    turns: tuple[Turn, ...]
    turned: float
    """When the last Action card has landed, and the Patrols are set aside."""
    clash: float
    point: float
    scored: float
    """When the point reaches the scoreboard, and the story appears."""


class Unmasking(NamedTuple):
    seat: int
    start: float


class Finale(NamedTuple):
    unmaskings: tuple[Unmasking, ...]
    victory: float
    poster: float


def introductions(view: CapetownView) -> tuple[Introduction, ...]:
    """The cast is introduced before the first event."""
    pages: list[Introduction] = []
    for team in TEAMS if view.round == 1 else ():
        names = tuple(member.name for member in view.cast if member.team == team)
        pages.append(Introduction(team, names, pages[-1].end if pages else 0))
    return tuple(pages)


def event_start(view: CapetownView) -> float:
    return max((page.end for page in introductions(view)), default=0)


def reveal(view: CapetownView) -> Reveal:
    names = view.revealed
    size = max(1, math.ceil(len(names) / MOST_TURNS))
    groups = [names[first : first + size] for first in range(0, len(names), size)]
    turns = tuple(Turn(FIRST_TURN + TURN * n, group) for n, group in enumerate(groups))
    turned = FIRST_TURN + TURN * len(turns)
    return Reveal(turns, turned, turned + 0.6, turned + 1.2, turned + 1.2 + FLIGHT)


def finale(view: CapetownView) -> Finale:
    """Those who are unmasked already go first, so that the surprises come last."""
    known = [seat for seat, player in enumerate(view.players) if player.identity]
    seats = sorted(known, key=lambda seat: not view.players[seat].out)
    step = 3.2 if len(seats) <= 10 else 2.7
    unmaskings = tuple(Unmasking(seat, MASKS_OFF + step * n) for n, seat in enumerate(seats))
    victory = MASKS_OFF + step * len(seats)
    return Finale(unmaskings, victory, victory + CHEERING)


def act(view: CapetownView) -> Act:
    if view.phase == "setup":
        return Act("seats", length=1.2)
    if view.phase == "over":
        return _finale_act(view)
    if view.phase == "round" and view.event:
        return _event_act(view, view.event)
    if view.accusations:
        return _accusation_act(view)
    return _reveal_act(view)


def _event_act(view: CapetownView, event: ShownEvent) -> Act:
    start = event_start(view)
    entrances = [page.entrance(n) for page in introductions(view) for n in range(len(page.names))]
    beats = [Beat(at, "cast", index) for index, at in enumerate(entrances)]
    clock = countdown(start + EVENT_LENGTH, view.rules.round_seconds)
    return Act(
        "event",
        (view.round, event.title, event.line),
        length=start + EVENT_LENGTH,
        beats=(*beats, Beat(start, f"event_{event.nature}"), *clock),
        reading=(start + EVENT_LINE, start + EVENT_LINE + READING),
        prologue=start,
    )


def _reveal_act(view: CapetownView) -> Act:
    plan = reveal(view)
    turns = [Beat(turn.start + FACE_UP, "card_turn", n) for n, turn in enumerate(plan.turns)]
    return Act(
        "reveal",
        (view.round,),
        length=plan.scored + 0.6,
        suspense=plan.scored,
        beats=(
            Beat(0, "drum_roll"),
            Beat(MIX, "mix"),
            *turns,
            Beat(plan.clash, "clash"),
            Beat(plan.point, f"point_{view.round_winner}"),
        ),
        reading=(plan.scored, plan.scored + READING),
    )


def _accusation_act(view: CapetownView) -> Act:
    verdict = "verdict_right" if view.accusations[-1].right else "verdict_wrong"
    return Act(
        "accusation",
        (view.round, len(view.accusations)),
        length=PENALTY_LANDS + 0.6,
        suspense=PENALTY_LANDS,
        beats=(Beat(0, "suspense"), Beat(VERDICT, verdict)),
    )


def _finale_act(view: CapetownView) -> Act:
    plan = finale(view)
    beats = [Beat(turn.start + MASKED, "unmask", n) for n, turn in enumerate(plan.unmaskings)]
    return Act(
        "finale",
        length=plan.poster + 1.6,
        suspense=plan.victory,
        beats=(Beat(0, "drum_roll"), *beats, Beat(plan.victory, "victory")),
    )


def cues(before: CapetownView, after: CapetownView) -> list[Cue]:
    """Counts are compared first, so that a new name for someone is no entrance."""
    found = []
    for name, was, now in (
        ("stand", before.standing, after.standing),
        ("seat_ready", before.ready, after.ready),
    ):
        if len(now) > len(was):
            found += [Cue(name, who=player) for player in now if player not in was]
    return found


SCRIPT = Script(act, cues, frozenset({"drum_roll", "suspense"}), frozenset({"mix", "card_turn"}))
