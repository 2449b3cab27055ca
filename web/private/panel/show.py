"""The narrator's controls over the screen and the sound."""

from typing import Literal

import msgspec

from narrator.engine.errors import read_as
from narrator.engine.words import tr
from narrator.show.stage import Preferences
from web.messages import read_object
from web.private.services import services
from web.routes import Routes

blueprint = Routes("show", __name__, url_prefix="/api/panel")


@blueprint.action("/show")
def direct(action: Literal["skip", "replay", "pause", "blackout", "play"]) -> None:
    stage = services().stage
    match action:
        case "skip":
            stage.skip()
        case "replay":
            stage.replay()
        case "blackout":
            stage.black_out()
        case _:
            stage.pause(action == "pause")


@blueprint.action("/preferences")
def prefer() -> None:
    """Changes the preferences that are named, and keeps the others."""
    stage = services().stage
    wanted = msgspec.structs.asdict(stage.show.preferences) | read_object()
    stage.prefer(read_as(Preferences, wanted, tr("these preferences")))
