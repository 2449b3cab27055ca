"""A pack as keys and values: what a TOML file holds, and what the phone's editor sends."""

from collections.abc import Collection, Iterator
from typing import Any

import msgspec

from narrator.engine.errors import did_you_mean, quote
from narrator.engine.words import marked, tr
from narrator.files.toml import one_a_line, write_toml
from narrator.games.capetown.pack.draft import Draft, Entry
from narrator.games.capetown.rules.content import (
    MAX_ENTRIES,
    OWN_LINES,
    Event,
    Identity,
    Pack,
    Stories,
)

_NOTE = "# Printed cards carry the deck's number and the hands' numbers: leave them as they are.\n"
_SYNONYMS = {"identity": "cast", "identities": "cast", "event": "events"}


def pack_as_toml(pack: Pack) -> bytes:
    document = msgspec.to_builtins(pack)
    if stories := document.pop("stories", None):
        document["stories"] = {kind: one_a_line(lines) for kind, lines in stories.items()}
    return (_NOTE + write_toml(document)).encode()


def draft_of(document: dict[str, Any]) -> Draft:
    draft = Draft()
    given = _known(draft, tr("The pack"), document, Pack.__struct_fields__)
    draft.cast += _entries(
        draft, marked("Identity {number}"), given.pop("cast", []), Identity.__struct_fields__
    )
    draft.events += _entries(
        draft, marked("Event {number}"), given.pop("events", []), Event.__struct_fields__
    )
    stories = _known(draft, tr("The stories"), given.pop("stories", {}), Stories.__struct_fields__)
    patterns = [
        {"story": kind, "pattern": pattern}
        for kind, lines in stories.items()
        for pattern in _as_list(lines)[: MAX_ENTRIES + 1]
    ]
    draft.stories += _entries(draft, marked("Story {number}"), patterns, ("story", "pattern"))
    given["pack"] = given.pop("name", "")
    draft.settings.append(_entry(draft, tr("The pack"), given))
    return draft


def _entries(draft: Draft, what: str, tables: object, keys: Collection[str]) -> Iterator[Entry]:
    for number, table in enumerate(_as_list(tables), 1):
        place = tr(what, number=number)
        if number > MAX_ENTRIES:
            raise draft.stop(
                place, tr("A list can have at most {limit} entries.", limit=f"{MAX_ENTRIES:,}")
            )
        yield _entry(draft, place, _known(draft, place, table, keys))


def _known(draft: Draft, place: str, table: object, keys: Collection[str]) -> dict[str, Any]:
    if not isinstance(table, dict):
        raise draft.stop(
            place, tr("Write keys and values, under [[cast]], [[events]] or [stories].")
        )
    known: dict[str, Any] = {}
    for typed, value in table.items():
        key = _SYNONYMS.get(typed) or typed
        if key not in keys:
            draft.fault(
                place,
                tr(
                    "{typed} is not a known key{hint}.",
                    typed=quote(typed),
                    hint=did_you_mean(typed, keys),
                ),
            )
        elif key in known:
            draft.fault(place, tr("{key} is given twice: remove one.", key=quote(key)))
        else:
            known[key] = value
    return known


def _entry(draft: Draft, place: str, values: dict[str, Any]) -> Entry:
    for key, value in values.items():
        if key in OWN_LINES and all(isinstance(line, str) for line in _as_list(value)):
            values[key] = "\n".join(_as_list(value))
        elif not (isinstance(value, str) or (isinstance(value, int) and value.bit_length() < 64)):
            raise draft.stop(place, tr("The {key} must be text, between quotation marks.", key=key))
    return Entry({key: str(value) for key, value in values.items()}, place)


def _as_list(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]
