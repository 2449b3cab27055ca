"""Everything that the routes work with, handed in by whoever wires the program together."""

from collections.abc import Callable
from dataclasses import dataclass, field

from flask import current_app

from narrator.engine.table import Table
from narrator.intake.intake import Intake
from narrator.printing.order import Order
from narrator.show.stage import Stage
from narrator.status import StatusBoard
from narrator.store.journal import Journal
from web.access import Access
from web.box_setup import BoxSetup
from web.streams import Streams


@dataclass(frozen=True, kw_only=True)
class Services:
    table: Table
    stage: Stage
    intake: Intake
    board: StatusBoard
    journal: Journal
    access: Access
    can_draw: Callable[[str], bool] = lambda name: True
    """Whether the big screen has a font for every letter of a name."""
    print_kit: Callable[[Order], bytes] | None = None
    """Makes a PDF."""
    box_setup: BoxSetup | None = None
    """The box, for the check page."""
    streams: Streams = field(default_factory=Streams)


def services() -> Services:
    """The services of the app that is answering the current request."""
    found: Services = current_app.extensions["narrator"]
    return found
