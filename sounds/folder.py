"""The user's folder of sounds. A file takes the place of the cue that it is named after."""

import os
import re
from contextlib import suppress
from pathlib import Path

import filetype
import numpy as np
import pygame
from numpy.typing import NDArray
from tinytag import TinyTag, TinyTagException

from narrator.engine.errors import Malformed, did_you_mean, quote
from narrator.engine.words import Phrase
from narrator.files.text import MEGABYTE
from sounds.recipes import RECIPES
from sounds.synth import RATE, Wave

PLAYABLE = (".wav", ".ogg", ".opus", ".mp3", ".flac", ".aif", ".aiff")
UNPLAYABLE = (".m4a", ".aac", ".wma", ".mp4", ".caf", ".webm", ".amr", ".mid")
LARGEST_FILE = 60 * MEGABYTE
LONGEST_CUE = 20
LONGEST_MUSIC = 300
_LEEWAY = 1.2
"""The length that a header gives may be only an estimate."""


def read_folder(folder: Path) -> tuple[dict[str, Wave], list[str]]:
    """The sounds by name, and a sentence for each file that is of no use.

    pygame's mixer does the decoding, and must be open, at RATE, in stereo and 16 bits.
    """
    try:
        paths = _sound_files(folder)
    except OSError as error:
        place = os.fsencode(folder).decode(errors="replace")
        return {}, [
            Phrase(
                "The sounds folder {folder} cannot be read: {reason}.",
                folder=place,
                reason=error.strerror,
            )
        ]
    sounds: dict[str, Wave] = {}
    problems: list[str] = []
    for path in paths:
        try:
            name = _cue_name(path)
            if name in sounds:
                raise Malformed(
                    "{file} is a second file for {cue}.", file=quote(path.name), cue=quote(name)
                )
            sounds[name] = _decode(path, LONGEST_MUSIC if RECIPES[name].loops else LONGEST_CUE)
        except Malformed as problem:
            problems.append(problem.phrase)
    return sounds, problems


def fingerprint(folder: Path) -> list[object] | None:
    """It changes when a sound does, or the file that it links to, and for nothing else."""
    try:
        paths = _sound_files(folder)
    except OSError:
        return None
    marks: list[object] = [*paths]
    for path in paths:
        with suppress(OSError):
            stat = path.stat()
            marks.append((stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns))
    return marks


def _sound_files(folder: Path) -> list[Path]:
    shown = (path for path in folder.iterdir() if not path.name.startswith("."))
    return sorted(path for path in shown if path.suffix.lower() in PLAYABLE + UNPLAYABLE)


def _cue_name(path: Path) -> str:
    """`Drum Roll.WAV` will do, and so will the `drum_roll.wav.wav` of a hidden extension."""
    name = re.sub(r"[\s_-]+", "_", path.name.partition(".")[0].strip().lower())
    if name not in RECIPES:
        raise Malformed(
            "{file} is not named after a cue{hint}.",
            file=quote(path.name),
            hint=did_you_mean(name, RECIPES),
        )
    return name


def _decode(path: Path, longest: int) -> Wave:
    name = quote(path.name)
    too_long = Malformed(
        "{file} is longer than the limit of {limit} seconds.", file=name, limit=longest
    )
    try:
        if not path.is_file():
            raise Malformed("{file} is not a file.", file=name)
        if path.stat().st_size > LARGEST_FILE:
            raise Malformed(
                "{file} is larger than the limit of {limit} MB.",
                file=name,
                limit=LARGEST_FILE // MEGABYTE,
            )
        # An hour fits in such a file, and would take all of a Pi's memory to decode.
        if _stated_length(path) > longest * _LEEWAY:
            raise too_long
        with path.open("rb") as file:
            sound = pygame.mixer.Sound(file=file)
    except OSError as error:
        raise Malformed(
            "{file} cannot be read: {reason}.", file=name, reason=error.strerror
        ) from None
    except pygame.error:
        raise Malformed(_why_unplayable(path)) from None
    if sound.get_length() > longest:
        raise too_long
    wave = _in_mono(*pygame.sndarray.samples(sound).T)
    if len(wave) < RATE / 100 or np.ptp(wave) < 0.002:
        raise Malformed("{file} is silent.", file=name)
    wave -= wave.mean()
    return wave


def _in_mono(left: NDArray[np.int16], right: NDArray[np.int16]) -> Wave:
    """A miswired lead turns one side upside down, and the two would then cancel."""
    together, lefts, rights = (
        np.einsum("i,i", one, other, dtype=np.float64)
        for one, other in ((left, right), (left, left), (right, right))
    )
    join = np.subtract if together < -0.5 * np.sqrt(lefts * rights) else np.add
    wave: Wave = join(left, right, dtype=np.float32)
    wave /= 65536
    return wave


def _why_unplayable(path: Path) -> Phrase:
    """A download or a renamed file is often not what its name says."""
    named, inside = path.suffix.lower(), f".{filetype.guess_extension(str(path)) or ''}"
    if named in UNPLAYABLE or inside in (".", *PLAYABLE):
        return Phrase(
            "{file} cannot be played: save it as WAV, OGG, MP3 or FLAC.", file=quote(path.name)
        )
    return Phrase(
        "{file} is not really {named} but {inside}: convert it to WAV, OGG, MP3 or FLAC, "
        "since a new name is not enough.",
        file=quote(path.name),
        named=named[1:].upper(),
        inside=inside[1:].upper(),
    )


def _stated_length(path: Path) -> float:
    """Seconds, going by the file's header and not its name. With no header, 0."""
    with suppress(TinyTagException), path.open("rb") as file:
        header = TinyTag.get(file_obj=file, tags=False)
        seconds = header.duration or 0
        file.seek(0)
        if file.read(4) == b"RIFF" and header.bitrate:
            # A WAV that was written to a pipe claims to be endless.
            return min(seconds, header.filesize * 8 / 1000 / header.bitrate)
        return seconds
    return 0
