import random
import shutil
import sqlite3
import sys
import threading
from contextlib import ExitStack, closing, suppress

import pytest

from narrator.engine.errors import Refusal
from narrator.engine.installed import GAMES
from narrator.status import StatusBoard
from narrator.store import recovery
from narrator.store.backup import Backup
from narrator.store.folder import BACKUP, STORE, SUSPECT, TALLY, DataFolder
from narrator.store.journal import Damaged
from tests.support.disk import full, read_only
from tests.support.folder import opened
from tests.support.rig import PLAYERS


def play_rounds(rig, rounds):
    for _ in range(rounds):
        rig.do("reveal")
        rig.do("start_round")


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.fixture(scope="module", autouse=True)
def _backups_only_when_asked():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("narrator.store.folder.BACK_UP_EVERY", 600)
        yield


@pytest.fixture(scope="module")
def afternoon(tmp_path_factory):
    """A finished game and an open one, as left by a clean stop and by two power cuts.

    At the first cut all of the open game is in the log. By the second the log has been reused.
    Their backups are far behind, with the first game alone, but for the one in `followed`.
    """
    root = tmp_path_factory.mktemp("afternoon")
    with opened(root / "stopped") as rig:
        rig.capetown()
        rig.do("reveal")
        rig.do("finish")
    behind = (root / "stopped" / BACKUP).read_bytes()
    shutil.copytree(root / "stopped", root / "followed")
    for folder, cut, pages in (("followed", "cut", 1000), ("stopped", "reused", 60)):
        with opened(root / folder) as rig:
            rig.journal._db.execute(f"PRAGMA wal_autocheckpoint = {pages}")
            views = [rig.view]
            rig.table.published.add(lambda update, views=views: views.append(update.view))
            rig.capetown()
            play_rounds(rig, 8)
            shutil.copytree(root / folder, root / cut)
    (root / "stopped" / BACKUP).write_bytes(behind)
    return root, views


def copy_of(afternoon, how, tmp_path):
    return shutil.copytree(afternoon[0] / how, tmp_path / "data")


def test_the_log_is_written_over_rather_than_lengthened(tmp_path):
    with opened(tmp_path) as rig:
        rig.capetown()
        for number in range(300):
            rig.do("rename", player=rig.state.players[0], to=f"Ada {number}")
        assert (tmp_path / f"{STORE}-wal").stat().st_size < 600_000


@pytest.mark.parametrize("how", ["stopped", "cut", "reused"])
def test_a_sound_store_opens_whole_and_says_nothing(afternoon, tmp_path, how):
    with opened(copy_of(afternoon, how, tmp_path)) as rig:
        assert rig.view == afternoon[1][-1]
        assert rig.storage().health == "ok"


def overwrite(path, at, data):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(data)


def truncate(data, rng):
    return data[: rng.randrange(len(data))]


def scribble(data, rng):
    at = rng.randrange(len(data) - 600)
    return data[:at] + rng.randbytes(600) + data[at + 600 :]


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("harm", [truncate, scribble])
@pytest.mark.parametrize(
    ("how", "name"),
    [("stopped", STORE), ("cut", f"{STORE}-wal"), ("reused", STORE), ("reused", f"{STORE}-wal")],
)
def test_damage_never_blocks_start_up_or_goes_unreported(
    afternoon, tmp_path, how, name, harm, seed
):
    data, views = copy_of(afternoon, how, tmp_path), afternoon[1]
    damaged = harm((data / name).read_bytes(), random.Random(seed))
    (data / name).write_bytes(damaged)
    found = (data / STORE).read_bytes()
    with opened(data) as rig:
        if "names were lost" in rig.storage().detail:
            for seat, name in enumerate(PLAYERS, 1):
                rig.do("rename", player=f"Player {seat}", to=name)
        lost = views[::-1].index(rig.view)
        if lost:
            assert f"{lost} of the latest commands" in rig.storage().detail
            assert (data / "damaged-1" / STORE).read_bytes() == found
        rig.capetown()
    with opened(data) as rig:
        assert (rig.view.round, rig.storage().health) == (1, "ok")


