"""A PN532 on a serial port (its HSU mode), through Adafruit's driver."""

import os
import time

from serial import Serial

from narrator.config import ReaderConfig
from narrator.reconnecting import MOMENT, Trouble

# The driver's import loads pin libraries for the board that it detects, and on a Pi fails for
# want of them. Over a serial port it uses no pin, so it is told that this board has none.
os.environ["BLINKA_FORCECHIP"] = "GENERIC_X86"
os.environ["BLINKA_FORCEBOARD"] = "GENERIC_LINUX_PC"

from adafruit_pn532.adafruit_pn532 import BusyError
from adafruit_pn532.uart import PN532_UART

from narrator.engine.words import Phrase

BAUD = 115_200
FRAME_TIME = 0.05
"""The driver asks for more bytes than come, so each answer takes this long."""
LOOKS = 10
"""Moments of waiting for a tag before asking again, which shows that the chip is still there."""
MOST_MISSES = 3
_GARBLED = (RuntimeError, IndexError, BusyError)


class NfcReader:
    def __init__(self, path: str, config: ReaderConfig) -> None:
        self._port = Serial(path, BAUD, timeout=FRAME_TIME, write_timeout=MOMENT, exclusive=True)
        self.close = self._port.close
        self._looks_left = 0
        self._misses = 0
        try:
            self._chip = PN532_UART(self._port)
        except Exception:
            self.close()
            raise Trouble(
                Phrase("No PN532 answers on that serial port."),
                Phrase("Set its switches to HSU, and cross the wires: its TX to RX, its RX to TX."),
            ) from None

    def read(self) -> list[str]:
        try:
            tag = self._look()
        except _GARBLED:
            # A tag that leaves in the middle of an answer is no fault, unless it keeps happening.
            self._looks_left, self._misses = 0, self._misses + 1
            if self._misses >= MOST_MISSES:
                raise TimeoutError from None
            return []
        except Exception as error:  # A port that has gone raises whatever its system likes.
            raise OSError from error
        self._misses = 0
        return [tag.hex().upper()] if tag else []

    def _look(self) -> bytes | None:
        if not self._looks_left:
            # A tag that lies there answers at once, and need not be read flat out.
            time.sleep(MOMENT)
            if not self._chip.listen_for_passive_target(timeout=3 * MOMENT):
                raise BusyError
            self._looks_left = LOOKS
        tag: bytes | None = self._chip.get_passive_target(timeout=MOMENT)
        self._looks_left = 0 if tag is not None else self._looks_left - 1
        return tag
