"""What a command is, and those that every game takes."""

import re
from typing import Any

from msgspec import Struct

from narrator.engine.festival import Festival

FORMAT = 1
"""The version of records, which `new_game` carries."""


def _verb(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


class Command(
    Struct, frozen=True, tag_field="do", tag=_verb, forbid_unknown_fields=True, omit_defaults=True
):
    """A command's class name is its `do`: HandIn is `hand_in`."""


class NewGame(Command, frozen=True):
    game: str
    players: tuple[str, ...]
    format: int | None = None
    seed: int | None = None
    rules: dict[str, Any] = {}
    festival: Festival | None = None
    language: str = "en"
    """The room's."""


class ClearHands(Command, frozen=True):
    """Forgets every hand that has been logged."""


class Rename(Command, frozen=True):
    """Corrects a name, or gives the seat and its hand to a newcomer."""

    player: str
    to: str
    newcomer: bool = False
    """A newcomer can take a seat that was left, and is not credited with what came before."""


class Leave(Command, frozen=True):
    """A player goes home, at no cost and with their secret kept."""

    player: str


class End(Command, frozen=True):
    """Ends the game now, whatever is under way."""
