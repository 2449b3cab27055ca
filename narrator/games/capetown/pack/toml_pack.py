"""A pack as TOML, the form in which the shelf keeps it."""

import re
import tomllib
from collections.abc import Collection, Iterator
from typing import Any

import msgspec
from msgspec import structs

from narrator.engine.errors import did_you_mean, quote
from narrator.games.capetown.pack.draft import Draft, Entry
from narrator.games.capetown.pack.toml_lines import Path, find_lines
from narrator.games.capetown.rules.content import Event, Identity, Pack, Stories

_SYNONYMS = {"identity": "cast", "identities": "cast", "event": "events"}
_EXAMPLES = {
    "cast": '[[cast]], then name = "Captain Teapot" and team = "good"',
    "events": '[[events]], then title = "A flood!" and nature = "evil"',
    "stories": '[stories], then win = ["{winners} {deed}."]',
}


def read_toml(text: str) -> Draft:
    # Text copied from a web page brings these where it had plain spaces.
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    reader = _Reader(find_lines(text))
    try:
        document = tomllib.loads(text)
    except ValueError as error:
        raise reader.draft.stop(*_syntax_fault(str(error), text)) from None
    reader.read(document)
    return reader.draft


def write_toml(pack: Pack) -> bytes:
    lines = [
        "# Printed cards carry the deck's number and the hands' numbers: leave them as they are.",
        f"name = {_value(pack.name)}",
        f"deck = {pack.deck}",
        *(["blank = true"] if pack.blank else []),
    ]
    tables: list[tuple[str, msgspec.Struct]] = [
        *(("[[cast]]", identity) for identity in pack.cast),
        *(("[[events]]", event) for event in pack.events),
        ("[stories]", pack.stories),
    ]
    for header, table in tables:
        if pairs := [f"{k} = {_value(v)}" for k, v in structs.asdict(table).items() if v]:
            lines += ["", header, *pairs]
    return "\n".join([*lines, ""]).encode()


def _value(value: str | int | tuple[str, ...]) -> str:
    """Checked text has no control characters, and then JSON's strings are TOML's too."""
    if isinstance(value, tuple):
        return "[\n" + "".join(f"    {_value(item)},\n" for item in value) + "]"
    return msgspec.json.encode(value).decode()


def _syntax_fault(message: str, text: str) -> tuple[str, str]:
    lines = text.rstrip("\n").split("\n")
    cause, _, where = message.rpartition(" (at ")
    found = re.match(r"line (\d+)", where)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    if cause == "Invalid value" or re.search("[“”‘]", lines[number - 1].partition('"')[0]):
        cause = 'text goes between straight quotation marks, "like this"'
    cause = cause[:120] or "a number is far too long"
    return f"Line {number}", f"This is not valid TOML: {cause[0].lower()}{cause[1:]}."


class _Reader:
    def __init__(self, lines: dict[Path, int]) -> None:
        self.draft = Draft()
        self._lines = lines

    def read(self, document: dict[str, Any]) -> None:
        for key, path, value in self._known(document, (), Pack.__struct_fields__):
            if key == "cast":
                self.draft.cast += self._entries(key, path, value, Identity.__struct_fields__)
            elif key == "events":
                self.draft.events += self._entries(key, path, value, Event.__struct_fields__)
            elif key == "stories":
                self.draft.stories += self._stories(path, value)
            else:
                setting = {"pack" if key == "name" else key: self._text(path, value)}
                self.draft.settings.append(Entry(setting, self._place(path)))

    def _entries(self, key: str, path: Path, value: Any, keys: Collection[str]) -> Iterator[Entry]:
        tables = value if isinstance(value, list) else [value]
        for index, table in enumerate(tables):
            here = (*path, index) if tables is value else path
            if not isinstance(table, dict):
                self.draft.fault(self._place(here), f"Write each entry as {_EXAMPLES[key]}.")
                continue
            known = list(self._known(table, here, keys))
            values = {name: self._text(at, item) for name, at, item in known}
            yield Entry(values, self._place(here), {name: self._place(at) for name, at, _ in known})

    def _stories(self, path: Path, table: Any) -> Iterator[Entry]:
        if not isinstance(table, dict):
            self.draft.fault(self._place(path), f"Write the stories as {_EXAMPLES['stories']}.")
            return
        for kind, at, patterns in self._known(table, path, Stories.__struct_fields__):
            for index, pattern in enumerate(patterns if isinstance(patterns, list) else [patterns]):
                values = {"story": kind, "pattern": self._text((*at, index), pattern)}
                yield Entry(values, self._place((*at, index)))

    def _known(
        self, table: dict[str, Any], path: Path, keys: Collection[str]
    ) -> Iterator[tuple[str, Path, Any]]:
        """Each key that belongs here, in any letter case, with its path and value."""
        seen = set()
        for typed, value in table.items():
            key, here = _SYNONYMS.get(typed.lower(), typed.lower()), (*path, typed)
            if key not in keys:
                hint = did_you_mean(typed, keys)
                self.draft.fault(self._place(here), f"{quote(typed)} is not a known key{hint}.")
            elif key in seen:
                self.draft.fault(self._place(here), f"{quote(key)} is given twice: remove one.")
            else:
                seen.add(key)
                yield key, here, value

    def _text(self, path: Path, value: object) -> str:
        if isinstance(value, str) or (isinstance(value, int) and value.bit_length() < 64):
            return str(value)
        raise self.draft.stop(self._place(path), "This must be text, between quotation marks.")

    def _place(self, path: Path) -> str:
        while path and path not in self._lines:
            path = path[:-1]
        return f"Line {self._lines.get(path, 1)}"
