"""Lamps, each switched by a pin through a driver."""

import math
import time
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

from gpiozero import DigitalOutputDevice

from hardware.patterns import lit
from hardware.pins import Pins, claiming
from narrator.engine.words import Counted
from narrator.reconnecting import Status
from narrator.show.stage import Stage

FRAME = 0.025
DWELL = 0.18
"""Seconds for which a lamp stays as it is. Each pattern is slow, but cues cut in at any time,
and this keeps the mixture under three flashes a second."""
TEST_LENGTH = 2.0


@dataclass
class Lamp:
    pin: int
    output: Any
    lit: bool = False
    switched_at: float = -math.inf


class Lamps:
    def __init__(self, numbers: tuple[int, ...], by_seat: bool, pins: Pins, stage: Stage) -> None:
        self._by_seat = by_seat
        self._stage = stage
        wired = ", ".join(map(str, numbers))
        self._working = pins.working(
            Counted("A lamp on GPIO {pins}.", "Lamps on GPIO {pins}.", len(numbers), pins=wired)
        )
        self._tested, self._tested_until = 0, -math.inf
        self.lamps: list[Lamp] = []
        factory = pins.factory()
        with ExitStack() as opened:
            for pin in numbers:
                with claiming(factory, pin):
                    output = DigitalOutputDevice(pin, pin_factory=factory)
                opened.callback(output.close)
                opened.callback(output.off)
                self.lamps.append(Lamp(pin, output))
            self.close = opened.pop_all().close

    def test(self, pin: int) -> None:
        """Lights one lamp alone for a moment, whatever the show is doing."""
        self._tested, self._tested_until = pin, self._stage.clock() + TEST_LENGTH

    def serve(self) -> Status:
        self.follow(self._stage.clock())
        time.sleep(FRAME)
        return self._working

    def follow(self, now: float) -> None:
        if now < self._tested_until:
            wanted = tuple(lamp.pin == self._tested for lamp in self.lamps)
        else:
            wanted = lit(self._stage.show, now, len(self.lamps), self._by_seat)
        for lamp, on in zip(self.lamps, wanted, strict=True):
            if on != lamp.lit and now - lamp.switched_at >= DWELL:
                lamp.output.value = on
                lamp.lit, lamp.switched_at = on, now
