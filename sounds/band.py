"""The band: pitched instruments, each taking a frequency and a length, and the drums."""

from functools import cache
from math import sqrt

import numpy as np

from sounds.synth import (
    Wave,
    buzz,
    line,
    mix,
    modes,
    noise,
    place,
    resonant,
    samples,
    sine,
    struck,
    times,
    wobble,
)


def _blown(frequency: float, seconds: float, blare: float, players: tuple[float, ...]) -> Wave:
    """Brass gets brighter as it gets louder, and each note is scooped up to from below."""
    whole = seconds + 0.07
    bite, dip = min(0.03, seconds / 3), min(0.12, seconds * 0.7)
    swell = 1.0 if seconds > 0.5 else 0.75
    breath = line(whole, (0, 0), (bite, 1), (dip, 0.78), (seconds, swell), (whole, 0))
    scoop = line(whole, (0, 0.965), (0.04, 1))
    vibrato = line(whole, (0.2, 0), (0.6, 0.005))
    brightness = blare * breath**0.35
    tones = (
        buzz(frequency * tuning * (scoop + vibrato * wobble(whole, 5.2 + n / 2, n * 2)), brightness)
        for n, tuning in enumerate(players)
    )
    return mix(*tones) * breath / sqrt(len(players))


def trumpet(frequency: float, seconds: float) -> Wave:
    tone = _blown(frequency, seconds, 0.82, (1, 1.004, 0.997))
    return resonant(tone, (1250, 600, 1), (2500, 700, 0.5), floor=0.3)


def trombone(frequency: float, seconds: float) -> Wave:
    tone = _blown(frequency, seconds, 0.92, (1.002, 0.997))
    return resonant(tone, (560, 350, 1), (1500, 600, 0.5), floor=0.3)


def tuba(frequency: float, seconds: float) -> Wave:
    return resonant(_blown(frequency, seconds, 0.86, (1,)), (280, 220, 1.5), floor=0.3)


def muted_trumpet(frequency: float, seconds: float) -> Wave:
    return resonant(_blown(frequency, seconds, 0.8, (1,)), (1700, 350, 1.6), floor=0.2)


def plunger(frequency: float, seconds: float) -> Wave:
    """A trombone that says “wah”, and sobs if the note is long."""
    edges = line(seconds, (0, 0), (0.04, 1), (seconds - 0.08, 0.8), (seconds, 0))
    sob = line(seconds, (0.3, 0), (0.45, 1)) * wobble(seconds, 6.5)
    opening = line(seconds, (0, 0.35), (0.16, 0.88), (seconds, 0.6)) + 0.07 * sob
    droop = line(seconds, (0, 0.98), (0.08, 1), (0.6, 1), (1.4, 0.95)) + 0.018 * sob
    return resonant(buzz(frequency * droop, opening) * edges, (800, 400, 1.4), floor=0.3)


def strings(frequency: float, seconds: float) -> Wave:
    """Bowed tremolo."""
    edges = line(seconds, (0, 0), (0.08, 1), (seconds - 0.05, 1), (seconds, 0))
    bows = (
        buzz(frequency * (tuning + 0.002 * wobble(seconds, 5 + n, n)), 0.84)
        * (0.65 + 0.35 * wobble(seconds, 11 + n, n))
        for n, tuning in enumerate((0.996, 1, 1.005))
    )
    return mix(*bows) * edges / 2


def choir(frequency: float, seconds: float) -> Wave:
    """Voices on “ah”."""
    whole = seconds + 0.4
    edges = line(whole, (0, 0), (0.12, 1), (seconds, 1), (whole, 0))
    voices = (
        buzz(frequency * (tuning + 0.008 * wobble(whole, 4.8 + 0.4 * n, 2 * n)), 0.85)
        for n, tuning in enumerate((0.994, 1, 1.006))
    )
    vowel = (780, 130, 1.5), (1150, 130, 1), (2900, 250, 0.7)
    return resonant(mix(*voices) * edges, *vowel, floor=0.08)


def organ(frequency: float, seconds: float) -> Wave:
    whole = seconds + 0.15
    edges = line(whole, (0, 0), (0.03, 1), (seconds, 1), (whole, 0))
    stops = ((1, 0.5), (2.002, 0.35), (2.997, 0.2), (4.004, 0.2), (6, 0.1), (7.99, 0.1))
    return mix(*(level * wobble(whole, frequency * ratio) for ratio, level in stops)) * edges


def plucked(frequency: float, seconds: float) -> Wave:
    """A double bass low down, and a banjo high up."""
    whole = seconds + 0.08
    twang = line(whole, (0, 0.85), (0.09, 0.62), (0.6, 0.35))
    return buzz(frequency * line(whole, (0, 1.01), (0.03, 1)), twang) * struck(whole, 1.4, 0.004)


