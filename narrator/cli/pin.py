"""`narrator pin`: tells the PIN to whoever can read the data folder."""

from pathlib import Path

import click

from narrator.cli.options import data_option
from narrator.engine.errors import Refusal
from web.private.access import Access


@click.command("pin")
@data_option
def command(data: Path) -> None:
    """Print the PIN that lets a phone in."""
    data.mkdir(mode=0o700, parents=True, exist_ok=True)
    # A PIN that cannot be kept is made up afresh each time, and would let nobody in.
    if (pin := Access(data).pin) != Access(data).pin:
        raise Refusal(f"The PIN in {data} can be neither read nor saved: ask as its owner.")
    click.echo(pin)
