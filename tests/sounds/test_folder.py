import os
import struct
import wave
from pathlib import Path

import numpy as np
import pygame
import pytest

from sounds.folder import LARGEST_FILE, fingerprint, read_folder
from sounds.synth import RATE


@pytest.fixture(autouse=True)
def decoder():
    pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    yield
    pygame.mixer.quit()


def save_tone(path, seconds=0.5, rate=RATE, channels=1, width=2, level=0.5):
    tone = level * np.sin(2 * np.pi * 440 * np.arange(int(seconds * rate)) / rate)
    wide = (np.repeat(tone, channels) * (2**31 - 1)).astype("<i4").view(np.uint8).reshape(-1, 4)
    data = wide[:, 4 - width :] ^ (128 if width == 1 else 0)
    with wave.open(str(path), "wb") as file:
        file.setparams((channels, width, rate, 0, "NONE", ""))
        file.writeframes(data.tobytes())


@pytest.mark.parametrize(
    ("rate", "channels", "width"), [(44100, 1, 2), (48000, 2, 3), (8000, 1, 1), (96000, 2, 4)]
)
def test_a_file_keeps_its_pitch_and_length_however_it_was_saved(tmp_path, rate, channels, width):
    save_tone(tmp_path / "press.wav", 0.5, rate, channels, width)
    sounds, problems = read_folder(tmp_path)
    assert problems == []
    assert len(sounds["press"]) == pytest.approx(RATE / 2, rel=0.01)
    assert np.abs(np.fft.rfft(sounds["press"], RATE)).argmax() == pytest.approx(440, abs=2)


@pytest.mark.parametrize(
    "name",
    ["drum_roll.wav", "Drum Roll.WAV", "drum-roll .wav", "drum_roll.wav.wav", "drum_roll.mp3"],
)
def test_a_file_is_found_however_its_name_was_typed(tmp_path, name):
    save_tone(tmp_path / name)
    sounds, problems = read_folder(tmp_path)
    assert (list(sounds), problems) == (["drum_roll"], [])


def test_what_a_computer_leaves_in_a_folder_is_passed_over(tmp_path):
    for name in (".DS_Store", "._press.wav", "Thumbs.db", "licence.txt"):
        (tmp_path / name).write_bytes(b"\0\1")
    assert read_folder(tmp_path) == ({}, [])


@pytest.mark.parametrize("kind", ["wav", "ogg", "opus", "mp3", "flac"])
def test_each_format_plays_and_a_long_one_is_refused_before_it_is_decoded(
    tmp_path, monkeypatch, kind
):
    seven_seconds = Path(pygame.__file__).parent / "examples" / "data" / f"house_lo.{kind}"
    (tmp_path / "press.ogg").write_bytes(seven_seconds.read_bytes())
    assert len(read_folder(tmp_path)[0]["press"]) == pytest.approx(7.1 * RATE, rel=0.03)
    monkeypatch.setattr("sounds.folder.LONGEST_CUE", 5)
    monkeypatch.delattr(pygame.mixer, "Sound")
    assert read_folder(tmp_path) == ({}, ["“press.ogg” is longer than the limit of 5 seconds."])


def test_a_wav_that_overstates_its_length_still_plays(tmp_path):
    save_tone(path := tmp_path / "press.wav")
    saved = path.read_bytes()
    claim = struct.pack("<I", 2**26)
    path.write_bytes(saved[:4] + claim + saved[8:40] + claim + saved[44:])
    assert len(read_folder(tmp_path)[0]["press"]) == RATE / 2


def huge(path):
    with path.open("wb") as file:
        file.truncate(LARGEST_FILE + 1)


@pytest.mark.parametrize(
    ("name", "make", "problem"),
    [
        ("pres.wav", save_tone, "is not named after a cue (did you mean “press”?)"),
        ("press.wav", lambda path: path.write_bytes(b""), "cannot be played"),
        ("press.wav", lambda path: path.write_bytes(b"RIFF" + struct.pack("<I", 9)), "cannot be"),
        ("press.m4a", lambda path: path.write_bytes(b"\0\0\0 ftypM4A " * 9), "save it as WAV"),
        ("press.wav", lambda path: save_tone(path, level=0), "is silent"),
        ("press.wav", lambda path: save_tone(path, 21, 8000), "limit of 20 seconds"),
        ("press.wav", huge, "limit of 60 MB"),
        ("press.wav", os.mkfifo, "is not a file"),
        ("press.wav", lambda path: path.symlink_to("gone"), "is not a file"),
        ("CLASH.wav.wav", save_tone, "is a second file for “clash”"),
    ],
)
def test_a_bad_file_is_named_and_costs_only_itself(tmp_path, name, make, problem):
    save_tone(tmp_path / "CLASH.wav")
    make(tmp_path / name)
    sounds, (sentence,) = read_folder(tmp_path)
    assert list(sounds) == ["clash"]
    assert sentence.startswith(f"“{name}”")
    assert problem in sentence


def test_a_missing_folder_is_named(tmp_path):
    _, (sentence,) = read_folder(tmp_path / os.fsdecode(b"\xffnoises"))
    assert sentence.encode().endswith(b"noises cannot be read: No such file or directory.")


def test_only_a_change_of_sound_calls_for_a_reload(tmp_path):
    folder, elsewhere = tmp_path / "sounds", tmp_path / "fanfare.wav"
    steps = (
        folder.mkdir,
        lambda: (folder / "press.wav").symlink_to(elsewhere),
        lambda: save_tone(elsewhere),
        lambda: save_tone(elsewhere, 1),
        lambda: (folder / "press.wav").rename(folder / "clash.wav"),
    )
    for step in steps:
        before = fingerprint(folder)
        step()
        assert fingerprint(folder) != before
    before = fingerprint(folder)
    (folder / "notes.txt").write_text("A log would change all day.")
    assert fingerprint(folder) == before


@pytest.mark.parametrize("right", [1, -1, -0.9, 0], ids=["in phase", "out", "nearly", "left only"])
def test_stereo_is_heard_however_its_sides_are_wired(tmp_path, right):
    left = 9000 * np.sin(2 * np.pi * 440 * np.arange(RATE) / RATE)
    with wave.open(str(tmp_path / "press.wav"), "wb") as file:
        file.setparams((2, 2, RATE, 0, "NONE", ""))
        file.writeframes(np.column_stack([left, right * left]).astype("<i2").tobytes())
    sounds, problems = read_folder(tmp_path)
    assert problems == []
    assert sounds["press"].max() * 32768 == pytest.approx(4500 * (1 + abs(right)), rel=0.01)


@pytest.mark.parametrize(
    ("start", "inside"),
    [
        (bytes.fromhex("1a45dfa39f4286810142f7810142f2810442f38108428284") + b"webm", "WEBM"),
        (b"\0\0\0\x18ftypM4A \0\0\0\0M4A isom", "M4A"),
        (b"\xff\xf1\x50\x80", "AAC"),
    ],
)
def test_another_format_under_an_mp3s_name_is_called_what_it_is(tmp_path, start, inside):
    (tmp_path / "press.mp3").write_bytes(start + bytes(500))
    _, (sentence,) = read_folder(tmp_path)
    assert sentence.startswith(f"“press.mp3” is not really MP3 but {inside}: convert it")
