"""Capetown's music. It is in C minor, so that any cue sits on it, and leaves room for a voice."""

from sounds import band
from sounds.synth import Wave, hall, looped, mix, play, rhythm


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
    return looped(hall(whole), 192 * step)
