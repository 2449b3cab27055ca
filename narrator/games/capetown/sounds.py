"""Capetown's sounds. Heroes get trumpets in C major, and villains trombones in C minor."""

from random import Random

from narrator.games.capetown import music
from sounds import band, props
from sounds.recipe import BED, LOUD, QUIET, Recipe
from sounds.synth import Wave, after, hall, line, mix, noise, place, play, rhythm, struck


def cast() -> Wave:
    stab = play(band.trumpet, "G3+C4+G4", 0.16)
    return hall(mix(stab, 0.5 * band.snares()[0], 0.4 * band.timpani(131, 0)), ring=0.8)


def event_good() -> Wave:
    """A parade comes round the corner."""
    beat = 0.125
    tune = play(band.trumpet, "G4 A4 B4 E4+C5:2 G4+E5 E4+C5:2 G4+E5 C5+E5+G5:6", beat, 0.8)
    bass = play(band.tuba, "-:3 C3:3 G2:3 C3:5", beat, 0.7)
    bells = play(band.glockenspiel, "-:9 C6 E6 G6 C7", beat)
    drums = rhythm(band.snares(), "xxx X.x X.x X", beat)
    crash = after(9 * beat, band.cymbal())
    return hall(mix(tune, 0.7 * bass, 0.3 * bells, 0.35 * drums, 0.25 * crash))


def event_evil() -> Wave:
    """Dun, dun, duuun."""
    beat = 0.19
    brass = play(band.trombone, "Eb3+Eb4:2 C3+C4:2 F#2+F#3+C4+Eb4:8", beat, 0.85)
    drums = play(band.timpani, "Eb3:2 C3:2 F#2", beat)
    shiver = play(band.strings, "-:4 A4+C5+F#5:7", beat)
    return hall(mix(brass, 0.6 * drums, 0.3 * shiver, after(4 * beat, 0.5 * props.thunder(2))))


def mix_the_pile() -> Wave:
    return mix(props.riffle(0.42), after(0.5, props.riffle(0.36)))


def card_turn() -> Wave:
    note = play(band.trumpet, "G3+C4", 0.26)
    return hall(mix(props.flick(), 0.7 * note, 0.5 * band.xylophone(523.25, 0)), ring=0.8)


def prop() -> Wave:
    return mix(props.whoosh(0.22, 600, 3000), after(0.04, 0.8 * props.boing(0.35, 330)))


def volley() -> Wave:
    """Missiles whistle over, and feet come running."""
    shells = place((0.45 + n / 9, props.slide_whistle(0.45, 1900 - 260 * n, 700)) for n in range(3))
    return mix(0.5 * shells, after(0.75, props.whoosh(0.45, 300, 2400)))


def tug() -> Wave:
    """Heave, ho."""
    return hall(play(band.tuba, "C3 G2 C#3 G#2", 0.45, 0.8), ring=0.6)


def walkover() -> Wave:
    """A sign drops, and somebody says “huh?”."""
    huh = after(0.55, play(band.plunger, "G3 C4:2", 0.2))
    return mix(after(0.25, band.woodblock(420)), huh, after(1.8, props.whoosh(0.4, 500, 2600)))


def patrols() -> Wave:
    """On tiptoe."""
    return hall(play(band.plucked, "C3 Eb3 F3 F#3 G3 Bb3 B3", 0.2, 0.5), ring=0.5)


def nobody() -> Wave:
    """Wind, and one cricket."""
    chirp = place((n / 28, props.tweet(4200)[:1200]) for n in range(4))
    return mix(0.5 * props.whoosh(2.5, 250, 700), place((0.3 + 0.6 * n, chirp) for n in range(4)))


def saved() -> Wave:
    return hall(mix(play(band.glockenspiel, "C6 E6 G6 C7", 0.06), 0.5 * band.cymbal(1.2)))


def ruined() -> Wave:
    return mix(band.boom(0.9), 0.6 * props.thunder(1.2), 0.3 * props.clang(190, 0.7))


def mask_off() -> Wave:
    """Its elastic gives."""
    return mix(props.flick(), props.boing(0.5, 220))


def bow() -> Wave:
    """Applause."""
    claps = [noise(0.03, 700, 2200 + 400 * n, n) * struck(0.03, 0.012) for n in range(6)]
    times = Random(0)
    return hall(place((times.triangular(0, 3.4, 0.5), claps[n % 6]) for n in range(420)))


def clash() -> Wave:
    stab = play(band.trombone, "C3+G3+Db4+F#4", 0.3)
    blows = place([(0, props.punch()), (0.15, 0.6 * props.punch()), (0.28, props.punch())])
    return hall(mix(blows, 0.6 * stab, 0.5 * band.cymbal()))


