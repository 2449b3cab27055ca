from narrator.store.stopwatch import Stopwatch
from tests.support.rig import PLAYERS, Clock


def timing(rig, path=None, clock=None):
    stopwatch = Stopwatch(clock or rig.clock, path)
    stopwatch.follow(rig.table.snapshot)
    rig.table.changed.add(stopwatch.follow)
    return stopwatch


def test_it_runs_from_the_end_of_setup_until_the_game_is_over(rig):
    stopwatch = timing(rig)
    rig.capetown()
    rig.clock.advance(30)
    rig.do("undo")
    rig.clock.advance(500)
    assert stopwatch.seconds(1) is None
    rig.do("start_round")
    rig.clock.advance(90)
    rig.do("end")
    rig.clock.advance(500)
    assert stopwatch.seconds(1) == 90


def test_a_game_that_is_set_aside_waits(rig):
    stopwatch = timing(rig)
    rig.capetown()
    rig.clock.advance(60)
    rig.do("new_game", game="panlids", players=list(PLAYERS))
    rig.clock.advance(500)
    rig.do("resume")
    rig.clock.advance(5)
    assert stopwatch.seconds(1) == 65


def test_it_carries_on_after_a_restart_whatever_the_clock_then_says(rig, tmp_path):
    stopwatch = timing(rig, tmp_path / "stopwatch.json")
    rig.capetown()
    rig.clock.advance(125)
    stopwatch.keep()
    rebooted = Clock()
    stopwatch = timing(rig, tmp_path / "stopwatch.json", rebooted)
    rebooted.advance(7)
    assert stopwatch.seconds(1) == 127