def test_the_only_game_in_a_wrecked_store_is_in_the_backup(tmp_path, monkeypatch):
    monkeypatch.setattr("narrator.store.folder.BACK_UP_EVERY", 0.01)
    copied, advance = threading.Event(), Backup.advance
    with opened(tmp_path / "live") as rig:
        view = rig.capetown()
        # Once a look that began after the last command finds nothing, the backup has it all.
        monkeypatch.setattr(Backup, "advance", lambda backup: advance(backup) or copied.set())
        assert copied.wait(30)
        data = shutil.copytree(tmp_path / "live", tmp_path / "cut")
    for path in data.glob(f"{STORE}*"):
        path.write_bytes(b"not a database" * 50)
    with opened(data) as rig:
        assert rig.view == view
        assert "No command was lost" in rig.storage().detail


def test_no_byte_of_the_header_can_block_start_up_or_saving(afternoon, tmp_path):
    version = range(60, 64)  # Any higher number there can only be taken for a newer format.
    for at, value in [(at, 0xFF) for at in range(108) if at not in version] + [(63, 0), (60, 0xFF)]:
        data = copy_of(afternoon, "followed", tmp_path / f"{at}-{value}")
        overwrite(data / STORE, at, bytes([value]))
        with opened(data) as rig:
            assert rig.view == afternoon[1][-1], at
            assert rig.do("reveal").phase == "revealed", at


def test_noise_over_the_format_number_is_not_taken_for_a_newer_store(afternoon, tmp_path):
    data = copy_of(afternoon, "followed", tmp_path)
    overwrite(data / STORE, 60, b"\x2a" * 500)
    with opened(data) as rig:
        assert rig.view == afternoon[1][-1]


@pytest.mark.parametrize("at", [0, 40, 50_000], ids=["header", "first frame", "middle"])
def test_what_a_bad_spot_in_the_log_hides_comes_from_the_backup(afternoon, tmp_path, at):
    data = copy_of(afternoon, "cut", tmp_path)
    shutil.copy(afternoon[0] / "followed" / BACKUP, data)
    (data / TALLY).unlink()
    overwrite(data / f"{STORE}-wal", at, b"\x2a" * 40)
    with opened(data) as rig:
        assert (rig.view.round, rig.view.phase) == (9, "round")


@pytest.mark.parametrize("fault", ["noise", "read-only by its header", "another store's"])
def test_a_backup_that_will_not_do_is_kept_aside_and_made_again(afternoon, tmp_path, fault):
    data = copy_of(afternoon, "stopped", tmp_path)
    if fault == "another store's":
        with opened(tmp_path / "other") as rig:
            rig.do("new_game", game="panlids", players=PLAYERS)
        shutil.copy(tmp_path / "other" / BACKUP, data)
    else:
        overwrite(data / BACKUP, 18, b"\xff" * (5000 if fault == "noise" else 1))
    with opened(data) as rig:
        rig.folder.back_up()
        assert rig.storage().health == "ok"
    assert (data / "damaged-1" / BACKUP).exists()
    (data / STORE).unlink()
    with opened(data) as rig:
        assert (rig.table.load(1).over, rig.view) == (True, afternoon[1][-1])


def test_a_backup_that_falls_behind_is_told_until_it_catches_up(tmp_path):
    with opened(tmp_path) as rig:
        rig.capetown()
        with full(tmp_path):
            rig.folder.back_up()
        assert "backed up" in rig.storage().detail
        rig.folder.back_up()
        assert rig.storage().health == "ok"


def test_a_game_that_is_no_longer_installed_stops_nothing_and_is_kept(tmp_path, monkeypatch):
    with opened(tmp_path) as rig:
        view = rig.do("new_game", game="panlids", players=PLAYERS)
    with monkeypatch.context() as patch:
        patch.setattr("narrator.engine.installed.GAMES", {"capetown": GAMES["capetown"]})
        with opened(tmp_path) as rig:
            assert (rig.view, rig.storage().health) == (None, "ok")
            rig.do("new_game", game="capetown", players=PLAYERS)
            with pytest.raises(Refusal, match="no game called “panlids”"):
                rig.do("resume")
    with opened(tmp_path) as rig:
        assert rig.do("resume") == view


