"""The command line. It wires the parts together, and nothing imports it."""

import os
from importlib import import_module
from typing import Any

import click

from narrator.engine.errors import Malformed, Refusal

COMMANDS = (
    *("run", "demo", "replay", "cards", "pack", "deduce", "lab"),
    *("check", "setup-pi", "pin", "bench"),
)
"""Each is the `command` of the module of that name here."""


class Unusable(click.ClickException):
    """The input or the call cannot be used."""

    exit_code = 2


class _Commands(click.Group):
    """Imports only the command that is called, so that `replay` never waits for Flask or GPIO."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"narrator.cli.{cmd_name.replace('-', '_')}").command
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


@click.group(cls=_Commands)
@click.version_option(package_name="narrator")
def main() -> None:
    """Run street games with a big screen, a button box and a phone."""


# pygame greets on standard output when it is imported, which would spoil --json.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
