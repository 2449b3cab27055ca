"""Packs as files, read and written."""

import re
from collections.abc import Callable
from pathlib import Path, PurePath

from narrator.engine.errors import Malformed, Refusal
from narrator.engine.names import MAX_NAME, clean
from narrator.files.text import MEGABYTE, decode_text, read_text
from narrator.games.capetown.pack.checking import checked
from narrator.games.capetown.pack.csv_pack import read_csv, write_csv
from narrator.games.capetown.pack.toml_pack import read_toml, write_toml
from narrator.games.capetown.rules.content import Pack

MAX_BYTES = MEGABYTE
MAX_LINES = 100_000
"""Room for the empty rows that a spreadsheet may add."""

WRITERS: dict[str, Callable[[Pack], bytes]] = {"toml": write_toml, "csv": write_csv}

_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
_CODE_FENCE = re.compile(r"^```\w*+$", re.M)
_TOML_LINE = re.compile(r"^[ \t]*+(?:\[\[\w++\]\]|(?:cast|events)[ \t]*+=)", re.I | re.M)


def read_pack(path: Path) -> Pack:
    """Raises Malformed for a file that cannot be read, and FaultyPack for mistakes in one."""
    _refuse_workbook(path)
    return _parse(read_text(path, MAX_BYTES), path)


def decode_pack(data: bytes, file_name: str) -> Pack:
    """The same, for a file that was uploaded."""
    _refuse_workbook(PurePath(file_name))
    return _parse(decode_text(data, "The file", MAX_BYTES), PurePath(file_name))


def _refuse_workbook(path: PurePath) -> None:
    if path.suffix.lower() in _WORKBOOKS:
        raise Malformed(
            "That is a spreadsheet’s own format: open it, and save or export it as CSV."
        )


def _parse(text: str, path: PurePath) -> Pack:
    if text.count("\n") > MAX_LINES:
        raise Malformed(f"The file is longer than the limit of {MAX_LINES:,} lines.")
    text = _CODE_FENCE.sub("", text)
    # Phones and Notepad add “.txt” to what they save, so the content counts as well as the name.
    suffix = path.suffix.lower()
    is_toml = suffix == ".toml" or (suffix != ".csv" and _TOML_LINE.search(text))
    return checked(read_toml(text) if is_toml else read_csv(text), _name_from(path))


def _name_from(path: PurePath) -> str:
    stem = re.sub(r"(?i)(\.(csv|tsv|toml|txt))+$", "", path.name[:255])
    try:
        return clean(" ".join(stem.replace("_", " ").split())[:MAX_NAME])
    except Refusal:
        return "My pack"
