"""What each identity looks like."""

from functools import cache
from pathlib import Path

import msgspec

from narrator.engine.names import fold
from narrator.games.capetown.rules.content import Identity
from narrator.games.capetown.rules.public import CapetownView
from narrator.graphics.puppets import Look, stranger

PATROL = Look(
    body="overcoat",
    eyes="sly",
    nose="none",
    mood="stern",
    hat="trilby",
    shoes="brogues",
    prop="torch",
    skin="lilac",
    locks="black",
    main="slate",
    second="black",
    stance="skulk",
    arrives="sneak",
    uses="aim",
)
"""The masked figure on every Patrol card, muffled up so that it could be anybody."""


def look_of(identity: Identity) -> Look:
    """One of the city's own cast in any pack that names it, and otherwise a stranger."""
    known = _cast().get(fold(identity.name))
    return known or stranger(identity.name, identity.emblem, identity.team == "evil")


def cast_looks(view: CapetownView) -> dict[str, Look]:
    """For the whole cast, which is public, by name."""
    return {
        member.name: look_of(Identity(member.name, member.team, view.emblems.get(member.name, "")))
        for member in view.cast
    }


@cache
def _cast() -> dict[str, Look]:
    written = Path(__file__).with_name("cast.toml").read_bytes()
    looks = msgspec.toml.decode(written, type=dict[str, Look])
    return {fold(name): look for name, look in looks.items()}
