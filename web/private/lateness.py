"""Drops a tap that the network held up until after the phone had given up on it.

The two clocks may disagree by years, so the narrator's answers carry ours, and the phone gives its
deadline by that. Both are in milliseconds.
"""

import time

from flask import Response, request
from werkzeug.exceptions import Gone

from narrator.engine.words import tr
from web.private.guard import this_phone

CLOCK = "Narrator-Clock"
DEADLINE = "Narrator-Deadline"


def tell_the_time(response: Response) -> Response:
    if this_phone():
        response.headers[CLOCK] = str(_now())
    return response


def refuse_if_late() -> None:
    deadline = request.headers.get(DEADLINE, type=int)
    if deadline is not None and _now() > deadline:
        raise Gone(tr("That tap took too long to arrive, so nothing was done: tap again."))


def _now() -> int:
    return round(1000 * time.monotonic())
