"""The real player and speaker process, on SDL's `disk` device, which plays into a file.

A named pipe for that file makes a device that hangs while nobody reads it, and one that is
unplugged when its reader goes.
"""

import os
import subprocess
import sys
import threading
import time
import wave
from contextlib import closing

import numpy as np
import pytest

from narrator.config import SoundConfig
from narrator.show.stage import Stage
from narrator.status import StatusBoard
from sounds.player import Player
from sounds.sheet import Note, Sheet, sheet
from sounds.synth import RATE, wobble
from tests.support.sound_cards import plug_in


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr("narrator.reconnecting.RETRY", 0.02)


@pytest.fixture
def device(tmp_path_factory, monkeypatch):
    path = tmp_path_factory.mktemp("device") / "heard"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(path))
    return path


@pytest.fixture
def speakers(monkeypatch):
    """Every process that the player starts."""
    started, start = [], subprocess.Popen

    def noting(*arguments, **options):
        started.append(start(*arguments, **options))
        return started[-1]

    monkeypatch.setattr(subprocess, "Popen", noting)
    return started


class Panel(StatusBoard):
    def __init__(self):
        super().__init__()
        self._said = []
        self.changed.add(self._said.append)

    def next_saying(self, words):
        wait_for(lambda: any(words in part.detail for part in self._said))
        part = next(part for part in self._said if words in part.detail)
        del self._said[: self._said.index(part) + 1]
        return part


def playing(*arguments):
    player = Player(*arguments)
    player.start()
    return closing(player)


def heard(device):
    return np.fromfile(device, np.int16)[::2] / 32768


