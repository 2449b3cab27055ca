"""House rules: how they are checked, offered as a form and put into words."""

from collections.abc import Mapping
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from narrator.engine.errors import Refusal, did_you_mean, explain, quote
from narrator.engine.words import tr


class HouseRules(Struct, frozen=True, forbid_unknown_fields=True):
    """A game's house rules. Each field's `Meta` gives its range, title and description."""


R = TypeVar("R", bound=HouseRules)


def read_rules(kind: type[R], given: Mapping[str, Any]) -> R:
    """House rules, checked by name and range, with the defaults filled in."""
    for key in given:
        if key not in kind.__struct_fields__:
            hint = did_you_mean(key, kind.__struct_fields__)
            raise Refusal("There is no house rule called {key}{hint}.", key=quote(key), hint=hint)
    try:
        return msgspec.convert(given, kind)
    except msgspec.ValidationError as error:
        raise Refusal("The house rule {problem}.", problem=explain(error)) from None


@cache
def rules_form(kind: type[HouseRules]) -> dict[str, dict[str, Any]]:
    """Each house rule's JSON Schema: its title, description, type, range and default."""
    _, schemas = msgspec.json.schema_components([kind])
    form: dict[str, dict[str, Any]] = schemas[kind.__name__]["properties"]
    return form


def changed_rules(rules: HouseRules) -> tuple[str, ...]:
    """The rules that differ from the written ones, in words."""
    return tuple(
        tr(rule["title"])
        if value is True
        else tr("{rule}: {value}", rule=tr(rule["title"]), value=tr(str(value)))
        for key, rule in rules_form(type(rules)).items()
        if (value := getattr(rules, key)) != rule["default"]
    )
