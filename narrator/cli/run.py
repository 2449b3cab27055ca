"""`narrator run`: the screen, the box and the panel."""

import gc
import signal
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from narrator.cli.options import DEFAULT_PORT, config_option, data_option
from narrator.cli.terminal import report_on
from narrator.cli.venue import Venue

F = TypeVar("F", bound=Callable[..., None])


def venue_options(function: F) -> F:
    options = (
        config_option,
        click.option("--host", default="0.0.0.0", metavar="H", help="The address to listen on."),
        click.option("--port", default=DEFAULT_PORT, metavar="N", show_default=True),
        click.option("--pin", metavar="PIN", help="Use this PIN instead of the kept one."),
        click.option("--language", metavar="CODE", help="The room’s, such as de, fr or es."),
        click.option("--headless", is_flag=True, help="Open no window."),
    )
    for option in reversed(options):
        function = option(function)
    return function


def perform(
    data: Path,
    language: str | None,
    headless: bool,
    alongside: Callable[[Venue], None] | None = None,
    **options: Any,
) -> None:
    """Until Ctrl-C, a request to stop, or the window's closing."""
    with Venue(data, **options) as venue:
        venue.speak(language)
        if alongside:
            venue.in_background(lambda: alongside(venue))
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: venue.stop_soon())
        # Otherwise each full collection would search all that start-up made, and drop a frame.
        gc.freeze()
        report_on(venue)
        venue.perform(headless)


@click.command("run")
@data_option
@venue_options
def command(**options: Any) -> None:
    """Run the screen, the box and the panel, resuming any game in the data folder."""
    perform(**options)
