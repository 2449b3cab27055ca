"""Buttons, each wired between a pin and ground, or to a USB arcade encoder."""

import math
import queue
from collections.abc import Callable, Iterable
from contextlib import ExitStack, nullcontext, suppress
from dataclasses import dataclass
from functools import partial

from gpiozero import DigitalInputDevice

from hardware.encoders import Encoders
from hardware.pins import Pins, claiming
from narrator.config import ENCODER_OF, BoxConfig, Switch
from narrator.engine.words import Phrase, joined
from narrator.reconnecting import MOMENT, Status, Trouble
from narrator.show.inputs import Inputs

REST = 0.25
"""Seconds for which a button must have been still for a press to count. So a bounce on the way
down or up, and a burst of mashing, are all one press."""
NARRATORS_REST = 0.75
"""Longer than a player's, because a double press would reveal and then skip the reveal."""
STUCK = 10.0
"""Seconds for which nobody holds a button down on purpose."""


@dataclass
class Button:
    pin: Switch
    label: str
    action: Callable[[], object]
    rest: float = REST
    optional: bool = False
    """It may not be there at all, so a pin that is busy or held low is no fault."""
    down: bool = False
    moved_at: float = -math.inf
    presses: int = 0


def wired(box: BoxConfig, inputs: Inputs) -> list[Button]:
    buttons = [
        Button(pin, Phrase("Seat {seat}", seat=seat + 1), partial(inputs.press, seat))
        for seat, pin in enumerate(box.buttons)
    ]
    if len(buttons) == 1:
        buttons = [Button(box.buttons[0], Phrase("Shared button"), partial(inputs.press, None))]
    if box.narrator_button is not None:
        buttons.append(
            Button(box.narrator_button, Phrase("Narrator"), inputs.advance, NARRATORS_REST)
        )
    return buttons


def place(switch: Switch) -> str:
    if isinstance(switch, int):
        return f"GPIO {switch}"
    _, encoder, _, button = switch.split()
    return Phrase("USB {encoder} button {button}", encoder=encoder, button=button)


def _places(switches: tuple[Switch, ...]) -> str:
    """GPIO is said once, of the first."""
    first, rest = map(place, switches[:1]), switches[1:]
    return joined(", ", *first, *(str(s) if isinstance(s, int) else place(s) for s in rest))


def describe(box: BoxConfig) -> str:
    places = _places(box.buttons)
    if box.narrator_button is None:
        if box.buttons[1:]:
            return Phrase("Seat buttons on {pins}.", pins=places)
        return Phrase("A shared button on {pin}.", pin=places)
    own = place(box.narrator_button)
    if box.buttons[1:]:
        return Phrase(
            "Seat buttons on {pins} and the narrator’s button on {own}.", pins=places, own=own
        )
    if box.buttons:
        return Phrase(
            "A shared button on {pin} and the narrator’s button on {own}.", pin=places, own=own
        )
    return Phrase("The narrator’s button on {pin}.", pin=own)


class Buttons:
    def __init__(
        self,
        buttons: Iterable[Button],
        detail: str,
        pins: Pins,
        bounce: float,
        clock: Callable[[], float],
    ) -> None:
        self.buttons = tuple(buttons)
        self._working = Status("ok", detail)
        self._clock = clock
        self._edges: queue.SimpleQueue[tuple[Button, bool, float]] = queue.SimpleQueue()
        self._on_usb = {b.pin: b for b in self.buttons if isinstance(b.pin, str)}
        with ExitStack() as opened:
            for button in self.buttons:
                if isinstance(button.pin, int):
                    with suppress(Trouble) if button.optional else nullcontext():
                        self._claim(button, button.pin, pins, bounce, opened)
                        self._working = pins.working(detail)
            self._encoders = Encoders(self._moved_on_usb) if self._on_usb else None
            if self._encoders:
                opened.callback(self._encoders.close)
            self.close = opened.pop_all().close

    def serve(self) -> Status:
        with suppress(queue.Empty):
            self._move(*self._edges.get(timeout=MOMENT))
        plugged_in = self._encoders.plugged_in() if self._encoders else []
        if plugged_in is None:
            return Status("off", Phrase("The buttons are starting."))
        if unplugged := self._unplugged(plugged_in):
            return Status(
                "fault",
                Phrase("USB encoder {number} is not plugged in.", number=unplugged[0]),
                Phrase("Plug it in, and it is picked up by itself. Cards still count."),
            )
        now = self._clock()
        stuck = [
            Phrase("{button} ({pin})", button=button.label, pin=place(button.pin))
            for button in self.buttons
            if button.down and not button.optional and now - button.moved_at > STUCK
        ]
        if stuck:
            return Status(
                "fault",
                Phrase("Held down or stuck: {buttons}.", buttons=stuck),
                Phrase(
                    "Free it, or move its wire from the switch’s NC tab to NO. Cards still count."
                ),
            )
        return self._working

    def _claim(self, button: Button, pin: int, pins: Pins, bounce: float, held: ExitStack) -> None:
        factory = pins.factory()
        with claiming(factory, pin):
            switch = DigitalInputDevice(pin, pull_up=True, bounce_time=bounce, pin_factory=factory)
        held.callback(switch.close)
        switch.when_activated = partial(self._enqueue, button, True)
        switch.when_deactivated = partial(self._enqueue, button, False)
        # A switch that is down from the start gives no edge.
        button.down, button.moved_at = bool(switch.is_active), -math.inf

    def _unplugged(self, plugged_in: list[int]) -> list[int]:
        needed = {ENCODER_OF[name] for name, button in self._on_usb.items() if not button.optional}
        return sorted(needed.difference(plugged_in))

    def _moved_on_usb(self, name: str, down: bool) -> None:
        if button := self._on_usb.get(name):
            self._enqueue(button, down)

    def _enqueue(self, button: Button, down: bool) -> None:
        """One lgpio thread delivers every edge, and dies if a handler raises: do nothing more."""
        self._edges.put((button, down, self._clock()))

    def _move(self, button: Button, down: bool, now: float) -> None:
        rested = now - button.moved_at >= button.rest
        button.down, button.moved_at = down, now
        if down and rested:
            button.presses += 1
            button.action()
