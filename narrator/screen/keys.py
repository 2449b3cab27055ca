"""The keyboard as a stand-in for the box. Keys go by their place, so any layout works."""

import pygame

from narrator.show.inputs import Inputs

SILENCE = 1.0
"""Seconds after which a code with no Enter is complete. People type here, as well as scanners."""
LONGEST_CODE = 128

_DIGITS = {
    getattr(pygame, f"KSCAN_{pad}{digit}"): digit for digit in "0123456789" for pad in ("", "KP_")
}
_SEATS = {getattr(pygame, f"KSCAN_F{seat + 1}"): seat for seat in range(12)}
_ENDS = (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER, pygame.KSCAN_TAB)
_ADVANCES = (pygame.KSCAN_RIGHT, pygame.KSCAN_PAGEDOWN)


class Keys:
    def __init__(self, inputs: Inputs) -> None:
        self._inputs = inputs
        self._code = ""
        self._typed_at = 0.0

    def down(self, event: pygame.Event, now: float) -> None:
        key = event.scancode
        if key in _DIGITS:
            self.wait(now)
            self._code, self._typed_at = (self._code + _DIGITS[key])[:LONGEST_CODE], now
        elif key in _ENDS:
            self._send()
        elif key == pygame.KSCAN_BACKSPACE:
            self._code, self._typed_at = self._code[:-1], now
        elif key == pygame.KSCAN_SPACE:
            self._inputs.press(None)
        elif key in _ADVANCES:
            self._inputs.advance()
        elif key in _SEATS:
            seat = _SEATS[key] + (12 if event.mod & pygame.KMOD_SHIFT else 0)
            if seat < 16:
                self._inputs.press(seat)

    def wait(self, now: float) -> None:
        """Ends a code that has been followed by silence."""
        if now - self._typed_at >= SILENCE:
            self._send()

    def _send(self) -> None:
        code, self._code = self._code, ""
        if code:
            self._inputs.scan(code)
