import random
from contextlib import closing
from itertools import pairwise

import pytest
from msgspec.structs import replace

from hardware.lamps import Lamps
from hardware.patterns import lit
from hardware.pins import Pins
from narrator.games.capetown.script import VERDICT
from narrator.show.acts import Act, Beat
from narrator.show.stage import Preferences
from tests.support.hardware import code_of, until
from tests.support.rig import HEROES, PLAYERS, VILLAINS, Rig

TICK = 0.05
OFF, ON = (False,), (True,)


def watch(rig, seconds, lamps=1, by_seat=False):
    seen = []
    for _ in range(round(seconds / TICK)):
        seen.append(lit(rig.stage.show, rig.clock.now, lamps, by_seat))
        rig.clock.advance(TICK)
    return seen


def most_flashes_in_a_second(states):
    rises = [after and not before for before, after in pairwise(states)]
    window = round(1 / TICK)
    return max(sum(rises[start : start + window]) for start in range(len(rises)))


def capetown(swapped, **lamps):
    """Ada and Bo stand, and the first hero acts. Which of them that is, is the secret."""
    hands = [HEROES[0], VILLAINS[0], HEROES[1], VILLAINS[1], HEROES[2], VILLAINS[2]]
    if swapped:
        hands[:2] = hands[1::-1]
        hands[3:] = hands[:2:-1]
    with closing(Rig()) as rig:
        rig.do("new_game", game="capetown", players=list(PLAYERS))
        seen = []
        for identity in hands:
            rig.scan(code_of(identity))
            seen += watch(rig, 2.5, **lamps)
        rig.do("start_round")
        for identity in hands[:2]:
            seen += watch(rig, 3, **lamps)
            rig.intake.press(None)
            rig.scan(code_of(identity, "action" if identity == HEROES[0] else "patrol"))
        rig.do("reveal")
        seen += watch(rig, 12, **lamps)
        rig.do("accuse", accuser="Cy", accused="Ed", identity=HEROES[0])
        seen += watch(rig, 10, **lamps)
        rig.do("undo")
        return seen + watch(rig, 2, **lamps)


@pytest.mark.parametrize(("lamps", "by_seat"), [(1, False), (3, False), (6, True)])
def test_lamps_are_equal_for_games_that_differ_only_in_secrets(lamps, by_seat):
    one = capetown(False, lamps=lamps, by_seat=by_seat)
    assert one == capetown(True, lamps=lamps, by_seat=by_seat)
    assert len(set(one)) > 1


def test_right_and_wrong_accusations_have_the_same_build_up():
    def build_up(identity):
        with closing(Rig()) as rig:
            rig.capetown()
            rig.do("reveal", actions=[])
            rig.do("accuse", accuser="Ada", accused="Bo", identity=identity)
            return watch(rig, VERDICT + 0.3, lamps=6, by_seat=True)

    assert build_up(VILLAINS[0]) == build_up(VILLAINS[1])


def test_each_seats_lamp_shows_who_stands(rig):
    rig.capetown()
    rig.stage.skip()
    rig.intake.press(2)
    rig.intake.wait()
    assert watch(rig, TICK, lamps=4, by_seat=True) == [(False, False, True, False)]


def test_in_panlids_the_lamp_shows_whose_turn_it_is(rig):
    rig.do("new_game", game="panlids", players=list(PLAYERS))
    rig.do("start", player="Bo")
    rig.stage.skip()
    assert watch(rig, TICK, lamps=3, by_seat=True) == [(False, True, False)]


def test_the_shared_lamp_answers_a_press_and_blinks_for_a_card_not_taken(rig):
    rig.capetown()
    rig.stage.skip()
    rig.intake.press(None)
    pressed = watch(rig, 2)
    assert (pressed[0], pressed[-1]) == (ON, OFF)
    rig.scan("5012345678900")
    assert most_flashes_in_a_second([on for (on,) in watch(rig, 2)]) == 2


def test_an_unknown_beat_glows_and_a_skipped_one_does_not(rig):
    rig.capetown()
    show = replace(rig.stage.show, act=Act("new", length=1, beats=(Beat(1, "brand_new"),)), cues=())
    assert [lit(show, show.started + at, 1, False) for at in (0.9, 1.1, 3)] == [OFF, ON, OFF]
    assert lit(show.settled(show.started), show.started, 1, False) == OFF


def test_lamps_are_dark_in_a_pause_and_never_blink_in_calm_mode(rig):
    rig.stage.prefer(Preferences(calm=True))
    assert set(watch(rig, 3)) == {ON}
    rig.stage.pause(True)
    assert set(watch(rig, 3)) == {OFF}


def test_no_lamp_flashes_more_than_three_times_a_second_whatever_happens(bench, rig):
    rig.capetown()
    rig.do("reveal", actions=[HEROES[0]])
    stage, chance, states = rig.stage, random.Random(3), []
    happenings = [stage.replay, stage.skip, lambda: stage.cue("card_not_taken")]
    happenings += [lambda: stage.pause(True), lambda: stage.pause(False)]
    with closing(Lamps((27,), False, Pins(bench.scratch.machine, bench.pins), stage)) as lamps:
        for _ in range(2000):
            chance.choice(happenings)()
            lamps.follow(rig.clock.now)
            states.append(bench.pins.pin(27).state)
            rig.clock.advance(TICK)
    assert most_flashes_in_a_second(states) == 3


def test_a_press_lights_the_lamps_pin_and_closing_puts_it_out(bench, rig):
    rig.capetown()
    rig.stage.skip()
    bench.start("[box]\nbuttons = [17]\nlamps = [27]")
    lamp = bench.pins.pin(27)
    assert not lamp.state
    bench.tap(17)
    until(lambda: lamp.state)
    bench.box.close()
    assert not lamp.state
