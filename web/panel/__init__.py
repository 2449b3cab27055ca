"""The narrator's panel. Its pages are drawn on the phone, by web/static/panel."""

from flask import Blueprint

from web.panel import live, new_game, reader, show

blueprint = Blueprint("panel", __name__)
for area in (live, new_game, reader, show):
    blueprint.register_blueprint(area.blueprint)