def test_what_one_of_two_damaged_copies_lacks_is_taken_from_the_other(afternoon, tmp_path):
    data = copy_of(afternoon, "stopped", tmp_path)
    for name, seq in ((STORE, 2), (BACKUP, 3)):
        with closing(sqlite3.connect(data / name)) as db, db:
            db.execute("UPDATE entries SET command = '{}' WHERE seq = ?", (seq,))
    before = files(data)
    with opened(data) as rig:
        assert rig.table.load(1).over
        assert rig.view == afternoon[1][-1]
    assert files(data / "damaged-1") == {name: before[name] for name in (STORE, BACKUP)}


@pytest.mark.parametrize("steps", range(3))
def test_a_power_cut_during_a_repair_costs_nothing(afternoon, tmp_path, monkeypatch, steps):
    data = copy_of(afternoon, "stopped", tmp_path)
    with closing(sqlite3.connect(data / STORE)) as db, db:
        db.execute("UPDATE entries SET command = '{}' WHERE seq = 2")
    left = iter(range(steps))

    def until_cut(step):
        return lambda *given: sys.exit() if next(left, None) is None else step(*given)

    for name in ("set_aside", "open_to_write"):
        monkeypatch.setattr(recovery, name, until_cut(getattr(recovery, name)))
    with pytest.raises(SystemExit):
        DataFolder(data, StatusBoard())
    monkeypatch.undo()
    with opened(data) as rig:
        assert rig.view == afternoon[1][-1]


@pytest.mark.parametrize("harm", [lambda path: path.write_bytes(b""), lambda path: path.unlink()])
def test_an_emptied_store_comes_back_from_the_backup(afternoon, tmp_path, harm):
    data = copy_of(afternoon, "stopped", tmp_path)
    harm(data / STORE)
    with opened(data) as rig:
        assert rig.view == afternoon[1][0]
        assert "24 of the latest commands were lost" in rig.storage().detail


def test_with_the_backup_gone_too_the_table_starts_empty(afternoon, tmp_path):
    data = copy_of(afternoon, "stopped", tmp_path)
    for name in (STORE, BACKUP):
        (data / name).write_bytes(random.Random(1).randbytes(9000))
    with opened(data) as rig:
        assert (rig.view, rig.storage().health) == (None, "fault")
    with opened(data) as rig:
        assert (rig.view, rig.storage().health) == (None, "ok")


def test_one_changed_letter_is_noticed(afternoon, tmp_path):
    data = copy_of(afternoon, "stopped", tmp_path)
    with closing(sqlite3.connect(data / STORE)) as db, db:
        db.execute("""UPDATE entries SET command = '{"do":"finish"}' WHERE seq = 34""")
    with opened(data) as rig:
        assert rig.view == afternoon[1][-2]


@pytest.mark.parametrize("checked", [5, 5000])
def test_a_command_that_its_index_has_lost_is_noticed(afternoon, tmp_path, monkeypatch, checked):
    monkeypatch.setattr("narrator.store.folder.CHECKED_AT_START", checked)
    data = copy_of(afternoon, "stopped", tmp_path)
    with closing(sqlite3.connect(data / STORE)) as db:
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'entries_by_game'")
        [(rows,)] = db.execute("SELECT count(*) FROM entries")
    overwrite(data / STORE, (page - 1) * 4096 + 3, (rows - 1).to_bytes(2))  # Its count of cells.
    with opened(data) as rig:
        assert rig.view == afternoon[1][-1]


def test_a_newer_store_is_refused_untouched(afternoon, tmp_path):
    data = copy_of(afternoon, "stopped", tmp_path)
    with closing(sqlite3.connect(data / STORE)) as db:
        db.execute("PRAGMA user_version = 2")
    before = files(data)
    with pytest.raises(Refusal, match="format 2, from a newer narrator"):
        DataFolder(data, StatusBoard())
    assert files(data) == before


