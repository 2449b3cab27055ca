"""The effects table: whooshes, clangs, coins and whistles."""

import numpy as np

from sounds.band import boom
from sounds.synth import Wave, buzz, line, mix, modes, noise, place, sine, struck, times, wobble


def whoosh(seconds: float, start: float, end: float) -> Wave:
    """Air whose pitch sweeps, made by passing from one band of noise to the next."""
    centres = np.geomspace(start, end, 5)
    along = times(seconds) / seconds
    bands = (
        noise(seconds, centre * 0.8, centre * 1.3, n) * np.exp(-((along * 6 - n - 1) ** 2))
        for n, centre in enumerate(centres.tolist())
    )
    return mix(*bands) * line(seconds, (0, 0), (seconds * 0.65, 1), (seconds, 0))


def flick(seed: int = 0) -> Wave:
    """A playing card's snap."""
    return noise(0.05, 1200, 6500, seed) * struck(0.05, 0.04, 0.001)


def riffle(seconds: float) -> Wave:
    """A pack of cards run under the thumb, faster and faster."""
    along = np.linspace(0, 1, round(seconds * 48)).tolist()
    return place((seconds * x**0.75, flick(n % 5) * (0.4 + 0.6 * x)) for n, x in enumerate(along))


def rip(seconds: float) -> Wave:
    """Cloth tearing: noise chopped up by the threads as they snap."""
    threads = np.abs(buzz(line(seconds, (0, 45), (seconds, 150)), 0.8))
    edges = line(seconds, (0, 0), (0.02, 0.6), (seconds * 0.85, 1), (seconds, 0))
    return noise(seconds, 900, 6000) * threads * edges * 2


def punch() -> Wave:
    smack = noise(0.18, 250, 3200) * struck(0.18, 0.16, 0.001)
    return np.tanh(mix(boom(0.3), 2 * smack))


def thunder(seconds: float) -> Wave:
    rolling = 0.7 + 0.2 * wobble(seconds, 2.3) + 0.1 * wobble(seconds, 6.1)
    crack = noise(0.6, 400, 5000, 1) * struck(0.6, 0.5)
    return mix(noise(seconds, 50, 420) * rolling * struck(seconds, seconds * 2, 0.02), 0.6 * crack)


def clang(frequency: float, seconds: float) -> Wave:
    """A metal lid. Its partials come in close pairs, which beat as the lid wobbles."""
    ratios = (1, 1.72, 2.33, 3.06, 3.91, 4.87, 6.2, 7.7, 9.4)
    partials = (
        (ratio * pair, 0.26 / (1 + n / 4), seconds * 1.3 / (1 + n / 4))
        for n, ratio in enumerate(ratios)
        for pair in (1, 1 + 0.016 / ratio)
    )
    strike = noise(0.05, 1500, 9000) * struck(0.05, 0.04, 0.001)
    return mix(modes(seconds, frequency, *partials), 0.8 * strike)


def coins(count: int, seconds: float) -> Wave:
    chance = np.random.default_rng(count)
    ring = (1, 0.5, 0.22), (1.47, 0.35, 0.16), (2.31, 0.25, 0.1)
    return place(
        (
            seconds * (n + chance.uniform(0, 0.7)) / count,
            modes(0.22, chance.uniform(2300, 3700), *ring) * chance.uniform(0.5, 1),
        )
        for n in range(count)
    )


def slide_whistle(seconds: float, start: float, end: float) -> Wave:
    slide = start * (end / start) ** (times(seconds) / seconds)
    edges = line(seconds, (0, 0), (0.03, 1), (seconds - 0.06, 0.9), (seconds, 0))
    tone = buzz(slide * (1 + 0.02 * wobble(seconds, 7)), 0.15)
    return mix(2 * tone, 0.06 * noise(seconds, 1000, 4000)) * edges


def boing(seconds: float, frequency: float) -> Wave:
    """A spring."""
    shake = wobble(seconds, 15) * struck(seconds, seconds * 2)
    rise = line(seconds, (0, 0.7), (0.12, 1), (seconds, 1.25))
    tone = buzz(frequency * (rise + 0.14 * shake), 0.66 + 0.2 * shake)
    return tone * struck(seconds, seconds * 1.8, 0.004)


def tweet(frequency: float) -> Wave:
    """One of the birds that circle a cartoon head."""
    chirp = line(0.09, (0, 0.8), (0.035, 1.25), (0.09, 0.9))
    return sine(frequency * chirp) * line(0.09, (0, 0), (0.02, 1), (0.09, 0))
