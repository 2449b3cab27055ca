"""Packs as files, read and written."""

import logging
import re
from collections.abc import Callable
from pathlib import Path, PurePath

from narrator.engine.errors import Malformed, Refusal
from narrator.engine.names import MAX_NAME, clean
from narrator.engine.words import tr
from narrator.files.text import MEGABYTE, decode_text, encoding_warning, read_bytes
from narrator.files.toml import read_toml
from narrator.files.workbook import is_workbook, read_sheets
from narrator.games.capetown.pack.checking import checked
from narrator.games.capetown.pack.csv_pack import read_csv, read_workbook, write_csv
from narrator.games.capetown.pack.draft import FaultyPack
from narrator.games.capetown.pack.toml_pack import draft_of, pack_as_toml
from narrator.games.capetown.rules.content import Pack
from narrator.photos import bundles

MAX_BYTES = MEGABYTE
MAX_LINES = 100_000
"""Room for the empty rows that a spreadsheet may add."""

WRITERS: dict[str, Callable[[Pack], bytes]] = {"toml": pack_as_toml, "csv": write_csv}

_CODE_FENCE = re.compile(r"^```\w*+$", re.M)
_TOML_LINE = re.compile(r"^[ \t]*+(?:\[\[\w++\]\]|(?:cast|events)[ \t]*+=)", re.I | re.M)

log = logging.getLogger(__name__)


def read_pack(path: Path) -> Pack:
    data = read_bytes(path, bundles.MAX_BYTES if path.suffix.lower() == ".zip" else MAX_BYTES)
    name, data = unpacked(path.name, data)
    pack = decode_pack(data, name)
    if warning := encoding_warning(data, str(path), (identity.name for identity in pack.cast)):
        log.warning(warning)
    return pack


def unpacked(file_name: str, data: bytes) -> tuple[str, bytes]:
    """The pack's own file, if it came zipped with its pictures."""
    return bundles.unbundled(data, (".toml", ".csv"), MAX_BYTES) or (file_name, data)


def decode_pack(data: bytes, file_name: str) -> Pack:
    """Raises Malformed for a file that cannot be read, and FaultyPack for mistakes in one."""
    if is_workbook(data):
        return checked(read_workbook(read_sheets(data)), _name_from(file_name))
    text = decode_text(data, tr("The file"), MAX_BYTES)
    if text.count("\n") > MAX_LINES:
        raise Malformed(
            "The file is longer than the limit of {limit} lines.", limit=f"{MAX_LINES:,}"
        )
    text = _CODE_FENCE.sub("", text)
    # Phones and Notepad add “.txt” to what they save, so the content counts as well as the name.
    suffix = PurePath(file_name).suffix.lower()
    is_toml = suffix == ".toml" or (suffix != ".csv" and _TOML_LINE.search(text))
    try:
        draft = draft_of(read_toml(text, tr("The file"))) if is_toml else read_csv(text)
    except Malformed as error:
        raise FaultyPack([error.phrase]) from None
    return checked(draft, _name_from(file_name))


def _name_from(file_name: str) -> str:
    stem = re.sub(r"(?i)(\.(csv|tsv|toml|txt|xls[xm]?|ods))+$", "", PurePath(file_name).name[:255])
    try:
        return clean(" ".join(stem.replace("_", " ").split())[:MAX_NAME])
    except Refusal:
        return tr("My pack")
