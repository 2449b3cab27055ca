"""Printing a game's kit from the phone."""

from typing import Any

import msgspec
from flask import Blueprint, Response, render_template, request
from msgspec import Struct

from narrator.engine.cards import hand_letter
from narrator.engine.errors import Refusal, quote, read_as
from narrator.engine.festival import NO_FESTIVAL
from narrator.engine.game import Game
from narrator.engine.house_rules import changed_rules, read_rules
from narrator.engine.installed import DEFAULT_GAME, GAMES, game_named
from narrator.engine.languages import language
from narrator.engine.words import marked, speaking, tr
from narrator.files.rule_sets import presets
from narrator.printing.order import USUAL_HANDS, Order, Paper, hands_allowed
from web.messages import download
from web.private.services import services

blueprint = Blueprint("kits", __name__)

_WRITTEN, _CURRENT = marked("As written"), marked("As in the game on the table")


class _Form(Struct):
    game: str = DEFAULT_GAME
    pack: str | None = None
    hands: int | None = None
    from_hand: str = "A"
    only: str = ""
    rules: str = _WRITTEN
    paper: Paper = "a4"
    backs: bool = True
    masks: bool = False
    codes: bool = True
    festival: bool = True


@blueprint.get("/print")
def page() -> str:
    room = services().stage.show.preferences.language
    games = [
        {
            "name": game.name,
            "title": game.title,
            "packs": [
                {"name": pack.name, "letters": [hand_letter(hand) for hand in pack.hands]}
                for pack in services().table.shelves.of(game).offered(room)
            ],
            "hands": list(hands_allowed(game)),
            "rules": list(_rule_sets(game)),
        }
        for game in GAMES.values()
        if game.has("kit")
    ]
    choices = {
        "games": games,
        "usualHands": USUAL_HANDS,
        "hasFestival": services().festival.value != NO_FESTIVAL,
        "codes": services().stage.show.preferences.codes,
    }
    return render_template("print.html", choices=choices)


@blueprint.get("/print/kit.pdf")
def kit() -> Response:
    from narrator.printing.kit import kit_pdf  # reportlab would slow every start-up

    form = read_as(_Form, request.args.to_dict(), tr("this request"), strict=False)
    rule_sets = _rule_sets(game_named(form.game))
    if form.rules not in rule_sets:
        raise Refusal(
            "The house rules {rules} are not on offer: choose again.", rules=quote(form.rules)
        )
    room = services().stage.show.preferences.language
    chosen: dict[str, Any] = {
        "pack": services().table.shelves.of(game_named(form.game)).get(form.pack, room),
        "rules": rule_sets[form.rules],
        "festival": services().festival.value if form.festival else NO_FESTIVAL,
    }
    order = Order(**msgspec.structs.asdict(form) | chosen)
    part = f" {form.only}" if form.only else ""
    with speaking(language(room)):
        pdf = kit_pdf(order)
    return download(pdf, f"{order.name()}{part}.pdf", "application/pdf")


def _rule_sets(game: Game[Any]) -> dict[str, dict[str, Any]]:
    rule_sets: dict[str, dict[str, Any]] = {_WRITTEN: {}}
    match = services().table.snapshot.match
    if match and match.game is game and changed_rules(read_rules(game.rules, match.house_rules)):
        rule_sets[_CURRENT] = match.house_rules
    named = (*presets(game.name), *services().presets.of(game.name))
    return rule_sets | {preset.name: preset.rules for preset in named if preset.rules}
