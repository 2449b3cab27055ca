import json
from pathlib import Path

import pytest

from narrator.games.errors import Refusal

RECORDS = Path(__file__).parent / "records"


def contains(actual, expected):
    if isinstance(expected, dict):
        return all(key in actual and contains(actual[key], expected[key]) for key in expected)
    return actual == expected


@pytest.mark.parametrize("name", ["capetown-short", "capetown-mistakes", "panlids-short"])
def test_a_sample_record_gives_its_expected_answers(rig, name):
    commands = (RECORDS / f"{name}.jsonl").read_text().splitlines()
    answers = (RECORDS / f"{name}.expected.jsonl").read_text().splitlines()
    for command, answer in zip(commands, answers, strict=True):
        try:
            ok = bool(rig.table.submit(json.loads(command)))
        except Refusal:
            ok = False
        public = json.loads(rig.table.snapshot.public_json())
        assert contains({"ok": ok, "public": public}, json.loads(answer)), command
