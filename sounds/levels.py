"""Loudness, and keeping every sample under the ceiling."""

import numpy as np

from sounds.synth import CEILING, RATE, Wave, gain, samples

_WINDOW = 0.2
_STRIDE = 128
_STRETCH = 2**18
"""Samples worked on at once, since each copy of five minutes of music takes 50 MB or more."""


def loudness(wave: Wave) -> float:
    """The level of the loudest fifth of a second, in decibels below full scale.

    The bass is left out: a street speaker hardly plays it, and the ear hardly counts it.
    """
    window = samples(_WINDOW)
    frames = (wave[start : start + window] for start in range(0, len(wave), window // 2))
    frequencies = np.fft.rfftfreq(window, 1 / RATE)
    weights = frequencies**4 / (frequencies**4 + 150.0**4)
    power = max(float(np.abs(np.fft.rfft(frame, window)) ** 2 @ weights) for frame in frames)
    return float(10 * np.log10(2 * power / window**2 + 1e-12))


def level(wave: Wave, decibels: float) -> None:
    """Brings the wave itself to a loudness, with its peaks eased under the ceiling."""
    # Easing the peaks costs some loudness, which the second pass makes up.
    for _ in range(2):
        wave *= gain(decibels - loudness(wave))
        _limit(wave)


def trimmed(wave: Wave) -> Wave:
    """Without the silence at either end, and starting and ending at zero."""
    size = np.abs(wave)
    heard = np.flatnonzero(size > size.max() * gain(-60))
    return faded(wave[heard[0] : heard[-1] + 1], 0.002, 0.02)


def faded(wave: Wave, start: float, end: float) -> Wave:
    """With a fade of so many seconds at each end."""
    wave = wave.copy()
    rise, fall = (min(samples(seconds), len(wave) // 2) for seconds in (start, end))
    wave[:rise] *= np.linspace(0, 1, rise)
    wave[len(wave) - fall :] *= np.linspace(1, 0, fall)
    return wave


def _limit(wave: Wave) -> None:
    strides = np.arange(0, len(wave), _STRIDE)
    peaks = np.maximum(np.maximum.reduceat(wave, strides), -np.minimum.reduceat(wave, strides))
    if peaks.max() <= CEILING:
        return
    allowed = np.pad(CEILING / np.maximum(peaks, CEILING), 7, mode="edge")
    # The least gain nearby, averaged over a narrower span, is smooth and never too high.
    windows = np.lib.stride_tricks.sliding_window_view
    smooth = windows(windows(allowed, 9).min(axis=1), 7).mean(axis=1)
    for start in range(0, len(wave), _STRETCH):
        stretch = wave[start : start + _STRETCH]
        stretch *= np.interp(start + np.arange(len(stretch)), strides + _STRIDE / 2, smooth)


class Limiter:
    """Keeps a stream under the ceiling without distorting it, by running one block behind."""

    _RECOVERY = 1.02

    def __init__(self, block: int) -> None:
        self._waiting: Wave = np.zeros(block, dtype=np.float32)
        self._gain = 1.0

    def push(self, block: Wave) -> Wave:
        ready, self._waiting = self._waiting, block
        peak = max(float(np.abs(ready).max()), float(np.abs(block).max()), CEILING)
        was, self._gain = self._gain, min(CEILING / peak, self._gain * self._RECOVERY)
        return ready * np.linspace(was, self._gain, len(ready), dtype=np.float32)
