"""`narrator check`: how each part is, and the cure for any that is not well."""

import math
import sys
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path

import click
from rich.console import Console
from rich.table import Table
from rich.text import Text

from hardware.box import Box
from hardware.box_setup import BoxSetup, SetupView
from hardware.machine import Machine
from hardware.network import Network
from hardware.power import Power
from hardware.storage import check_storage
from narrator.cli.options import config_option, config_path, data_option, load_config
from narrator.config import Config
from narrator.engine.errors import Refusal
from narrator.screen.window import Window
from narrator.show.inputs import Inputs
from narrator.show.stage import Stage
from narrator.status import Part, StatusBoard
from narrator.store.folder import in_use
from sounds.player import STARTING, Player
from web.private.check import in_order

LOOK = 2.0
"""Seconds for which the title screen is shown, and then the fanfare heard."""
LAMP_TIME = 0.7
_STATES = {"ok": ("ok", "green"), "off": ("off", "yellow"), "fault": ("FAULT", "bold red")}


@click.command("check")
@data_option
@config_option
@click.option("--find-reader", is_flag=True, help="Choose a reader from what is plugged in.")
@click.option("--learn-buttons", is_flag=True, help="Find the buttons’ pins by pressing them.")
@click.option("--live", is_flag=True, help="Also show each press and scan, until Enter.")
@click.make_pass_decorator(Machine, ensure=True)
def command(
    machine: Machine,
    data: Path,
    config_file: Path | None,
    find_reader: bool,
    learn_buttons: bool,
    live: bool,
) -> None:
    """Check the screen, sound, buttons, lamps, reader, storage, network and power."""
    if in_use(data):  # The game holds the pins, the reader and the screen: all would seem faulty.
        raise Refusal(
            "narrator is running and has the box: choose “Check the box” on the phone, or stop "
            "it first (on a Pi, with “sudo systemctl stop narrator”)."
        )
    path = config_path(data, config_file)
    begins_a_file = (find_reader or learn_buttons) and not path.exists()
    config = Config() if begins_a_file else load_config(data, config_file)
    board, stage = StatusBoard(), Stage()
    inputs, power = Inputs(stage), Power(board, machine)
    check_storage(data, board)

    player = Player(stage, board, config.sound, data / "sounds")
    with closing(Box(config, inputs, stage, board, machine=machine)) as box, closing(player):
        box.start()
        box_setup = BoxSetup(box, player, power, path)
        if find_reader:
            _find_reader(box_setup, path)
        if learn_buttons:
            _learn_buttons(box_setup, path)
        if live:
            click.echo("Press each button and scan a card. Press Enter here when you have done.")
            _echo_until_enter(box_setup, _activity)
        _show_title(Window(stage, board, config.screen, inputs), board)
        player.start()
        while board.get("sound") == Part("sound", *STARTING):
            time.sleep(0.1)
        stage.cue("press")
        time.sleep(LOOK)
        _light_each_lamp(box_setup)
        Network(board, config.panel.address, machine=machine).address()
        power.check()
        found = in_order(board.all())
        _print(found, box_setup.view())
    if any(part.health == "fault" for part in found):
        raise SystemExit(1)


def _find_reader(box_setup: BoxSetup, path: Path) -> None:
    if not (candidates := box_setup.candidates()):
        raise click.ClickException("No reader is plugged in: try another socket or cable.")
    for number, found in enumerate(candidates, 1):
        click.echo(f"{number}. {found.name}, as a {found.description}")
    number = click.prompt("Which is the card reader", type=click.IntRange(1, len(candidates)))
    box_setup.choose_reader(candidates[number - 1].kind, candidates[number - 1].device)
    click.echo(f"Saved in {path}.")


def _learn_buttons(box_setup: BoxSetup, path: Path) -> None:
    box_setup.start_learning()
    click.echo("Press the players’ buttons in seat order, then any narrator’s button, then Enter.")
    _echo_until_enter(box_setup, lambda view: view.learnt or ())
    if not box_setup.view().learnt:
        box_setup.stop_learning()
        raise click.ClickException(
            "No press was seen: wire each button from a GPIO pin to ground, or to a USB encoder."
        )
    box_setup.keep_learnt(click.confirm("Was the last one the narrator’s own button"))
    click.echo(f"Saved in {path}.")


def _activity(view: SetupView) -> Iterable[str]:
    for button in view.buttons:
        if button.presses:
            yield f"{button.label} ({button.place}): press {button.presses}"
    if view.reads:
        yield f"Read {view.reads}: {'a card' if view.last_read == 'card' else 'another code'}"


def _echo_until_enter(box_setup: BoxSetup, lines: Callable[[SetupView], Iterable[str]]) -> None:
    said: set[str] = set()
    reading = threading.Thread(target=sys.stdin.readline, daemon=True)
    reading.start()
    waiting = True
    while waiting:
        reading.join(0.05)
        waiting = reading.is_alive()
        for line in lines(box_setup.view()):
            if line not in said:
                said.add(line)
                click.echo(f"  {line}")


def _show_title(window: Window, board: StatusBoard) -> None:
    """The time counts from the first frame, or a slow start would leave no frame rate to tell."""
    stop, end = threading.Event(), math.inf

    def stop_once_seen() -> None:
        nonlocal end
        if screen := board.get("screen"):
            end = min(end, time.monotonic() + LOOK)
            if screen.health != "ok" or time.monotonic() > end:
                stop.set()

    window.run(stop, stop_once_seen)


def _light_each_lamp(box_setup: BoxSetup) -> None:
    for lamp in box_setup.view().lamps:
        click.echo(f"Lighting the lamp on GPIO {lamp.pin}.")
        box_setup.test_lamp(lamp.pin)
        time.sleep(LAMP_TIME)


def _print(parts: Iterable[Part], view: SetupView) -> None:
    more = {
        "buttons": [
            f"{button.label}, {button.place}: {'DOWN' if button.down else 'up'}"
            for button in view.buttons
        ],
        "reader": [
            f"Plugged in: {found.name} (a {found.description}?)"
            for found in view.candidates
            if not found.chosen
        ],
    }
    table = Table(box=None, show_header=False, pad_edge=False)
    for overflow in ("ignore", "ignore", "fold"):
        table.add_column(overflow=overflow, no_wrap=overflow == "ignore")
    for part in parts:
        cure = f"Cure: {part.cure}" if part.cure and part.expected else ""
        state = Text(*_STATES[part.health]) if part.expected else Text("off", "dim")
        lines = [part.detail, *more.get(part.name, ()), cure]
        words = Text("\n".join(filter(None, lines)))
        table.add_row(part.name.capitalize(), state, words)
    Console().print(table)
