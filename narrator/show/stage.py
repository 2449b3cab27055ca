"""The stage knows what is being performed and since when. It holds public views only."""

import threading
import time
from collections.abc import Callable, Sequence
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from narrator.engine.amendments import announcement_in
from narrator.engine.errors import Refusal
from narrator.engine.festival import NO_FESTIVAL, Festival
from narrator.engine.game import PublicView
from narrator.engine.listeners import Listeners
from narrator.show.acts import Act, Cue, script_of
from narrator.show.interval import Interval, is_between_games
from narrator.store.files import Saved

TITLE = Act("title", length=2)
CUE_LIFE = 5.0
"""How long a cue stays in the show, which is longer than anything that it starts."""
MOST_CUES = 64

Percent = Annotated[int, Meta(ge=0, le=100)]


class Preferences(Struct, frozen=True):
    volume: Percent = 80
    theme: Literal["night", "daylight"] = "night"
    calm: bool = False
    music: Percent = 100
    effects: Percent = 100
    """This and `music` are shares of `volume`."""
    language: str = "en"
    """The room's while there is no game, and the one offered for the next."""
    codes: bool = True
    """Whether the phone offers to print them, which a crew with no reader does not want."""


class Countdown(Struct, frozen=True):
    """The seconds left on the screen's clock, as kept across a restart."""

    seconds: Annotated[int, Meta(ge=0, le=86_400)] | None = None


class Lesson(Struct, frozen=True):
    """The step of an example game that is on stage in place of the real one."""

    game: str
    step: int
    """From 1."""
    steps: int
    caption: str
    say: str


class Show(Struct, frozen=True):
    """The show at one moment. With a time, it decides every frame, sound and lamp."""

    view: PublicView | None = None
    before: PublicView | None = None
    """The view from before the act began."""
    act: Act = TITLE
    take: int = 0
    """Counts the acts begun, and begun again."""
    started: float = 0
    heard_from: float = 0
    """Beats earlier in the act than this were jumped over, and stay silent."""
    paused_at: float | None = None
    blackout: bool = False
    """A pause in the dark, which only the narrator's word ends."""
    cues: tuple[Cue, ...] = ()
    """Recent ones, oldest first: press, card_taken, card_not_taken and the script's own."""
    presses: int = 0
    """Of the shared button, during this act."""
    pairing_url: str | None = None
    """Shown as a QR code until a first phone has paired."""
    wifi: str | None = None
    """The one that such a phone must join, if its name is known."""
    preferences: Preferences = Preferences()
    lesson: Lesson | None = None
    """While there is one, `view` is the example's."""
    festival: Festival = NO_FESTIVAL
    interval: Interval | None = None
    """On the screen in place of the act, until the narrator plays on."""

    @property
    def language(self) -> str:
        return self.view.language if self.view else self.preferences.language

    def elapsed(self, now: float) -> float:
        """Seconds into the act."""
        return (now if self.paused_at is None else self.paused_at) - self.started

    def seconds_left(self, now: float) -> int | None:
        return self.act.seconds_left(self.elapsed(now))

    def settled(self, now: float) -> "Show":
        """The same show, with its act just over."""
        start = (now if self.paused_at is None else self.paused_at) - self.act.length
        # Beats that come after the act has settled, such as a clock's, are still to be heard.
        heard_from = max(self.act.length, self.elapsed(now)) + 0.001
        return replace(self, started=min(self.started, start), heard_from=heard_from)


class Frame(NamedTuple):
    show: Show
    at: float


