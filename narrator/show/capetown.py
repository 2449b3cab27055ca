"""Capetown's script."""

from narrator.games.capetown.public import CapetownView
from narrator.show.acts import Act, Beat, Cue, Script


def act(view: CapetownView) -> Act:
    if view.phase == "setup":
        return Act("seats")
    if view.phase == "over":
        return Act("finale", length=3, suspense=2, beats=(Beat(2, "victory"),))
    if view.phase == "round" and view.event:
        beats: tuple[Beat, ...] = (Beat(0, f"event_{view.event.nature}"),)
        return Act("event", (view.round, view.event.title), 2, beats=beats, reading=(1, 9))
    if view.accusations:
        verdict = "verdict_right" if view.accusations[-1].right else "verdict_wrong"
        beats = (Beat(0, "suspense"), Beat(3, verdict))
        return Act("accusation", (view.round, len(view.accusations)), 5, 3, beats)
    beats = (Beat(0, "drum_roll"), Beat(4, f"point_{view.round_winner}"))
    return Act("reveal", (view.round,), 6, 4, beats, reading=(5, 13))


def cues(before: CapetownView, after: CapetownView) -> list[Cue]:
    """Counts are compared first, so that a new name for someone is no entrance."""
    found = []
    for name, was, now in (
        ("stand", before.standing, after.standing),
        ("seat_ready", before.ready, after.ready),
    ):
        if len(now) > len(was):
            found += [Cue(name, who=player) for player in now if player not in was]
    return found


SCRIPT = Script(act, cues)
