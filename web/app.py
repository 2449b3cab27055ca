"""The two apps. They are apart so that no public page can reach what the narrator's are given."""

import mimetypes
import threading
from collections.abc import Iterable
from contextlib import nullcontext
from functools import partial
from importlib import import_module
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Blueprint, Flask, Request
from werkzeug.utils import find_modules

from narrator.engine.words import speaking
from narrator.show.calls import Caller
from web import comic, game_parts, translating
from web.errors import answer_error
from web.messages import add_headers
from web.private import festival, pairing, past
from web.private.guard import check_login, token_in
from web.private.lateness import refuse_if_late, tell_the_time
from web.private.services import Services
from web.public.audience import Audience

STRANGERS_AT_ONCE = 3
"""So few compete with the narrator and the screen for the processor. Sending takes no turn."""

_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class App:
    def __init__(self, services: Services) -> None:
        self.public, self.private = _public_app(services), _private_app(services)
        self._public_routes = self.public.url_map.bind("")
        self._access = services.access
        self._turns = threading.Semaphore(STRANGERS_AT_ONCE)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        asked = Request(environ)
        app = self.public if self._public_routes.allowed_methods(asked.path) else self.private
        turn = nullcontext() if self._access.phone(token_in(asked)) else self._turns
        with turn, speaking(translating.asked_for(asked)):
            return app(environ, start_response)


def _public_app(services: Services) -> Flask:
    pages = *_blueprints_in("web.public"), translating.blueprint, game_parts.scripts
    app = _app(pages, static_folder="static")
    streams, table = services.streams, services.table
    app.extensions["audience"] = Audience(
        services.stage,
        streams,
        services.press,
        partial(past.finished, services),
        partial(past.number_of, services),
    )
    Caller(services.stage, streams.call)
    table.changed.add(lambda snapshot: streams.publish(snapshot.public_json()))
    streams.publish(table.snapshot.public_json())
    return app


def _private_app(services: Services) -> Flask:
    app = _app(_blueprints_in("web.private"))
    game_parts.add_pages(app)
    app.extensions["narrator"] = services
    festival.announce(services)
    app.before_request(check_login)
    app.before_request(refuse_if_late)
    app.after_request(tell_the_time)
    app.register_error_handler(401, pairing.ask_for_the_pin)
    for changed in (services.stage.changed, services.intake.changed, services.board.changed):
        changed.add(services.streams.refresh)
    return app


def _blueprints_in(package: str) -> list[Blueprint]:
    """A page's folder decides whether the login stands before it."""
    modules = map(import_module, find_modules(package, recursive=True))
    return [module.blueprint for module in modules if hasattr(module, "blueprint")]


def _app(blueprints: Iterable[Blueprint], static_folder: str | None = None) -> Flask:
    # Windows takes these from its registry, where other programs often set them to plain text.
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    app = Flask(__name__, static_folder=static_folder)
    app.config["PROVIDE_AUTOMATIC_OPTIONS"] = False
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.url_map.merge_slashes = False
    app.after_request(add_headers)
    app.register_error_handler(Exception, answer_error)
    comic.install(app)
    translating.install(app)
    game_parts.add_templates(app)
    for blueprint in blueprints:
        app.register_blueprint(blueprint)
    return app
