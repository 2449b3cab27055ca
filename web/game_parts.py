"""Each game's own scripts, templates and pages, put where the shared ones look for them."""

from flask import Flask, Response, abort, send_from_directory
from jinja2 import ChoiceLoader, FileSystemLoader, PrefixLoader

from narrator.engine.installed import GAMES


def install(app: Flask) -> None:
    templates = {name: FileSystemLoader(game.folder / "templates") for name, game in GAMES.items()}
    shared = app.create_global_jinja_loader()
    app.jinja_env.loader = ChoiceLoader([PrefixLoader({"games": PrefixLoader(templates)}), shared])
    app.add_url_rule("/static/panel/games/<game>/<path:filename>", "game_static", _script)
    menu = app.jinja_env.globals["GAMES_MENU"] = []
    for game in GAMES.values():
        if game.has("pages"):
            app.register_blueprint(game.part("pages").blueprint)
            menu += game.part("pages").MENU


def _script(game: str, filename: str) -> Response:
    if game not in GAMES:
        abort(404)
    return send_from_directory(GAMES[game].folder / "panel", filename)
