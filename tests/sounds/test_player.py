"""The real player and speaker process, on SDL's `disk` device, which plays into a file.

A named pipe for that file makes a device that hangs while nobody reads it, and one that is
unplugged when its reader goes.
"""

import os
import signal
import subprocess
import sys
import threading
import time
import wave
from contextlib import closing

import msgspec
import numpy as np
import pytest

from narrator.config import SoundConfig
from narrator.show.stage import Stage
from narrator.status import StatusBoard
from sounds.check import check_sound
from sounds.link import Link
from sounds.messages import Setup, Update
from sounds.player import Player
from sounds.sheet import Note, Sheet, sheet
from sounds.synth import RATE, wobble


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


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


def heard(device):
    return np.fromfile(device, np.float32)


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
    with closing(Player(stage, panel, SoundConfig(), folder, patience=60, retry=0.1)) as player:
        player.start()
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
        wait_for(lambda: panel.get("sound").health == "ok")
    assert all(speaker.poll() is not None for speaker in speakers)


def test_a_device_that_hangs_holds_nothing_up(device, tmp_path, speakers):
    os.mkfifo(device)
    stage, panel = Stage(), Panel()
    with closing(Player(stage, panel, SoundConfig(), tmp_path, patience=2, retry=0)) as player:
        player.start()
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
    with closing(Player(Stage(), panel, SoundConfig(), tmp_path, patience=60, retry=0.1)) as player:
        player.start()
        panel.next_saying("Playing through")
        unplug.set()
        panel.next_saying("Sound is off: the speaker has gone")
        panel.next_saying("Playing through")
        speakers[-1].kill()
        panel.next_saying("Sound is off: it failed")
        assert panel.next_saying("Playing through").health == "ok"


def test_an_exception_in_the_speaker_is_logged_and_costs_only_the_sound(device, tmp_path, caplog):
    with closing(Link(SoundConfig(), tmp_path, patience=60)) as link:
        link.send(lambda: Update(Sheet((Note("press", -1e308),))))  # too long ago to count
        while not link.ended:
            part = link.news(wait=0.2)
    assert part.detail == "Sound is off: it failed, and is starting again."
    assert "The sound failed and play goes on (OverflowError at synth.py" in caplog.text


def test_a_command_makes_no_sheet_and_one_that_fails_costs_only_itself(
    device, tmp_path, monkeypatch, caplog
):
    os.mkfifo(device)
    made = []

    def fussy(show):
        made.append((show.presses, threading.current_thread()))
        return sheet(None if show.presses == 1 else show)

    monkeypatch.setattr("sounds.player.sheet", fussy)
    stage = Stage()
    with closing(Player(stage, StatusBoard(), SoundConfig(), tmp_path, patience=60)) as player:
        player.start()
        for presses in range(3):
            wait_for(lambda presses=presses: made and made[-1][0] == presses)
            stage.press(shared=True)
    assert threading.current_thread() not in {thread for _, thread in made}
    assert "The sound failed and play goes on (AttributeError" in caplog.text


def test_a_speaker_that_cannot_be_started_is_reported_and_tried_again(tmp_path, monkeypatch):
    panel = Panel()
    with closing(Player(Stage(), panel, SoundConfig(device="USB"), tmp_path, retry=0.1)) as player:
        with monkeypatch.context() as patch:
            patch.setattr(sys, "executable", str(tmp_path / "gone"))
            player.start()
            assert panel.next_saying("Sound is off: it failed").health == "fault"
        panel.next_saying("none is called “USB”")


def test_no_speaker_is_started_behind_one_that_will_not_die(
    device, tmp_path, speakers, monkeypatch
):
    os.mkfifo(device)
    tries, play = [], Player._play
    monkeypatch.setattr(Player, "_play", lambda player: tries.append(play(player)))
    monkeypatch.setattr("sounds.player.Link.close", lambda link: None)
    with closing(
        Player(Stage(), StatusBoard(), SoundConfig(), tmp_path, patience=0, retry=0.01)
    ) as one:
        one.start()
        wait_for(lambda: speakers)
        speakers[0].send_signal(signal.SIGSTOP)
        try:
            wait_for(lambda: len(tries) > 2)
            assert len(speakers) == 1
            speakers[0].kill()
            wait_for(lambda: len(speakers) > 1)
        finally:
            one.close()
            for speaker in speakers:
                speaker.kill()
                speaker.wait()


@pytest.mark.parametrize("last_words", [b"", b'{"sheet": {"no'])
def test_the_speaker_leaves_with_a_player_that_is_killed(tmp_path, last_words):
    """Its output is still read here, so it has only the end of its input to go by."""
    program = [sys.executable, "-m", "sounds.speaker"]
    said = msgspec.json.encode(Setup(None, bytes(tmp_path), False)) + b"\n" + last_words
    assert subprocess.run(program, input=said, capture_output=True, timeout=60).returncode == 0


def test_the_check_plays_a_test_sound_on_a_device_named_in_part(device, tmp_path):
    part = check_sound(SoundConfig(device="SYSTEM audio"), tmp_path, patience=60)
    assert (part.health, part.detail) == ("ok", "Playing through “System audio output device”.")
    assert np.abs(heard(device)).max() > 0.1


def test_the_check_lists_the_devices_when_the_chosen_one_is_missing(device, tmp_path):
    part = check_sound(SoundConfig(device="USB"), tmp_path, patience=60)
    assert (part.health, "none is called “USB”" in part.detail) == ("fault", True)
    assert "set `device` under [sound] to “" in part.cure


def test_the_check_gives_up_on_a_device_that_hangs(device, tmp_path):
    os.mkfifo(device)
    assert "does not answer" in check_sound(SoundConfig(), tmp_path, patience=1).detail
