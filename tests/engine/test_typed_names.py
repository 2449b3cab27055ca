import pytest

from narrator.engine.errors import Refusal
from tests.support.play import new_table
from tests.support.rig import PLAYERS, Rig


def seat(rig, *names, **keys):
    rig.do("new_game", game="capetown", players=[*names, *PLAYERS[2:]], **keys)
    return rig.state.players[: len(names)]


@pytest.mark.parametrize("mark", ["\u2060", "\u202e", "\u200d", "\u00ad", "\u3164", "\ufe0f"])
def test_an_invisible_character_is_dropped_and_makes_no_twin(rig, mark):
    with pytest.raises(Refusal, match="both called"):
        seat(rig, "Ada", f"A{mark}da")
    assert seat(rig, "Ada", f"B{mark}o") == ("Ada", "Bo")
    assert rig.do("leave", player=f"B{mark}o").left == ("Bo",)
    with pytest.raises(Refusal, match="both called"):
        rig.do("rename", player="Cy", to=f"Ada{mark}")


def test_joiners_stay_where_they_shape_the_writing_but_make_no_twin(rig):
    family, persian = "👩\u200d👧", "علی\u200cرضا"
    assert seat(rig, family, persian) == (family, persian)
    with pytest.raises(Refusal, match="would look like"):
        rig.do("rename", player="Cy", to=persian + "\u200c")


def test_stored_twins_still_open_replay_and_can_be_told_apart(rig):
    twins = seat(rig, "Ada", "Ada\u2060", format=1)
    rig.do("rename", player="Cy", to="Ada\u202e")
    replay = new_table()
    for command in rig.table.record():
        replay.submit(command)
    assert replay.snapshot.match.state == rig.state

    restarted = Rig(rig.journal)
    assert restarted.state.players[:2] == twins == ("Ada", "Ada\u2060")
    assert restarted.do("rename", player="Ada\u2060", to="Bo").players[1].name == "Bo"
    restarted.intake.close()
