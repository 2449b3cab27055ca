"""A scanner or RFID module on a serial port, which is usually a USB one."""

from serial import Serial

from hardware.readers.framing import Framer
from narrator.config import ReaderConfig
from narrator.reconnecting import MOMENT

PATIENCE = 2.0
"""A radio link can stall in the middle of a code."""


class SerialReader:
    def __init__(self, path: str, config: ReaderConfig) -> None:
        # Exclusive, because two programs on one port would each get half of every code.
        self._port = Serial(path, config.baud, timeout=MOMENT, exclusive=True)
        self.close = self._port.close
        self._framer = Framer(PATIENCE)

    def read(self) -> list[str]:
        if data := self._port.read(self._port.in_waiting or 1):
            return self._framer.feed(data.decode("latin-1"))
        return self._framer.silence(MOMENT)
