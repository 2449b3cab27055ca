from tests.support.screen import SIZES, layout_faults, words_on


def test_there_is_no_clock_until_it_is_wanted(rig):
    rig.capetown()
    assert rig.stage.show.seconds_left(rig.clock()) is None


def test_it_counts_down_through_the_standing_and_never_acts(rig):
    rig.capetown(rules={"round_seconds": 45})
    rig.clock.advance(rig.stage.show.act.length + 8)
    rig.do("hand_in", player="Ada", card="action")
    show, length = rig.stage.show, rig.journal.length()
    assert "37" in words_on(show, show.elapsed(rig.clock()))
    assert "TIME!" in words_on(show, show.act.length + 45)
    for size in SIZES[::3]:
        assert not layout_faults(show, show.act.length + 20, size)
        assert not layout_faults(show, show.act.length + 50, size)
    rig.clock.advance(600)
    assert (rig.journal.length(), rig.view.phase) == (length, "round")
    rig.do("hand_in", player="Bo", card="action")
    rig.do("reveal")
    rig.do("start_round")
    assert rig.stage.show.seconds_left(rig.clock()) == 45
