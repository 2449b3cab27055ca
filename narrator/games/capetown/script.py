"""Capetown's script. The scenes take their timings from here, so picture and sound agree."""

from itertools import zip_longest
from typing import Literal, NamedTuple

from narrator.games.capetown.rules.content import Team
from narrator.games.capetown.rules.public import CapetownView, ShownEvent
from narrator.graphics.puppets import IMPACT
from narrator.show.acts import Act, Beat, Cue, Script, countdown

TEAMS: tuple[Team, ...] = ("good", "evil")
READING = 8.0
"""Seconds that it takes to read a line aloud."""

CAST_STEP = 0.3
CAST_HOLD = 2.2
EVENT_LINE = 1.0
EVENT_LENGTH = 2.0

MIX = 0.1
FIRST_TURN = 1.0
LONGEST_TURN, UNHURRIED_TURN = 2.2, 1.5
ALL_TURNS = 6.0
"""Seconds for every entrance together, and twice that for more than `FEW` names."""
FEW = 8
ONE_AT_A_TIME = 4
"""More come on in pairs, a hero against a villain."""
ARRIVAL = 0.7
Gag = Literal["volley", "tug", "walkover", "patrols", "nobody"]
"""How the round is settled: by numbers, in a tie, unopposed, with only Patrols, or by nobody."""
GAG = 2.6
CLASHES: dict[Gag, float] = {"volley": 1.2, "tug": 1.9, "walkover": 2.2, "patrols": 1.4}
"""How far into each gag its blow lands."""
FATE = 0.7
"""Seconds for which the event's fate has the stage, before the point."""
SETTLING = 0.7
FLIGHT = 0.8
"""Seconds for which a point flies to the scoreboard."""

VERDICT = 3.6
TUG = 0.8
"""Seconds for which an accuser pulls at a mask."""
PENALTY = VERDICT + 1.6
PENALTY_LANDS = PENALTY + FLIGHT

MASKS_OFF = 2.0
MASKED = 1.1
"""How long each player stands in the light before they turn into their character."""
PEEL = 0.5
"""How long the character's mask then takes to come off."""
BOW = 1.8
"""How far into the curtain call the company bows."""
CHEERING = 5.5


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
    """An entrance, by one identity or by one of each team."""

    start: float
    length: float
    names: tuple[str, ...]

    @property
    def pace(self) -> float:
        """How many times faster than usual it must be acted."""
        return max(1, UNHURRIED_TURN / self.length)

    @property
    def end(self) -> float:
        return self.start + self.length


class Reveal(NamedTuple):
    turns: tuple[Turn, ...]
    gag: Gag
    fight: float
    """When everybody is on, and the gag begins."""
    clash: float
    verdict: float
    """When the event is saved or ruined."""
    point: float
    scored: float
    """When the point reaches the scoreboard, and the picture moves to those who are standing."""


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


def named(view: CapetownView, team: Team) -> list[str]:
    """A team's revealed identities, in alphabetical order."""
    members = {member.name for member in view.cast if member.team == team}
    return [name for name in view.revealed if name in members]


def reveal(view: CapetownView) -> Reveal:
    sides = [named(view, team) for team in TEAMS]
    groups: list[tuple[str, ...]] = [(name,) for name in view.revealed]
    if len(groups) > ONE_AT_A_TIME:
        groups = [tuple(filter(None, pair)) for pair in zip_longest(*sides)]
    allowed = ALL_TURNS * (1 if len(view.revealed) <= FEW else 2)
    step = min(LONGEST_TURN, allowed / max(len(groups), 1))
    turns = tuple(Turn(FIRST_TURN + step * n, step, group) for n, group in enumerate(groups))
    gag, fight = _gag(view, *map(len, sides)), FIRST_TURN + step * len(turns)
    clash, verdict = fight + CLASHES.get(gag, GAG), fight + GAG
    return Reveal(turns, gag, fight, clash, verdict, verdict + FATE, verdict + FATE + FLIGHT)


def _gag(view: CapetownView, heroes: int, villains: int) -> Gag:
    if heroes and villains:
        return "tug" if heroes == villains else "volley"
    if heroes or villains:
        return "walkover"
    return "patrols" if view.only_patrols else "nobody"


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
    beats = [Beat(0, "drum_roll"), Beat(MIX, "mix")]
    for index, turn in enumerate(plan.turns):
        flourish = turn.start + (ARRIVAL + IMPACT) / turn.pace
        beats += [Beat(turn.start, "card_turn", index), Beat(flourish, "prop", index)]
    beats.append(Beat(plan.fight, plan.gag))
    if plan.gag in CLASHES:
        beats.append(Beat(plan.clash, "clash"))
    beats += [
        Beat(plan.verdict, "saved" if view.round_winner == "good" else "ruined"),
        Beat(plan.point, f"point_{view.round_winner}"),
    ]
    return Act(
        "reveal",
        (view.round,),
        length=plan.scored + SETTLING,
        suspense=plan.scored,
        beats=tuple(beats),
        reading=(plan.scored, plan.scored + READING),
    )


def _accusation_act(view: CapetownView) -> Act:
    right = (Beat(VERDICT, "verdict_right"), Beat(VERDICT + TUG, "mask_off"))
    verdict = right if view.accusations[-1].right else (Beat(VERDICT, "verdict_wrong"),)
    return Act(
        "accusation",
        (view.round, len(view.accusations)),
        length=PENALTY_LANDS + 0.6,
        suspense=PENALTY_LANDS,
        beats=(Beat(0, "suspense"), *verdict),
    )


def _finale_act(view: CapetownView) -> Act:
    plan = finale(view)
    beats = [Beat(0, "drum_roll")]
    for index, (_, start) in enumerate(plan.unmaskings):
        beats += [Beat(start + MASKED, "unmask", index), Beat(start + MASKED + PEEL, "mask_off")]
    return Act(
        "finale",
        length=plan.poster + 1.6,
        suspense=plan.victory,
        beats=(*beats, Beat(plan.victory, "victory"), Beat(plan.victory + BOW, "bow")),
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


SCRIPT = Script(
    act,
    cues,
    build_ups=frozenset({"drum_roll", "suspense"}),
    accompanying=frozenset({"mix", "card_turn", "prop", "volley", "tug"}),
)
