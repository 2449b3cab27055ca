"""The keyboard as a stand-in for the box. Keys go by their place, so any layout works."""

from collections.abc import Callable
from functools import partial

import pygame

from narrator.engine.cards import CODE_LENGTH, codes_within
from narrator.show.inputs import Inputs

SILENCE = 1.0
"""Seconds after which a code with no Enter is complete. People type here, as well as scanners."""
BURST = 0.05
"""Keys that follow each other sooner than this come from a scanner, and not from a finger."""
FEWEST_SCANNED = 8
LONGEST_CODE = 128

_KEYPAD = {getattr(pygame, f"KSCAN_KP_{digit}"): digit for digit in "0123456789"}
_DIGITS = _KEYPAD | {getattr(pygame, f"KSCAN_{digit}"): digit for digit in "0123456789"}
_SEATS = {getattr(pygame, f"KSCAN_F{seat + 1}"): seat for seat in range(12)}
_ENDS = (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER, pygame.KSCAN_TAB)
_CONTROL_ENDS = (pygame.KSCAN_J, pygame.KSCAN_M, pygame.KSCAN_C)
"""With Ctrl, a scanner's way to type a line feed, a return and the end of its text."""
_ADVANCES = (pygame.KSCAN_RIGHT, pygame.KSCAN_DOWN, pygame.KSCAN_PAGEDOWN)
_ALTS = (pygame.KSCAN_LALT, pygame.KSCAN_RALT)

Shortcut = Callable[[], None]


class Keys:
    def __init__(self, inputs: Inputs) -> None:
        self._inputs = inputs
        self._code = ""
        self._alt_code = ""
        self._typed_at = 0.0
        self._last_key_at = 0.0
        self._burst = ""
        self._shortcuts: list[tuple[Shortcut, int]] = []
        """Those of this burst, each with the number of digits that came before it."""

    def take(self, event: pygame.Event, now: float) -> None:
        if event.type == pygame.KEYDOWN:
            self._last_key_at = now
            self._down(event.scancode, event.mod, now)
        elif event.type == pygame.KEYUP and event.scancode in _ALTS and self._alt_code:
            # A scanner set to “any country” holds Alt and types each character's number.
            character, self._alt_code = chr(int(self._alt_code)), ""
            if character in "0123456789":
                self._type(character, now)
            elif character in "\r\n\t\x03":
                self._send()

    def wait(self, now: float) -> None:
        """Acts on whatever has been followed by silence. Call it after each frame's events."""
        if now - self._last_key_at >= BURST:
            self._end_burst()
        if now - self._typed_at >= SILENCE:
            self._send()

    def _down(self, key: int, held: int, now: float) -> None:
        if key in _KEYPAD and held & pygame.KMOD_ALT:
            self._alt_code = self._alt_code[-3:] + _KEYPAD[key]
        elif key in _DIGITS:
            self._type(_DIGITS[key], now)
        elif key in _ENDS or (key in _CONTROL_ENDS and held & pygame.KMOD_CTRL):
            self._send()
        elif key == pygame.KSCAN_BACKSPACE:
            self._code, self._typed_at = self._code[:-1], now
        elif shortcut := self._shortcut(key, held):
            self._shortcuts.append((shortcut, len(self._burst)))

    def _shortcut(self, key: int, held: int) -> Shortcut | None:
        if key == pygame.KSCAN_SPACE:
            return partial(self._inputs.press, None)
        if key in _ADVANCES:
            return self._inputs.advance
        # A clicker starts a slide show with F5, alone or with Shift or Alt.
        if key not in _SEATS or (key == pygame.KSCAN_F5 and not held & pygame.KMOD_CTRL):
            return None
        seat = _SEATS[key] + (12 if held & pygame.KMOD_SHIFT else 0)
        return partial(self._inputs.press, seat) if seat < 16 else None

    def _end_burst(self) -> None:
        """A shortcut beside a scanned code is its prefix or suffix. One inside is a player's."""
        shortcuts, digits = self._shortcuts, self._burst
        self._shortcuts, self._burst = [], ""
        for shortcut, place in shortcuts:
            inside = [start < place < start + CODE_LENGTH for start, _ in codes_within(digits)]
            if len(digits) < FEWEST_SCANNED or (inside and all(inside)):
                shortcut()

    def _type(self, digit: str, now: float) -> None:
        self._code, self._typed_at = (self._code + digit)[:LONGEST_CODE], now
        self._burst = (self._burst + digit)[:LONGEST_CODE]

    def _send(self) -> None:
        code, self._code = self._code, ""
        if code:
            self._inputs.scan(code)
