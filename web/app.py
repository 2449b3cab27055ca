"""The two apps. They are apart so that no public page can reach what the narrator's are given."""

from collections.abc import Iterable
from functools import partial

from flask import Blueprint, Flask

from narrator.engine.requests import MAX_COMMAND_BYTES
from web import comic, game_parts
from web.errors import answer_error
from web.messages import add_headers
from web.private import api, check, games, kits, pairing, past, phones
from web.private.guard import check_login
from web.private.lateness import refuse_if_late, tell_the_time
from web.private.panel import live, new_game, reader, show
from web.private.services import Services
from web.public import assets, recap, view, watch
from web.public.audience import Audience


def public_app(services: Services) -> Flask:
    pages = (assets, recap, view, watch)
    app = _app([*(page.blueprint for page in pages), game_parts.scripts], static_folder="static")
    streams, table = services.streams, services.table
    app.extensions["audience"] = Audience(
        services.stage, streams, partial(past.finished, services), partial(past.number_of, services)
    )
    table.changed.add(lambda snapshot: streams.publish(snapshot.public_json()))
    streams.publish(table.snapshot.public_json())
    return app


def private_app(services: Services) -> Flask:
    pages = (api, check, games, kits, live, new_game, pairing, phones, reader, show)
    app = _app(page.blueprint for page in pages)
    game_parts.add_pages(app)
    app.extensions["narrator"] = services
    app.before_request(check_login)
    app.before_request(refuse_if_late)
    app.after_request(tell_the_time)
    app.register_error_handler(401, pairing.ask_for_the_pin)
    for changed in (services.stage.changed, services.intake.changed, services.board.changed):
        changed.add(services.streams.refresh)
    services.access.signed_out.add(services.streams.end)
    return app


def _app(blueprints: Iterable[Blueprint], static_folder: str | None = None) -> Flask:
    app = Flask(__name__, static_folder=static_folder)
    app.config.update(MAX_CONTENT_LENGTH=MAX_COMMAND_BYTES, PROVIDE_AUTOMATIC_OPTIONS=False)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.url_map.merge_slashes = False
    app.after_request(add_headers)
    app.register_error_handler(Exception, answer_error)
    comic.install(app)
    game_parts.add_templates(app)
    for blueprint in blueprints:
        app.register_blueprint(blueprint)
    return app
