"""The app factory."""

from flask import Flask

from narrator.engine.requests import MAX_COMMAND_BYTES
from web import (
    api,
    assets,
    check,
    comic,
    game_parts,
    games,
    kits,
    pairing,
    panel,
    phones,
    recap,
    watch,
)
from web.errors import answer_error
from web.guard import add_headers, check_login
from web.lateness import refuse_if_late, tell_the_time
from web.services import Services

BLUEPRINTS = (
    api.blueprint,
    assets.blueprint,
    pairing.blueprint,
    panel.blueprint,
    phones.blueprint,
    games.blueprint,
    recap.blueprint,
    watch.blueprint,
    check.blueprint,
    kits.blueprint,
)


def create_app(services: Services) -> Flask:
    app = Flask(__name__)
    app.extensions["narrator"] = services
    app.config.update(MAX_CONTENT_LENGTH=MAX_COMMAND_BYTES, PROVIDE_AUTOMATIC_OPTIONS=False)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.url_map.merge_slashes = False
    app.before_request(check_login)
    app.before_request(refuse_if_late)
    app.after_request(add_headers)
    app.after_request(tell_the_time)
    app.register_error_handler(Exception, answer_error)
    comic.install(app)
    game_parts.install(app)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
    _keep_streams_told(services)
    return app


def _keep_streams_told(services: Services) -> None:
    streams, table = services.streams, services.table
    table.changed.add(lambda snapshot: streams.publish(snapshot.public_json()))
    streams.publish(table.snapshot.public_json())
    services.stage.changed.add(streams.refresh)
    services.intake.changed.add(streams.refresh)
    services.board.changed.add(streams.refresh)
    services.access.signed_out.add(streams.end)
