"""Reads text files as people really save them."""

import codecs
import re
from pathlib import Path

from narrator.engine.errors import Malformed

MEGABYTE = 1024 * 1024

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


def read_text(path: Path, limit: int = MEGABYTE) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Malformed(f"Cannot read {path}: {error.strerror}.") from None
    return decode_text(data, str(path), limit)


def decode_text(data: bytes, source: str, limit: int = MEGABYTE) -> str:
    """UTF-8, UTF-16 or Windows-1252, with no byte-order mark and with `\\n` ending each line."""
    if len(data) > limit:
        raise Malformed(f"{source} is larger than the limit of {limit // MEGABYTE} MB.")
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
            # Files that were joined keep a mark at each seam; DOS ended its files with Ctrl-Z.
            return re.sub("\n\ufeff+", "\n", text.lstrip("\ufeff")).rstrip("\x1a")
    raise Malformed(f"{source} is not a text file: save it as plain text, in UTF-8.")


def _encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    # With no mark, UTF-16 shows by the zero byte beside each Latin letter, comma or line end.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) // 16:
        return ("utf-16-be" if even > odd else "utf-16-le",)
    return ("utf-8", "cp1252")
