"""Tells systemd that the main loop is alive, so that a hung one is restarted."""

import math
import os
import socket
import time
from collections.abc import Callable, Mapping
from contextlib import suppress

INTERVAL = 1.0


class Watchdog:
    """It does nothing unless systemd started this process."""

    def __init__(
        self,
        environment: Mapping[str, str] = os.environ,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        address = environment.get("NOTIFY_SOCKET", "")
        self._address = f"\0{address[1:]}" if address.startswith("@") else address
        self._clock = clock
        self._fed_at = -math.inf
        self._ready = False

    def tick(self) -> None:
        """Call it after each frame: the first call starts the clock. It never waits or raises."""
        if not self._address or (now := self._clock()) - self._fed_at < INTERVAL:
            return
        self._fed_at = now
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
            sender.setblocking(False)
            sender.sendto(b"WATCHDOG=1" if self._ready else b"READY=1\nWATCHDOG=1", self._address)
            self._ready = True
