"""Reads text files as people really save them."""

import re
from pathlib import Path

import chardet

from narrator.engine.errors import Malformed

MEGABYTE = 1024 * 1024

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
"""With more, some Windows-1252 casts are misread, which would change their decks' numbers."""


def read_bytes(path: Path, limit: int = MEGABYTE) -> bytes:
    """Enough of a file to tell whether it is past the limit."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise Malformed(f"Cannot read {path}: {error.strerror}.") from None


def read_text(path: Path, limit: int = MEGABYTE) -> str:
    return decode_text(read_bytes(path, limit), str(path), limit)


def decode_text(data: bytes, source: str, limit: int = MEGABYTE) -> str:
    """With no byte-order mark, and with `\\n` ending each line."""
    if len(data) > limit:
        raise Malformed(f"{source} is larger than the limit of {limit // MEGABYTE} MB.")
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=limit)["encoding"]
    if encoding is None:
        raise Malformed(f"{source} is not a text file: save it as plain text, in UTF-8.")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise Malformed(f"{source} has letters that cannot be read: save it as UTF-8.") from None
    # Files that were joined keep a mark at each seam; DOS ended its files with Ctrl-Z.
    return re.sub("\r{0,2}\n\ufeff*|\r", "\n", text).lstrip("\ufeff").rstrip("\x1a")
