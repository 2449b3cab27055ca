"""What each identity looks like."""

import re
from functools import cache, lru_cache
from pathlib import Path

import msgspec
from msgspec.structs import astuple, replace

from narrator.engine.names import fold
from narrator.games.capetown.pack.builtin import built_in
from narrator.games.capetown.rules.content import Identity, Team
from narrator.games.capetown.rules.public import CapetownView
from narrator.graphics.puppets import Look, looks, stranger

_LIKE = re.compile(r"\blike=(\d+)")
"""Begins from the figure of a built-in hand, whatever the name."""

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
    uses="shake",
)
"""The masked figure on every Patrol card, muffled up so that it could be anybody."""


def look_of(identity: Identity) -> Look:
    """One of the city's own cast in any pack that names it, and otherwise a stranger."""
    return _look(identity.name, identity.team, identity.emblem, identity.look, identity.photo)


def own_look(name: str) -> Look:
    """Of one of the city's own cast."""
    return _cast()[fold(name)]


def cast_looks(view: CapetownView) -> dict[str, Look]:
    """For the whole cast, which is public, by name."""
    return {
        name: _look(
            name, team, view.emblems[name], view.looks.get(name, ""), view.photos.get(name, "")
        )
        for name, team in map(astuple, view.cast)
    }


def fault_in(changes: str) -> str | None:
    return looks.fault_in(_LIKE.sub("", changes))


@lru_cache(maxsize=256)
def _look(name: str, team: Team, emblem: str, changes: str, photo: str) -> Look:
    if like := _LIKE.search(changes):
        name = {str(one.hand): one.name for one in built_in().cast}.get(like[1], name)
    usual = _cast().get(fold(name)) or stranger(name, wicked=team == "evil")
    return replace(usual, emblem=emblem, photo=photo).altered(changes)


@cache
def _cast() -> dict[str, Look]:
    written = Path(__file__).with_name("cast.toml").read_bytes()
    cast = msgspec.toml.decode(written, type=dict[str, Look])
    return {fold(name): look for name, look in cast.items()}
