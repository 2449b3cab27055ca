"""A finished game as a drawn comic, and each player's keepsake."""

import threading
from urllib.parse import quote as percent_encoded

from flask import Blueprint, Response, abort
from werkzeug.exceptions import ServiceUnavailable

from narrator.engine.languages import language
from narrator.engine.words import speaking, tr
from narrator.printing.comics.issue import Edition, File, Issue
from web.comic import result_of
from web.public.audience import Finished, audience
from web.public.recap import finished

blueprint = Blueprint("comics", __name__)

PATIENCE = 90
"""Seconds for which a request may wait for the press."""
RETRY_SECONDS = 3
_RECAP = "/recap/<int(max=999999999):number>"

# Whoever waits holds one of the strangers' few turns, which /watch and the login need too.
_waiting = threading.Lock()


class _Busy(ServiceUnavailable):
    def get_headers(self, *_: object, **__: object) -> list[tuple[str, str]]:
        return [(name, str(RETRY_SECONDS)) for name in ("Retry-After", "Refresh")]


@blueprint.get(f"{_RECAP}.pdf")
def pdf(number: int) -> Response:
    issue, edition = _drawn(number)
    return _shown(edition.pdf, f"{issue.view.game}-{number}.pdf", "application/pdf")


@blueprint.get(f"{_RECAP}.png")
def png(number: int) -> Response:
    issue, edition = _drawn(number)
    return _shown(edition.png, f"{issue.view.game}-{number}.png", "image/png")


@blueprint.get(f"{_RECAP}/<int(min=1, max=999):person>.png")
def keepsake(number: int, person: int) -> Response:
    issue, edition = _drawn(number)
    if person > len(edition.keepsakes):
        abort(404, tr("There is no keepsake {number} of this game.", number=person))
    file = edition.keepsakes[person - 1]
    return _shown(file, f"{issue.view.game}-{number}-{file.player}.png", "image/png")


def issue_of(game: Finished) -> Issue:
    with speaking(rooms := language(game.view.language)):
        result = result_of(game.view)
    return Issue(game.number, game.view, game.players, game.practice, game.festival, rooms, result)


def _drawn(number: int) -> tuple[Issue, Edition]:
    issue, press = issue_of(finished(number)), audience().press
    edition = press.edition(issue, 0)
    if edition is None and _waiting.acquire(blocking=False):
        try:
            edition = press.edition(issue, PATIENCE)
        finally:
            _waiting.release()
    # Meanwhile the ending may have been undone, or the names erased.
    if edition is None or issue_of(finished(number)) != issue:
        raise _Busy(tr("The comic is being drawn. This page will try again in a moment."))
    return issue, edition


def _shown(file: File, filename: str, mimetype: str) -> Response:
    """In the browser, where a long press can share it. A link may still ask to save it."""
    disposition = f"inline; filename*=UTF-8''{percent_encoded(filename, safe='')}"
    return Response(file.data, mimetype=mimetype, headers={"Content-Disposition": disposition})
