"""Routes that take JSON and do something, written as plain functions."""

import inspect
from collections.abc import Callable
from typing import TypeVar

from flask import Blueprint, Response
from msgspec import NODEFAULT, defstruct, structs

from web.messages import json_response, read_json

F = TypeVar("F", bound=Callable[..., object])


class Routes(Blueprint):
    def action(self, rule: str) -> Callable[[F], F]:
        """A POST whose body's keys are the function's parameters, checked by their types.

        The answer is what the function returns or, if it returns nothing, a plain “ok”.
        """

        def register(act: F) -> F:
            keys = [
                (key.name, key.annotation, NODEFAULT if key.default is key.empty else key.default)
                for key in inspect.signature(act).parameters.values()
            ]
            body = defstruct("Body", keys)

            def answer() -> Response:
                given = structs.asdict(read_json(body)) if keys else {}
                return json_response(act(**given) or {"ok": True})

            self.add_url_rule(rule, act.__name__, answer, methods=["POST"])
            return act

        return register
