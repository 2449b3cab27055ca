"""Tells a reveal in a few sentences, from public facts alone."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from narrator.engine.words import filled, listed, marked, tr
from narrator.games.capetown.rules.content import Event, Identity, Stories, Team, in_city
from narrator.games.capetown.rules.state import Outcome, State

_PLAIN = "{winners} {deed}."
AGREEMENT = re.compile(r"\[(?P<losers>losers:)?(?P<one>[^][/]*)/(?P<many>[^][/]*)\]")
"""As in “[rettet/retten]”: for one winner or several, or with “losers:” for those."""

_FEAT = "{star} {feat}."
# For an event that brings no words of its own, such as one typed on the spot.
_DEED = {"good": marked("saved the day"), "evil": marked("wreaked havoc")}
_UNTOUCHED = {
    "good": marked("The city had a lovely time."),
    "evil": marked("The city had a dreadful time."),
}


class Plot(NamedTuple):
    """The patterns that a round's story is made from."""

    main: str
    callback: str


def tell(state: State, number: int) -> str:
    """The story of a revealed round. Odd rounds have a star turn, and even ones look back."""
    if state.telling == 1:
        return _as_first_told(state, number)
    *earlier, outcome = state.outcomes[:number]
    main, callback = list(plots(state.outcomes[:number], state.stories))[-1]
    winners, losers = _sides(outcome)
    blanks = _blanks(outcome)
    sentences = [main, callback]
    if able := [identity for identity in outcome.revealed if identity.deeds]:
        star = able[(state.seed + number // 2) % len(able)]
        feat = _in_turn(star.deeds, state.seed + _outings(star, earlier))
        blanks |= {"star": star.name, "feat": feat}
        if number % 2 and len(outcome.revealed) > 1:
            sentences.insert(0, _FEAT)
            winners, losers = ([n for n in s if n != star.name] or s for s in (winners, losers))
    if earlier:
        blanks["before"] = _known_as(earlier[-1].event)
    told = " ".join(_told(sentence, blanks, winners, losers) for sentence in sentences if sentence)
    return in_city(told, state.city)


def upshot(state: State, number: int) -> str:
    """What became of the event, in one sentence with no names."""
    outcome = state.outcomes[number - 1]
    main = list(plots(state.outcomes[:number], state.stories))[-1].main
    if state.telling == 1:
        main = _first_pattern(state, number)
    pattern = "{untouched}" if "{untouched}" in main else _PLAIN
    side = tr("The heroes") if outcome.winner == "good" else tr("The villains")
    return _told(pattern, _blanks(outcome) | {"winners": side}, [], [])


def boasts(state: State) -> dict[str, str]:
    """What each identity revealed in this round says."""
    if state.outcome is None:
        return {}
    said = {}
    for place, identity in enumerate(state.outcome.revealed):
        stories = state.stories
        stock = stories.hero_boasts if identity.team == "good" else stories.villain_boasts
        if identity.boasts:
            turn = state.seed + _outings(identity, state.outcomes)
            said[identity.name] = _in_turn(identity.boasts, turn)
        elif stock:
            said[identity.name] = _in_turn(stock, 3 * state.round + place)
    return said


def last_words(state: State) -> dict[str, str]:
    """What each unmasked identity said."""
    caught = [v.identity for told in state.outcomes for v in told.verdicts if v.right]
    return {
        identity.name: _in_turn(lines, state.seed + place)
        for place, identity in enumerate(caught)
        if (lines := identity.last_words or state.stories.last_words)
    }


def plots(outcomes: Sequence[Outcome], stories: Stories) -> Iterator[Plot]:
    """Each kind of pattern is taken in order, so that none comes twice while others are unused."""
    taken: list[str] = []

    def take(kind: str) -> str:
        patterns = getattr(stories, kind)
        taken.append(kind)
        return _in_turn(patterns, taken.count(kind) - 1) if patterns else ""

    for place, outcome in enumerate(outcomes):
        kind = _kind(outcome)
        if stories.solo and len(outcome.revealed) == 1 and outcome.revealed[0].deeds:
            kind = "solo"
        main = take(kind) or _plainest(outcome)
        if place % 2 == 0:
            yield Plot(main, "")
        elif "{untouched}" in main:
            yield Plot(main, take("lull"))
        else:
            again = outcome.winner == outcomes[place - 1].winner
            yield Plot(main, take("streak" if again else "revenge"))


def _kind(outcome: Outcome) -> str:
    winners, losers = _sides(outcome)
    if not winners:
        return "patrols" if outcome.stood or outcome.patrols else "nobody"
    return "alone" if not losers else "tie" if len(winners) == len(losers) else "win"


def _plainest(outcome: Outcome) -> str:
    return _PLAIN if outcome.revealed else "{untouched}"


def _sides(outcome: Outcome) -> tuple[list[str], list[str]]:
    """The winners' names, and the losers'."""
    return (
        [identity.name for identity in outcome.revealed if identity.team == outcome.winner],
        [identity.name for identity in outcome.revealed if identity.team != outcome.winner],
    )


def _blanks(outcome: Outcome) -> dict[str, str]:
    event, winner = outcome.event, outcome.winner
    return {
        "deed": (event.good if winner == "good" else event.evil) or tr(_DEED[winner]),
        "untouched": event.untouched or tr(_UNTOUCHED[event.nature]),
    }


def _known_as(event: Event) -> str:
    return event.known_as or tr("“{name}”", name=event.title.strip(" .!?¡¿\u00a0"))


def _outings(identity: Identity, outcomes: Sequence[Outcome]) -> int:
    return sum(identity in outcome.revealed for outcome in outcomes)


def _in_turn(lines: Sequence[str], turn: int) -> str:
    return lines[turn % len(lines)]


def _told(pattern: str, blanks: dict[str, str], winners: list[str], losers: list[str]) -> str:
    """Verbs agree before any name goes in, since a name may hold brackets of its own."""

    def agreeing(text: str) -> str:
        def form(choice: re.Match[str]) -> str:
            return choice["one" if len(losers if choice["losers"] else winners) == 1 else "many"]

        return AGREEMENT.sub(form, text)

    deed = agreeing(blanks["deed"])
    return filled(agreeing(pattern), {"winners": winners, "losers": losers, **blanks, "deed": deed})


def _as_first_told(state: State, number: int) -> str:
    """Telling 1, which stored games keep: one pattern, and at most three names a side."""
    outcome = state.outcomes[number - 1]
    loser: Team = "evil" if outcome.winner == "good" else "good"
    blanks = _blanks(outcome)
    sides = zip(("winners", "losers"), _sides(outcome), (outcome.winner, loser), strict=True)
    for blank, names, team in sides:
        crowd = f"{len(names) - 2} more {'heroes' if team == 'good' else 'villains'}"
        blanks[blank] = listed([*names[:2], crowd] if len(names) > 3 else names)
    return filled(_first_pattern(state, number), blanks)


def _first_pattern(state: State, number: int) -> str:
    outcome = state.outcomes[number - 1]
    patterns = getattr(state.stories, _kind(outcome)) or (_plainest(outcome),)
    return _in_turn(patterns, state.seed + number)
