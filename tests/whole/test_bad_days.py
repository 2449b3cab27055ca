"""The whole program, in a crowd and on a disk that is slow, full or damaged."""

import os
import resource
import subprocess
import termios
import threading
from contextlib import ExitStack

import pygame

from narrator.bench.room import Room
from narrator.cli.venue import Venue
from narrator.config import ScreenConfig
from narrator.screen.window import Window
from narrator.store.folder import STORE
from tests.support.hardware import until
from tests.support.play import random_game
from tests.support.process import LOOPBACK, NARRATOR, running
from tests.support.rig import PLAYERS
from tests.support.web import PATIENCE, PIN, Client


def storage(phone):
    return next(part for part in phone.get("/api/panel").json["parts"] if part["name"] == "storage")


def test_in_a_crowd_of_150_everyone_who_listens_hears_every_command(tmp_path):
    with (
        running("run", "--data", tmp_path) as program,
        Room(program.port, program.narrator().token) as room,
    ):
        room.listen(90)
        for _ in range(30):
            room.stall()
            room.vanish()
        # The room compares what each listener hears with the narrator's answer.
        assert len(list(room.play(30, gap=0))) == 30
        assert program.stop() == 0
    assert "failed" not in program.said


def test_the_game_goes_on_while_the_terminal_is_stopped(tmp_path):
    far_end, terminal = os.openpty()
    command = *NARRATOR, "run", "--headless", "--data", tmp_path, *LOOPBACK, "--pin", PIN
    with (
        subprocess.Popen(command, stdout=terminal, stderr=terminal) as program,
        os.fdopen(far_end) as screen,
        ExitStack() as ending,
    ):
        ending.callback(os.close, terminal)
        ending.callback(program.kill)
        port = next(int(line.split(":")[-1]) for line in screen if line.startswith("Panel:"))
        phone = Client(port, Client(port).post("/api/login", {"pin": PIN}).json["token"])
        termios.tcflow(terminal, termios.TCOOFF)  # as Ctrl-S does
        # A disk that fills up is reported from inside a command.
        resource.prlimit(program.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
        new_game = {"do": "new_game", "game": "capetown", "players": PLAYERS}
        assert phone.post("/api/commands", new_game).status == 409
        assert storage(phone)["health"] == "fault"
        termios.tcflow(terminal, termios.TCOON)
        assert any(storage(phone)["detail"] in line for line in screen)


def test_the_screen_its_keys_and_the_public_never_wait_for_the_disk(tmp_path):
    syncing, synced = threading.Event(), threading.Event()

    def slow_disk(_):
        syncing.set()
        synced.wait()

    with Venue(tmp_path, None, "127.0.0.1", 0, PIN) as venue, ExitStack() as stuck:
        venue.table.submit({"do": "new_game", "game": "capetown", "players": PLAYERS})
        window = Window(venue.stage, venue.board, ScreenConfig(), venue.intake)
        stuck.callback(window.close)
        stuck.callback(synced.set)
        window.step()
        venue._folder.journal.written.add(slow_disk)
        rename = {"do": "rename", "player": "Ada", "to": "Adah"}
        threading.Thread(target=venue.table.submit, args=[rename]).start()
        assert syncing.wait(PATIENCE)

        for name in ("SPACE", "F1", "RIGHT", "1", "RETURN"):
            key = getattr(pygame, f"KSCAN_{name}")
            pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=key, key=0, mod=0))
            assert window.step()
        assert until(lambda: window.step() and venue.stage.show.presses) == 1
        anyone = Client(int(venue.address.rpartition(":")[2]))
        assert anyone.get("/api/public").json["players"][0]["name"] == "Ada"
        assert anyone.get("/watch").status == 200


def test_a_disk_that_fills_is_told_to_the_phone_and_play_goes_on_with_room(tmp_path):
    first, second, *_ = random_game("capetown", seed=1)
    with running("run", "--headless", "--data", tmp_path) as program:
        phone, pid = program.narrator(), program.process.pid
        before = phone.post("/api/commands", first).json["public"]
        roomy = resource.prlimit(pid, resource.RLIMIT_FSIZE)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (1, roomy[1]))
        refused = phone.post("/api/commands", second)
        assert (refused.status, "disk would not take it" in refused.json["error"]) == (409, True)
        assert (phone.get("/api/public").json, storage(phone)["health"]) == (before, "fault")
        resource.prlimit(pid, resource.RLIMIT_FSIZE, roomy)
        assert phone.post("/api/commands", second).status == 200
        assert storage(phone)["health"] == "ok"


def test_after_damage_it_starts_and_the_phone_says_what_was_lost(tmp_path):
    game = random_game("capetown", seed=1, mishaps=0)
    with running("run", "--headless", "--data", tmp_path) as program:
        phone = program.narrator()
        views = [phone.post("/api/commands", command).json["public"] for command in game + game[:3]]
        assert program.stop() == 0
    (tmp_path / STORE).write_bytes(b"")
    with running("run", "--headless", "--data", tmp_path) as program:
        phone = program.narrator(phone.token)
        assert phone.get("/api/public").json == views[-1]
        assert "No command was lost" in storage(phone)["detail"]
