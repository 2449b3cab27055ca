"""The sound's part of `narrator check`."""

import time
from contextlib import closing
from pathlib import Path

from narrator.config import SoundConfig
from narrator.status import Part
from sounds.link import PATIENCE, Link
from sounds.messages import Update
from sounds.sheet import Note, Sheet

TEST_SOUND = "point_good"
TEST_SECONDS = 2.0


def check_sound(
    config: SoundConfig, default_folder: Path, play: bool = True, patience: float = PATIENCE
) -> Part:
    """Opens the device, reads the user's files and plays a fanfare. It gives up on a hang."""
    with closing(Link(config, default_folder, patience)) as link:
        part = None
        while part is None:
            part = link.news(wait=0.2)
        if play and link.playing:
            link.send(lambda: Update(Sheet((Note(TEST_SOUND, time.monotonic()),), volume=80)))
            end = time.monotonic() + TEST_SECONDS
            while time.monotonic() < end and not link.ended:
                part = link.news(wait=0.2) or part
        return part
