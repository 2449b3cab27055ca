"""The audience's page. It follows the show, so it gives no result away before the screen does."""

from dataclasses import dataclass

from flask import Blueprint, Response, current_app, render_template
from flask.blueprints import BlueprintSetupState
from jinja2 import Environment
from markupsafe import Markup

from narrator.engine.game import PublicView
from web.messages import json_response
from web.public.audience import Audience, audience

blueprint = Blueprint("watch", __name__)


@dataclass(frozen=True)
class Sight:
    """All that the page is drawn from."""

    view: PublicView | None
    suspense: bool
    paused: bool
    calm: bool
    theme: str
    presses: int
    seconds_left: int | None
    recap: int | None
    """The game's number, once it has a recap."""


def sight_of(given: Audience) -> Sight:
    show = given.stage.show
    view = given.stage.shown_view(show)
    return Sight(
        view=view,
        suspense=view is not show.view,
        paused=show.paused_at is not None,
        calm=show.preferences.calm,
        theme=show.preferences.theme,
        presses=show.presses,
        seconds_left=show.act.seconds_left(show.elapsed(given.stage.clock())),
        recap=given.number_of(view) if view and view.phase == "over" else None,
    )


class Painter:
    """Draws each sight once, however many are watching."""

    def __init__(self, templates: Environment) -> None:
        self._templates = templates
        self._last: tuple[Sight, dict[str, str]] | None = None

    def __call__(self, given: Audience) -> dict[str, str]:
        sight, last = sight_of(given), self._last
        if last is None or last[0] != sight:
            html = self._templates.get_template("comic/scene.html").render(vars(sight))
            last = self._last = sight, {"html": html}
        return last[1]


@blueprint.record_once
def _hire_painter(state: BlueprintSetupState) -> None:
    state.app.extensions["painter"] = Painter(state.app.jinja_env)


def _painter() -> Painter:
    painter: Painter = current_app.extensions["painter"]
    return painter


@blueprint.get("/watch")
def page() -> str:
    return render_template("watch.html", scene=Markup(_painter()(audience())["html"]))


@blueprint.get("/api/watch")
def scene() -> Response:
    return json_response(_painter()(audience()))


@blueprint.get("/api/watch/stream")
def scenes() -> Response:
    given, paint = audience(), _painter()
    return given.streams.feed("watch", lambda: paint(given))
