"""Emblems for identities that bring none."""

import re
from collections.abc import Iterator
from itertools import chain, cycle

from msgspec.structs import replace

from narrator.games.capetown.rules.content import Identity
from narrator.graphics import look

EMBLEMS = (
    *("star", "bolt", "moon", "gem", "crown", "feather", "fire", "anchor", "rocket", "spider"),
    *("leaf", "dragon", "sun", "ghost", "key", "snowflake", "paw", "atom", "fish", "tornado"),
    *("hat-wizard", "crow", "heart", "chess-knight", "eye", "bomb", "dove", "robot", "clover"),
    *("hippo", "flask", "hammer", "guitar", "pizza-slice", "glasses", "bicycle", "dog", "cheese"),
)
"""Bold shapes that read from afar. None suggests a team, so any will do for anybody."""


def with_emblems(cast: list[Identity]) -> tuple[Identity, ...]:
    """An icon that the name mentions, or else one that nobody has yet."""
    taken = {identity.emblem for identity in cast}
    spare = chain((emblem for emblem in EMBLEMS if emblem not in taken), cycle(EMBLEMS))
    completed = []
    for identity in cast:
        mentioned = (icon for icon in _mentioned(identity.name) if icon not in taken)
        emblem = identity.emblem or next(mentioned, "") or next(spare)
        taken.add(emblem)
        completed.append(replace(identity, emblem=emblem))
    return tuple(completed)


def _mentioned(name: str) -> Iterator[str]:
    for word in re.findall(r"[a-z]{3,}", name.lower()):
        yield from (icon for icon in (word, word.removesuffix("s")) if icon in look.icons())
