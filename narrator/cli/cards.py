"""`narrator cards`: the print-and-play kit."""

from pathlib import Path
from typing import Any, get_args

import click

from narrator.cli.options import data_option
from narrator.engine.errors import Malformed
from narrator.engine.festival import Festival
from narrator.engine.installed import DEFAULT_GAME, GAMES
from narrator.engine.languages import code_of, language, require_offered
from narrator.engine.packs import Shelves
from narrator.engine.words import speaking
from narrator.files.rule_sets import load_rule_set
from narrator.files.spreadsheet import csv_text
from narrator.graphics import album
from narrator.printing.kit import kit_pdf
from narrator.printing.order import Order, Paper
from narrator.printing.warnings import missing_letters
from narrator.store.files import Saved
from narrator.store.folder import FESTIVAL
from narrator.store.languages import BroughtLanguages

COLUMNS = ("code", "hand", "identity", "team", "card")


@click.command()
@click.option("--game", type=click.Choice(list(GAMES), False), default=DEFAULT_GAME)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.pdf",
    help="Where to write the kit.  [default: the game’s name, in this folder]",
)
@click.option("--list", "as_list", is_flag=True, help="Print CSV instead, a row a card.")
@click.option("--paper", type=click.Choice(get_args(Paper), False), default="a4", show_default=True)
@click.option("--hands", "--players", type=int, metavar="N", help="How many.  [default: 12]")
@click.option("--from-hand", metavar="LETTER", help="Leave out the hands before this one.")
@click.option("--only", metavar="LETTERS", default="", help="Just these hands’ cards, as in C,F.")
@click.option("--pack", metavar="FILE|NAME", help="A cast of your own.")
@click.option("--blank", is_flag=True, help="Blank cards, for players to invent identities.")
@click.option("--masks", is_flag=True, help="Add a mask for each hand.")
@click.option("--backs/--no-backs", default=True, help="With no backs, print on one side only.")
@click.option("--codes/--no-codes", default=True, help="With no reader, cards need no codes.")
@click.option("--plain-backs", is_flag=True, help="Leave the festival off the backs.")
@click.option("--rules", type=click.Path(path_type=Path), metavar="FILE", help="House rules.")
@click.option("--language", "code", default="en", metavar="CODE", help="Such as de, fr or es.")
@data_option
def command(
    game: str,
    output: Path | None,
    as_list: bool,
    from_hand: str | None,
    only: str,
    pack: str | None,
    blank: bool,
    plain_backs: bool,
    rules: Path | None,
    code: str,
    data: Path,
    **layout: Any,
) -> None:
    """Make a game's print-and-play kit, as a PDF."""
    if blank and pack:
        raise Malformed("Blank cards have no cast: give --blank or --pack, not both.")
    if (blank or pack or from_hand) and not GAMES[game].has("pack"):
        title = GAMES[game].title
        raise Malformed(f"{title} has no cast: leave out --pack, --blank and --from-hand.")
    if only and (from_hand or layout["hands"]):
        raise Malformed("--only names every hand to print: leave out --hands and --from-hand.")
    BroughtLanguages(data)
    require_offered(code := code_of(code))
    album.open_in(data)
    shelf = Shelves(data).of(GAMES[game])
    blanks = (shelf.get(one.name, code) for one in shelf.all() if one.blank)
    order = Order(
        game=game,
        pack=next(blanks) if blank else shelf.find(pack, code),
        from_hand=from_hand or "A",
        only=only,
        rules=load_rule_set(rules, game).rules if rules else {},
        festival=Saved(None if plain_backs else data / FESTIVAL, Festival).value,
        **layout,
    )
    deck = order.deck()
    if as_list:
        rows = ([getattr(face, column) for column in COLUMNS] for face in deck)
        click.echo(csv_text([COLUMNS, *rows]).encode(), nl=False)
        return
    output = output or Path(f"{game}.pdf")
    with speaking(language(code)):
        output.write_bytes(kit_pdf(order))
    if warning := missing_letters(deck):
        click.echo(warning, err=True)
    sides = "on both sides" if order.backs else "on one side"
    click.echo(f"Wrote {output}, with {len(deck)} cards. Print it at actual size, {sides}.")
