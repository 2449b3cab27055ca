"""Each game's own scripts, templates and pages, put where the shared ones look for them."""

from flask import Blueprint, Flask, Response, abort, send_from_directory
from jinja2 import ChoiceLoader, FileSystemLoader, PrefixLoader

from narrator.engine.installed import GAMES

scripts = Blueprint("game_scripts", __name__)


@scripts.get("/static/panel/games/<game>/<path:filename>")
def script(game: str, filename: str) -> Response:
    return send_from_directory((GAMES.get(game) or abort(404)).folder / "panel", filename)


def add_templates(app: Flask) -> None:
    templates = {name: FileSystemLoader(game.folder / "templates") for name, game in GAMES.items()}
    shared = app.create_global_jinja_loader()
    app.jinja_env.loader = ChoiceLoader([PrefixLoader({"games": PrefixLoader(templates)}), shared])


def add_pages(app: Flask) -> None:
    menu = app.jinja_env.globals["GAMES_MENU"] = []
    for game in GAMES.values():
        if game.has("pages"):
            app.register_blueprint(game.part("pages").blueprint)
            menu += game.part("pages").MENU
