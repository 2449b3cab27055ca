"""The raw materials of a sound: pitches, oscillators, envelopes, filters and a room.

A wave is mono, with full scale at 1. Times are in seconds, and frequencies in hertz.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.floating]
Instrument = Callable[[float, float], Wave]
"""Plays one note, given its frequency and its length."""

RATE = 44100
CEILING = 0.89
"""No sample goes above this, which leaves a decibel for the device's own resampling."""

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def pitch(note: str) -> float:
    """The frequency of a note such as C4, F#3 or Eb5."""
    semitone = _SEMITONES[note[0]] + note.count("#") - note.count("b") + 12 * int(note[-1])
    return float(440 * 2 ** ((semitone - 57) / 12))


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def times(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float32) / RATE


def line(seconds: float, *points: tuple[float, float]) -> Wave:
    """Straight lines through (time, value) points."""
    moments, values = np.transpose(points)
    wave: Wave = np.interp(times(seconds), moments, values)
    return wave.astype(np.float32)


def struck(seconds: float, ring: float, attack: float = 0.002) -> Wave:
    """The envelope of something hit: it falls by 60 dB in `ring` seconds, and ends at zero."""
    edges = line(seconds, (0, 0), (attack, 1), (seconds * 0.8, 1), (seconds, 0))
    fall: Wave = np.exp(np.maximum(-6.9 / ring * times(seconds), -20))
    return edges * fall


def phase(frequency: Wave) -> Wave:
    """The angle of an oscillator whose frequency moves."""
    turns = np.cumsum(frequency, dtype=np.float64) / RATE
    return (2 * np.pi * (turns - np.floor(turns))).astype(np.float32)


def sine(frequency: Wave) -> Wave:
    return np.sin(phase(frequency))


def wobble(seconds: float, rate: float, offset: float = 0) -> Wave:
    """A slow sine, for vibrato and tremolo."""
    return np.sin(2 * np.pi * rate * times(seconds) + offset)


def buzz(frequency: Wave, brightness: Wave | float) -> Wave:
    """Every harmonic, each `brightness` times as strong as the one below it.

    This is the closed form of that series, so a rich tone costs little more than a sine.
    """
    # Held down so that the harmonics have died away before they could fold back as aliases.
    ratio = np.minimum(brightness, 0.002 ** (2 * float(frequency.max()) / RATE))
    angle = phase(frequency)
    tone: Wave = np.sin(angle) * (1 - ratio**2) / (1 - 2 * ratio * np.cos(angle) + ratio**2)
    return tone.astype(np.float32) / 2


def modes(seconds: float, frequency: float, *partials: tuple[float, float, float]) -> Wave:
    """Something that rings. Each partial is its ratio to `frequency`, its level and its ring."""
    return mix(
        *(
            level * wobble(seconds, frequency * ratio) * struck(seconds, ring)
            for ratio, level, ring in partials
            if frequency * ratio < RATE / 2
        )
    )


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    """Noise between two frequencies, peaking near 1. It is the same on every run."""
    white = np.random.default_rng(seed).standard_normal(samples(seconds), dtype=np.float32)
    band = filtered(white, lambda f: 1 / np.sqrt((1 + (low / f) ** 4) * (1 + (f / high) ** 6)))
    return band / (3 * float(band.std()))


def filtered(wave: Wave, response: Callable[[Wave], Wave]) -> Wave:
    """The wave with each frequency scaled by `response`."""
    size = _fast_size(len(wave) + 2048)
    frequencies = np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1).astype(np.float32)
    return np.fft.irfft(np.fft.rfft(wave, size) * response(frequencies), size)[: len(wave)]


def resonant(wave: Wave, *peaks: tuple[float, float, float], floor: float = 0.1) -> Wave:
    """The wave through a throat or a horn. Each peak is a frequency, a width and a level."""

    def response(f: Wave) -> Wave:
        return mix(*(level / (1 + ((f - at) / width) ** 2) for at, width, level in peaks)) + floor

    return filtered(wave, response)


def place(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """Waves added together, each from its own time."""
    starts = [(samples(at), wave) for at, wave in parts]
    whole = np.zeros(max(start + len(wave) for start, wave in starts), dtype=np.float32)
    for start, wave in starts:
        whole[start : start + len(wave)] += wave
    return whole


def mix(*waves: Wave) -> Wave:
    return place((0, wave) for wave in waves)


def after(seconds: float, wave: Wave) -> Wave:
    return place([(seconds, wave)])


def play(instrument: Instrument, tune: str, beat: float, held: float = 0.9) -> Wave:
    """A tune such as `G4 G4 -:2 C4+E4+G4:4`: notes, rests and chords, each a beat unless it says.

    A note sounds for the `held` part of its length.
    """
    note = cache(instrument)
    parts, at = [], 0.0
    for word in tune.split():
        chord, _, beats = word.partition(":")
        length = float(beats or 1) * beat
        names = [] if chord == "-" else chord.split("+")
        parts += [(at, note(pitch(name), length * held) / len(names) ** 0.5) for name in names]
        at += length
    return place(parts)


def rhythm(hits: Sequence[Wave], pattern: str, step: float) -> Wave:
    """A drum pattern such as `X..x`, with X an accent. The hits take turns, as hands do."""
    strokes = [(n * step, mark) for n, mark in enumerate(pattern.replace(" ", "")) if mark != "."]
    return place(
        (at, hits[n % len(hits)] * (1 if mark == "X" else 0.45))
        for n, (at, mark) in enumerate(strokes)
    )


def hall(wave: Wave, wet: float = 0.25, ring: float = 1.2) -> Wave:
    """The wave with a room around it."""
    echo = _echo(ring)
    # A few seconds at a time, since transforming a whole piece of music takes tens of megabytes.
    step = min(len(wave), samples(4))
    size = _fast_size(step + len(echo))
    room = wet * np.fft.rfft(echo, size)
    whole = np.pad(wave, (0, len(echo)))
    for start in range(0, len(wave), step):
        tail = np.fft.irfft(np.fft.rfft(wave[start : start + step], size) * room, size)
        whole[start : start + size] += tail[: len(whole) - start]
    return whole


def faster(wave: Wave, ratio: float) -> Wave:
    """Shorter and higher, like a record at the wrong speed."""
    positions = np.arange(0, len(wave) - 1, ratio)
    sped: Wave = np.interp(positions, np.arange(len(wave)), wave)
    return sped.astype(np.float32)


@cache
def _echo(ring: float) -> Wave:
    dark = noise(ring, 150, 2200, seed=1) * struck(ring, ring, 0.02)
    bright = noise(ring, 2200, 7000, seed=2) * struck(ring, ring / 2, 0.01)
    echo = after(0.018, dark + 0.7 * bright)
    return echo / (2 * float(np.linalg.norm(echo)))


def _fast_size(length: int) -> int:
    """The transform is quick only at sizes made of small factors."""
    return min(odd << max((length - 1) // odd, 1).bit_length() for odd in (1, 3, 5, 9, 15))


def looped(wave: Wave, seconds: float) -> Wave:
    """What rings on past the end is laid over the start, so that the loop has no seam."""
    return mix(wave[: samples(seconds)], wave[samples(seconds) :])
