"""The command line. It wires the parts together, and nothing imports it."""

import os
import sys
from importlib import import_module
from io import TextIOWrapper
from typing import Any

import click

from narrator.engine.errors import Malformed, Refusal
from narrator.engine.installed import GAMES

COMMANDS = (
    "run",
    "demo",
    "replay",
    "cards",
    "lab",
    "check",
    "prepare-card",
    "setup-pi",
    "pin",
    "bench",
)
"""Each is the `command` of the module of that name here. A game's `cli` may add more."""


class Unusable(click.ClickException):
    """The input or the call cannot be used."""

    exit_code = 2


class _Commands(click.Group):
    """Imports only the command that is called, so that `replay` never waits for Flask or GPIO."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*COMMANDS, *_games_commands()]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        package = __name__ if cmd_name in COMMANDS else _games_commands().get(cmd_name)
        if package is None:
            return None
        command: click.Command = import_module(f"{package}.{cmd_name.replace('-', '_')}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (Malformed, Refusal) as error:
            raise Unusable(str(error)) from None
        except OSError as error:
            if isinstance(error, BrokenPipeError):
                raise  # as after `| head`, which click ends quietly
            what = "finish" if error.filename is None else f"use {error.filename}"
            raise Unusable(f"Cannot {what}: {error.strerror or error}.") from None


def _games_commands() -> dict[str, str]:
    """The package that each is in."""
    parts = (game.part("cli") for game in GAMES.values() if game.has("cli"))
    return {name: part.__name__ for part in parts for name in part.COMMANDS}


@click.group(cls=_Commands)
@click.version_option(package_name="narrator")
def main() -> None:
    """Run street games with a big screen, a button box and a phone."""
    # On Windows, output to a file or a pipe is otherwise in a code page that lacks most letters.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")


# pygame greets on standard output when it is imported, which would spoil --json.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
