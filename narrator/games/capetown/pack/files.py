"""Packs as files, read and written."""

import re
from collections.abc import Callable
from pathlib import Path, PurePath

from narrator.engine.errors import Malformed, Refusal
from narrator.engine.names import MAX_NAME, clean
from narrator.files.text import MEGABYTE, decode_text, read_bytes
from narrator.files.toml import read_toml
from narrator.games.capetown.pack.checking import checked
from narrator.games.capetown.pack.csv_pack import read_csv, write_csv
from narrator.games.capetown.pack.draft import FaultyPack
from narrator.games.capetown.pack.toml_pack import draft_of, pack_as_toml
from narrator.games.capetown.rules.content import Pack

MAX_BYTES = MEGABYTE
MAX_LINES = 100_000
"""Room for the empty rows that a spreadsheet may add."""

WRITERS: dict[str, Callable[[Pack], bytes]] = {"toml": pack_as_toml, "csv": write_csv}

_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
_CODE_FENCE = re.compile(r"^```\w*+$", re.M)
_TOML_LINE = re.compile(r"^[ \t]*+(?:\[\[\w++\]\]|(?:cast|events)[ \t]*+=)", re.I | re.M)


def read_pack(path: Path) -> Pack:
    return decode_pack(read_bytes(path, MAX_BYTES), path.name)


def decode_pack(data: bytes, file_name: str) -> Pack:
    """Raises Malformed for a file that cannot be read, and FaultyPack for mistakes in one."""
    suffix = PurePath(file_name).suffix.lower()
    if suffix in _WORKBOOKS:
        raise Malformed("That is a spreadsheet’s own format: open it, and export it as CSV.")
    text = decode_text(data, "The file", MAX_BYTES)
    if text.count("\n") > MAX_LINES:
        raise Malformed(f"The file is longer than the limit of {MAX_LINES:,} lines.")
    text = _CODE_FENCE.sub("", text)
    # Phones and Notepad add “.txt” to what they save, so the content counts as well as the name.
    is_toml = suffix == ".toml" or (suffix != ".csv" and _TOML_LINE.search(text))
    try:
        draft = draft_of(read_toml(text, "The file")) if is_toml else read_csv(text)
    except Malformed as error:
        raise FaultyPack([str(error)]) from None
    return checked(draft, _name_from(file_name))


def _name_from(file_name: str) -> str:
    stem = re.sub(r"(?i)(\.(csv|tsv|toml|txt))+$", "", PurePath(file_name).name[:255])
    try:
        return clean(" ".join(stem.replace("_", " ").split())[:MAX_NAME])
    except Refusal:
        return "My pack"
