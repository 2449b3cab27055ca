"""Panlids' script.

An act shows the latest play, and then holds on whatever the table is waiting for. The room has
already seen each play made, so only the finale holds anything back from the panel.
"""

from narrator.games.panlids.rules.public import PanlidsView, Play
from narrator.show.acts import Act, Beat, Cue, Script, countdown

STAKE_AT = 0.8
"""When a striker's tokens have landed in the pot."""
HIT_AT = 0.55
"""When a blow lands, on a defence or on a head."""
GHOST_AT = 1.6
BLOCK_WINNINGS_AT = 1.4
DEATH_WINNINGS_AT = 2.7
CRACKS = (0.6, 1.2, 1.7)
"""When the holder's tombstone cracks."""
RISE_AT = 2.2
LAST_CHORD = RISE_AT + 1.95
HOLDER_AT = 2.6
"""When the finale names the holder."""
VERDICT_AT = 4.0
ARRIVAL = 0.8
"""How long the hold takes to come on."""

_PLAY_LENGTHS = {"attack": 1.0, "counter": 1.0, "defend": 3.2, "die": 4.5, "rise": 7.5}
_SCENES = {"defend": "block", "die": "death", "rise": "rise"}
_HOLD_BEATS = {"attack": "your_turn", "choose": "whos_next", "last_call": "last_call"}


def act(view: PanlidsView) -> Act:
    if view.phase == "over":
        return _finale(view)
    if view.last is None:
        return Act("panlids_seats", length=ARRIVAL)
    hold = hold_at(view)
    beats = _play_beats(view.last)
    if view.phase in _HOLD_BEATS:
        beats.append(Beat(hold, _HOLD_BEATS[view.phase]))
    if view.phase == "choose":
        beats += countdown(hold + ARRIVAL, view.rules.parley_seconds)
    reading = (0.0, hold) if view.last.kind == "rise" else None
    if view.phase == "last_call":
        reading = (hold, hold + 10)
    scene = f"panlids_{_SCENES.get(view.last.kind, 'table')}"
    return Act(scene, (view.round,), hold + ARRIVAL, beats=tuple(beats), reading=reading)


def hold_at(view: PanlidsView) -> float:
    """When the latest play has been shown, and the hold comes on."""
    return _PLAY_LENGTHS.get(view.last.kind, 0) if view.last else 0


def _play_beats(play: Play) -> list[Beat]:
    card = play.card or ""
    match play.kind:
        case "attack":
            return [Beat(0, card), Beat(STAKE_AT - 0.3, "stake")]
        case "counter":
            return [Beat(0, "counter"), Beat(0.25, card), Beat(STAKE_AT - 0.3, "stake")]
        case "defend":
            return [Beat(HIT_AT, card), Beat(BLOCK_WINNINGS_AT, "winnings")]
        case "die":
            fall = [Beat(HIT_AT, "bonk"), Beat(GHOST_AT, "ghost")]
            return [*fall, Beat(DEATH_WINNINGS_AT, "winnings")]
        case "rise":
            cracks = (Beat(at, "crack", n) for n, at in enumerate(CRACKS))
            glory = Beat(RISE_AT, "resurrection"), Beat(LAST_CHORD, "fireworks")
            return [Beat(0, "rumble"), *cracks, *glory]
    return []


def _finale(view: PanlidsView) -> Act:
    """After an early end nobody may know the holder, until the narrator names them."""
    if view.winner is None:
        return Act("panlids_finale", (None,), ARRIVAL, beats=(Beat(0, "whos_next"),))
    verdict = "holder_wins" if view.winner == "holder" else "others_win"
    beats = (Beat(0, "drum_roll"), Beat(HOLDER_AT, "unmask"), Beat(VERDICT_AT, verdict))
    reading = (VERDICT_AT, VERDICT_AT + 8)
    return Act("panlids_finale", (view.winner,), VERDICT_AT + 2, VERDICT_AT, beats, reading)


def cues(before: PanlidsView, after: PanlidsView) -> list[Cue]:
    """Counts are compared first, so that a new name for someone is no entrance."""
    if len(after.ready) <= len(before.ready):
        return []
    return [Cue("seat_ready", who=player) for player in after.ready if player not in before.ready]


SCRIPT = Script(
    act, cues, build_ups=frozenset({"drum_roll", "rumble"}), accompanying=frozenset({"crack"})
)
