"""The panel's own routes, given bad input."""

from urllib.parse import urlencode

import pytest

from narrator.show.stage import Preferences


def sharing(**query):
    return f"rules?{urlencode({'game': 'capetown'} | query)}"


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        ("show", {"action": "explode"}, "“action” cannot be “explode”"),
        ("preferences", {"volume": 101}, "“volume” must be at most 100"),
        ("preferences", ["calm"], "is not a JSON object"),
        ("reader", {"mode": "check", "hands": 10**9}, "has 4 to 16 hands"),
        ("reader", {"mode": "check", "pack": "Lost"}, "no pack called “Lost”"),
        ("reader", {"mode": "teach", "rules": {"action_cards": 999}}, "must be at most 20"),
        ("reader/step", {"cards": 5}, "must be at most 1"),
        ("players", {"text": "x" * 20_000}, "too long"),
        ("names", {"names": ["Ada"] * 101}, "at most 100"),
        ("rules?game=chess", {}, "no game called “chess”"),
        ("rules?game=capetown&file=notes.txt", {}, "notes.txt, line 1, is not TOML"),
    ],
)
def test_a_bad_request_gets_a_sentence_and_changes_nothing(site, rig, path, value, words):
    answer = site.narrator().post(f"/api/panel/{path}", value)
    assert answer.status in (400, 409)
    assert words in answer.json["error"]
    assert (rig.stage.show.preferences, rig.intake.view.mode) == (Preferences(), None)


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("hint", "no hint"),
        (sharing(rules="["), "“rules” is not valid JSON"),
        (sharing(rules='{"rounds": 0}'), "“rounds” must be at least 1"),
        (sharing(name="a\r\nSet-Cookie: b"), "line break"),
    ],
)
def test_a_bad_address_gets_a_sentence(site, path, words):
    answer = site.narrator().get(f"/api/panel/{path}")
    assert answer.status in (400, 409)
    assert words in answer.json["error"]
