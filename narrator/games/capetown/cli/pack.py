"""`narrator pack`: checks and converts packs of one's own."""

from pathlib import Path

import click
import msgspec

from narrator.cli.options import data_option
from narrator.engine.errors import Malformed, quote
from narrator.games.capetown import GAME
from narrator.games.capetown.pack.draft import MOST_FAULTS, FaultyPack
from narrator.games.capetown.pack.files import WRITERS, read_pack
from narrator.games.capetown.pack.shelf import open_shelf
from narrator.games.capetown.rules.content import Pack
from narrator.graphics import album
from narrator.photos.bundles import bundled


@click.group()
def command() -> None:
    """Check or convert a cast and events of your own."""


@command.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print the cast as JSON.")
def check(file: Path, as_json: bool) -> None:
    """Read a pack (CSV or TOML), and say what is wrong with it, and where."""
    try:
        pack = read_pack(file)
    except FaultyPack as faulty:
        for fault in faulty.faults:
            click.echo(f"{file}: {fault}", err=True)
        if len(faulty.faults) >= MOST_FAULTS:
            click.echo("Checking stopped here: mend these, and check again.", err=True)
        if as_json:
            click.echo(msgspec.json.encode({"errors": faulty.faults}))
        raise SystemExit(1) from None
    if as_json:
        cast = [{"name": identity.name, "team": identity.team} for identity in pack.cast]
        click.echo(msgspec.json.encode({"cast": cast}))
    else:
        click.echo(_summary(pack))


@command.command()
@click.argument("pack")
@click.argument("output", type=click.Path(dir_okay=False, path_type=Path))
@data_option
def export(pack: str, output: Path, data: Path) -> None:
    """Write PACK (a file or a name) to OUTPUT, a .toml or .csv file, with its deck number.

    For a pack with pictures, OUTPUT may be a .zip file, which holds them too.

    Edit that file from then on, and cards already printed stay in use.
    """
    kind = output.suffix.lower().removeprefix(".")
    if kind not in (*WRITERS, "zip"):
        raise Malformed(f"The name {quote(output.name)} must end in .toml or .csv, or in .zip.")
    album.open_in(data)
    found = open_shelf(data).find(pack)
    if kind == "zip":
        output.write_bytes(bundled("pack.toml", WRITERS["toml"](found), found.photos))
    else:
        output.write_bytes(WRITERS[kind](found))
        if found.photos:
            click.echo("This file only names the pictures: a .zip file would hold them.", err=True)
    click.echo(f"Wrote {output}: deck {found.deck}.")


def _summary(pack: Pack) -> str:
    heroes = sum(identity.team == "good" for identity in pack.cast)
    villains = len(pack.cast) - heroes
    players = min(2 * min(heroes, villains) + (heroes != villains), GAME.seats[-1])
    seats = (
        f"It seats up to {players} players."
        if players in GAME.seats
        else "A game needs at least two heroes and two villains."
    )
    return (
        f"{quote(pack.name)} has no faults. Deck {pack.deck}; heroes: {heroes}, "
        f"villains: {villains}, events: {len(pack.events)}. {seats}"
    )
