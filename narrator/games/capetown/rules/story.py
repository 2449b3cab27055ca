"""Tells a reveal in a sentence or two."""

import re

from narrator.engine.errors import listed
from narrator.games.capetown.rules.content import Stories, Team
from narrator.games.capetown.rules.state import Outcome

MOST_NAMED = 3
"""A longer list of names is too much to read aloud."""

_CROWD = {"good": "heroes", "evil": "villains"}
# For an event that brings no words of its own, such as one typed on the spot.
_DEED = {"good": "saved the day", "evil": "wreaked havoc"}
_UNTOUCHED = {"good": "The city had a lovely time.", "evil": "The city had a dreadful time."}


def tell(outcome: Outcome, stories: Stories, variation: int) -> str:
    """The story of a round. It uses public facts only; `variation` picks among the patterns."""
    event, winner = outcome.event, outcome.winner
    loser: Team = "evil" if winner == "good" else "good"
    winners = [identity.name for identity in outcome.revealed if identity.team == winner]
    losers = [identity.name for identity in outcome.revealed if identity.team == loser]
    if not winners:
        patrolled = outcome.stood or outcome.patrols
        patterns = (stories.patrols if patrolled else stories.nobody) or ("{untouched}",)
    elif not losers:
        patterns = stories.alone
    else:
        patterns = stories.tie if len(winners) == len(losers) else stories.win
    blanks = {
        "winners": _names(winners, winner),
        "losers": _names(losers, loser),
        "deed": (event.good if winner == "good" else event.evil) or _DEED[winner],
        "untouched": event.untouched or _UNTOUCHED[event.nature],
    }
    pattern = patterns[variation % len(patterns)] if patterns else "{winners} {deed}."
    return re.sub(r"\{(\w+)\}", lambda blank: blanks.get(blank[1], blank[0]), pattern)


def _names(names: list[str], team: Team) -> str:
    if len(names) > MOST_NAMED:
        shown = MOST_NAMED - 1
        return listed([*names[:shown], f"{len(names) - shown} more {_CROWD[team]}"])
    return listed(names)
