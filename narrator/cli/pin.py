"""`narrator pin`: tells the PIN to whoever can read the data folder."""

from pathlib import Path

import click

from narrator.cli.options import data_option
from web.access import Access


@click.command("pin")
@data_option
def command(data: Path) -> None:
    """Print the PIN that lets a phone in."""
    data.mkdir(mode=0o700, parents=True, exist_ok=True)
    click.echo(Access(data).pin)
