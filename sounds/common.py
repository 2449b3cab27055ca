"""The sounds that every game shares.

One player's turn can raise `press`, `stand` and `card_taken` together. So they are parts of one
flourish: brass, an unpitched whoosh and a chime above both, all in the same key.
"""

from sounds import band, props
from sounds.recipe import PLAIN, QUIET, Recipe
from sounds.synth import Wave, after, hall, mix, modes, play, rhythm


def press() -> Wave:
    top = play(band.trumpet, "G4 C5 G4+C5+G5:4", 0.085)
    return hall(mix(top, 0.6 * play(band.trombone, "-:2 C3+G3:4", 0.085)), ring=0.8)


def stand() -> Wave:
    return mix(props.whoosh(0.28, 500, 3200), after(0.24, 0.4 * band.boom(0.25)))


def seat_ready() -> Wave:
    return hall(play(band.xylophone, "C5 G5", 0.08), ring=0.8)


def card_taken() -> Wave:
    return mix(0.5 * props.flick(), play(band.glockenspiel, "G5 C6", 0.08))


def card_not_taken() -> Wave:
    """A polite “uh-oh”, the same whatever the reason."""
    return play(band.trombone, "Eb3 A2:2", 0.15, held=0.65)


def drum_roll() -> Wave:
    roll = band.snare_roll(8, (0, 0.6), (0.25, 0.4), (2.2, 0.8), (7.6, 1), (8, 0.3))
    return hall(mix(band.snares()[0], 0.5 * band.boom(), roll), 0.3, 0.8)


def unmask() -> Wave:
    sting = mix(play(band.trumpet, "E4+G4+C5", 0.3), 0.4 * band.glockenspiel(1046.5, 0))
    return hall(mix(props.rip(0.13), after(0.1, sting)), ring=0.8)


def tick() -> Wave:
    return hall(band.woodblock(1046.5), ring=0.8)


def time_up() -> Wave:
    """A kitchen timer."""
    ring = modes(0.5, 2093, (1, 0.5, 0.5), (1.34, 0.3, 0.4), (2.6, 0.2, 0.2))
    return rhythm([ring], "Xx" * 9, 0.041)


def announcement() -> Wave:
    """Three chimes, as in a station."""
    return hall(play(band.glockenspiel, "C5 E5 G5:2", 0.16), ring=0.8)


RECIPES = {
    "announcement": Recipe(announcement),
    "press": Recipe(press),
    "stand": Recipe(stand, QUIET),
    "seat_ready": Recipe(seat_ready, QUIET),
    "card_taken": Recipe(card_taken, QUIET),
    "card_not_taken": Recipe(card_not_taken, PLAIN),
    "drum_roll": Recipe(drum_roll, -19),
    "unmask": Recipe(unmask, climbs=True),
    "tick": Recipe(tick, -24),
    "time_up": Recipe(time_up),
}
