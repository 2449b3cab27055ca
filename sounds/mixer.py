"""Turns a sheet into samples, a block at a time. Every change of level is a ramp, never a step."""

from dataclasses import dataclass

import numpy as np

from sounds.levels import Limiter
from sounds.sample_bank import FULL_SCALE, SampleBank, Samples
from sounds.sheet import Note, Sheet
from sounds.synth import RATE, Wave, gain, samples

BLOCK = 1024
LATE = 0.2
"""A note later than this joins in partway, as after a pause. Any other is played whole."""
FADE = 0.1
MUSIC_FADE = 0.5
MOST_VOICES = 12
UNDER_A_CUE = gain(-7)
UNDER_A_LINE = gain(-16)


@dataclass
class _Voice:
    sound: Samples
    position: int = 0
    level: float = 1
    loops: bool = False

    def next_block(self, target: float, fade: float) -> Wave:
        """Its level moves towards `target`, at a rate that takes `fade` from full to nothing."""
        span = np.arange(self.position, self.position + BLOCK)
        # A sound that does not loop ends on a zero, which `clip` repeats.
        block = self.sound.take(span, mode="wrap" if self.loops else "clip")
        self.position += BLOCK
        if self.loops:
            self.position %= len(self.sound)
        was, self.level = self.level, _towards(self.level, target, fade)
        return block * np.linspace(was, self.level, BLOCK, dtype=np.float32) / FULL_SCALE


class _Fader:
    def __init__(self) -> None:
        self._level: float | None = None

    def apply(self, block: Wave, percent: int) -> Wave:
        # Squared, so that the slider's lower half is of some use.
        wanted = (percent / 100) ** 2
        was = wanted if self._level is None else self._level
        self._level = _towards(was, wanted, FADE)
        return block * np.linspace(was, self._level, BLOCK, dtype=np.float32)


class Mixer:
    def __init__(self, bank: SampleBank) -> None:
        self._bank = bank
        self._voices: dict[Note, _Voice] = {}
        self._begun: set[Note] = set()
        self._beds: dict[str, _Voice] = {}
        self._master, self._music_fader, self._effects_fader = _Fader(), _Fader(), _Fader()
        self._limiter = Limiter(BLOCK)

    def next_block(self, sheet: Sheet, now: float) -> Wave:
        effects = self._effects_fader.apply(self._notes(sheet, now), sheet.effects_volume)
        music = self._music_fader.apply(self._music(sheet, now), sheet.music_volume)
        return self._master.apply(self._limiter.push(effects + music), sheet.volume)

    def _notes(self, sheet: Sheet, now: float) -> Wave:
        due = [n for n in sheet.notes if n.at <= now and (n.until is None or now < n.until)]
        for note in due:
            if note not in self._begun:
                self._begin(note, now - note.at)
        self._begun = {*due, *(self._begun & set(sheet.notes))}
        wanted = [note for note in self._voices if note in due][-MOST_VOICES:]
        block = np.zeros(BLOCK, dtype=np.float32)
        for note, voice in list(self._voices.items()):
            block += voice.next_block(note in wanted, FADE)
            if voice.level == 0 or voice.position >= len(voice.sound):
                del self._voices[note]
        return block

    def _begin(self, note: Note, late: float) -> None:
        sound = self._bank.get(note.name, note.index)
        if sound is not None and samples(late) < len(sound):
            self._voices[note] = _Voice(sound) if late < LATE else _Voice(sound, samples(late), 0)

    def _music(self, sheet: Sheet, now: float) -> Wave:
        name = sheet.music
        if name and (sound := self._bank.music(name)) is not None:
            self._beds.setdefault(name, _Voice(sound, level=0, loops=True)).sound = sound
        level = UNDER_A_CUE if self._voices and sheet.effects_volume else 1
        if any(start <= now < end for start, end in sheet.dips):
            level = UNDER_A_LINE
        block = np.zeros(BLOCK, dtype=np.float32)
        for bed, voice in self._beds.items():
            if bed == name or voice.level:
                target = level if bed == name else 0
                block += voice.next_block(target, MUSIC_FADE * (3 if target > voice.level else 1))
        return block


def _towards(level: float, target: float, fade: float) -> float:
    step = BLOCK / RATE / fade
    return min(max(float(target), level - step), level + step)
