import random
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from narrator.engine.errors import Refusal
from narrator.store.backup import Backup
from narrator.store.folder import BACKUP, STORE
from narrator.store.journal import Journal
from tests.support.folder import opened


def everything(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file()).lower()


def test_erased_names_are_in_no_file(tmp_path):
    with opened(tmp_path) as rig:
        rig.capetown(["Zebedee", "Bo", "Cy", "Di"])
        rig.do("rename", player="zebedee", to="Quillon")
        rig.do("hand_in", player=" QUILLON ", card="action")
        rig.do("reveal")
        rig.do("finish")
        rig.folder.back_up()
        rig.table.erase_names(1)
        assert rig.view.standing == ("Player 5",)
        assert not re.search(b"zebedee|quillon", everything(tmp_path))
        assert (tmp_path / BACKUP).exists()


def test_no_trace_is_left_where_names_have_moved_from_page_to_page(tmp_path):
    rng, games = random.Random(3), range(1, 1201)
    names = [
        (game, seat, f"q{game}q" + "x" * rng.randrange(3))
        for game in games
        for seat in range(rng.randrange(4, 16))
    ]
    with closing(Journal(tmp_path / STORE)) as journal:
        journal.restore([], names)
        journal.erase_names(games[:-1])
        journal.erase_traces(None)
        assert set(re.findall(rb"q\d+q", everything(tmp_path))) == {b"q1200q"}
        assert journal.is_sound()


def test_names_given_during_an_erasure_are_kept(rig, monkeypatch):
    rig.capetown()
    rig.capetown()
    newcomers = []

    def meanwhile(_):
        newcomers.append(f"Newcomer {len(newcomers)}")
        rig.do("rename", player=rig.state.players[0], to=newcomers[-1])

    monkeypatch.setattr("time.sleep", meanwhile)
    rig.table.erase_names(1)
    assert len(newcomers) > 1
    assert rig.table.load(2).state.players[0] == newcomers[-1]


def test_erasing_every_name_reaches_what_was_kept_aside(tmp_path):
    with opened(tmp_path) as rig:
        rig.capetown(["Zebedee", "Bo", "Cy", "Di"])
    with (tmp_path / STORE).open("r+b") as store:
        store.write(b"not a database")
    (tmp_path / f"{BACKUP}.draft").write_bytes(b"Zebedee, in a copy that was never finished")
    with opened(tmp_path) as rig:
        assert b"zebedee" in everything(tmp_path / "damaged-1")
        rig.table.erase_names()
        assert b"zebedee" not in everything(tmp_path)
    with opened(tmp_path) as rig:
        assert (rig.state.players[0], rig.storage().health) == ("Player 1", "ok")


def test_play_goes_on_while_the_backup_is_erased(tmp_path, monkeypatch):
    erasing, played = threading.Event(), threading.Event()
    monkeypatch.setattr(Backup, "erase_names", lambda *_: (erasing.set(), played.wait(5)))
    with opened(tmp_path) as rig, ThreadPoolExecutor() as phone:
        rig.capetown()
        erasure = phone.submit(rig.table.erase_names, 1)
        assert erasing.wait(5)
        rig.do("reveal")
        assert not erasure.done()
        played.set()


def test_an_erasure_that_the_backup_would_not_take_is_not_called_done(tmp_path):
    with opened(tmp_path) as rig:
        rig.capetown(["Zebedee", "Bo", "Cy", "Di"])
        rig.folder.back_up()
        rig.folder._backup._copy._db.execute("PRAGMA query_only = ON")
        with pytest.raises(Refusal, match="still in the backup"):
            rig.table.erase_names(1)
        rig.table.erase_names(1)
        assert b"zebedee" not in everything(tmp_path)
