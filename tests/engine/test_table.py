import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import msgspec
import pytest

from narrator.engine.errors import Malformed, Refusal
from narrator.engine.table import Table
from narrator.store.journal import Journal
from tests.support.rig import PLAYERS, Rig


class NoPacks:
    def of(self, _game):
        raise AssertionError("A stored game consulted a pack.")


def test_with_no_game_there_is_nothing_to_see_or_do(rig):
    assert rig.table.snapshot.public_json() == b'{"game":null}'
    for verb in ("reveal", "undo"):
        with pytest.raises(Refusal, match="no game yet"):
            rig.do(verb)


@pytest.mark.parametrize(
    ("raw", "why"),
    [
        ({}, "“do” is missing"),
        ({"do": 3}, "“do” must be text"),
        ({"do": "revael"}, "no command “revael” .did you mean “reveal”"),
        ({"do": "reveal", "anway": True}, "“anway” is not a known key"),
        ({"do": "stand"}, "“player” is missing"),
        ({"do": "hand_in", "player": "Ada", "card": "ace"}, "“card” cannot be “ace”"),
        ({"do": "reveal", "id": 7}, "“id” must be text"),
        ({"do": "reveal", "expect": {"round": "one"}}, "“expect.round” must be a whole number"),
        ({"do": "new_game", "players": []}, "“game” is missing"),
    ],
)
def test_a_malformed_command_names_the_key(rig, raw, why):
    rig.capetown()
    with pytest.raises(Malformed, match=why):
        rig.table.submit(raw)


def test_another_games_move_is_refused_rather_than_malformed(rig):
    rig.capetown()
    with pytest.raises(Refusal, match="a move in Panlids"):
        rig.do("die", player="Ada")


def test_a_command_is_on_disk_before_anyone_is_told(tmp_path):
    stored = []

    def look(_):
        with closing(sqlite3.connect(tmp_path / "store")) as db:
            stored.append(db.execute("SELECT count(*) FROM entries").fetchone()[0])

    with closing(Rig(Journal(tmp_path / "store"))) as rig:
        rig.table.published.add(look)
        rig.capetown()
        assert rig.journal._db.execute("PRAGMA synchronous").fetchone() == (2,)
        assert rig.journal._db.execute("PRAGMA fullfsync").fetchone() == (1,)
    assert stored == list(range(1, 9))


def test_an_accepted_id_is_harmless_after_undo_restart_and_a_new_game(tmp_path):
    with closing(Rig(Journal(tmp_path / "store"))) as rig:
        rig.capetown()
        rig.do("stand", player="Ada", id="tap")
        assert rig.do("stand", player="Bo", id="tap").standing == ("Ada",)
        rig.do("undo", id="back")
        assert rig.do("undo", id="back").round == 1
    with closing(Rig(Journal(tmp_path / "store"))) as rig:
        assert rig.do("stand", player="Ada", id="tap", expect={"round": 7}).standing == ()
        rig.capetown()
        assert rig.do("stand", player="Ada", id="tap").standing == ()


def test_a_refused_id_can_be_tried_again(rig):
    with pytest.raises(Refusal):
        rig.do("reveal", id="tap")
    rig.capetown()
    assert rig.do("reveal", id="tap").phase == "revealed"


@pytest.mark.parametrize(
    "stale", [{"game": 1}, {"game": "panlids"}, {"round": 0}, {"phase": "setup"}]
)
def test_a_command_for_a_moment_that_has_passed_is_refused(rig, stale):
    rig.capetown()
    rig.capetown()
    now = {"game": 2, "round": 1, "phase": "round"}
    with pytest.raises(Refusal, match="look again"):
        rig.do("reveal", expect={**now, **stale})
    assert rig.do("reveal", expect=now).phase == "revealed"


def test_undo_cannot_catch_a_card_scanned_a_moment_before(rig):
    rig.capetown()
    rig.do("stand", player="Ada")
    meant = msgspec.to_builtins(rig.table.snapshot.moment())
    rig.do("hand_in", player="Bo", card="action", id="card")
    with pytest.raises(Refusal, match="Something else has happened"):
        rig.do("undo", expect=meant)
    rig.do("undo", expect={"command": "card"})
    assert rig.do("undo", expect=meant).standing == ()


def test_resume_reopens_the_last_abandoned_game_during_setup(rig):
    first = rig.capetown()
    second = rig.do("new_game", game="capetown", players=PLAYERS[:5])
    rig.do("new_game", game="capetown", players=PLAYERS[:4])
    assert rig.do("resume") == second
    assert rig.do("resume") == first
    assert Table(rig.journal, NoPacks()).snapshot.public == first
    rig.capetown()
    with pytest.raises(Refusal, match="only during setup"):
        rig.do("resume")


def test_a_finished_game_is_not_resumed(rig):
    rig.capetown()
    rig.do("end")
    rig.do("new_game", game="capetown", players=PLAYERS)
    with pytest.raises(Refusal, match="no abandoned game"):
        rig.do("resume")
    assert [game.status for game in rig.journal.games()] == ["playing", "finished"]


def test_a_record_is_filled_in_and_needs_no_pack(rig):
    rig.capetown()
    rig.do("swap_event")
    rig.do("reveal")
    record = rig.table.record()
    assert (record[0]["format"], record[0]["seed"], record[0]["rules"]["rounds"]) == (1, 0, 9)
    other = Table(Journal(), NoPacks())
    for command in record:
        other.submit(command)
    assert other.snapshot.public == rig.view
    assert other.record() == record


def test_a_live_game_gets_a_fresh_seed(rig):
    table = Table(Journal())
    seeds = set()
    for _ in range(3):
        table.submit({"do": "new_game", "game": "capetown", "players": PLAYERS})
        seeds.add(table.record()[0]["seed"])
    assert len(seeds) == 3


def test_commands_from_many_threads_are_taken_one_at_a_time(rig):
    players = [f"P{number}" for number in range(16)]
    rig.capetown(players)
    with ThreadPoolExecutor(16) as pool:
        list(pool.map(lambda name: rig.do("stand", player=name, id=name), players * 3))
    assert rig.view.standing == tuple(players)
    assert len(rig.table.record()) == 1 + 16 + 1 + 16


def test_a_failing_listener_costs_no_command_and_logs_no_secret(rig, caplog):
    def fail(_):
        raise ValueError("Ada is the villain")

    rig.table.published.add(fail)
    assert rig.capetown().round == 1
    assert "ValueError" in caplog.text
    assert "villain" not in caplog.text
