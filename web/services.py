"""Everything that the routes work with, handed in by whoever wires the program together."""

from collections.abc import Callable
from dataclasses import dataclass, field

from flask import current_app

from narrator.box.intake import Intake
from narrator.packs.order import Order
from narrator.packs.shelf import Shelf
from narrator.parts import Parts
from narrator.show.stage import Stage
from narrator.table import Table
from web.access import Access
from web.streams import Streams
from web.workshop import Workshop


@dataclass(frozen=True, kw_only=True)
class Services:
    table: Table
    stage: Stage
    intake: Intake
    parts: Parts
    shelf: Shelf
    access: Access
    can_draw: Callable[[str], bool] = lambda name: True
    """Whether the big screen has a font for every letter of a name."""
    print_kit: Callable[[Order], bytes] | None = None
    """Makes a PDF."""
    workshop: Workshop | None = None
    """The box, for the check page."""
    streams: Streams = field(default_factory=Streams)


def services() -> Services:
    """The services of the app that is answering the current request."""
    found: Services = current_app.extensions["narrator"]
    return found
