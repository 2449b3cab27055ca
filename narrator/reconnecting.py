"""Keeps a device in service: whatever goes wrong with it is reported, and it is opened again."""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, NamedTuple, Protocol, TypeVar

from narrator.engine.faults import log_fault
from narrator.engine.words import Phrase
from narrator.status import Health, StatusBoard

RETRY = 1.0
"""Seconds between attempts to open a device that is missing."""
MOMENT = 0.1
"""The longest that a device waits for something to happen before it hands back."""
PATIENCE = 2.0
"""The longest that starting or stopping waits for a device that hangs."""
HUNG = 8.0
"""Seconds between looks for a device that has not handed back since the last look."""

_SUBJECTS = {
    "buttons": Phrase("The buttons"),
    "lamps": Phrase("The lamps"),
    "reader": Phrase("The reader"),
    "sound": Phrase("The sound"),
    "cues": Phrase("The cues"),
}


class Status(NamedTuple):
    health: Health
    detail: str
    cure: str = ""


class Trouble(Exception):
    """A fault that was foreseen, with its cure."""

    def __init__(self, detail: str, cure: str, health: Health = "fault") -> None:
        super().__init__(detail)
        self.status = Status(health, detail, cure)


class Device(Protocol):
    def serve(self) -> Status:
        """Does a moment's work, and says how the device is."""

    def close(self) -> None: ...


D = TypeVar("D", bound=Device)


class Reconnector(Generic[D]):
    """One part's thread, and a second that notices when the first is stuck in a driver."""

    def __init__(
        self, part: str, open_device: Callable[[], D], board: StatusBoard, slowness: float = 1
    ) -> None:
        """A part that is costly to open is retried, and taken to hang, `slowness` times later."""
        self.device: D | None = None
        """While it is open."""
        self._part, self._subject = part, _SUBJECTS[part]
        self._open = open_device
        self._board = board
        self._slowness = slowness
        self._last_surprise: type[Exception] | None = None
        self._reported = threading.Event()
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._keep_open, name=part, daemon=True)
        self._thread.start()
        threading.Thread(target=self._watch, name=f"{part} watch", daemon=True).start()

    def wait(self) -> None:
        """Returns once the part has been tried and reported."""
        if not self._reported.wait(PATIENCE):
            self._report_hang()

    def stop(self, interrupt: Callable[[D], None] | None = None) -> None:
        self._stopping.set()
        if interrupt and (device := self.device):
            interrupt(device)
        self._thread.join(PATIENCE)

    def abandon(self) -> None:
        """Stops without waiting, which suits a part that holds nothing that another will want."""
        self._stopping.set()

    def _keep_open(self) -> None:
        while not self._stopping.is_set():
            try:
                self._serve_until_stopped()
            except Trouble as trouble:
                self._report(trouble.status)
            except Exception as error:
                self._report_surprise(error)
            self._stopping.wait(RETRY * self._slowness)

    def _watch(self) -> None:
        while not self._stopping.wait(HUNG * self._slowness):
            if not self._reported.is_set():
                self._report_hang()
            self._reported.clear()

    def _serve_until_stopped(self) -> None:
        self.device = device = self._open()
        try:
            while not self._stopping.is_set():
                self._report(device.serve())
        finally:
            self.device = None
            # An unplugged device often fails to close as well, which must not hide the cause.
            with suppress(Exception):
                device.close()

    def _report_surprise(self, error: Exception) -> None:
        """Logs a lasting fault once, since a line a second would wear an SD card."""
        if type(error) is not self._last_surprise:
            log_fault(self._subject, error)
        self._last_surprise = type(error)
        detail = Phrase(
            "{part} failed unexpectedly ({error}).", part=self._subject, error=type(error).__name__
        )
        self._report(
            Status("fault", detail, Phrase("Play on from the phone: it is being tried again."))
        )

    def _report_hang(self) -> None:
        cure = Phrase(
            "Play on from the phone. Unplug whatever is on USB and plug it in again, or restart."
        )
        self._report(Status("fault", Phrase("{part} stopped answering.", part=self._subject), cure))

    def _report(self, status: Status) -> None:
        if not self._stopping.is_set():
            self._board.report(self._part, *status)
        self._reported.set()
