"""How each part of the set-up is doing. Any part may be missing, and the panel says why."""

import threading
from typing import Literal

from msgspec import Struct

from narrator.engine.listeners import Listeners

Health = Literal["ok", "off", "fault"]
"""`off` is absent by choice or harmlessly; `fault` wants the narrator's attention."""


class Part(Struct, frozen=True):
    name: str
    """Screen, sound, buttons, lamps, reader, cues, storage, network, power or configuration."""
    health: Health
    detail: str
    """A sentence, with no game secret in it."""
    cure: str = ""
    expected: bool = True
    """A laptop was never meant to have lamps, and nobody is warned that it lacks them."""


class StatusBoard:
    def __init__(self) -> None:
        self.changed: Listeners[Part] = Listeners()
        self._parts: dict[str, Part] = {}
        self._lock = threading.Lock()

    def report(
        self, name: str, health: Health, detail: str, cure: str = "", expected: bool = True
    ) -> None:
        part = Part(name, health, detail, cure, expected)
        with self._lock:
            if self._parts.get(name) == part:
                return
            self._parts = {**self._parts, name: part}
        self.changed.tell(part)

    def get(self, name: str) -> Part | None:
        return self._parts.get(name)

    def all(self) -> tuple[Part, ...]:
        return tuple(self._parts.values())
