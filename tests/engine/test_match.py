import random
import tracemalloc

from narrator.engine.requests import Undo, read_command
from tests.support.rig import HEROES


def accusing(rig):
    """A revealed round, and a wrong accusation that can be made for ever."""
    rig.capetown(rules={"accusations_per_round": 0})
    rig.do("reveal")
    match = rig.table.snapshot.match
    wrong = {"do": "accuse", "accuser": "Ada", "accused": "Bo", "identity": HEROES[1]}
    return match, read_command(wrong, match.game)


def test_memory_grows_no_faster_than_the_game(rig):
    match, accusation = accusing(rig)
    tracemalloc.start()
    try:
        held = []
        for _ in range(2):
            for _ in range(1000):
                match = match.play(accusation)
            held.append(tracemalloc.get_traced_memory()[0])
    finally:
        tracemalloc.stop()
    assert held[1] < 2.3 * held[0]


def test_undo_finds_every_earlier_state_however_far_back(rig):
    match, accusation = accusing(rig)
    rng, earlier = random.Random(1), []
    for chance_of_undo in [0.2] * 500 + [0.6] * 300 + [1] * 500:
        if earlier and rng.random() < chance_of_undo:
            before, length = earlier.pop(), match.length
            match = match.play(Undo())
            assert (match.state, match.length) == (before.state, length + 1)
            assert match.last is before.last
        else:
            earlier.append(match)
            match = match.play(accusation)