class Stage:
    def __init__(
        self,
        clock: Callable[[], float] = time.monotonic,
        preferences: Saved[Preferences] | None = None,
    ) -> None:
        self.clock = clock
        self.changed: Listeners[Show] = Listeners()
        self.reached: Listeners[Frame] = Listeners()
        """Told of each frame once it is on the screen, or by `keep_time` if there is no screen."""
        self._preferences = preferences or Saved(None, Preferences)
        self.on_screen = False
        self._real: PublicView | None = None
        self._lock = threading.RLock()
        self._saving = threading.Lock()
        self.show = Show(started=clock(), preferences=self._preferences.value)

    def present(self, view: PublicView | None, fresh: bool) -> None:
        """Performs the change to a view or, if it is not `fresh`, goes straight there."""
        with self._lock:
            self.end_lesson()
            self._real = view
            self._perform(view, fresh)

    def teach(self, lesson: Lesson, views: Sequence[PublicView]) -> None:
        """Goes to the first of an example's views, and performs the rest."""
        with self._lock:
            if self._real and self._real.phase not in ("setup", "over"):
                raise Refusal("A game is under way: teach before it begins.")
            if self.held_for(self.show) and not self.show.lesson:
                raise Refusal("The screen has yet to give the result: wait for it, or skip it.")
            self.pause(False)
            self._change(lesson=lesson, interval=None)
            for place, view in enumerate(views):
                self._perform(view, fresh=place > 0)

    def end_lesson(self) -> None:
        with self._lock:
            if self.show.lesson:
                self._perform(self._real, fresh=False)
                self._change(lesson=None, presses=0)

    def _perform(self, view: PublicView | None, fresh: bool) -> None:
        now, old = self.clock(), self.show
        act = script_of(view).act(view) if view else TITLE
        same_game = bool(view and old.view and view.game == old.view.game)
        same_act = same_game and (act.scene, act.key) == (old.act.scene, old.act.key)
        # A countdown runs on through whatever interrupts it.
        if same_act and old.act.deadline is None and act.deadline is not None:
            # One that a change of rules brings in begins now, not when the act did.
            waited = max(old.elapsed(now) - act.length, 0)
            act = act.counting_from(act.deadline - act.length + waited)
        elif same_game:
            act = act.counting_from(old.act.seconds_left(0 if same_act else old.elapsed(now)))
        interval = old.interval if not fresh and is_between_games(view) else None
        show = replace(old, view=view, act=act, interval=interval)
        if not same_act:
            before = old.view if same_game else view
            # A scene that follows itself, as when an event is swapped, carries on.
            cut, presses = (act.prologue, old.presses) if act.scene == old.act.scene else (0, 0)
            show = replace(show, before=before, started=now - cut, heard_from=cut, presses=presses)
            # A narrator who plays on has finished with the holding card.
            waits = old.blackout or (not fresh and old.paused_at is not None)
            show = replace(show, take=old.take + 1, paused_at=now if waits else None)
        if not fresh:
            # Nothing from before a jump is kept: a replay would bring back erased names.
            show = replace(show.settled(now), before=view, cues=())
        elif view and same_game:
            cues = script_of(view).cues(old.view, view) + _news(old.view, view)
            show = _cued(show, cues, now)
        self._set(show)

    def cue(self, name: str) -> None:
        with self._lock:
            self._set(_cued(self.show, [Cue(name)], self.clock()))

    def press(self, shared: bool) -> None:
        with self._lock:
            show = replace(self.show, presses=self.show.presses + shared)
            self._set(_cued(show, [Cue("press")], self.clock()))

    def skip(self) -> None:
        with self._lock:
            self._set(self.show.settled(self.clock()))

    def replay(self) -> None:
        with self._lock:
            now, show = self.clock(), self.show
            act = show.act.counting_from(show.seconds_left(now))
            show = replace(show, act=act, take=show.take + 1, started=now, heard_from=0)
            self._set(replace(show, paused_at=None, blackout=False, interval=None))

    def count_from(self, seconds: int | None) -> None:
        """Takes up a countdown where it was when the last run stopped."""
        with self._lock:
            self._change(act=self.show.act.counting_from(seconds))

    def pause(self, paused: bool) -> None:
        with self._lock:
            now, show = self.clock(), self.show
            if paused and show.paused_at is None:
                self._change(paused_at=now)
            elif not paused and show.paused_at is not None:
                self._change(paused_at=None, blackout=False, started=now - show.elapsed(now))

    def black_out(self) -> None:
        with self._lock:
            paused_at = self.show.paused_at
            self._change(blackout=True, paused_at=self.clock() if paused_at is None else paused_at)

    def prefer(self, preferences: Preferences) -> None:
        # The disk has a lock of its own, so that no command or frame waits for it.
        with self._saving:
            self._change(preferences=preferences)
            self._preferences.save(preferences)

    def set_festival(self, festival: Festival) -> None:
        self._change(festival=festival)

    def set_interval(self, interval: Interval | None) -> None:
        with self._lock:
            if interval:
                self.end_lesson()
                if not is_between_games(self.show.view) or self.held_for(self.show):
                    raise Refusal("A game is under way: show this once it is over.")
                self.pause(False)
                self.skip()
            self._change(interval=interval)

    def offer_pairing(self, url: str | None, wifi: str | None = None) -> None:
        self._change(pairing_url=url, wifi=wifi)

    def set_on_screen(self, on_screen: bool) -> None:
        """With no screen to wait for, nothing is held back."""
        if on_screen != self.on_screen:
            self.on_screen = on_screen
            self._change()

    def keep_time(self) -> None:
        """Stands in for a screen's frame, while there is no screen."""
        if not self.on_screen:
            self.reached.tell(Frame(self.show, self.clock()))

    def held_for(self, show: Show) -> float:
        """Seconds of show until its result is out. While it is paused they do not run down."""
        if not self.on_screen:
            return 0
        return max(show.act.suspense - show.elapsed(self.clock()), 0)

    def shown_view(self, show: Show) -> PublicView | None:
        """The view that gives nothing away before the screen does."""
        return show.before if self.held_for(show) else show.view

    def _change(self, **changes: Any) -> None:
        with self._lock:
            self._set(replace(self.show, **changes))

    def _set(self, show: Show) -> None:
        self.show = show
        self.changed.tell(show)


def _news(before: PublicView | None, after: PublicView) -> list[Cue]:
    was, now = announcement_in(before), announcement_in(after)
    return [Cue("announcement")] if now and now != was else []


def _cued(show: Show, cues: list[Cue], now: float) -> Show:
    recent = [cue for cue in show.cues if now - cue.at < CUE_LIFE]
    return replace(show, cues=(*recent, *(replace(cue, at=now) for cue in cues))[-MOST_CUES:])
