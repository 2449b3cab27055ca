"""CSV that a spreadsheet shows as text and never runs as a formula."""

import csv
import io
import re
from collections.abc import Iterable

# Apostrophes already in front count too, so that `plain_cell` can undo `safe_cell` exactly.
_FORMULA = re.compile(r"'*(?: *[\t\r\n]|\s*[=+\-@＝＋－＠])")


def safe_cell(text: str) -> str:
    """Text with an apostrophe in front, if a spreadsheet would otherwise take it for a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def plain_cell(cell: str) -> str:
    """The text that `safe_cell` was given."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def csv_text(rows: Iterable[Iterable[str | int]], line_end: str = "\n") -> str:
    """Numbers stay numbers, negative ones too."""
    text = io.StringIO()
    csv.writer(text, lineterminator=line_end).writerows(
        [safe_cell(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue()


def csv_file(rows: Iterable[Iterable[str | int]]) -> bytes:
    """A file to download. Without the byte-order mark, Excel reads UTF-8 as Windows-1252."""
    return csv_text(rows, "\r\n").encode("utf-8-sig")