def test_a_late_device_is_found_and_plays_the_users_sound(device, tmp_path, speakers):
    device.parent.rmdir()
    folder = tmp_path / os.fsdecode(b"not text \xff")
    folder.mkdir()
    with wave.open(str(folder / "press.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((wobble(1, 3001) * 9000).astype("<i2").tobytes())
    bad = [folder / f"{name}.wav" for name in ("clash", "w", "x", "y", "z")]
    for path in bad:
        path.write_text("not a sound")
    stage, panel = Stage(), Panel()
    with playing(stage, panel, SoundConfig(), folder):
        assert panel.next_saying("Sound is off: there is no audio device").health == "off"

        device.parent.mkdir()
        part = panel.next_saying("with 1 of your own sounds. “clash.wav” cannot be played")
        assert (part.health, part.detail[-11:]) == ("fault", "And 2 more.")

        def tone_is_heard():
            stage.press(shared=True)
            return np.abs(np.fft.rfft(heard(device)[-RATE:], RATE)).argmax() == 3001

        wait_for(tone_is_heard)

        for path in bad:
            path.unlink()
        wait_for(lambda: panel.get("sound").detail.endswith("with 1 of your own sounds."))
    assert all(speaker.poll() is not None for speaker in speakers)


def test_a_device_that_hangs_holds_nothing_up(device, tmp_path, speakers, monkeypatch):
    monkeypatch.setattr("sounds.player.PATIENCE", 1)
    os.mkfifo(device)
    stage, panel = Stage(), Panel()
    with playing(stage, panel, SoundConfig(), tmp_path):
        for _ in range(2000):  # far more sheets than a pipe holds
            stage.press(shared=True)
        assert panel.next_saying("Sound is off: the audio device does not answer").cure
        wait_for(lambda: len(speakers) > 1)
    assert all(speaker.poll() is not None for speaker in speakers)


def test_sound_comes_back_after_an_unplugging_and_a_crash(device, tmp_path, speakers):
    os.mkfifo(device)
    unplug = threading.Event()

    def listen():
        while not unplug.is_set():
            with device.open("rb", buffering=0) as pipe:
                while pipe.read(65536) and not unplug.is_set():
                    pass
        device.unlink()

    threading.Thread(target=listen, daemon=True).start()
    panel = Panel()
    with playing(Stage(), panel, SoundConfig(), tmp_path):
        panel.next_saying("Playing through")
        unplug.set()
        panel.next_saying("Sound is off: the speaker has gone")
        panel.next_saying("Playing through")
        speakers[-1].kill()
        panel.next_saying("Sound is off: it failed")
        part = panel.next_saying("Playing through")
        assert (part.health, part.cure[:20]) == ("off", "Nothing can be heard")


def test_an_exception_in_the_speaker_is_logged_and_costs_only_the_sound(
    device, tmp_path, monkeypatch, caplog
):
    too_long_ago_to_count = Sheet((Note("press", -1e308),))
    panel = Panel()
    with playing(Stage(), panel, SoundConfig(), tmp_path):
        panel.next_saying("Playing through")
        monkeypatch.setattr("sounds.player.sheet", lambda show: too_long_ago_to_count)
        panel.next_saying("Sound is off: it failed, and is starting again.")
    assert "The sound failed and play goes on (OverflowError at synth.py" in caplog.text


def test_a_command_makes_no_sheet_and_one_that_fails_costs_only_the_sound(
    device, tmp_path, monkeypatch, caplog
):
    made = []

    def fussy(show):
        made.append((show.presses, threading.current_thread()))
        return sheet(None if show.presses == 1 else show)

    monkeypatch.setattr("sounds.player.sheet", fussy)
    stage = Stage()
    with playing(stage, StatusBoard(), SoundConfig(), tmp_path):
        for presses in range(3):
            wait_for(lambda presses=presses: made and made[-1][0] == presses)
            stage.press(shared=True)
    assert threading.current_thread() not in {thread for _, thread in made}
    assert "The sound failed and play goes on (AttributeError" in caplog.text


def test_a_speaker_that_cannot_be_started_is_reported_and_tried_again(
    device, tmp_path, monkeypatch
):
    panel, python = Panel(), sys.executable
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    with playing(Stage(), panel, SoundConfig(device="USB"), tmp_path) as player:
        assert panel.next_saying("The sound failed").health == "fault"
        monkeypatch.setattr(sys, "executable", python)
        part = panel.next_saying("none is called “USB”")
    assert (part.health, player.outputs) == ("fault", ["System audio output device"])


def test_no_speaker_is_started_behind_one_that_will_not_die(
    device, tmp_path, speakers, monkeypatch
):
    tried = threading.Event()
    monkeypatch.setattr("sounds.player.sheet", None)
    monkeypatch.setattr("narrator.child.Child.kill", lambda link: tried.set())
    monkeypatch.setattr(sys, "executable", str(stuck := tmp_path / "stuck"))
    stuck.write_text("#!/bin/sh\nexec sleep 100")
    stuck.chmod(0o755)
    with playing(Stage(), StatusBoard(), SoundConfig(), tmp_path):
        assert tried.wait(60)
        time.sleep(0.5)  # five retries
        assert len(speakers) == 1
        monkeypatch.setattr("narrator.child.Child.kill", lambda link: speakers[-1].kill())
        speakers[0].kill()
        wait_for(lambda: len(speakers) > 1)


@pytest.mark.parametrize("last_words", [b"", b'[{"no'])
def test_the_speaker_leaves_with_a_player_that_is_killed(tmp_path, last_words):
    """Its output is still read here, so it has only the end of its input to go by."""
    program = [sys.executable, "-m", "sounds.speaker", "", "", tmp_path, "/", "600"]
    left = subprocess.run(program, input=last_words, capture_output=True, timeout=60)
    assert (left.returncode, b"fault" in left.stdout) == (0, False)


def test_a_device_named_in_part_plays_a_tone_with_no_gap(device, tmp_path):
    with wave.open(str(tmp_path / "music.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((wobble(20, 3001) * 9000).astype("<i2").tobytes())
    panel = Panel()
    with playing(Stage(), panel, SoundConfig(device="SYSTEM audio"), tmp_path):
        assert "“System audio output device”" in panel.next_saying("Playing through").detail

        def a_clean_half_second():
            power = np.abs(np.fft.rfft(heard(device)[-RATE // 2 :], RATE)) ** 2
            return power[2950:3050].sum() > 0.99 * power.sum() > 0

        wait_for(a_clean_half_second)


def test_a_device_that_is_only_slow_to_open_is_given_longer_each_time(
    device, tmp_path, speakers, monkeypatch
):
    monkeypatch.setattr("sounds.player.PATIENCE", 0.4)
    os.mkfifo(device)
    with playing(Stage(), Panel(), SoundConfig(), tmp_path):
        wait_for(lambda: len(speakers) > 2)
    assert [float(speaker.args[-1]) for speaker in speakers[:3]] == [0.4, 0.8, 1.6]


def test_sounds_play_as_they_arrive_however_slow_the_rest_are(
    device, tmp_path, speakers, monkeypatch
):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    never_ready = tmp_path / "narrator/sounds/stand.npz"
    never_ready.parent.mkdir(parents=True)
    os.mkfifo(never_ready)
    stage, panel = Stage(), Panel()
    with playing(stage, panel, SoundConfig(), tmp_path):
        wait_for(lambda: stage.press(True) or (device.exists() and (heard(device) > 0.1).any()))
        assert (panel.get("sound").detail, len(speakers)) == ("Sound is starting.", 1)


ALSA = """pcm.sysdefault {
    @args [ CARD ]
    @args.CARD.type string
    type file
    slave.pcm { type null }
    file { @func concat strings [ "|head -c 9 > %s/" $CARD "; cat > /dev/null" ] }
}"""


def test_through_alsa_it_follows_what_is_plugged_in_and_what_is_chosen(tmp_path, monkeypatch):
    """The real SDL and ALSA, whose only device is `sysdefault`: a raw `hw:` would not open."""
    (tmp_path / "alsa.conf").write_text(ALSA % tmp_path)
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    monkeypatch.setattr("sounds.player.ROOT", tmp_path)
    plug_in(tmp_path, hdmi=1)
    panel = Panel()
    with playing(Stage(), panel, SoundConfig(), tmp_path) as player:
        assert panel.next_saying("Playing through “vc4-hdmi-1").health == "ok"
        wait_for((tmp_path / "vc4hdmi1").exists)
        plug_in(tmp_path, hdmi=1, usb=True)
        panel.next_saying("Playing through “Acme Speaker")
        player.apply(SoundConfig(device="hdmi"))
        panel.next_saying("Playing through “vc4-hdmi-1")
        plug_in(tmp_path, usb=True)
        assert panel.next_saying("the speaker has gone").health == "fault"
