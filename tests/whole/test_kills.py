"""Killed at any moment, narrator restarts with every acknowledged command, and none twice."""

import http.client
import itertools
import multiprocessing
import random
import signal
import threading
import time
from contextlib import closing, suppress

import pytest

from narrator.engine.installed import GAMES
from narrator.status import StatusBoard
from narrator.store.folder import DataFolder
from tests.support.play import new_table, random_game
from tests.support.process import running


@pytest.fixture(scope="module")
def afternoon():
    return [command for game in GAMES for command in random_game(game, seed=3)]


def numbered(afternoon, first):
    for number in itertools.count(first):
        yield number, {**afternoon[number % len(afternoon)], "id": str(number)}


def assert_whole(data, acknowledged):
    """The command in flight may have been saved as well, but no other."""
    board = StatusBoard()
    with closing(DataFolder(data, board)) as folder:
        journal = folder.journal
        assert board.get("storage").health == "ok"
        assert journal.length() in (acknowledged, acknowledged + 1)
        assert acknowledged == 0 or journal.has_id(str(acknowledged - 1))


def assert_each_once(data, acknowledged):
    with closing(DataFolder(data, StatusBoard())) as folder:
        games = range(1, folder.journal.newest_game() + 1)
        ids = [entry.id for game in games for entry in folder.journal.entries(game)]
    assert acknowledged > 0
    assert ids[:acknowledged] == [str(number) for number in range(acknowledged)]


def play_until_killed(data, afternoon, acknowledged, started):
    started.send(True)
    folder = DataFolder(data, StatusBoard())
    table = new_table(folder.journal)
    for number, command in numbered(afternoon, acknowledged.value):
        if table.submit(command).match.over:
            folder.back_up()
        acknowledged.value = number + 1


def test_the_table_survives_kills(afternoon, tmp_path, seeds):
    processes, rng = multiprocessing.get_context("forkserver"), random.Random(1)
    processes.set_forkserver_preload(["pytest", "tests.support.warmed", "tests.support.process"])
    acknowledged = processes.RawValue("q", 0)
    for _ in seeds(50, long=200):
        heard, started = processes.Pipe(duplex=False)
        arguments = (tmp_path, afternoon, acknowledged, started)
        process = processes.Process(target=play_until_killed, args=arguments)
        process.start()
        heard.recv()
        time.sleep(rng.uniform(0, 0.05))
        process.kill()
        process.join()
        assert process.exitcode == -signal.SIGKILL
        assert_whole(tmp_path, acknowledged.value)
    assert_each_once(tmp_path, acknowledged.value)


def test_the_whole_program_survives_kills_and_the_phone_stays_paired(afternoon, tmp_path, seeds):
    acknowledged, token = 0, None
    for seed in seeds(4, long=200):
        with running("run", "--headless", "--data", tmp_path) as program:
            phone = program.narrator(token)
            token = phone.token
            threading.Timer(random.Random(seed).uniform(0, 0.4), program.process.kill).start()
            with suppress(OSError, http.client.HTTPException):
                for number, command in numbered(afternoon, acknowledged):
                    assert phone.post("/api/commands", command).status == 200
                    acknowledged = number + 1
        assert_whole(tmp_path, acknowledged)
    assert_each_once(tmp_path, acknowledged)
