"""Whether the data folder can keep a game."""

import os
import shutil
import tempfile
from pathlib import Path

from narrator.engine.words import Phrase
from narrator.files.text import MEGABYTE
from narrator.status import StatusBoard

LOW = 50 * MEGABYTE


def check_storage(folder: Path, board: StatusBoard) -> None:
    """Really writes and syncs, since a worn SD card turns read-only with no other sign."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
            file.write(bytes(4096))
            os.fsync(file.fileno())
        free = shutil.disk_usage(folder).free
    except OSError as error:
        board.report(
            "storage",
            "fault",
            Phrase(
                "Games cannot be saved in {folder}: {reason}.", folder=folder, reason=error.strerror
            ),
            Phrase(
                "Make room, or choose another folder with --data. Replace a card that is read-only."
            ),
        )
        return
    room = f"{free // MEGABYTE:,}"
    if free < LOW:
        board.report(
            "storage",
            "fault",
            Phrase("Only {room} MB is free.", room=room),
            Phrase("Delete files to make room."),
        )
    else:
        board.report(
            "storage",
            "ok",
            Phrase(
                "Games are saved in {folder}, which has {room} MB free.", folder=folder, room=room
            ),
        )
