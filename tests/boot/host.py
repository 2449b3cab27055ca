"""Where the boot test keeps its files, and how it runs the host's programs."""

import os
import subprocess
import time
from pathlib import Path

from platformdirs import user_cache_path

CACHE = user_cache_path("narrator-boot-test")
GUEST = Path(__file__).with_name("guest")
PATIENCE = 40
"""Minutes for any one thing to happen, since the emulator is slow and its host may be busy."""

# Debian keeps mke2fs, mkfs.vfat and depmod off an ordinary user's PATH.
os.environ["PATH"] += ":/usr/sbin:/sbin"


def run(*command, **options):
    """What the program printed."""
    done = subprocess.run(list(map(str, command)), capture_output=True, **options)
    assert done.returncode == 0, f"{command[0]} failed:\n{(done.stdout + done.stderr).decode()}"
    return done.stdout


def until(what, condition):
    deadline = time.monotonic() + 60 * PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"It never happened that {what}."
        time.sleep(5)
    return result