def point_good() -> Wave:
    beat = 0.095
    tune = play(band.trumpet, "G4 C5 E5 C5+E5+G5:3 E5 E5+G5+C6:9", beat)
    under = play(band.trombone, "-:3 C3+G3:4 C3+G3+E4:9", beat)
    bells = play(band.glockenspiel, "-:7 C6 E6 G6 C7", beat)
    drums = play(band.timpani, "-:3 G2:4 C3", beat)
    return hall(mix(tune, 0.6 * under, 0.25 * bells, 0.4 * drums))


def point_evil() -> Wave:
    """A villain's laugh, for trombones."""
    beat = 0.095
    laugh = play(band.trombone, "G3+G4:2 F#3+F#4:1.5 F3+F4:1.5 Eb3+Eb4:2 C3+G3+Eb4:9", beat, 0.8)
    pipes = play(band.organ, "-:7 C2+C3+Eb4+G4+B4:9", beat)
    drums = play(band.timpani, "G2:7 C2+C3", beat)
    return hall(mix(laugh, 0.45 * pipes, 0.5 * drums))


def suspense() -> Wave:
    """Strings creep upwards over a quickening heartbeat, whichever verdict is coming."""
    creep = play(band.strings, "G4+Ab4 Ab4+A4 A4+Bb4 Bb4+B4 B4+C5:4", 0.75, held=1)
    swell = line(6, (0, 0.35), (3, 1), (5.5, 1), (6, 0))[: len(creep)]
    beats = (0, 0.75, 1.42, 2.02, 2.55, 3.03, 3.48, 3.92, 4.36, 4.8, 5.24)
    heart = mix(band.boom(0.25), after(0.17, 0.7 * band.boom(0.22)))
    pulse = place((at, heart) for at in beats)
    return hall(mix(creep[: len(swell)] * swell, 0.3 * play(band.strings, "C3", 6), 0.5 * pulse))


def verdict_right() -> Wave:
    """The mask is torn off: ta-daa!"""
    tune = play(band.trumpet, "- B4+D5+G5 C5+E5+G5+C6:7", 0.14)
    under = play(band.trombone, "- G3 C3+G3:7", 0.14)
    return hall(mix(props.rip(0.2), tune, 0.6 * under, after(0.28, 0.35 * band.cymbal())))


def verdict_wrong() -> Wave:
    return hall(play(band.plunger, "Eb4 D4 Db4 C4:3.6", 0.33, held=0.95), 0.15, 0.8)


def victory() -> Wave:
    """Either team's, so it climbs out of the minor key into the major."""
    beat = 0.13
    tune = (
        "G4 G4 G4 G4+C5:3 E4+G4:2 G4+C5 Ab4+C5+Eb5:3 Eb5 D5 C5 Bb4+D5+F5:3 F5 Eb5 F5 C5+E5+G5+C6:13"
    )
    under = play(band.trombone, "-:3 C3+G3:6 Ab2+Eb3+C4:6 Bb2+F3+D4:6 C3+G3+E4:13", beat)
    kettles = play(band.timpani, "-:3 C3:3 G2:3 Ab2:6 Bb2:3 G2 G2 G2 C3:11 C2+C3", beat)
    drums = rhythm(band.snares(), "xxx X.. x.x X.. xxx X.. xxX X", beat)
    finish = mix(0.45 * band.cymbal(), 0.25 * play(band.glockenspiel, "C6 E6 G6 C7 G6 C7", beat))
    brass = mix(play(band.trumpet, tune, beat), 0.65 * under)
    return hall(mix(brass, 0.45 * kettles, 0.3 * drums, after(21 * beat, finish)), 0.35)


RECIPES = {
    "cast": Recipe(cast, climbs=True),
    "event_good": Recipe(event_good, LOUD),
    "event_evil": Recipe(event_evil, LOUD),
    "mix": Recipe(mix_the_pile, -20),
    "card_turn": Recipe(card_turn, -15, climbs=True),
    "prop": Recipe(prop, climbs=True),
    "volley": Recipe(volley),
    "tug": Recipe(tug),
    "walkover": Recipe(walkover),
    "patrols": Recipe(patrols),
    "nobody": Recipe(nobody, QUIET),
    "saved": Recipe(saved),
    "ruined": Recipe(ruined, LOUD),
    "mask_off": Recipe(mask_off),
    "bow": Recipe(bow),
    "clash": Recipe(clash, LOUD),
    "point_good": Recipe(point_good, LOUD),
    "point_evil": Recipe(point_evil, LOUD),
    "suspense": Recipe(suspense),
    "verdict_right": Recipe(verdict_right, LOUD),
    "verdict_wrong": Recipe(verdict_wrong, LOUD),
    "victory": Recipe(victory, -13),
    "music": Recipe(music.rooftops, BED, loops=True),
}
