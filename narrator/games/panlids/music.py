"""Panlids' music. It is in C minor, so that any cue sits on it, and leaves room for a voice."""

from sounds import band, props
from sounds.synth import Wave, hall, looped, mix, play, rhythm


def standoff() -> Wave:
    """A western, ridden on coconuts, with a pan lid for a gong."""
    step = 60 / 100 / 4
    bars = {
        "c": ("C2:4 G2:4 ", "-:2 G3+C4+Eb4 G3+C4+Eb4 " * 2),
        "b": ("Bb1:4 F2:4 ", "-:2 F3+Bb3+D4 F3+Bb3+D4 " * 2),
        "a": ("Ab1:4 Eb2:4 ", "-:2 Ab3+C4+Eb4 Ab3+C4+Eb4 " * 2),
        "g": ("G1:4 D2:4 ", "-:2 G3+B3+D4 G3+B3+D4 " * 2),
    }
    form = "cccc" + "ccbbaagg" * 2 + "aagg"
    bass, strum = ("".join(bars[bar][part] for bar in form) for part in (0, 1))
    call = "-:32 C5:2 G5:10 F5:2 Eb5:2 F5:6 D5:2 Bb4:6 -:2 C5:2 Eb5:8 D5:2 C5:2 Eb5:2 D5:12"
    reply = "-:96 G4:2 C5:6 D5:2 Eb5:4 G5:2 F5:10 -:6 Eb5:6 C5:2 Ab4:4 C5:4 B4:4 D5:4 G4:6"
    hooves = [band.woodblock(frequency) for frequency in (620, 830, 740)]
    whole = mix(
        0.6 * play(band.plucked, bass, step),
        0.3 * play(band.plucked, strum, step, 0.6),
        0.14 * play(band.whistle, call, step, 0.95),
        0.25 * play(band.muted_trumpet, reply, step),
        0.12 * rhythm(hooves, "X.xx" * 2 * len(form), step),
        0.12 * rhythm([props.clang(523.25, 1.5)], ("X" + "." * 63) * 3, step),
    )
    return looped(hall(whole), 8 * len(form) * step)
