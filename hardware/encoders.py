"""USB arcade encoders, which appear as gamepads. They are read in a process of their own, so that
they work with no screen, without the focus, and however long a frame takes."""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from narrator.child import Child
from narrator.config import encoder_button

PROGRAM = "hardware.gamepads"


class News(NamedTuple):
    plugged_in: list[int]
    """Their numbers, from 1."""
    moves: list[tuple[int, int, bool]]
    """Of an encoder, a button, and whether it went down."""


class Encoders:
    """Tells `moved` of each button by its name, on a thread of its own."""

    def __init__(self, moved: Callable[[str, bool], None]) -> None:
        self._moved = moved
        self._gamepads = Child(News, PROGRAM)
        self._plugged_in: list[int] | None = None
        self._listener = threading.Thread(target=self._listen, name="encoders", daemon=True)
        self._listener.start()

    def plugged_in(self) -> list[int] | None:
        """None until the process has started, which takes a Pi a second or two."""
        if not self._listener.is_alive():
            raise ChildProcessError
        return self._plugged_in

    def close(self) -> None:
        self._gamepads.kill()
        self._listener.join()
        self._gamepads.close()

    def _listen(self) -> None:
        with suppress(OSError):
            while True:
                self._plugged_in, moves = self._gamepads.receive()
                for encoder, button, down in moves:
                    self._moved(encoder_button(encoder, button), down)
