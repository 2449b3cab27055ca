"""`narrator prepare-card`: on any laptop, makes an SD card that sets its Pi up by itself."""

from pathlib import Path
from tempfile import TemporaryDirectory

import click

from hardware.pi import installer, wheels
from hardware.pi.card import Card, Order, digest
from hardware.pi.hotspot import checked_country, new_hotspot
from hardware.pi.steps import CREW_CARD
from narrator.cli.setup_pi import PANEL, crew_card_for, name_option
from narrator.engine.errors import Refusal
from narrator.store.files import write_private
from web.private.access import Access


@click.command("prepare-card")
@click.argument("folder", type=click.Path(path_type=Path, resolve_path=True))
@click.option("--country", metavar="XX", help="Where the Wi-Fi is used, such as GB or US.")
@name_option
@click.option("--pin", metavar="PIN", help="Give the box this PIN.  [default: a generated one]")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path, dir_okay=False, resolve_path=True),
    default=CREW_CARD,
    show_default=True,
    help="Where to write the crew card.",
)
def command(
    folder: Path, country: str | None, name: str | None, pin: str | None, output: Path
) -> None:
    """Add narrator to a card that Raspberry Pi Imager has written, or update a used one.

    FOLDER is the card's boot partition, the drive called bootfs.
    """
    card = Card(folder)
    if earlier := card.latest:
        country = country or earlier.country
    elif country is None:
        raise Refusal("The radio stays off until it knows its country: add --country, as in GB.")
    country = checked_country(country)
    hotspot = new_hotspot(name, earlier.hotspot if earlier else None)
    set_pin = (
        pin is not None or earlier is None or (earlier.set_pin and earlier is not card.installed)
    )
    pin = Access(pin=earlier.pin if earlier and pin is None else pin).pin

    with TemporaryDirectory() as scratch:
        gathered = Path(scratch)
        click.echo("Downloading the Pi’s libraries…")
        wheels.pack_narrator(gathered)
        wheels.add_dependencies(gathered)
        write_private(output, crew_card_for(hotspot, pin))
        click.echo("Writing the card…")
        card.write(gathered, Order(country, hotspot, pin, set_pin, digest(gathered)))

    click.echo(f"\nThe card is ready.\n  Wi-Fi      {hotspot.name}\n  Panel      {PANEL}")
    click.echo(f"  Crew card  {output}\n")
    if card.installed:
        click.echo("Eject it and start the Pi, which updates itself and keeps its games.")
    else:
        click.echo("Print the crew card, which has the password and the PIN.")
        click.echo("Eject the card and start the Pi, with a screen and, this once, the internet.")
    if not set_pin:
        click.echo("If a phone has changed the PIN, that one stays. --pin sets another.")
    click.echo(f"The Pi leaves its log on the card, as {Path(installer.LOG).name}.")
