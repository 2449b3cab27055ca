"""Where presses and scans go, from the box or from the keys."""

from narrator.show.stage import Stage


class Inputs:
    """These only cue the room, and the intake's go on to the game. None of them may block."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def press(self, seat: int | None) -> None:
        """A press of one seat's button, counted from 0, or of the shared one."""
        self._stage.press(shared=seat is None)

    def advance(self) -> None:
        self._stage.cue("press")

    def scan(self, text: str) -> None:
        self._stage.cue("card_taken")

    def reader_opened(self) -> None: ...
    def set_shared_button(self, present: bool) -> None: ...
