"""The screen's countdown, for the pages that show it too."""

import math

from narrator.show.stage import Show


def seconds_left(show: Show, now: float) -> int | None:
    """None if the act has no countdown. It stands still until the act has settled."""
    deadline = next((beat.at for beat in show.act.beats if beat.name == "time_up"), None)
    if deadline is None:
        return None
    # Rounded first, since a settled act is a hair either side of its length.
    return max(math.ceil(round(deadline - max(show.elapsed(now), show.act.length), 3)), 0)
