"""Turns presses and scans into commands for the table, cues for the room and notes for the phone.

The room learns only whether a card was taken. The reason goes to the phone.
"""

import queue
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from narrator.engine.cards import Face, parse_code
from narrator.engine.commands import Command
from narrator.engine.errors import Refusal
from narrator.engine.faults import contained
from narrator.engine.listeners import Listeners
from narrator.engine.match import Match
from narrator.engine.requests import Expect
from narrator.engine.table import Snapshot, Table
from narrator.intake.modes import NOT_A_CARD, Mode, ModeView, Tags, Teach
from narrator.intake.unwrapping import code_ending, known_codes
from narrator.show.inputs import Inputs
from narrator.show.stage import Stage
from narrator.store.files import Saved

AWAY = 2.0
"""Seconds for which a card must go unread to have been lifted off the reader."""
MAX_SCAN = 128
MAX_WAITING = 256
"""Presses and scans not yet handled. More can only be a fault, and they are dropped."""


class IntakeView(Struct, frozen=True):
    """For the narrator alone."""

    notice: str | None = None
    """Why the last card or press did not count. It may hold a secret."""
    notices: int = 0
    """Goes up with each notice, so that the phone can tell a repeat from the same one."""
    offered: Face | None = None
    """A scanned card whose play the narrator must finish on the phone."""
    mode: ModeView | None = None
    shared_button: bool = False
    """Whether the box has one, so that each card should come with a press."""


class Intake(Inputs):
    """`press`, `advance` and `scan` return at once: a worker waits for the disk in their place."""

    def __init__(self, table: Table, stage: Stage, tags: Tags | None = None) -> None:
        super().__init__(stage)
        self.changed: Listeners[IntakeView] = Listeners()
        self.view = IntakeView()
        self.tags: Tags = tags or Saved(None, dict[str, str])
        self._table = table
        self._mode: Mode | None = None
        self._last_read: dict[str, float] = {}
        self._jobs: queue.Queue[Callable[[], None] | None] = queue.Queue()
        self._view_lock = threading.Lock()
        self._worker = threading.Thread(target=self._work, name="intake", daemon=True)
        self._worker.start()
        self._moment = _moment_of(table.snapshot)
        table.changed.add(self._follow)

    def press(self, seat: int | None) -> None:
        super().press(seat)
        if seat is not None and self._table.snapshot.match:
            self._later(lambda: self._table.act(lambda m: m.game.on_press(m.state, seat)))

    def advance(self) -> None:
        """A press of the narrator's button: it skips a running act, or else moves the game on."""
        meant_for = self._moment

        def move_on(match: Match) -> Command | None:
            # While the disk is slow, the narrator may well press again, or use the phone.
            return match.game.on_advance(match.state) if self._moment == meant_for else None

        if self._stage.held_for(self._stage.show):
            self._stage.skip()
        else:
            self._later(lambda: self._table.act(move_on))

    def scan(self, text: str) -> None:
        """One whole read: a card's code, a tag's id, or anything else that a reader saw."""
        now = self._stage.clock()
        text = text.strip()[:MAX_SCAN]
        if text.strip("0"):  # A cheap RFID module reads noise as a tag of zeros.
            self._later(lambda: self._unwrap(text, now))

    def reader_opened(self) -> None:
        """While the reader was away, a card that lay on it went unread without being lifted."""
        now = self._stage.clock()
        self._later(lambda: self._last_read.update(dict.fromkeys(self._last_read, now)))

    def set_shared_button(self, present: bool) -> None:
        self._show(shared_button=present)

    def set_mode(self, mode: Mode | None) -> None:
        """With None the reader goes back to play, as it does by itself when the game moves on."""
        self._mode = mode
        self._show(notice=None)

    def step_teaching(self, cards: int) -> None:
        def step() -> None:
            if isinstance(mode := self._mode, Teach):
                mode.step(cards)
                self._show(notice=None)

        self._later(step)

    def wait(self) -> None:
        """Returns once everything sent so far has been handled."""
        self._jobs.join()

    def close(self) -> None:
        self._jobs.put(None)
        self._worker.join()

    def _later(self, job: Callable[[], Any]) -> None:
        if self._jobs.qsize() < MAX_WAITING:
            self._jobs.put(job)

    def _work(self) -> None:
        while (job := self._jobs.get()) is not None:
            with contained("The box"), self._noting_refusal():
                job()
            self._jobs.task_done()

    @contextmanager
    def _noting_refusal(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self._show(notice=refusal.phrase, notices=self.view.notices + 1)

    def _unwrap(self, text: str, now: float) -> None:
        reads = [] if text in self.tags.value else known_codes(text, self._table.shelves)
        # A long tag id may end like a code by chance, and must stay whole.
        is_a_tag = text in self.tags.value or isinstance(self._mode, Teach)
        for read in reads or [text if is_a_tag else code_ending(text) or text]:
            with self._noting_refusal():
                self._read(read, now)

    def _read(self, text: str, now: float) -> None:
        self._last_read = {t: at for t, at in self._last_read.items() if now - at < AWAY}
        resting = text in self._last_read
        self._last_read[text] = now
        code = self.tags.value.get(text, text)
        if resting:
            return
        if mode := self._mode:
            mode.scan(text, code)
            self._show(notice=None)
            return
        try:
            if self._table.act(lambda match: self._play(match, code)):
                self._stage.cue("card_taken")
        except Refusal:
            self._stage.cue("card_not_taken")
            raise

    def _play(self, match: Match, code: str) -> Command | None:
        if (card := parse_code(code)) is None:
            raise Refusal(NOT_A_CARD)
        if card.game != match.game.number:
            raise Refusal("That card is not from {game}: hand it back.", game=match.game.title)
        meaning = match.game.on_card(match.state, card)
        if isinstance(meaning, Face):
            self._show(offered=meaning)
            return None
        return meaning

    def _follow(self, snapshot: Snapshot) -> None:
        """What was said of one moment of the game does not outlive it."""
        was, self._moment = self._moment, _moment_of(snapshot)
        if was != self._moment:
            self._mode = None
            self._show(notice=None, offered=None)
        elif self.view.offered:
            self._show(offered=None)

    def _show(self, **changes: Any) -> None:
        with self._view_lock:
            mode = self._mode
            self.view = replace(self.view, mode=mode.view if mode else None, **changes)
        self.changed.tell(self.view)


def _moment_of(snapshot: Snapshot) -> Expect:
    """The game, its round and its phase."""
    return replace(snapshot.moment(), command=None)
