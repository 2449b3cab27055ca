"""Names are tidied as they come in, and not by the rules, which must replay any stored name."""

from typing import Any, TypeVar

from msgspec import structs

from narrator.engine.commands import Command, NewGame, Rename
from narrator.engine.match import Match
from narrator.engine.names import refuse_twins, seat_of, visible

C = TypeVar("C", bound=Command)


def tidied(command: C, match: Match | None) -> C:
    """The command with nothing invisible in its names, provided that it seats no twins."""
    if isinstance(command, NewGame):
        players = tuple(map(visible, command.players))
        refuse_twins(players)
        return structs.replace(command, players=players)
    if match is None:
        return command
    seated: tuple[str, ...] = match.state.players

    def tidy(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(tidy, value))
        return visible(value) if isinstance(value, str) and value not in seated else value

    keys = {*match.game.player_keys, "name"}.intersection(command.__struct_fields__)
    command = structs.replace(command, **{key: tidy(getattr(command, key)) for key in keys})
    if isinstance(command, Rename):
        seat = seat_of(seated, command.player)
        refuse_twins([command.to], seated[:seat] + seated[seat + 1 :])
    return command
