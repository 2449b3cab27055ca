"""Teaching a game. It needs the table only for the house rules and the language in force."""

from typing import Annotated

from msgspec import Meta

from narrator.engine.errors import Refusal
from narrator.engine.installed import game_named
from narrator.engine.languages import language
from narrator.engine.lessons import example_of
from narrator.engine.words import speaking
from narrator.show.stage import Lesson
from web.private.services import services
from web.routes import Routes

blueprint = Routes("lesson", __name__, url_prefix="/api/panel/lesson")


@blueprint.action("")
def teach(game: str, step: Annotated[int, Meta(ge=1)] = 1) -> None:
    """A step is asked for by its number, so a tap that is sent twice moves on once."""
    taught, match = game_named(game), services().table.snapshot.match
    if not taught.has("lesson"):
        raise Refusal("{game} has no lesson.", game=taught.title)
    rules = match.house_rules if match and match.game is taught else {}
    with speaking(language(services().stage.show.language)):
        example = example_of(taught, rules)
    if step > len(example.steps):
        raise Refusal("This lesson ends at step {step}.", step=len(example.steps))
    now = example.steps[step - 1]
    lesson = Lesson(game, step, len(example.steps), now.caption, " ".join(filter(None, now.say)))
    services().stage.teach(lesson, example.views(step - 1, services().table.shelves))


@blueprint.action("/end")
def end() -> None:
    services().stage.end_lesson()
