"""All that the public pages are given."""

from collections.abc import Callable
from dataclasses import dataclass

from flask import current_app

from narrator.engine.game import PublicView
from narrator.printing.comics.issue import Finished
from narrator.printing.comics.press import Press
from narrator.show.stage import Stage
from web.streams import Streams


@dataclass(frozen=True)
class Audience:
    stage: Stage
    streams: Streams
    press: Press
    finished: Callable[[int], Finished | None]
    number_of: Callable[[PublicView], int | None]
    """Of the game on the table, while this is its view."""


def audience() -> Audience:
    given: Audience = current_app.extensions["audience"]
    return given
