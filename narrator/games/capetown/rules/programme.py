"""Chooses a game's events and story patterns: first those that this table has not seen."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from msgspec import Struct, structs

from narrator.engine.names import fold
from narrator.games.capetown.rules.commands import Rules
from narrator.games.capetown.rules.content import Event, Pack, Stories, Team, in_city
from narrator.games.capetown.rules.state import State
from narrator.games.capetown.rules.story import plots

SPARES = 4
"""Events of each nature kept in reserve."""
PATTERNS = 8
"""Of each kind, kept with a game unless it has more rounds."""


class Memory(Struct, frozen=True):
    """How lately each title and pattern was seen: 0 for never, and more for more lately."""

    events: Counter[str]
    patterns: Counter[str]


class Sources(NamedTuple):
    pack: Pack
    usual: Pack
    """The usual pack in its language, which makes up for what it lacks."""
    english: Pack
    """For a language that is brought with too few events or stories."""


def remember(earlier: Iterable[State]) -> Memory:
    """From earlier games, newest first."""
    memory = Memory(Counter(), Counter())
    for lately, state in enumerate(reversed(list(earlier)), 1):
        for event in state.events[: state.round]:
            memory.events[fold(event.title)] = lately
        for plot in plots(state.outcomes, state.stories):
            memory.patterns[plot.main] = memory.patterns[plot.callback] = lately
    return memory


def natures(rules: Rules) -> list[Team]:
    pair: list[Team] = ["evil", "good"] if rules.first_event == "evil" else ["good", "evil"]
    return [pair[number % 2] for number in range(rules.rounds)]


def choose_events(
    sources: Sources, rules: Rules, seed: int, memory: Memory, city: str
) -> tuple[tuple[Event, ...], tuple[Event, ...]]:
    """An event for each round, and the spares."""
    pack, rng = sources.pack, random.Random(seed)
    tiers = [pack] if pack.only_my_events else [pack, sources.usual]
    by_title: dict[str, Event] = {}
    for events in (tier.events for tier in tiers):
        for event in rng.sample(events, len(events)):
            by_title.setdefault(fold(in_city(event.title, city)), event)
    pool = list(by_title.values())
    own = {event.title for event in pack.events} if pack is not sources.usual else set()
    motions: Counter[str] = Counter()
    unseen = Counter(e.motion for key, e in by_title.items() if not memory.events[key])

    @cache
    def seen(title: str) -> int:
        return memory.events[fold(title)]

    def claim(event: Event) -> tuple[bool, int, int, int]:
        """Least first. The last part leaves a choice of motions for the games to come."""
        lately = seen(event.title)
        repeats = motions[event.motion] if event.motion else 0
        return event.title not in own or lately > 0, repeats, lately, -unseen[event.motion]

    def draw(wanted: Sequence[Team], reserve: Sequence[Event]) -> Iterable[Event]:
        for nature in wanted:
            if not any(event.nature == nature for event in pool):
                pool.extend(event for event in reserve if event.nature == nature)
            if event := min((e for e in pool if e.nature == nature), key=claim, default=None):
                pool.remove(event)
                motions[event.motion] += 1
                yield event

    reserve = pack.events if pack.only_my_events else sources.english.events
    chosen = tuple(draw(natures(rules), reserve))
    both: list[Team] = ["good", "evil"]
    return chosen, tuple(draw(both * SPARES, ()))


def choose_stories(sources: Sources, rules: Rules, seed: int, memory: Memory) -> Stories:
    rng = random.Random(seed)
    kinds = []
    for offered in zip(*(structs.astuple(pack.stories) for pack in sources), strict=True):
        patterns = next(filter(None, offered))
        freshest = sorted(rng.sample(patterns, len(patterns)), key=memory.patterns.__getitem__)
        kinds.append(tuple(freshest[: max(PATTERNS, rules.rounds)]))
    return Stories(*kinds)
