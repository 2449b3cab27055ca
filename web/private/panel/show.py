"""The narrator's controls over the screen and the sound."""

from typing import Literal

import msgspec
from flask import Blueprint, Response

from narrator.engine.errors import read_as
from narrator.engine.words import tr
from narrator.show.stage import Preferences
from web.messages import json_response, read_json, read_object
from web.private.services import services

blueprint = Blueprint("show", __name__, url_prefix="/api/panel")


class Direction(msgspec.Struct, frozen=True):
    action: Literal["skip", "replay", "pause", "blackout", "play"]


@blueprint.post("/show")
def direct() -> Response:
    stage = services().stage
    match read_json(Direction).action:
        case "skip":
            stage.skip()
        case "replay":
            stage.replay()
        case "blackout":
            stage.black_out()
        case action:
            stage.pause(action == "pause")
    return json_response({"ok": True})


@blueprint.post("/preferences")
def prefer() -> Response:
    """Changes the preferences that are named, and keeps the others."""
    stage = services().stage
    wanted = msgspec.structs.asdict(stage.show.preferences) | read_object()
    stage.prefer(read_as(Preferences, wanted, tr("these preferences")))
    return json_response({"ok": True})
