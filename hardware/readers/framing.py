"""Cuts a reader's stream of characters into whole reads."""

import re

from narrator.engine.cards import CODE_LENGTH, FORMAT, parse_code

ENDS = "\r\n\t\x02\x03"
"""Line ends, Tab, and the start and end marks that serial RFID modules send."""
SHORTEST = 4
"""Less than this is neither a code nor a tag's id, so it earns no signal from the room."""
LONGEST = 128
_SAME_DECK = 8
"""The leading digits that all cards of one deck share."""
_TAG_ID = re.compile(r"[0-9A-Fa-f]{1,20}")


class Framer:
    """`patience` is how many seconds half a code waits for its other half."""

    def __init__(self, patience: float = 0) -> None:
        self._patience = patience
        self._text = ""
        self._silent_for = 0.0

    def feed(self, characters: str) -> list[str]:
        reads = []
        for character in characters:
            if character in ENDS:
                reads += self._end()
            elif " " <= character <= "~":
                self._text = self._text[1 - LONGEST :] + character
                self._silent_for = 0
        return reads

    def silence(self, seconds: float) -> list[str]:
        """Some readers send no line end at all."""
        self._silent_for += seconds
        text = self._text
        half = text.startswith(FORMAT) and text.isdigit() and len(text) < CODE_LENGTH
        return [] if half and self._silent_for < self._patience else self._end()

    def drop(self) -> None:
        self._text = ""

    def _end(self) -> list[str]:
        text, self._text = self._text.strip(), ""
        return codes_ending(text) or ([text] if len(text) >= SHORTEST else [])


def codes_ending(text: str) -> list[str]:
    """The whole codes that `text` ends with, without the noise or half a code in front of them."""
    before, code = text[:-CODE_LENGTH], text[-CODE_LENGTH:]
    if not parse_code(code):
        return []
    # One long tag id in a hundred ends like a code by chance, and must stay whole.
    if _TAG_ID.fullmatch(text) and not code.startswith(before[:_SAME_DECK]):
        return []
    return [*codes_ending(before), code]
