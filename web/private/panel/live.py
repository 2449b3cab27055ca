"""The panel's page, and the news that keeps it current."""

from flask import Blueprint, Response, render_template

from narrator.engine.errors import Refusal
from web.messages import json_response
from web.private.guard import follow
from web.private.panel.state import panel_state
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


@blueprint.get("/api/panel/hint")
def hint() -> Response:
    """Apart from the state, because it can take a moment to work out."""
    match = services().table.snapshot.match
    if match is None or match.game.hint is None:
        raise Refusal("There is no hint for this game.")
    return json_response(match.game.hint(match.state))
