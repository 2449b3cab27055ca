"""`narrator demo`: bots play game after game, at a pace that people can follow."""

import random
import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from narrator.cli.run import perform, venue_options
from narrator.cli.venue import Venue
from narrator.engine.errors import Refusal
from narrator.engine.installed import DEFAULT_GAME, GAMES
from narrator.files.rule_sets import preset_for
from narrator.lab.bots import next_command

BOTS = ("Bolt", "Cog", "Dial", "Fuse", "Gizmo", "Hinge", "Knob", "Lever")
BETWEEN_MOVES = 0.6
AFTER_AN_ACT = 2.0
BETWEEN_GAMES = 8.0


@click.command("demo")
@click.option("--game", type=click.Choice(list(GAMES)), default=DEFAULT_GAME, show_default=True)
@venue_options
def command(game: str, **options: Any) -> None:
    """Watch bots play, in a scratch data folder."""
    with TemporaryDirectory(prefix="narrator-demo-") as data:
        perform(Path(data), alongside=lambda venue: _play(venue, game), **options)


def _play(venue: Venue, game: str) -> None:
    rng = random.Random(secrets.randbits(64))
    while not venue.stop.is_set():
        # Someone with the panel open may have changed the game under the bots' feet.
        with suppress(Refusal):
            _move(venue, game, rng)
        _wait_for_the_show(venue)


def _move(venue: Venue, game: str, rng: random.Random) -> None:
    match = venue.table.snapshot.match
    if match and not match.over:
        venue.table.act(lambda now: next_command(now.game, now.state, rng))
        return
    preset = preset_for(game, len(BOTS))
    rules = preset.rules if preset else {}
    settings = {"rules": rules, "language": venue.stage.show.preferences.language}
    venue.table.submit({"do": "new_game", "game": game, "players": BOTS, **settings})


def _wait_for_the_show(venue: Venue) -> None:
    while not venue.stop.wait(BETWEEN_MOVES):
        show = venue.stage.show
        hold = BETWEEN_GAMES if show.view and show.view.phase == "over" else AFTER_AN_ACT
        rested = not show.act.length or show.elapsed(venue.stage.clock()) >= show.act.length + hold
        if rested and show.paused_at is None:
            return
