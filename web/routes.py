"""Routes that take JSON and do something, written as plain functions."""

import inspect
from collections.abc import Callable
from typing import TypeVar

from flask import Blueprint, Response
from msgspec import NODEFAULT, defstruct, structs

from web.messages import json_response, read_json

F = TypeVar("F", bound=Callable[..., Response | None])


class Routes(Blueprint):
    def action(self, rule: str) -> Callable[[F], F]:
        """A POST whose body's keys are the function's parameters, checked by their types.

        A function that returns nothing is answered with a plain “ok”.
        """

        def register(act: F) -> F:
            keys = [
                (key.name, key.annotation, NODEFAULT if key.default is key.empty else key.default)
                for key in inspect.signature(act).parameters.values()
            ]
            body = defstruct("Body", keys)

            def answer() -> Response:
                given = structs.asdict(read_json(body)) if keys else {}
                return act(**given) or json_response({"ok": True})

            self.add_url_rule(rule, act.__name__, answer, methods=["POST"])
            return act

        return register
