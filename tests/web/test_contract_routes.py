import json

import pytest

from narrator.engine.match import Entry, replayed
from narrator.engine.requests import MAX_COMMAND_BYTES
from tests.support.http import RECORDS, exchange, play, sample
from tests.support.rig import HEROES, PLAYERS

NEW_GAME = {"do": "new_game", "game": "capetown", "players": PLAYERS}


def padded(size):
    return json.dumps(NEW_GAME).encode().ljust(size)


def test_with_no_game_the_view_says_so_and_the_record_is_empty(site):
    assert site.anyone.get("/api/public").json == {"game": None}
    assert site.narrator().get("/api/record").body == b""
    assert site.narrator().get("/api/state").status == 200


@pytest.mark.parametrize("name", ["capetown-short", "capetown-mistakes", "panlids-short"])
def test_a_sample_game_is_accepted_and_refused_as_expected(site, name):
    narrator = site.narrator()
    expected = (RECORDS / f"{name}.expected.jsonl").read_text().splitlines()
    for command, line in zip(sample(name), expected, strict=True):
        answer = narrator.post("/api/commands", command)
        assert answer.json["ok"] == json.loads(line)["ok"]
        if answer.json["ok"]:
            assert answer.status == 200
            assert answer.json["public"] == site.anyone.get("/api/public").json
        else:
            assert answer.status in (400, 409)
            assert answer.json["error"].endswith(".")


def test_a_refusal_is_409_and_a_repeated_id_is_accepted_once(site, rig):
    rig.capetown()
    narrator = site.narrator()
    assert narrator.do("finish").status == 409
    assert [narrator.do("stand", player="Bo", id="a").status for _ in range(2)] == [200, 200]
    assert narrator.do("undo").json["public"]["standing"] == []


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b"null", b"\xff", b"{}", b'{"do": "fly"}', b'{"do": 1}', b"[" * 60_000],
    ids=lambda body: repr(body[:14]),
)
def test_what_is_no_command_is_400(site, body):
    answer = site.narrator().post("/api/commands", body=body)
    assert (answer.status, answer.json["ok"]) == (400, False)


@pytest.mark.parametrize("kind", [None, "text/plain", "application/x-www-form-urlencoded"])
def test_a_bearer_request_works_whatever_its_content_type(site, kind):
    headers = {"Content-Type": kind} if kind else {}
    assert site.narrator().post("/api/commands", body=padded(0), headers=headers).status == 200


def test_a_byte_order_mark_is_ignored(site):
    assert site.narrator().post("/api/commands", body=b"\xef\xbb\xbf" + padded(0)).status == 200


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(
    ("size", "status"), [(MAX_COMMAND_BYTES, 200), (MAX_COMMAND_BYTES + 1, 413), (9_000_000, 413)]
)
def test_the_limit_is_64_kib(site, rig, chunked, size, status):
    body = padded(size)
    answer = site.narrator().post("/api/commands", body=iter([body]) if chunked else body)
    assert (answer.status, answer.json["ok"]) == (status, status == 200)
    assert (rig.view is None) == (status == 413)


def test_a_command_that_was_cut_short_is_not_carried_out(site, rig):
    head = f"POST /api/commands HTTP/1.1\r\nAuthorization: Bearer {site.narrator().token}\r\n"
    exchange(site, f"{head}Content-Length: 999\r\n\r\n".encode() + padded(500))
    assert rig.view is None


def test_the_state_holds_the_secrets(site, rig):
    rig.do("new_game", game="capetown", players=PLAYERS)
    rig.do("deal", player="Ada", identity=HEROES[0])
    assert HEROES[0] in json.dumps(site.narrator().get("/api/state").json["private"]["seats"])
    assert HEROES[0] not in site.anyone.get("/api/public").text


def test_the_record_replays_to_the_same_game(site, rig):
    play(rig, "capetown-short")
    lines = site.narrator().get("/api/record").text.splitlines()
    assert replayed([Entry(None, json.loads(line)) for line in lines]).state == rig.state


@pytest.mark.parametrize(
    ("method", "path", "status"), [("GET", "/api/none", 404), ("PUT", "/api/public", 405)]
)
def test_errors_under_api_are_json_even_for_a_browser(site, method, path, status):
    answer = site.anyone.request(method, path, headers={"Accept": "text/html"})
    assert (answer.status, answer.json["ok"]) == (status, False)


def test_a_fault_is_a_sentence_and_its_text_is_not_logged(site, rig, monkeypatch, caplog):
    def fail(_command):
        raise KeyError(HEROES[0])

    monkeypatch.setattr(rig.table, "submit", fail)
    answer = site.narrator().do("reveal")
    assert (answer.status, answer.json["ok"]) == (500, False)
    assert "KeyError" in caplog.text
    assert HEROES[0] not in caplog.text + answer.text
