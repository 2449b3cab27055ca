"""Loudness, and keeping every sample under the ceiling."""

import numpy as np

from sounds.synth import CEILING, RATE, Wave, gain, samples

_WINDOW = 0.2
_STRIDE = 128


def loudness(wave: Wave) -> float:
    """The level of the loudest fifth of a second, in decibels below full scale.

    The bass is left out: a street speaker hardly plays it, and the ear hardly counts it.
    """
    window = samples(_WINDOW)
    padded = np.pad(wave, (0, -len(wave) % (window // 2) + window // 2))
    frames = np.lib.stride_tricks.sliding_window_view(padded, window)[:: window // 2]
    frequencies = np.fft.rfftfreq(window, 1 / RATE)
    weights = frequencies**4 / (frequencies**4 + 150.0**4)
    power = max(float(np.abs(np.fft.rfft(frame)) ** 2 @ weights) for frame in frames)
    return float(10 * np.log10(2 * power / window**2 + 1e-12))


def levelled(wave: Wave, decibels: float) -> Wave:
    """The wave at a loudness, with its peaks eased under the ceiling."""
    # Easing the peaks costs some loudness, which the second pass makes up.
    for _ in range(2):
        wave = _limited(wave * gain(decibels - loudness(wave)))
    return wave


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


def _limited(wave: Wave) -> Wave:
    if np.abs(wave).max() <= CEILING:
        return wave
    peaks = np.abs(np.pad(wave, (0, -len(wave) % _STRIDE))).reshape(-1, _STRIDE).max(axis=1)
    allowed = np.pad(CEILING / np.maximum(peaks, CEILING), 7, mode="edge")
    # The least gain nearby, averaged over a narrower span, is smooth and never too high.
    windows = np.lib.stride_tricks.sliding_window_view
    smooth = windows(windows(allowed, 9).min(axis=1), 7).mean(axis=1)
    centres = (np.arange(len(peaks)) + 0.5) * _STRIDE
    gains: Wave = np.interp(np.arange(len(wave)), centres, smooth)
    return wave * gains.astype(np.float32)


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
