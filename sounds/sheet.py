"""What should sound, and when: a pure function of the show, which holds nothing secret."""

from msgspec import Struct
from msgspec.structs import replace

from narrator.show.acts import script_of
from narrator.show.stage import Show

ECHO = 0.1
"""A cue that follows its namesake sooner than this would only be heard as a stutter."""


class Note(Struct, frozen=True):
    """One playing of a sound. Times are on the stage's clock."""

    name: str
    at: float
    index: int = 0
    until: float | None = None


class Sheet(Struct, frozen=True):
    notes: tuple[Note, ...] = ()
    music: str | None = None
    dips: tuple[tuple[float, float], ...] = ()
    """From when to when the music drops."""
    volume: int = 100
    music_volume: int = 100
    effects_volume: int = 100


def sheet(show: Show) -> Sheet:
    """While the show is paused only the box is heard, since a player still needs its answer."""
    wanted = show.preferences
    silence = Sheet(volume=wanted.volume, music_volume=wanted.music, effects_volume=wanted.effects)
    if show.paused_at is not None:
        return replace(silence, notes=_cues(show))
    spans = (show.act.reading, (0, show.act.suspense) if show.act.suspense else None)
    return replace(
        silence,
        notes=_beats(show) + _cues(show),
        music=f"{show.view.game}_music" if show.view else "music",
        dips=tuple((show.started + span[0], show.started + span[1]) for span in spans if span),
    )


def _beats(show: Show) -> tuple[Note, ...]:
    if show.view is None:
        return ()
    beats, script = show.act.beats, script_of(show.view)
    notes = []
    for beat in beats:
        if beat.at >= show.heard_from:
            later = (b.at for b in beats if b.at > beat.at and b.name not in script.accompanying)
            end = min(later, default=None) if beat.name in script.build_ups else None
            until = None if end is None else show.started + end
            notes.append(Note(beat.name, show.started + beat.at, beat.index, until))
    return tuple(notes)


def _cues(show: Show) -> tuple[Note, ...]:
    notes: list[Note] = []
    for cue in show.cues:
        if not any(note.name == cue.name and cue.at - note.at < ECHO for note in notes):
            notes.append(Note(cue.name, cue.at))
    return tuple(notes)
