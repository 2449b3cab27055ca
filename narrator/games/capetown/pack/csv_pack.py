"""A pack as a spreadsheet: a table for the cast, and maybe others, each with a header."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import zip_longest

from msgspec import structs

from narrator.engine.errors import quote
from narrator.engine.names import fold
from narrator.engine.words import marked, sentences, tr
from narrator.files.spreadsheet import csv_file, plain_cell
from narrator.games.capetown.pack.draft import Draft, Entry, FaultyPack, team_meant
from narrator.games.capetown.pack.headings import SYNONYMS
from narrator.games.capetown.rules.content import MAX_ENTRIES, OWN_LINES, Event, Identity, Pack

SEPARATORS = ",;\t|"
HEADER_WITHIN = 50
"""How many rows of titles and notes may stand above the first header."""
MOST_CELLS = 50 * MAX_ENTRIES
"""Those that hold anything, in comments and ignored columns too."""
TOO_MUCH = marked("The file holds far more than any pack can: check that it is the right one.")

_COLUMNS = {
    "cast": (*Identity.__struct_fields__, "deck", "pack", "blank", "language", "only_my_events"),
    "events": ("title", "nature", *Event.__struct_fields__[2:]),
    "stories": ("story", "pattern"),
}
"""Each table's columns. A row that names a table's first two is its header."""
_HEADING = re.compile(r"[\s_]+")

Row = tuple[str, list[str]]
"""Where a row begins, and its cells."""


def read_csv(text: str) -> Draft:
    draft = Draft()
    _read(text, draft)
    return draft


def read_workbook(sheets: dict[str, str]) -> Draft:
    """Every sheet that has a header, or else the first."""
    draft = Draft()
    for name in [name for name in sheets if _first_header(sheets[name])] or list(sheets)[:1]:
        draft.sheet = name
        _read(sheets[name], draft)
    return draft


def write_csv(pack: Pack) -> bytes:
    """The cast is last, since that is where people add a row.

    The deck's number is on each of its rows, so that it survives sorting and deleting.
    """
    rows: list[Sequence[str | int]] = []
    if pack.events:
        rows.append(_COLUMNS["events"])
        rows += [[getattr(event, key) for key in _COLUMNS["events"]] for event in pack.events]
        rows.append([])
    stories = structs.asdict(pack.stories)
    if any(stories.values()):
        rows.append(_COLUMNS["stories"])
        rows += [[kind, pattern] for kind, patterns in stories.items() for pattern in patterns]
        rows.append([])
    settings: dict[str, str | int] = {"deck": pack.deck, "pack": pack.name}
    settings["language"] = pack.language
    settings |= {key: "true" for key in ("blank", "only_my_events") if getattr(pack, key)}
    cast = [structs.asdict(identity) | _joined_lines(identity) | settings for identity in pack.cast]
    columns = [key for key in _COLUMNS["cast"] if any(identity.get(key) for identity in cast)]
    rows.append(columns)
    rows += [[identity[key] or "" for key in columns] for identity in cast]
    return csv_file(rows)


def _joined_lines(identity: Identity) -> dict[str, str]:
    return {key: " | ".join(getattr(identity, key)) for key in OWN_LINES}


def _read(text: str, draft: Draft) -> None:
    separator, start = _first_header(text) or (_plain_separator(text), None)
    rows = _rows(text, separator, draft)
    if start is None:
        _read_plain(rows, separator, draft)
    else:
        _read_tables(rows, start, separator, draft)


def _rows(text: str, separator: str, draft: Draft) -> Iterator[Row]:
    """The rows that hold anything but a comment."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    line, room = 1, MOST_CELLS
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            filled = list(filter(None, cells))
            if (room := room - len(filled)) < 0:
                raise draft.stop(draft.line(line), tr(TOO_MUCH))
            if filled and not _is_comment(filled):
                yield draft.line(line), cells
            line = reader.line_num + 1
    except csv.Error:
        sentence = tr("A cell is far too long: look for a quotation mark that is never closed.")
        raise draft.stop(draft.line(line), sentence) from None


def _is_comment(filled: list[str]) -> bool:
    """“#1 Fan, good” is an identity, and “#, name, team” a header."""
    if len(filled) == 1:
        return filled[0].startswith("#")
    return filled[0].startswith("# ") and not (_header(filled) or any(map(team_meant, filled)))


def _top_rows(text: str, separator: str) -> list[list[str]]:
    """The first rows, as they would be if this were the separator."""
    top: list[list[str]] = []
    with suppress(FaultyPack):
        for _, cells in _rows(text, separator, Draft()):
            top.append(cells)
            if len(top) > HEADER_WITHIN:
                break
    return top


def _first_header(text: str) -> tuple[str, int] | None:
    """The separator that shows the earliest header, and how many rows stand above it."""
    found = [
        (separator, above)
        for separator in SEPARATORS
        if separator in text
        for above, cells in enumerate(_top_rows(text, separator))
        if _header(cells)
    ]
    return min(found, key=lambda header: header[1], default=None)


