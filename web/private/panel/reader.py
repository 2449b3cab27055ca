"""Puts the reader to work on sorting, checking or teaching, and back to play."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from narrator.engine.errors import Refusal
from narrator.engine.installed import DEFAULT_GAME, game_named
from narrator.intake.modes import Check, Mode, Sort, Teach
from web.messages import read_json
from web.private.services import Services, services
from web.routes import Routes

blueprint = Routes("reader", __name__, url_prefix="/api/panel/reader")


class ModeRequest(Struct, frozen=True):
    """All but `mode` describe the deck to check or teach."""

    mode: Literal["sort", "check", "teach"] | None
    game: str = DEFAULT_GAME
    pack: str | None = None
    hands: int = 12
    rules: dict[str, Any] = {}


@blueprint.action("")
def set_mode() -> None:
    given = services()
    given.intake.set_mode(_mode(read_json(ModeRequest), given))


@blueprint.action("/step")
def step_teaching(cards: Annotated[int, Meta(ge=-1, le=1)]) -> None:
    services().intake.step_teaching(cards)


def _mode(asked: ModeRequest, given: Services) -> Mode | None:
    if asked.mode is None:
        return None
    if asked.mode == "sort":
        return Sort(given.table.shelves)
    game = game_named(asked.game)
    if asked.hands not in game.seats:
        raise Refusal(
            "A deck of {game} has {least} to {most} hands.",
            game=game.title,
            least=game.seats[0],
            most=game.seats[-1],
        )
    pack = given.table.shelves.of(game).get(asked.pack, given.stage.show.preferences.language)
    deck = game.deck(pack, asked.hands, asked.rules)
    return (
        Check(given.table.shelves, deck)
        if asked.mode == "check"
        else Teach(given.intake.tags, deck)
    )
