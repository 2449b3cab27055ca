"""What a theatre is told, and when."""

import re
from pathlib import Path

import pytest

from narrator.bench.performance import played_by_bots
from narrator.show.calls import Call, Caller
from narrator.show.stage import Frame, Interval
from tests.support.rig import PLAYERS
from tests.support.screen import frame


class Theatre:
    def __init__(self, rig):
        self.rig, self.calls = rig, []
        Caller(rig.stage, self.calls.append)

    def after(self, seconds=0):
        self.calls.clear()
        self.rig.clock.advance(seconds)
        self.rig.stage.keep_time()
        return [call.cue for call in self.calls]


@pytest.fixture
def theatre(rig):
    """At the first moment of a reveal."""
    rig.capetown()
    rig.do("hand_in", player="Ada", card="action")
    theatre = Theatre(rig)
    rig.do("reveal")
    return theatre


def beats(rig):
    return sorted(rig.stage.show.act.beats, key=lambda beat: beat.at)


def test_each_beat_is_called_once_at_its_moment(rig, theatre):
    called = []
    for step in range(2000):
        theatre.after(0.01 if step else 0)
        called += [(call, step / 100) for call in theatre.calls]
    planned = [(Call(beat.name, beat.index + 1), beat.at) for beat in beats(rig)]
    planned = [(Call("scene/reveal"), 0), *planned]
    planned.append((Call("settled/reveal"), rig.stage.show.act.length))
    assert called == [(call, pytest.approx(at + 0.005, abs=0.006)) for call, at in planned]
    assert Call("point_good") in dict(called)


def test_a_pause_holds_the_beats_and_loses_none(rig, theatre):
    early = theatre.after(1)
    rig.clock.advance(1)
    rig.stage.pause(True)
    assert theatre.after(60) == ["pause"]
    rig.stage.pause(False)
    play, *late = theatre.after(60)
    assert play == "play"
    assert (early + late)[1:-1] == [beat.name for beat in beats(rig)]


def test_a_skip_only_settles_and_a_replay_calls_all_again(rig, theatre):
    theatre.after(0.3)
    rig.stage.skip()
    assert theatre.after() == ["settled/reveal"]
    rig.stage.skip()
    assert theatre.after(60) == []
    rig.stage.replay()
    assert theatre.after(60) == ["scene/reveal", *(b.name for b in beats(rig)), "settled/reveal"]


def test_a_reveal_that_is_undone_never_gives_its_result(rig, theatre):
    theatre.after(1)
    rig.do("undo")
    assert theatre.after(60) == ["scene/event", "settled/event"]


def test_every_press_is_called_once(rig, theatre):
    theatre.after(60)
    for _ in range(2):
        rig.stage.press(shared=True)
        assert theatre.after() == ["press"]


def test_a_screen_sets_the_pace_while_there_is_one(rig, theatre):
    rig.stage.set_on_screen(True)
    drawn = Frame(rig.stage.show, rig.clock())
    assert theatre.after(60) == []
    rig.stage.reached.tell(drawn)
    assert theatre.calls == [Call("scene/reveal"), Call("drum_roll")]


def test_a_blackout_is_black_and_keeps_the_next_scene_until_it_ends(rig, theatre):
    theatre.after(60)
    rig.stage.black_out()
    rig.do("start_round")
    assert theatre.after(60) == ["blackout"]
    assert set(frame(rig.stage.show, 1, (320, 240))) == {0}
    rig.stage.pause(False)
    assert theatre.after()[:2] == ["play", "scene/event"]
    assert rig.stage.show.elapsed(rig.clock()) == 0


def test_the_screen_between_games_is_a_scene_of_its_own(rig):
    theatre = Theatre(rig)
    rig.stage.set_interval(Interval("Next game at 14:30", None, (), rig.clock()))
    assert theatre.after() == ["scene/interval", "settled/interval"]
    rig.stage.set_interval(None)
    assert theatre.after() == ["scene/title", "settled/title"]


def test_the_games_call_every_cue_that_the_contract_gives_them(rig):
    contract = (Path(__file__).parents[2] / "docs/contract.md").read_text("utf-8")
    rows = contract[contract.index("| Capetown's `event`") :].split("\n\n")[0]
    promised, theatre = set(re.findall(r"`(\w+)`", rows)), Theatre(rig)
    for seed in range(12):
        for game, rules in (("capetown", {}), ("panlids", {"parley_seconds": 10})):
            opening, *commands = played_by_bots(game, list(PLAYERS), seed)
            for command in (opening | {"rules": rules}, *commands):
                rig.table.submit(command)
                promised -= {cue.removeprefix("scene/") for cue in theatre.after(300)}
        if not promised:
            break
    assert promised == set()