def _header(cells: list[str]) -> tuple[str, list[str]] | None:
    """If this row is a header: its table, and each column's key, or nothing for one to ignore."""
    words = [cell and _HEADING.sub(" ", cell).strip(" :*#").lower() for cell in cells]
    for key, synonyms in SYNONYMS.items():
        if key not in words:
            words = [key if word in synonyms else word for word in words]
    for table, columns in _COLUMNS.items():
        if columns[0] in words and columns[1] in words:
            return table, [word if word in columns else "" for word in words]
    return None


def _read_tables(rows: Iterator[Row], start: int, separator: str, draft: Draft) -> None:
    table, keys = "", list[str]()
    for above, (place, cells) in enumerate(rows):
        # An identity called Team, in a pack called Name, is no header: it has a team.
        sides = (cell for key, cell in zip(keys, cells, strict=False) if key in ("team", "nature"))
        if not any(map(team_meant, sides)) and (header := _header(cells)):
            table, keys = header
            for key in _COLUMNS[table]:
                if keys.count(key) > 1:
                    raise draft.stop(
                        place, tr("Two columns could be the {key}: rename one of them.", key=key)
                    )
        elif above >= start:
            _add(draft, table, keys, (place, cells), separator)
        elif sum(map(bool, cells)) > 1 and any(map(team_meant, cells)):
            draft.fault(
                place, tr("This looks like an identity, but is above the header: move it down.")
            )
    draft.settings = draft.cast


def _add(draft: Draft, table: str, keys: list[str], row: Row, separator: str) -> None:
    place, cells = row
    entries: list[Entry] = getattr(draft, table)
    if len(entries) == MAX_ENTRIES:
        raise draft.stop(
            place, tr("A table can have at most {limit} rows.", limit=f"{MAX_ENTRIES:,}")
        )
    values = {key: plain_cell(cell) for key, cell in zip(keys, cells, strict=False) if key}
    if "=" not in values.get("look", "="):
        del values["look"]  # Somebody's own column, which describes the identity in words.
    single = (cell for key, cell in zip_longest(keys, cells, fillvalue="") if key not in OWN_LINES)
    if any("\n" in cell and _swallowed(cell, separator) for cell in single):
        draft.fault(place, tr("A quotation mark is opened here and not closed on the same line."))
    elif stray := next(filter(None, cells[len(keys) :]), None):
        draft.fault(
            place,
            tr(
                "{stray} is in no column: give it a heading or, if it belongs to the cell "
                "before, put quotation marks around the two.",
                stray=quote(stray),
            ),
        )
    elif table == "events" and _is_stray_identity(cells, draft):
        draft.fault(
            place,
            tr(
                "This looks like an identity, but is among the events: move it up to the "
                "cast or, if it is an event, write good or evil."
            ),
        )
    else:
        entries.append(Entry(values, place))


def _is_stray_identity(cells: list[str], draft: Draft) -> bool:
    """Earlier exports have their events last, where a new identity is apt to be typed."""
    exported = draft.cast and draft.cast[0]["deck"]
    return bool(exported) and [fold(cell) for cell in cells[1:2]] in (["hero"], ["villain"])


def _swallowed(cell: str, separator: str) -> bool:
    """A cell may be wrapped over lines, but one with a team among its parts has eaten a row."""
    return separator in cell and any(
        map(team_meant, cell.replace("\n", separator).split(separator))
    )


def _plain_separator(text: str) -> str:
    def rows_with_a_team(separator: str) -> int:
        top = _top_rows(text, separator) if separator in text else []
        return sum(len(cells) > 1 and any(map(team_meant, cells)) for cells in top)

    return max(SEPARATORS, key=rows_with_a_team)


def _read_plain(rows: Iterator[Row], separator: str, draft: Draft) -> None:
    """With no header, the first row that has a name and a team shows which column is which."""
    keys: list[str] = []
    unread: Row | None = None
    for above, (place, cells) in enumerate(rows):
        keys = keys or _plain_keys(cells)
        if keys:
            if unread:
                draft.fault(unread[0], _no_header(unread[1]))
                unread = None
            _add(draft, "cast", keys, (place, cells), separator)
        elif above > HEADER_WITHIN:
            break
        elif unread is None and sum(map(bool, cells)) > 1:
            unread = (place, cells)
    if not keys:
        place, cells = unread or (draft.line(1), [])
        raise draft.stop(place, _no_header(cells))


def _plain_keys(cells: list[str]) -> list[str]:
    keys = [("team" if team_meant(cell) else "name") if cell else "" for cell in cells]
    return keys if sorted(filter(None, keys)) == ["name", "team"] else []


def _no_header(cells: list[str]) -> str:
    row = quote(", ".join(filter(None, cells)))
    return sentences(
        tr("{row} is neither a header nor an identity.", row=row)
        if cells
        else tr("There is no cast here."),
        tr("A cast needs a column headed “name” and one headed “team”, which says good or evil."),
    )
