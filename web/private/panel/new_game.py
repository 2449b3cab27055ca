"""What the form for a new game needs: the choices, lists of players and files of house rules."""

from typing import Annotated, Any

import msgspec
from flask import Response, request
from msgspec import Meta, Struct

from narrator.engine.errors import Malformed
from narrator.engine.game import Game
from narrator.engine.house_rules import read_rules, rules_form
from narrator.engine.installed import GAMES, game_named
from narrator.engine.languages import language
from narrator.engine.names import clean
from narrator.engine.packs import Pack
from narrator.engine.requests import decode_object
from narrator.engine.words import speaking, tr
from narrator.files.players import decode_players, read_players
from narrator.files.rule_sets import RuleSet, presets, read_rule_set, write_rule_set
from narrator.files.text import MEGABYTE, decode_text, encoding_warning
from narrator.screen.lettering import can_draw
from web.messages import download, json_response, read_body
from web.private.services import services
from web.routes import Routes

blueprint = Routes("new_game", __name__, url_prefix="/api/panel")

MOST_DRAWN = 60
"""Letters. No name or title on the screen is longer."""


class GameChoice(Struct, frozen=True):
    name: str
    title: str
    seats: tuple[int, int]
    made_for: tuple[int, int]
    packs: list[str]
    """The usual one for the room's language is first."""
    printed: dict[str, list[str]]
    """The first two names on each pack's cards."""
    has_practice: bool
    has_lesson: bool
    form: dict[str, dict[str, Any]]
    presets: tuple[RuleSet, ...]


@blueprint.get("/choices")
def choices() -> Response:
    room = language(services().stage.show.preferences.language)
    games = [_choice(game, room.code) for game in GAMES.values()]
    seats = range(1, max(game.seats[1] for game in games) + 1)
    with speaking(room):
        numbered = [tr("Player {number}", number=seat) for seat in seats]
    return json_response({"games": games, "language": room.code, "numbered": numbered})


@blueprint.action("/players")
def pasted_players(text: str) -> Response:
    return json_response({"players": read_players(text)})


@blueprint.post("/players/file")
def players_from_a_file() -> Response:
    """The body is the file as it was saved."""
    data = read_body(MEGABYTE)
    players = decode_players(data)
    warning = encoding_warning(data, tr("The file"), players)
    return json_response({"players": players, "warning": warning})


@blueprint.action("/names")
def undrawable_names(names: Annotated[tuple[str, ...], Meta(max_length=100)]) -> Response:
    undrawable = [name for name in names if not can_draw(name[:MOST_DRAWN])]
    return json_response({"undrawable": undrawable})


@blueprint.post("/rules")
def load_rules() -> Response:
    """The body is the file as it was saved."""
    source = clean(request.args.get("file") or tr("The file"), tr("file’s name"), 255)
    data, game = read_body(), game_named(request.args.get("game", ""))
    rule_set = read_rule_set(decode_text(data, source), source, game.name)
    warning = encoding_warning(data, source, [rule_set.name])
    return json_response(msgspec.structs.asdict(rule_set) | {"warning": warning})


@blueprint.get("/rules")
def share_rules() -> Response:
    game = game_named(request.args.get("game", ""))
    name = clean(request.args.get("name") or tr("House rules"), tr("rule set’s name"))
    try:
        given = decode_object(request.args.get("rules", "{}"))
    except Malformed as error:
        raise Malformed(f"“rules” {error}.") from None
    rules = msgspec.structs.asdict(read_rules(game.rules, given))
    text = write_rule_set(RuleSet(game.name, name, rules=rules))
    return download(text.encode(), f"{name}.toml", "application/toml")


def _printed(game: Game[Any], pack: Pack) -> list[str]:
    faces = () if pack.blank else game.deck(pack, min(2, len(pack.hands)), {})
    return list(dict.fromkeys(face.identity for face in faces if face.identity))


def _choice(game: Game[Any], room: str) -> GameChoice:
    packs = services().table.shelves.of(game).offered(room)
    return GameChoice(
        name=game.name,
        title=game.title,
        seats=(game.seats[0], game.seats[-1]),
        made_for=(game.made_for[0], game.made_for[-1]),
        packs=[pack.name for pack in packs],
        printed={pack.name: _printed(game, pack) for pack in packs},
        has_practice="practice" in game.new_game.__struct_fields__,
        has_lesson=game.has("lesson"),
        form=rules_form(game.rules),
        presets=(*presets(game.name), *services().presets.of(game.name)),
    )
