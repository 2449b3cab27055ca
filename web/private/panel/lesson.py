"""Teaching a game. It needs the table only for the house rules and the language in force."""

from typing import Annotated

from flask import Blueprint, Response
from msgspec import Meta, Struct

from narrator.engine.errors import Refusal
from narrator.engine.installed import game_named
from narrator.engine.languages import language
from narrator.engine.lessons import example_of
from narrator.engine.words import speaking
from narrator.show.stage import Lesson
from web.messages import json_response, read_json
from web.private.panel.state import settings_of
from web.private.services import services

blueprint = Blueprint("lesson", __name__, url_prefix="/api/panel/lesson")


class Wanted(Struct, frozen=True):
    game: str
    step: Annotated[int, Meta(ge=1)] = 1


@blueprint.post("")
def teach() -> Response:
    """A step is asked for by its number, so a tap that is sent twice moves on once."""
    wanted, match = read_json(Wanted), services().table.snapshot.match
    game = game_named(wanted.game)
    if not game.has("lesson"):
        raise Refusal("{game} has no lesson.", game=game.title)
    rules = settings_of(match).rules if match and match.game is game else {}
    with speaking(language(services().stage.show.language)):
        example = example_of(game, rules)
    if wanted.step > len(example.steps):
        raise Refusal("This lesson ends at step {step}.", step=len(example.steps))
    step = example.steps[wanted.step - 1]
    say = " ".join(filter(None, step.say))
    lesson = Lesson(game.name, wanted.step, len(example.steps), step.caption, say)
    services().stage.teach(lesson, example.views(wanted.step - 1))
    return json_response({"ok": True})


@blueprint.post("/end")
def end() -> Response:
    services().stage.end_lesson()
    return json_response({"ok": True})
