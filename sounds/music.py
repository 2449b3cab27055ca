"""The music beds. Both are in C minor, so that any cue sits on them, and leave room for a voice."""

from sounds import band, props
from sounds.synth import Wave, hall, mix, play, rhythm, samples


def rooftops() -> Wave:
    """Sixteen bars of tiptoeing caper jazz. A step is a third of a beat, which makes it swing."""
    step = 60 / 112 / 3
    home = "C2:3 Eb2:3 G2:3 A2:2 Bb2 C3:3 Bb2:3 G2:3 Eb2:2 D2 "
    away = "F2:3 Ab2:3 C3:3 D3:2 Eb3 F3:3 Eb3:3 C3:3 Ab2:2 G2 "
    turn = "Ab2:3 C3:3 Eb3:3 Ab2:3 G2:3 B2:3 D3:2 G2 D2:3 "
    bass = home * 2 + away + home + turn + home + away + turn

    minor, fourth = (f"-:3 {c}:2 -:3 {c}:4 -:3 {c}:9 " for c in ("Eb4+G4+A4", "Eb4+Ab4+C5"))
    cadence = "-:3 Eb4+Gb4+C5:9 -:3 D4+F4+B4:9 "
    chords = minor * 2 + fourth + minor + cadence + minor + fourth + cadence

    tune = (
        "-:24 "
        "-:5 G4 C5:2 D5 Eb5:2 - -:2 D5 C5:2 G4 F#4:2 G4:4 "
        "-:5 C5 F5:2 G5 Ab5:2 - -:2 G5 F5:2 C5 B4:2 C5:4 "
        "-:12 Eb5:2 C5 G4:2 Bb4 C5:3 -:3 "
        "Eb5:5 Gb5 F5:2 Eb5 C5:3 D5:5 B4 G4:3 -:3"
    )
    answer = (
        "-:120 -:5 G5 C6:2 D6 Eb6:3 -:2 D6 C6:2 G5 F#5:2 G5:4 "
        "-:5 C6 Ab5:2 G5 F5:3 -:12 Eb6:3 C6:3 Ab5:3 Gb5:3 G5"
    )
    whole = mix(
        0.6 * play(band.plucked, bass, step),
        0.2 * play(band.glockenspiel, chords, step),
        0.3 * play(band.muted_trumpet, tune, step, 0.75),
        0.2 * play(band.xylophone, answer, step),
        0.16 * rhythm(band.hi_hats(), "x..X.x" * 32, step),
        0.08 * rhythm(band.snares(), ("...x.....x.." * 3 + "...x....xX.x") * 4, step),
    )
    return _looped(hall(whole), 192 * step)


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
    return _looped(hall(whole), 8 * len(form) * step)


def _looped(wave: Wave, seconds: float) -> Wave:
    """What rings on past the end is laid over the start, so that the loop has no seam."""
    return mix(wave[: samples(seconds)], wave[samples(seconds) :])
