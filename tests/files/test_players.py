import pytest

from narrator.engine.errors import Malformed
from narrator.files.players import read_players


@pytest.mark.parametrize(
    "pasted",
    [
        "Ada\nBo Li\nCy\nDi",
        "\ufeffAda\r\n\r\n Bo\xa0Li \rCy\u2028Di\n",
        "Ada, Bo Li, Cy and Di",
        "Ada, Bo Li, Cy, and Di",
        "Ada,\nBo Li,\nCy,\nDi",
        "Ada;Bo Li\nCy;Di",
        "Ada\tBo Li\tCy\tDi",
        '"Ada", "Bo Li", "Cy", "Di"',
        "1. Ada\n2) Bo Li\n(3) Cy\n4 - Di",
        "1 Ada\n2 Bo Li\n3 Cy\n4 Di",
        "1\tAda\n2\tBo Li\n3\tCy\n4\tDi",
        "- Ada\n* Bo Li\n•Cy\n- [x] Di",
        "•\tAda\n•\tBo Li\n•\tCy\n•\tDi",
        "Players: Ada, Bo Li, Cy, Di",
        "Game at two:\nAda\nBo Li\nCy\nDi",
        "Saturday\nNAME\nAda\nBo Li\nCy\nDi",
        "Seat\tName\tPaid\n1\tAda\tyes\n2\tBo Li\n\t\t\n3\tCy\tno\n4\tDi\tyes",
    ],
)
def test_a_list_as_people_paste_it_gives_its_names(pasted):
    assert read_players(pasted) == ["Ada", "Bo Li", "Cy", "Di"]


@pytest.mark.parametrize(
    "names",
    [["1", "2", "3", "4"], ["50 Pence", "2 Tone", "3.14"], ["Salt and Pepper", "-x-", "Player 1"]],
)
def test_a_name_that_looks_like_numbering_or_a_list_is_kept(names):
    assert read_players("\n".join(names)) == names


def test_lines_that_could_be_one_player_or_two_are_refused():
    with pytest.raises(Malformed, match="“Li” and “Bo”, which could be one player or two"):
        read_players("Li, Bo\nNg, Ada\nOz, Cy\nPo, Di")


def test_a_huge_paste_is_refused():
    with pytest.raises(Malformed, match="at most 16,000 letters"):
        read_players("Ada\n" * 5000)
