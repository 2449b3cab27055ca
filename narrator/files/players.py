"""Reads a list of players, pasted from a message, a note or a spreadsheet."""

import csv
import re

from narrator.engine.errors import Malformed, quote
from narrator.engine.names import fold

MAX_PASTE = 16_000
"""Letters: far more than any table's names."""

_HEADINGS = {
    *("name", "names", "first name", "full name"),
    *("player", "players", "player name", "player names"),
}
_BULLET = re.compile(r"(?:[-*+–—]\s+|[•·◦▪‣●☐☑✓✔]\s*)?(?:\[[ xX]?\]\s*)?")
_NUMBER = re.compile(r"[#(]?\d{1,3}(?:[.):](?!\d)|\s+[-–—]\s)\s*(?=\S)")
_BARE_NUMBER = re.compile(r"#?(\d{1,3})\s+(\S.*)")
_SEPARATORS = str.maketrans({"，": ",", "、": ",", "،": ",", "；": ";", "\xa0": " "})


def read_players(text: str) -> list[str]:
    """The names in order. It is for `new_game` to refuse blank, long or repeated ones."""
    if len(text) > MAX_PASTE:
        raise Malformed(f"The list of players is too long: paste at most {MAX_PASTE:,} letters.")
    lines = re.sub("[\ufeff\u200b\0]", "", text).translate(_SEPARATORS).splitlines()
    rows = [row for row in map(_cells, lines) if any(row)]
    for place, row in enumerate(rows):
        headed = [column for column, cell in enumerate(row) if _is_heading(cell)]
        if headed and sum(map(bool, row)) > 1 and place + 1 < len(rows):
            return _unnumbered(_column(rows[place + 1 :], headed[0]))
        if headed and sum(map(bool, row)) == 1:
            rows = rows[place + 1 :]
            break
    return _unnumbered(_names([[cell for cell in row if _without(_BULLET, cell)] for row in rows]))


def _is_heading(cell: str) -> bool:
    return fold(cell).rstrip(":") in _HEADINGS


def _cells(line: str) -> list[str]:
    label, colon, rest = line.partition(":")
    if colon and _is_heading(label) and rest.strip():
        line = rest
    separator = next((mark for mark in "\t;," if mark in line), ",")
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    if separator == "," and len(cells) > 1:
        cells[-1:] = re.split(r"(?:^| )(?:and|&) ", cells[-1], maxsplit=1)
    return [cell.strip() for cell in cells]


def _column(rows: list[list[str]], column: int) -> list[str]:
    return [row[column] for row in rows if column < len(row) and row[column]]


def _names(rows: list[list[str]]) -> list[str]:
    """With no heading to go by, every cell is a name, but for a title and a column of numbers."""
    if len(rows) > 1 and len(rows[0]) == 1 and rows[0][0].endswith(":"):
        rows = rows[1:]
    if len(rows) > 1 and all(len(row) > 1 and row[0].rstrip(".)").isdigit() for row in rows):
        rows = [row[1:] for row in rows]
    if len(rows) > 3 and all(len(row) == 2 for row in rows):
        raise Malformed(
            f"Each line has two parts, such as {quote(rows[0][0])} and {quote(rows[0][1])}, which "
            "could be one player or two: put one name on each line, with no comma in it."
        )
    return [cell for row in rows for cell in row]


def _unnumbered(cells: list[str]) -> list[str]:
    names = [_without(_NUMBER, _without(_BULLET, cell)) for cell in cells]
    # “50 Pence” is a name. Numbers with no stop after them are numbering only if they count up.
    counted = [match for name in names if (match := _BARE_NUMBER.fullmatch(name))]
    if len(names) > 1 and [int(match[1]) for match in counted] == list(range(1, len(names) + 1)):
        return [match[2] for match in counted]
    return [name for name in names if name]


def _without(prefix: re.Pattern[str], text: str) -> str:
    return text[match.end() :] if (match := prefix.match(text)) else text
