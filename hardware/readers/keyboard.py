"""A scanner or RFID reader that pretends to be a keyboard.

Keys are read by position and Shift is ignored, so the scanner's country setting cannot change a
digit. It can change letters, which only tags have, and those are taught as they come.
"""

import select

from hardware.readers.framing import Framer
from narrator.config import ReaderConfig
from narrator.engine.words import Phrase
from narrator.reconnecting import MOMENT, Trouble

SILENCE = 2 * MOMENT
"""Ends a read that has no Enter. A slow reader leaves a tenth of a second between keys."""

# The kernel's numbers, from linux/input-event-codes.h.
_EV_SYN, _EV_KEY, _SYN_DROPPED = 0, 1, 3
_RELEASED, _PRESSED = 0, 1
_ALT, _CONTROLS = 56, (29, 97)
_KEYPAD = dict(zip((82, 79, 80, 81, 75, 76, 77, 71, 72, 73), "0123456789", strict=True))
_KEYS = {
    **dict(enumerate("1234567890", 2)),
    **dict(enumerate("QWERTYUIOP", 16)),
    **dict(enumerate("ASDFGHJKL", 30)),
    **dict(enumerate("ZXCVBNM", 44)),
    **_KEYPAD,
    41: "0",  # where a Hungarian keyboard has it, left of the 1
    **dict.fromkeys((15, 28, 96), "\n"),  # Tab, Enter and the keypad's Enter
}


class Typist:
    """Turns key events into characters."""

    def __init__(self) -> None:
        self._alt_code: str | None = None
        self._control = False

    def type(self, key: int, value: int) -> str:
        if key == _ALT:
            return self._alt(value)
        if key in _CONTROLS:
            self._control = value != _RELEASED
        elif value == _PRESSED:
            if self._alt_code is None:
                # Line ends and framing marks are typed as Ctrl+J, Ctrl+M and the like.
                return "\n" if self._control else _KEYS.get(key, "")
            self._alt_code = self._alt_code[-3:] + _KEYPAD.get(key, "")
        return ""

    def _alt(self, value: int) -> str:
        """A scanner set to “any country” holds Alt and types each character's number."""
        code = self._alt_code
        if value == _PRESSED:
            self._alt_code = ""
        elif value == _RELEASED:
            self._alt_code = None
            return chr(int(code)).upper() if code else ""
        return ""


class KeyboardReader:
    def __init__(self, path: str, config: ReaderConfig) -> None:
        try:
            from evdev import InputDevice
        except ImportError:
            raise Trouble(
                Phrase("The library evdev, which a keyboard-style reader needs, is missing."),
                Phrase(
                    "Install python3-evdev with apt. On a laptop, set no reader and scan "
                    "into the game’s window."
                ),
            ) from None
        self._device = InputDevice(path)
        self.close = self._device.close
        try:
            # Otherwise each card's code is also typed into the console or the window.
            self._device.grab()
        except OSError:
            self.close()
            raise
        self._framer = Framer()
        self._typist = Typist()

    def read(self) -> list[str]:
        if not select.select([self._device.fd], [], [], SILENCE)[0]:
            self._typist = Typist()
            return self._framer.silence(SILENCE)
        reads = []
        for event in self._device.read():
            if event.type == _EV_KEY:
                reads += self._framer.feed(self._typist.type(event.code, event.value))
            elif (event.type, event.code) == (_EV_SYN, _SYN_DROPPED):
                # The kernel lost some keys, and the ends of two codes must not be joined.
                self._framer.drop()
                self._typist = Typist()
        return reads
