"""What the check page needs of the hardware, which the command line hands in."""

from typing import Protocol

from msgspec import Struct

from narrator.config import ReaderKind


class BoxSetup(Protocol):
    """Those that can say no raise a Refusal."""

    def view(self) -> Struct:
        """Each button and lamp as it is now, the reader's last read, and what is plugged in."""

    def test_lamp(self, pin: int) -> None: ...
    def choose_reader(self, kind: ReaderKind, device: str | None) -> None: ...
    def start_learning(self) -> None: ...
    def keep_learnt(self, last_is_narrators: bool) -> None: ...
    def stop_learning(self) -> None: ...
    def shut_down(self) -> None: ...
