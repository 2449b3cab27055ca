"""Reads a spreadsheet in its own format.

calamine lays a sheet out in full before it can be measured, and ends its process if it runs out of
memory, as one stray cell in a far corner can make it. So it gets a process of its own.
"""

import csv
import io
import json
import subprocess
import sys

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from narrator.engine.errors import Malformed
from narrator.files.text import MEGABYTE

MOST_CELLS = 200_000
"""In all the sheets, empty ones among the filled ones included."""
MOST_SECONDS = 15
MOST_MEMORY = 300 * MEGABYTE

_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def is_workbook(data: bytes) -> bool:
    """By content, since phones rename what they save, and some sites call their CSV “.xls”."""
    return data.startswith(_SIGNATURES)


def read_sheets(data: bytes) -> dict[str, str]:
    """Each sheet that is neither hidden nor empty, by name, as text with a line for each row."""
    if len(data) > MEGABYTE:
        raise Malformed("The file is larger than the limit of 1 MB.")
    command = [sys.executable, "-P", "-m", __name__]
    try:
        reading = subprocess.run(
            command, input=data, capture_output=True, timeout=MOST_SECONDS, check=True
        )
    except subprocess.SubprocessError:
        raise Malformed(
            "The file cannot be read as a spreadsheet: it is damaged, locked, of another "
            "kind, or spreads over more than {limit} cells or 1 MB of text. Copy the "
            "cells that you need to a new one, and save that as .xlsx, .ods or CSV.",
            limit=f"{MOST_CELLS:,}",
        ) from None
    return dict(json.loads(reading.stdout))


def _sheets(data: bytes) -> dict[str, str]:
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets, cells = {}, 0
    for about in workbook.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible:
            continue
        sheet = workbook.get_sheet_by_name(about.name)
        if (cells := cells + sheet.height * sheet.width) > MOST_CELLS:
            sys.exit(1)
        if sheet.start:
            text = io.StringIO()
            rows = (map(_as_shown, row) for row in sheet.to_python())
            csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
            sheets[about.name] = "\n" * sheet.start[0] + text.getvalue()
    if sum(map(len, sheets.values())) > MEGABYTE:
        sys.exit(1)
    return sheets


def _as_shown(cell: object) -> str:
    return str(cell).removesuffix(".0") if isinstance(cell, float) else " ".join(str(cell).split())


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    json.dump(_sheets(sys.stdin.buffer.read()), sys.stdout)
