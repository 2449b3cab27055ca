"""Finds the line of every key in a TOML text, which `tomllib` does not tell.

It runs first, so it also refuses what would keep `tomllib` busy: deep nesting and sheer bulk.
It judges nothing else, since `tomllib` is about to.
"""

import re
from dataclasses import dataclass

from narrator.games.capetown.pack.draft import TOO_MUCH, FaultyPack
from narrator.games.capetown.rules.content import MAX_ENTRIES

DEEPEST = 8
MOST_TOKENS = 80 * MAX_ENTRIES
"""An identity, an event and a story line, with every key given, take under 80."""
LONGEST_TOKEN = 20_000
"""A number of a million digits would take `tomllib` over 100 MB."""

Path = tuple[str | int, ...]

# Closing quotes are optional, so that a string with no end is still passed over only once.
_TOKEN = re.compile(
    r"""
      \"\"\"(?:[^"\\]++|\\.|"(?!""))*+"{0,5} | '''(?:[^']++|'(?!''))*+'{0,5}
    | "(?:[^"\\\n]++|\\.)*+"? | '[^'\n]*+'?
    | \#[^\n]*+ | [\w-]++ | \S | \n
    """,
    re.VERBOSE | re.DOTALL,
)


@dataclass
class _Open:
    """A table or a list that is not closed yet."""

    path: Path
    index: int | None = None
    """In a list, the item being read."""
    key: Path = ()
    """In a table, the key being read."""
    in_value: bool = False

    def here(self) -> Path:
        return (*self.path, *(self.key if self.index is None else (self.index,)))


class _Finder:
    def __init__(self) -> None:
        self.lines: dict[Path, int] = {}
        self.line = 1
        self._open = [_Open(())]
        self._header_brackets = 0
        self._tables: dict[Path, int] = {}

    def take(self, token: str) -> None:
        inner = self._open[-1]
        if token == "\n":
            if len(self._open) == 1:
                self._end_line(inner)
        elif token in ("]", "}") and len(self._open) > 1:
            self._open.pop()
        elif token == ",":
            inner.key, inner.in_value = (), False
            inner.index = None if inner.index is None else inner.index + 1
        elif inner.index is not None or inner.in_value:
            self._mark(inner.here())
            if token in ("[", "{"):
                self._open.append(_Open(inner.here(), 0 if token == "[" else None))
        else:
            self._take_key(inner, token)
        self.line += token.count("\n")

    def _take_key(self, table: _Open, token: str) -> None:
        if token == "[":
            self._header_brackets += 1
        elif token == "=":
            table.in_value = True
        elif token not in (".", "]"):
            table.key = (*table.key, token.strip("\"'"))
            self._mark(table.key if self._header_brackets else table.here())

    def _end_line(self, table: _Open) -> None:
        if self._header_brackets:
            table.path = table.key
        if self._header_brackets > 1:
            self._tables[table.key] = self._tables.get(table.key, -1) + 1
            table.path = (*table.key, self._tables[table.key])
            self._mark(table.path)
        table.key, table.in_value, self._header_brackets = (), False, 0

    def _mark(self, path: Path) -> None:
        if max(len(path), len(self._open)) > DEEPEST:
            raise FaultyPack([f"Line {self.line}: This is nested too deeply to be part of a pack."])
        if path and isinstance(path[-1], int) and path[-1] >= MAX_ENTRIES:
            raise FaultyPack(
                [f"Line {self.line}: A list can have at most {MAX_ENTRIES:,} entries."]
            )
        self.lines.setdefault(path, self.line)


def find_lines(text: str) -> dict[Path, int]:
    finder, tokens = _Finder(), 0
    for token in _TOKEN.finditer(text + "\n"):
        if not token[0].startswith("#"):
            finder.take(token[0])
            tokens += token[0] != "\n"
        if tokens > MOST_TOKENS or len(token[0]) > LONGEST_TOKEN:
            raise FaultyPack([f"Line {finder.line}: {TOO_MUCH}"])
    return finder.lines