def whistle(frequency: float, seconds: float) -> Wave:
    edges = line(seconds, (0, 0), (0.04, 1), (seconds - 0.05, 0.7), (seconds, 0))
    vibrato = line(seconds, (0.1, 0), (0.4, 0.012)) * wobble(seconds, 5.8)
    return sine(frequency * (line(seconds, (0, 0.94), (0.06, 1)) + vibrato)) * edges


def xylophone(frequency: float, _seconds: float) -> Wave:
    return modes(0.45, frequency, (1, 0.8, 0.45), (3, 0.3, 0.15), (6.1, 0.15, 0.05))


def glockenspiel(frequency: float, _seconds: float) -> Wave:
    return modes(1, frequency, (1, 0.7, 1.1), (2.76, 0.22, 0.4), (5.4, 0.1, 0.15))


def church_bell(frequency: float, _seconds: float) -> Wave:
    """The minor third among its partials is what makes a bell mournful."""
    low = (0.5, 0.25, 3.5), (1, 0.35, 2.8), (1.004, 0.15, 2.8), (1.19, 0.3, 2.2), (1.5, 0.1, 1.5)
    high = (2, 0.45, 1.8), (2.52, 0.12, 0.8), (3, 0.22, 0.9), (4.1, 0.14, 0.5), (5.4, 0.1, 0.3)
    return modes(2.8, frequency, *low, *high)


def timpani(frequency: float, _seconds: float) -> Wave:
    skin = (1, 0.7, 1.5), (1.5, 0.45, 1.1), (1.98, 0.3, 0.8), (2.44, 0.2, 0.5), (2.9, 0.1, 0.4)
    return mix(modes(1.4, frequency, *skin), 0.5 * noise(0.1, 80, 900) * struck(0.1, 0.09))


def woodblock(frequency: float, _seconds: float = 0) -> Wave:
    return modes(0.12, frequency, (1, 0.8, 0.1), (1.58, 0.3, 0.05), (2.7, 0.2, 0.03))


def boom(seconds: float = 0.35) -> Wave:
    """A bass drum, or with more time an explosion's thump."""
    drop = 48 + 130 * np.exp(-times(seconds) * 10 / seconds)
    beater = noise(0.04, 300, 2500) * struck(0.04, 0.03)
    return mix(np.tanh(2 * sine(drop) * struck(seconds, seconds)), 0.3 * beater)


@cache
def snares() -> tuple[Wave, ...]:
    """Strokes that differ a little, as real ones do: the head's note, then the wires' rattle."""
    strokes = []
    for n in range(7):
        head = (1, 0.5, 0.16), (1.59, 0.3, 0.1), (2.14, 0.2, 0.08), (2.65, 0.12, 0.06)
        wires = noise(0.25, 1500, 8500, n) * struck(0.25, 0.19, 0.003)
        stick = noise(0.03, 500, 4000, n + 9) * struck(0.03, 0.025, 0.001)
        strokes.append(mix(modes(0.25, 205 + 3 * (n % 3), *head), 0.8 * wires, 0.5 * stick))
    return tuple(strokes)


def snare_roll(seconds: float, *swell: tuple[float, float]) -> Wave:
    """A press roll: the hands take turns, and each stick bounces three times, ever softer."""
    chance = np.random.default_rng(3)
    forces = line(seconds, *swell)
    strokes = []
    for n, at in enumerate(np.arange(0, seconds, 0.082).tolist()):
        force = float(forces[samples(at)]) * (0.88 if n % 2 else 1)
        for delay, bounce in ((0, 1), (0.029, 0.7), (0.055, 0.5)):
            stroke = snares()[chance.integers(len(snares()))] * chance.uniform(0.85, 1.1)
            strokes.append((at + delay + chance.uniform(0, 0.005), stroke * force * bounce))
    return place(strokes)


@cache
def cymbal(seconds: float = 2.2) -> Wave:
    chance = np.random.default_rng(5)
    partials = (
        (ratio, 0.03, seconds * chance.uniform(0.4, 1)) for ratio in chance.uniform(1, 16, 24)
    )
    wash = noise(seconds, 3500, 11000) * struck(seconds, seconds * 1.2, 0.012)
    splash = noise(0.4, 600, 6000, 4) * struck(0.4, 0.35)
    return mix(modes(seconds, 430, *partials), 0.7 * wash, 0.6 * splash)


def hi_hats() -> list[Wave]:
    return [noise(0.09, 6000, 12000, n) * struck(0.09, 0.1) for n in range(3)]
