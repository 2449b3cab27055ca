"""What leaves the festival on the narrator's phone: a game's pictures, and the day's report."""

from flask import Blueprint, Response, abort, render_template

from narrator.engine.installed import GAMES
from narrator.engine.words import tr
from web.messages import download
from web.private import past
from web.private.games import chosen
from web.private.services import services
from web.public.comics import issue_of

blueprint = Blueprint("take_home", __name__)

PATIENCE = 1
"""Seconds before the page says that the comic is being drawn, and again before it asks afresh."""


@blueprint.get("/games/<int(max=999999999):number>/take-home")
def page(number: int) -> Response:
    if (game := past.finished(services(), number)) is None:
        abort(404, tr("There is no recap here: a game gets one only when it has finished."))
    issue = issue_of(game)
    edition = services().press.edition(issue, PATIENCE, queue=True)
    html = render_template("take_home.html", issue=issue, edition=edition)
    return Response(html, headers={} if edition else {"Refresh": str(PATIENCE)})


@blueprint.get("/games/report.pdf")
def report() -> Response:
    from narrator.printing.report import Played, report_pdf  # reportlab would slow every start-up

    given = services()
    games = [past.recall(given, listing) for listing in chosen()]
    played = [
        Played(
            GAMES[game.view.game].title,
            game.began,
            len(game.players),
            given.stopwatch.seconds(game.number),
        )
        for game in games
        if game.view and game.status == "finished" and not game.practice
    ]
    pdf = report_pdf(played, len(games) - len(played), given.stage.show.festival)
    return download(pdf, "report.pdf", "application/pdf")
