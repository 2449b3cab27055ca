"""A finished game as a drawn comic, and each player's keepsake.

They open in the browser, where a long press can share them. A link may still ask to save one.
"""

import threading

from flask import Blueprint, Response, abort
from werkzeug.exceptions import ServiceUnavailable

from narrator.engine.languages import language
from narrator.engine.words import speaking, tr
from narrator.printing.comics.issue import Edition, Finished, Issue
from web.comic import result_of
from web.messages import download
from web.public.audience import audience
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
    return download(
        edition.pdf.data, f"{issue.view.game}-{number}.pdf", "application/pdf", inline=True
    )


@blueprint.get(f"{_RECAP}.png")
def png(number: int) -> Response:
    issue, edition = _drawn(number)
    return download(edition.png.data, f"{issue.view.game}-{number}.png", "image/png", inline=True)


@blueprint.get(f"{_RECAP}/<int(min=1, max=999):person>.png")
def keepsake(number: int, person: int) -> Response:
    issue, edition = _drawn(number)
    if person > len(edition.keepsakes):
        abort(404, tr("There is no keepsake {number} of this game.", number=person))
    file = edition.keepsakes[person - 1]
    return download(
        file.data, f"{issue.view.game}-{number}-{file.player}.png", "image/png", inline=True
    )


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
