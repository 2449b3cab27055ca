"""The timeline. Its beats borrow the sounds that every game shares."""

from narrator.show.acts import Act, Beat, Script
from thimble.views import ThimbleView

FOUND_AT = 2.0


def act(view: ThimbleView) -> Act:
    if view.phase != "over":
        return Act("hunt", (view.phase, view.tries_left), length=1)
    beats = (Beat(0, "drum_roll"), Beat(FOUND_AT, "unmask"))
    return Act("found", length=FOUND_AT + 1, suspense=FOUND_AT, beats=beats)


SCRIPT = Script(act, cues=lambda before, after: [])
