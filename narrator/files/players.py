"""Reads a list of players, from a message, a note, a form's export or a spreadsheet."""

import csv
import re

from narrator.engine.errors import Malformed, quote
from narrator.engine.words import tr
from narrator.files.player_columns import is_heading, names_in_columns
from narrator.files.text import decode_text
from narrator.files.workbook import is_workbook, read_sheets

MAX_PASTE = 16_000
"""Letters: far more than any table's names."""
MAX_FILE = 100_000
"""Letters, since an export has other columns too."""
MOST_NAMES = 200

_BULLET = re.compile(r"(?:[-*+–—](?:\s+|$)|[•·◦▪‣●☐☑✓✔✅]\ufe0f?\s*)?(?:\[[ xX]?\]\s*)?")
_NUMBER = re.compile(r"[#(]?(\d{1,3})(?:[.):](?!\d)|\s*[-–—](?:\s|$)|\ufe0f?\u20e3)\s*")
_BARE_NUMBER = re.compile(r"#?(\d{1,3})(?:\s+(\S.*))?")
_UNSEEN = re.compile("[\0\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_ADDRESS = re.compile(r"[^@]+@[^@.]+\.[^@]+")
_SEPARATORS = str.maketrans({"，": ",", "、": ",", "،": ",", "；": ";", "\xa0": " "})


def read_players(text: str, limit: int = MAX_PASTE) -> list[str]:
    """The names in order. It is for `new_game` to refuse long or repeated ones."""
    if len(text) > limit:
        raise Malformed(
            "The list of players is too long: give at most {limit} letters.", limit=f"{limit:,}"
        )
    typed = _UNSEEN.sub("", text).translate(_SEPARATORS).splitlines()
    lines = [line for line in typed if not line.lstrip().startswith("```")]
    cells = names_in_columns("\n".join(lines))
    if cells is None:
        cells = _names([_cells(line) for line in _without_titles(lines)])
    names = [name for name in _unnumbered(list(filter(None, map(_without_address, cells)))) if name]
    if not names:
        raise Malformed("There are no names here: headings and e-mail addresses do not count.")
    if len(names) > MOST_NAMES:
        raise Malformed(
            "The list has more than {limit} names: give those of one game.", limit=MOST_NAMES
        )
    return names


def decode_players(data: bytes) -> list[str]:
    """From a file. Of a spreadsheet, the first sheet is read."""
    if is_workbook(data):
        return read_players(next(iter(read_sheets(data).values()), ""), MAX_FILE)
    return read_players(decode_text(data, tr("The file")), MAX_FILE)


def _without_titles(typed: list[str]) -> list[str]:
    trimmed = (line.strip(" \t,;") for line in typed)
    lines = [line for line in trimmed if line and not re.match(r"# |sep=", line)]
    heading = next((at for at, line in enumerate(lines[:-1]) if is_heading(line)), -1)
    lines = [line for line in lines[heading + 1 :] if not _is_label(line)]
    marked = [at for at, line in enumerate(lines) if _unmarked(line) != line]
    if len(marked) < 2:
        return lines
    # What stands above a list is its title, unless the numbers show that it is the first name.
    number = _NUMBER.match(lines[marked[0]])
    start = max(0, marked[0] - bool(number and number[1] == "2"))
    added = [line for line in lines[marked[-1] + 1 :] if len(line.split()) <= 3]
    return lines[start : marked[-1] + 1] + added


def _is_label(line: str) -> bool:
    """Such as “Reserves:” or “Who is playing?”, but not “Cy?”."""
    words = line.strip('"*_ ')
    question = words.endswith("?") and len(_unmarked(words).split()) > 2
    return is_heading(line) or question or words.endswith(":")


def _cells(line: str) -> list[str]:
    label, colon, rest = line.partition(":")
    if colon and (is_heading(label) or label.lower() in ("to", "cc", "bcc")):
        line = rest
    separator = next((mark for mark in "\t;," if mark in line), ",")
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    if separator == "," and len(cells) > 1:
        cells[-1:] = re.split(r"(?:^| )(?:and|&) ", cells[-1], maxsplit=1)
    return [cell.strip() for cell in cells if _without(_BULLET, cell.strip())]


def _names(rows: list[list[str]]) -> list[str]:
    """With no heading to go by, every cell is a name, but for columns of numbers or addresses."""
    rows = [row for row in rows if row]
    if len(rows) > 1 and all(len(row) > 1 and row[0].rstrip(".)").isdigit() for row in rows):
        rows = [row[1:] for row in rows]
    person_a_row = len(rows) > 1 and all(sum("@" in cell for cell in row) == 1 for row in rows)
    rows = [[cell for cell in row if _without_address(cell)] for row in rows]
    split = [row for row in rows if len(row) > 1]
    if split and (person_a_row or (len(rows) > 3 and all(len(row) == 2 for row in rows))):
        raise Malformed(
            "A line has parts, such as {first} and {second}, which could be one player "
            "or two: put one name on each line, or head a column “Name”.",
            first=quote(split[0][0]),
            second=quote(split[0][1]),
        )
    return [cell for row in rows for cell in row]


def _without_address(cell: str) -> str:
    words = re.sub(r"(?=[<(])", " ", cell).split() if "@" in cell else cell.split()
    kept = [word for word in words if not _ADDRESS.fullmatch(word)]
    return " ".join(kept) if kept == words else " ".join(kept).strip(" -–—:'")


def _unnumbered(cells: list[str]) -> list[str]:
    names = [_unmarked(cell) for cell in cells]
    # “50 Pence” is a name. Numbers with no stop after them are numbering only if they count up.
    counted = [match for name in names if (match := _BARE_NUMBER.fullmatch(name))]
    counts_up = [int(match[1]) for match in counted] == list(range(1, len(names) + 1))
    if counts_up and sum(bool(match[2]) for match in counted) > 1:
        return [match[2] or "" for match in counted]
    return names


def _unmarked(text: str) -> str:
    return _without(_NUMBER, _without(_BULLET, text))


def _without(prefix: re.Pattern[str], text: str) -> str:
    return text[match.end() :] if (match := prefix.match(text)) else text
