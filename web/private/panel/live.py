"""The panel's page, and the news that keeps it current."""

from flask import Blueprint, Response, render_template, request

from narrator.engine.errors import Refusal
from web.messages import json_response
from web.private.guard import follow
from web.private.panel.state import panel_state, undoable
from web.private.services import services

blueprint = Blueprint("live", __name__)


@blueprint.get("/")
def page() -> str:
    return render_template("panel.html")


@blueprint.get("/api/panel")
def state() -> Response:
    return json_response(panel_state(services()))


@blueprint.get("/api/panel/stream")
def stream() -> Response:
    return follow(panel_state)


@blueprint.get("/api/panel/accepted")
def accepted() -> Response:
    """For a phone whose command got no answer."""
    return json_response({"accepted": services().journal.has_id(request.args.get("id", ""))})


@blueprint.get("/api/panel/unfinished")
def unfinished() -> Response:
    """The game that `resume` would reopen."""
    given = services()
    if (number := given.journal.last_abandoned()) is None:
        raise Refusal("There is no abandoned game to go back to.")
    match = given.table.load(number)
    last = undoable(match)
    about = {"number": number, "title": match.game.title, "players": match.state.players}
    return json_response({**about, "last": last and last.text})


@blueprint.get("/api/panel/hint")
def hint() -> Response:
    """Apart from the state, because it can take a moment to work out."""
    match = services().table.snapshot.match
    if match is None or match.game.hint is None:
        raise Refusal("There is no hint for this game.")
    return json_response(match.game.hint(match.state))
