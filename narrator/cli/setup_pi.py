"""`narrator setup-pi`: from a bare Pi to a box that boots into the game."""

import getpass
import os
import sys
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from textwrap import indent

import click

from hardware.machine import Machine
from hardware.network import HOTSPOT_ADDRESS
from hardware.pi.card import read_order
from hardware.pi.hotspot import PROFILE, Hotspot, checked_country, choose_hotspot
from hardware.pi.service import Account, find_account, usual_user
from hardware.pi.steps import CREW_CARD, Step, hand_over, removing, require_a_pi, setting_up
from narrator.cli.options import DEFAULT_PORT
from narrator.engine.errors import Refusal
from narrator.printing.crew import crew_card
from narrator.store.files import write_private
from web.private.access import Access

PANEL = f"http://{HOTSPOT_ADDRESS}:{DEFAULT_PORT}"
EXAMPLE_USER = Account("pi", 1000, 1000, Path("/home/pi"))
"""For a dry run on another computer."""

name_option = click.option(
    "--name", metavar="NAME", help="The hotspot’s name.  [default: a generated one]"
)


@click.command("setup-pi")
@click.option("--country", metavar="XX", help="Where the Wi-Fi is used, such as GB or US.")
@name_option
@click.option("--user", metavar="USER", help="Who runs the game.  [default: whoever ran sudo]")
@click.option("--dry-run", is_flag=True, help="Show every step, and change nothing.")
@click.option("--remove", is_flag=True, help="Undo the set-up, keeping the games.")
@click.option("--order", type=click.Path(path_type=Path), hidden=True)
@click.make_pass_decorator(Machine, ensure=True)
def command(
    machine: Machine,
    country: str | None,
    name: str | None,
    user: str | None,
    dry_run: bool,
    remove: bool,
    order: Path | None,
) -> None:
    """Make this Pi boot into the game, with its own hotspot. It is safe to repeat."""
    if not dry_run:
        require_a_pi(machine)
    if order:
        _take(_carrying_out(machine, order), dry_run)
        return
    account = _account(machine, user)
    if remove:
        _take(removing(machine, account), dry_run)
        if not dry_run:
            click.echo(f"\nRemoved. Your games are still in {account.data}.")
            click.echo("Finish with: sudo apt autoremove && sudo reboot")
        return

    if country is not None:
        country = checked_country(country)
    elif not dry_run and not machine.read(PROFILE):
        raise Refusal("The radio stays off until it knows its country: add --country, as in GB.")
    hotspot = choose_hotspot(machine, name)
    _take(_steps(machine, account, hotspot, country, pin=None), dry_run)
    if not dry_run:
        _say_what_next(machine, account, hotspot)


def crew_card_for(hotspot: Hotspot, pin: str) -> bytes:
    return crew_card(network=hotspot.name, password=hotspot.password, address=PANEL, pin=pin)


def _carrying_out(machine: Machine, file: Path) -> list[Step]:
    """What `prepare-card` ordered. It comes in a file, since anyone may read a command line."""
    if (order := read_order(file)) is None:
        raise Refusal(f"{file} is damaged: run prepare-card on this card again.")
    account = find_account(machine, usual_user(machine))
    pin = order.pin if order.set_pin else None
    return _steps(machine, account, order.hotspot, order.country, pin)


def _steps(
    machine: Machine, account: Account, hotspot: Hotspot, country: str | None, pin: str | None
) -> list[Step]:
    make_card = partial(_make_card, machine, account, hotspot, pin)
    card = Step(f"Write {account.data / CREW_CARD}", make_card)
    return [*setting_up(machine, account, sys.executable, hotspot, country), card]


def _account(machine: Machine, user: str | None) -> Account:
    if user is None and not machine.is_pi:
        return EXAMPLE_USER
    return find_account(machine, user or os.environ.get("SUDO_USER") or getpass.getuser())


def _take(steps: Iterable[Step], dry_run: bool) -> None:
    for step in list(steps):
        click.echo(step.words)
        if not dry_run:
            try:
                step.take()
            except Refusal as refusal:
                raise Refusal(f"{refusal} {step.cure}") from None
        elif step.text:
            click.echo(indent(step.text, "    "))
    if dry_run:
        click.echo("\nThat was a dry run: nothing was changed.")


def _make_card(machine: Machine, account: Account, hotspot: Hotspot, pin: str | None) -> None:
    data = machine.path(account.data)
    access = Access(data)
    if pin:
        access.change_pin(pin)
    write_private(data / CREW_CARD, crew_card_for(hotspot, access.pin))
    for file in data.iterdir():
        if file.lstat().st_uid != account.uid:
            hand_over(file, account)


def _say_what_next(machine: Machine, account: Account, hotspot: Hotspot) -> None:
    click.echo(f"\nThe Pi is set up.\n  Wi-Fi     {hotspot.name}\n  Panel     {PANEL}")
    # Output that goes anywhere but a terminal may end up in a log.
    if sys.stdout.isatty():
        pin = Access(machine.path(account.data)).pin
        click.echo(f"  Password  {hotspot.password}\n  PIN       {pin}")
    click.echo(
        f"\nCopy and print the crew card, which has the password and the PIN:\n"
        f"  {account.data / CREW_CARD}\n"
        "Then run “sudo reboot”. The Pi will leave your Wi-Fi and start its own."
    )
