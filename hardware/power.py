"""The Pi's power: whether the supply sags, and switching off cleanly."""

import math
import time
from collections.abc import Callable

from hardware.machine import THIS_MACHINE, Machine
from narrator.engine.errors import Refusal
from narrator.engine.words import Phrase, sentences
from narrator.files.text import read_system_file
from narrator.status import StatusBoard

MEMORY = 600
"""Seconds for which a dip is still reported. The kernel's alarm lasts only two."""


class Power:
    def __init__(
        self,
        board: StatusBoard,
        machine: Machine = THIS_MACHINE,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._board = board
        self._machine = machine
        self._clock = clock
        self._dipped_at = -math.inf

    def check(self) -> None:
        """Call it every two seconds, to miss no dip."""
        alarms = [
            read_system_file(sensor / "in0_lcrit_alarm")
            for sensor in self._machine.path("/sys/class/hwmon").glob("hwmon*")
            if read_system_file(sensor / "name") == "rpi_volt"
        ]
        if "1" in alarms:
            self._dipped_at = self._clock()
        if self._clock() - self._dipped_at < MEMORY:
            self._board.report(
                "power",
                "fault",
                Phrase("The supply’s voltage has dropped too low in the last ten minutes."),
                Phrase(
                    "Use the official supply or a stronger power bank, on a short cable, and "
                    "give the lamps and the speaker their own."
                ),
            )
        elif alarms:
            self._board.report("power", "ok", Phrase("The supply’s voltage is steady."))
        else:
            detail = Phrase("This computer does not report its supply.")
            self._board.report("power", "off", detail, expected=self._machine.is_pi)

    def shut_down(self) -> None:
        if not self._machine.is_pi:
            raise Refusal("Only a Raspberry Pi can be shut down from here.")
        try:
            self._machine.run("systemctl", "--no-ask-password", "poweroff", timeout=10)
        except Refusal as refusal:
            cure = Phrase("“narrator setup-pi” gives the permission it needs.")
            raise Refusal(sentences(refusal.phrase, cure)) from None
