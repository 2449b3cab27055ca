"""The audience's page. It follows the show, so it gives no result away before the screen does."""

import threading
from dataclasses import dataclass

from cachetools import LRUCache, cached
from flask import Blueprint, Response, current_app, render_template
from jinja2 import Environment
from markupsafe import Markup
from msgspec.json import encode

from narrator.engine.festival import Festival
from narrator.engine.game import PublicView
from narrator.engine.languages import language
from narrator.engine.words import speaking
from narrator.show.commentary import said
from narrator.show.interval import Interval
from narrator.show.stage import Lesson, Show
from web.messages import json_response
from web.public.audience import Audience, audience

blueprint = Blueprint("watch", __name__)


@dataclass(frozen=True)
class Sight:
    """All that the page is drawn from."""

    view: PublicView | None
    language: str
    suspense: bool
    paused: bool
    calm: bool
    theme: str
    presses: int
    seconds_left: int | None
    lesson: Lesson | None
    interval: Interval | None
    festival: Festival
    recap: int | None
    """The game's number, once it has a recap."""


def sight_of(given: Audience, show: Show) -> Sight:
    view = given.stage.shown_view(show)
    return Sight(
        view=view,
        language=show.language,
        suspense=view is not show.view,
        paused=show.paused_at is not None,
        calm=show.preferences.calm,
        theme=show.preferences.theme,
        presses=show.presses,
        seconds_left=show.seconds_left(given.stage.clock()),
        lesson=show.lesson,
        interval=show.interval,
        festival=show.festival,
        recap=given.number_of(view) if view and view.phase == "over" else None,
    )


@cached(LRUCache(1), key=lambda templates, sight: (templates, encode(sight)), lock=threading.Lock())
def _paint(templates: Environment, sight: Sight) -> dict[str, str]:
    """Once for each sight, however many are watching."""
    with speaking(language(sight.language)):
        html = templates.get_template("comic/scene.html").render(vars(sight))
    return {"html": html, "language": sight.language}


def _news(templates: Environment, given: Audience) -> dict[str, object]:
    """The scene, and its commentary. A new `take` is a new act, in which a line may come again."""
    stage, show = given.stage, given.stage.show
    with speaking(language(show.language)):
        lines = said(show, stage.clock(), stage.on_screen)
    return {**_paint(templates, sight_of(given, show)), "take": show.take, "said": lines}


@blueprint.get("/watch")
def page() -> str:
    painted = _paint(current_app.jinja_env, sight_of(audience(), audience().stage.show))
    with speaking(language(painted["language"])):
        return render_template("watch.html", scene=Markup(painted["html"]))


@blueprint.get("/api/watch")
def scene() -> Response:
    return json_response(_news(current_app.jinja_env, audience()))


@blueprint.get("/api/watch/stream")
def scenes() -> Response:
    given, templates = audience(), current_app.jinja_env
    return given.streams.feed("watch", lambda: _news(templates, given))
