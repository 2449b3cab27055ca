"""What the comic pages, /watch and the recaps, are drawn with.

Each game has a folder of templates under its own name. One that has none yet gets plain ones.
"""

from typing import Any

from flask import Flask, render_template
from markupsafe import Markup

from narrator.engine.amendments import on_the_board
from narrator.engine.game import PublicView
from narrator.engine.installed import DEFAULT_GAME, GAMES
from narrator.engine.words import listed
from narrator.graphics import look


def picture(name: str, otherwise: str = "mask") -> Markup:
    return Markup('<i class="picture" aria-hidden="true">%s</i>') % look.icon(name, otherwise)


def templates_for(view: PublicView, name: str) -> list[str]:
    return [f"games/{view.game}/{name}", f"games/any/{name}"]


def result_of(view: PublicView) -> str:
    return Markup(render_template([*templates_for(view, "result.html")], view=view)).striptags()


def install(app: Flask) -> None:
    shared: dict[str, Any] = {
        "on_the_board": on_the_board,
        "picture": picture,
        "templates_for": templates_for,
        "GAMES": GAMES,
        "DEFAULT_GAME": DEFAULT_GAME,
    }
    app.jinja_env.globals.update(shared)
    app.jinja_env.filters["listed"] = listed