def test_a_second_copy_on_one_folder_is_refused(tmp_path):
    with opened(tmp_path), pytest.raises(Refusal, match="Another narrator is already using"):
        DataFolder(tmp_path, StatusBoard())


def test_a_full_disk_refuses_tells_and_recovers(tmp_path):
    with opened(tmp_path) as rig:
        before = rig.capetown()
        with full(tmp_path):
            for _ in range(3):
                with pytest.raises(Refusal, match="disk would not take it"):
                    rig.do("reveal", id="once")
        assert (rig.view, rig.storage().health) == (before, "fault")
        after = rig.do("reveal", id="once")
        assert (after.phase, rig.storage().health) == ("revealed", "ok")
    with opened(tmp_path) as rig:
        assert rig.view == after


@pytest.mark.parametrize("damaged", [False, True], ids=["sound", "damaged"])
@pytest.mark.parametrize("how", ["stopped", "cut"])
@pytest.mark.parametrize("disk", [full, read_only])
def test_it_starts_on_a_disk_that_takes_nothing_and_recovers(
    afternoon, tmp_path, disk, how, damaged
):
    data = copy_of(afternoon, how, tmp_path)
    if damaged:
        shutil.copy(afternoon[0] / "followed" / BACKUP, data)
        overwrite(data / (STORE if how == "stopped" else f"{STORE}-wal"), 0, b"not a database")
    found = (data / STORE).read_bytes()
    with ExitStack() as running:
        with disk(data):
            rig = running.enter_context(opened(data))
            with pytest.raises(Refusal, match="disk would not take it"):
                rig.do("reveal", id="once")
        assert rig.view == afternoon[1][-1]
        assert "Nothing can be saved" in rig.storage().detail
        assert ("No command was lost" in rig.storage().detail) == damaged
        after = rig.do("reveal", id="once")
        assert "Nothing can be saved" not in rig.storage().detail
    if damaged:
        assert (data / "damaged-1" / STORE).read_bytes() == found
    with opened(data) as rig:
        assert (rig.view, after.phase, rig.storage().health) == (after, "revealed", "ok")


def test_what_is_on_disk_is_the_owners_alone(afternoon):
    data = afternoon[0] / "cut"
    assert {path.stat().st_mode & 0o077 for path in (data, *data.iterdir())} == {0}


def test_damage_to_an_old_game_spoils_no_backup_and_is_repaired(afternoon, tmp_path, monkeypatch):
    monkeypatch.setattr("narrator.store.folder.CHECKED_AT_START", 5)
    data = copy_of(afternoon, "stopped", tmp_path)
    with closing(sqlite3.connect(data / STORE)) as db, db:
        db.execute("UPDATE entries SET command = '{}' WHERE seq = 2")
    with opened(data) as rig:
        (data / SUSPECT).unlink()  # The table has looked at the game before its own.
        with pytest.raises(Refusal, match="damaged: restart"):
            rig.table.load(1)
    assert rig.storage().health == "fault"
    with opened(data) as rig:
        assert rig.table.load(1).over
        assert rig.view == afternoon[1][-1]


@pytest.mark.parametrize("page", range(1, 7), ids="page {}".format)
def test_damage_that_a_quick_start_misses_is_repaired_by_the_next(
    afternoon, tmp_path, monkeypatch, page
):
    monkeypatch.setattr("narrator.store.folder.CHECKED_AT_START", 5)
    data = copy_of(afternoon, "stopped", tmp_path)
    overwrite(data / STORE, page * 4096, b"\xff" * 4096)
    with opened(data) as rig, suppress(Damaged):
        rig.do("new_game", game="capetown", players=PLAYERS, id="tap")
    with opened(data) as rig:
        assert rig.do("new_game", game="capetown", players=PLAYERS, id="tap").phase == "setup"
        assert rig.table.load(1).over
