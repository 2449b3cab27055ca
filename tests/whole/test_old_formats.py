"""What an earlier version stored opens whole. The fixtures are never edited."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from narrator.cli.venue import Venue
from narrator.files.records import read_record
from narrator.games.capetown.pack.builtin import built_in
from narrator.show.stage import Preferences
from tests.support.play import new_table

FORMAT_1 = Path(__file__).parents[1] / "fixtures/format-1"
EXPECTED = json.loads((FORMAT_1 / "expected.json").read_text(encoding="utf-8"))


def assert_shows(match, expected):
    view = json.loads(msgspec.json.encode(match.game.public(match.state)))
    assert {key: view[key] for key in expected} == expected


def test_a_data_folder_of_format_1_opens_whole_and_plays_on(tmp_path):
    data = shutil.copytree(FORMAT_1 / "data", tmp_path / "data")
    with Venue(data, None, "127.0.0.1", 0, None) as venue:
        assert not (data / "damaged-1").exists()
        for number, view in enumerate(EXPECTED["views"], 1):
            assert_shows(venue.table.load(number), view)
        assert (venue.access.pin, bool(venue.access.phone(EXPECTED["token"]))) == ("246810", True)
        assert venue.stage.show.preferences == Preferences(35, "daylight", calm=True)

        venue.intake.scan("04a1b2c3")
        venue.intake.wait()
        assert venue.table.submit({"do": "undo", "id": "last tap"}).public.standing == ("Bo", "Zoë")
        assert venue.table.submit({"do": "reveal"}).public.revealed == ("Fork Face", "Sir Spoon")
        again = {"do": "new_game", "game": "capetown", "players": list("ABCD"), "pack": "Kitchen"}
        assert venue.table.submit(again).match.state.deck == venue.table.load(3).state.deck


@pytest.mark.parametrize(("name", "number"), [("capetown", 0), ("panlids", 1)])
def test_a_record_of_format_1_replays_whole(name, number):
    table = new_table()
    for _, command in read_record(FORMAT_1 / f"{name}.jsonl"):
        table.submit(command)
    assert_shows(table.snapshot.match, EXPECTED["views"][number])


def test_the_built_in_hands_stay_as_they_were_printed():
    printed = (FORMAT_1 / "built-in-hands.txt").read_text(encoding="utf-8").splitlines()
    pack = built_in()
    assert [f"{pack.deck} {i.hand} {i.team} {i.name}" for i in pack.cast[:24]] == printed
