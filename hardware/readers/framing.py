"""Cuts a reader's stream of characters into whole reads."""

import re
from functools import reduce
from operator import xor

from narrator.engine.cards import CODE_LENGTH, FORMAT, codes_within

STX, ETX = "\x02", "\x03"
"""The start and end marks that serial RFID modules send."""
ENDS = f"\r\n\t{STX}{ETX}"
SHORTEST = 4
"""Less than this is neither a code nor a tag's id, so it earns no signal from the room."""
LONGEST = 128
_CHECKED_FRAME = 12
"""Hex digits: an RDM6300 and its kin send five bytes, and a sixth that is their XOR."""
_PLAIN_FRAME = re.compile(r"([0-9A-Fa-f]{2}){4,5}|.{13,}")
"""Other modules send four or five bytes, or a longer id, with no checksum."""


class Framer:
    """`patience` is how many seconds half a code waits for its other half."""

    def __init__(self, patience: float = 0) -> None:
        self._patience = patience
        self._text = ""
        self._silent_for = 0.0
        self._in_a_frame = False
        self._sends_checksums = False

    def feed(self, characters: str) -> list[str]:
        reads = []
        for character in characters:
            if character in ENDS:
                reads += self._end(character)
            elif " " <= character <= "~":
                self._text = self._text[1 - LONGEST :] + character
                self._silent_for = 0
        return reads

    def silence(self, seconds: float) -> list[str]:
        """Some readers send no line end at all."""
        self._silent_for += seconds
        text = self._text
        half = text.startswith(FORMAT) and text.isdigit() and len(text) < CODE_LENGTH
        waiting = (half or self._in_a_frame) and not codes_within(text)
        return [] if waiting and self._silent_for < self._patience else self._end(None)

    def drop(self) -> None:
        self._text = ""

    def _end(self, mark: str | None) -> list[str]:
        text, self._text = self._text.strip(), ""
        framed, self._in_a_frame = self._in_a_frame or mark == ETX, mark == STX
        if framed and len(text) == _CHECKED_FRAME:
            whole = _adds_up(text)
            self._sends_checksums |= whole
        elif self._sends_checksums:
            whole = False
        elif framed:
            whole = mark not in (None, STX) and bool(_PLAIN_FRAME.fullmatch(text))
        else:
            whole = len(text) >= SHORTEST
        return [text] if whole or codes_within(text) else []


def _adds_up(frame: str) -> bool:
    return bool(re.fullmatch("[0-9A-Fa-f]+", frame)) and reduce(xor, bytes.fromhex(frame)) == 0
