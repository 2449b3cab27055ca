"""From the JSON that someone sends to a typed command."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import msgspec

from narrator.engine.commands import Command, NewGame
from narrator.engine.errors import Malformed, Refusal, did_you_mean, quote, read_as
from narrator.engine.game import Game
from narrator.engine.installed import GAMES, game_named
from narrator.engine.words import tr

MAX_COMMAND_BYTES = 64 * 1024


class Undo(Command, frozen=True):
    pass


class Resume(Command, frozen=True):
    pass


class Expect(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The moment that a command was meant for. What is left out is not checked."""

    game: int | str | None = None
    """The game's number at this table, or its name."""
    round: int | None = None
    phase: str | None = None
    command: int | str | None = None
    """The last command still standing: its number in the game, its `id` or its `do`."""


class Envelope(msgspec.Struct, frozen=True):
    """The keys that any command may carry."""

    do: str
    id: str | None = None
    expect: Expect | None = None


def _number(text: str) -> float:
    """JSON has one kind of number, and some programs write 3 as 3.0."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) <= 2**53 else number


_JSON = msgspec.json.Decoder(float_hook=_number)


def decode_object(text: bytes | str) -> dict[str, Any]:
    """One JSON object. A Malformed's text is a clause, for the caller to give a subject."""
    try:
        value = _JSON.decode(text)
    except (msgspec.DecodeError, UnicodeError) as error:
        cause = str(error).removeprefix("JSON is malformed: ")
        raise Malformed("is not valid JSON ({cause})", cause=cause) from None
    except RecursionError:
        raise Malformed("is nested too deeply") from None
    if not isinstance(value, dict):
        raise Malformed("is not a JSON object such as {example}", example='{"do": "reveal"}')
    return value


def read_envelope(raw: Mapping[str, Any]) -> Envelope:
    return read_as(Envelope, raw, tr("this command"))


def read_command(raw: Mapping[str, Any], playing: Game[Any] | None) -> Command:
    """The command, provided that it belongs to the table or to the game being played."""
    verb = raw["do"]
    body = {key: value for key, value in raw.items() if key not in ("id", "expect")}
    if verb == "new_game":
        named = raw.get("game")
        return _convert(body, game_named(named).new_game if isinstance(named, str) else NewGame)
    if verb in ("undo", "resume"):
        return _convert(body, Undo if verb == "undo" else Resume)

    problem = None
    for name in sorted(GAMES, key=lambda name: playing is None or name != playing.name):
        if kind := _commands(name).get(verb):
            game = GAMES[name]
            try:
                command = _convert(body, kind)
            except Malformed as error:
                problem = problem or error
                continue
            if game is playing:
                return command
            if playing is None:
                raise Refusal("There is no game yet: start one first.")
            raise Refusal(
                "That is a move in {game}, and this game is {playing}.",
                game=game.title,
                playing=playing.title,
            )
    known = ["new_game", "undo", "resume", *(verb for name in GAMES for verb in _commands(name))]
    raise problem or Malformed(
        "There is no command {verb}{hint}.", verb=quote(verb), hint=did_you_mean(verb, known)
    )


def verb_of(command: Command | type[Command]) -> str:
    return str(command.__struct_config__.tag)


@cache
def _commands(game: str) -> dict[str, type[Command]]:
    return {verb_of(kind): kind for kind in GAMES[game].commands}


def _convert(body: dict[str, Any], kind: type[Command]) -> Command:
    return read_as(kind, body, quote(body["do"]))
