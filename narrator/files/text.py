"""Reads text files as people really save them."""

import logging
import re
from collections.abc import Iterable
from pathlib import Path

import chardet

from narrator.engine.errors import Malformed, quote
from narrator.engine.words import tr

MEGABYTE = 1024 * 1024

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
"""With more, some Windows-1252 casts are misread, which would change their decks' numbers."""

log = logging.getLogger(__name__)


def read_bytes(path: Path, limit: int = MEGABYTE) -> bytes:
    """Enough of a file to tell whether it is past the limit."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise Malformed("Cannot read {path}: {reason}.", path=path, reason=error.strerror) from None


def read_text(path: Path, limit: int = MEGABYTE) -> str:
    data = read_bytes(path, limit)
    text = decode_text(data, str(path), limit)
    if warning := encoding_warning(data, str(path)):
        log.warning(warning)
    return text


def read_system_file(path: Path) -> str:
    """One of the system's own, or nothing if it cannot be read."""
    try:
        return path.read_text(encoding="utf-8", errors="replace").strip("\0\n ")
    except OSError:
        return ""


def decode_text(data: bytes, source: str, limit: int = MEGABYTE) -> str:
    """With no byte-order mark, and with `\\n` ending each line."""
    if len(data) > limit:
        raise Malformed(
            "{source} is larger than the limit of {limit} MB.",
            source=source,
            limit=limit // MEGABYTE,
        )
    if (encoding := _encoding(data)) is None:
        raise Malformed(
            "{source} is not a text file: save it as UTF-8 or, if it comes from a "
            "spreadsheet, bring the .xlsx or .ods file itself.",
            source=source,
        )
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise Malformed(
            "{source} has letters that cannot be read: save it as UTF-8 or, if it comes from "
            "a spreadsheet, bring the .xlsx or .ods file itself.",
            source=source,
        ) from None
    # Files that were joined keep a mark at each seam; DOS ended its files with Ctrl-Z.
    return re.sub("\r{0,2}\n\ufeff*|\r", "\n", text).lstrip("\ufeff").rstrip("\x1a")


def encoding_warning(data: bytes, source: str, names: Iterable[str] = ()) -> str:
    """For a file that was read as Windows-1252, but could as well be in any other old encoding."""
    if data.isascii() or _encoding(data) != "Windows-1252":
        return ""
    example = next((name for name in names if not name.isascii()), "")
    if not example:
        cells = (cell[0] for cell in re.finditer(rb'[^,;\t\r\n"]+', data))
        example = next(cell for cell in cells if not cell.isascii()).decode("cp1252").strip()
    return tr(
        "{source} was not saved as Unicode, so its letters had to be guessed, as in "
        "{example}. If that is wrong, save it as UTF-8 or, if it comes from a "
        "spreadsheet, bring the .xlsx or .ods file itself.",
        source=source,
        example=quote(example),
    )


def _encoding(data: bytes) -> str | None:
    return chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"]
