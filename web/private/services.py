"""Everything that the narrator's routes work with."""

from dataclasses import dataclass, field

from flask import current_app

from hardware.box_setup import BoxSetup
from narrator.engine.festival import Festival
from narrator.engine.table import Table
from narrator.intake.intake import Intake
from narrator.lab.comparison import Comparison
from narrator.printing.comics.press import Press
from narrator.show.stage import Stage
from narrator.status import StatusBoard
from narrator.store.files import Saved
from narrator.store.journal import Journal
from narrator.store.languages import BroughtLanguages
from narrator.store.presets import OwnPresets
from narrator.store.stopwatch import Stopwatch
from web.private.access import Access
from web.streams import Streams


@dataclass(frozen=True, kw_only=True)
class Services:
    table: Table
    stage: Stage
    intake: Intake
    board: StatusBoard
    journal: Journal
    access: Access
    box_setup: BoxSetup | None = None
    """The box, for the check page."""
    stopwatch: Stopwatch = field(default_factory=Stopwatch)
    festival: Saved[Festival] = field(default_factory=lambda: Saved(None, Festival))
    languages: BroughtLanguages = field(default_factory=BroughtLanguages)
    presets: OwnPresets = field(default_factory=OwnPresets)
    comparison: Comparison = field(default_factory=Comparison)
    press: Press = field(default_factory=Press)
    streams: Streams = field(default_factory=Streams)


def services() -> Services:
    """The services of the app that is answering the current request."""
    found: Services = current_app.extensions["narrator"]
    return found
