import os

import pytest
from werkzeug.exceptions import TooManyRequests, Unauthorized

from narrator.cli.venue import Venue
from narrator.engine.errors import Malformed, Refusal
from tests.support.http import routes, sample
from tests.support.rig import Clock
from tests.support.web import PIN, Client, Site
from web.private.access import MOST_PHONES, Access
from web.private.guard import COOKIE

OPEN_TO_ANYONE = {
    *("/static/1", "/static/panel/games/1/1", "/look.css", "/fonts/1", "/puppet.svg"),
    *("/pictures/1", "/words.js", "/pair", "/api/login", "/api/pair"),
    *("/api/public", "/api/public/stream"),
    *("/watch", "/api/watch", "/api/watch/stream", "/recap/1"),
    *("/recap/1.pdf", "/recap/1.png", "/recap/1/1.png"),
    "/api/cues/stream",
}
CACHED = {"/words.js": "no-cache", "/look.css": "no-cache", "/puppet.svg": "max-age=3600"}


def log_in(client, pin):
    return client.post("/api/login", {"pin": pin})


@pytest.mark.parametrize(
    "headers",
    [{}, {"Authorization": "Bearer x"}, {"Cookie": f"{COOKIE}=x"}, {"Accept": "text/html"}],
)
def test_every_route_but_a_short_list_needs_the_login(site, headers):
    assert {path for _, _, path in routes(site)} > OPEN_TO_ANYONE
    for _, method, path in routes(site):
        if path not in OPEN_TO_ANYONE:
            answer = site.anyone.request(method, path, headers=headers)
            expected = (302, "/pair") if path == "/" else (401, None)
            assert (answer.status, answer.headers["Location"]) == expected, path


def test_every_answer_has_a_strict_policy_and_nothing_of_a_game_is_cached(site, rig):
    rig.capetown()
    narrator = site.narrator()
    for _, method, path in routes(site):
        if method == "HEAD":
            headers = narrator.request(method, path).headers
            assert headers["Content-Security-Policy"].startswith("default-src 'none'"), path
            assert "unsafe" not in headers["Content-Security-Policy"]
            assert headers["Cache-Control"] == CACHED.get(path, "no-store")
            assert "Content-Security-Policy" in site.anyone.request(method, path).headers


def test_the_pin_gives_a_token_and_a_cookie_that_scripts_cannot_read(site):
    assert log_in(site.anyone, "000000").status == 401
    answer = log_in(site.anyone, "246 810")
    assert Client(site.port, answer.json["token"]).get("/api/state").status == 200
    cookie, *marks = answer.headers["Set-Cookie"].split("; ")
    assert {"HttpOnly", "SameSite=Lax"} <= set(marks)
    assert site.anyone.get("/api/state", headers={"Cookie": cookie}).status == 200


@pytest.mark.parametrize(
    ("headers", "allowed"),
    [
        ({"Origin": "http://pi:8000"}, True),
        ({"Content-Type": "application/json"}, True),
        ({"Origin": "http://elsewhere", "Content-Type": "application/json"}, False),
        ({"Origin": "http://pi:9000"}, False),
        ({"Origin": "null"}, False),
        ({"Content-Type": "text/plain"}, False),
    ],
)
def test_another_site_cannot_send_commands(site, rig, headers, allowed):
    rig.capetown()
    headers = {"Host": "pi:8000", "Cookie": f"{COOKIE}={site.narrator().token}", **headers}
    answer = site.anyone.post("/api/commands", body=b'{"do": "reveal"}', headers=headers)
    assert (answer.status, rig.view.phase) == ((200, "revealed") if allowed else (403, "round"))
    assert "Access-Control-Allow-Origin" not in answer.headers


def test_no_route_that_changes_anything_heeds_another_site(site):
    headers = {"Cookie": f"{COOKIE}={site.narrator().token}", "Origin": "http://elsewhere"}
    safe = ("GET", "HEAD", "OPTIONS")
    changing = [(method, path) for _, method, path in routes(site) if method not in safe]
    assert {site.anyone.request(*route, {}, headers=headers).status for route in changing} == {403}


def test_guessing_is_throttled_without_locking_out_anyone_else(site, rig):
    narrator = site.narrator()
    assert [log_in(site.anyone, "0000").status for _ in range(7)] == [401] * 5 + [429] * 2
    refused = log_in(site.anyone, PIN)
    assert refused.status == 429
    assert narrator.get("/api/state").status == 200
    assert log_in(Client(site.port, source="127.0.0.2"), PIN).status == 200
    rig.clock.advance(int(refused.headers["Retry-After"]))
    assert log_in(site.anyone, PIN).status == 200


def test_guessing_from_many_addresses_gets_few_guesses_an_hour():
    clock, guesses = Clock(), 0
    access = Access(None, PIN, clock)
    token = access.log_in(PIN, "narrator")
    for second in range(3600):
        with pytest.raises((Unauthorized, TooManyRequests)) as denial:
            access.log_in("000000", f"address {second}")
        guesses += denial.type is Unauthorized
        clock.advance(1)
    assert guesses == 269
    assert access.phone(token)


def test_the_code_works_once_and_is_never_offered_again(site, tmp_path):
    access, told = site.services.access, []
    access.pairing_changed.add(told.append)
    address, code = access.pairing_url("http://pi:8000/").split("#")
    assert address == "http://pi:8000/pair"
    tries = [site.anyone.post("/api/pair", {"code": sent}).status for sent in ("", code, code, "")]
    assert tries == [401, 200, 401, 401]
    assert told == [None]
    access.sign_out(lambda phone: True)
    assert Access(tmp_path).pairing_url("http://pi") is None


def test_the_code_is_for_the_big_screen_alone(site, rig):
    access = site.services.access
    rig.stage.offer_pairing(access.pairing_url(site.url))
    for path in OPEN_TO_ANYONE:
        if not path.endswith("stream"):
            assert access.pairing_code not in site.anyone.get(path).text


def test_a_phone_that_came_by_pin_ends_the_offer_too(site):
    site.narrator()
    assert site.services.access.pairing_code is None


def test_a_phone_stays_paired_over_a_restart_and_its_token_is_not_kept(site, rig, tmp_path):
    narrator = site.narrator()
    site.close()
    again = Site(rig, tmp_path)
    try:
        assert Client(again.port, narrator.token).get("/api/state").status == 200
    finally:
        again.close()
    assert narrator.token not in (tmp_path / "access.json").read_text()


def test_every_file_is_its_owners_alone_whatever_the_umask(tmp_path):
    data, umask = tmp_path / "data", os.umask(0)
    try:
        with Venue(data, None, "127.0.0.1", 0, PIN) as venue:
            port = int(venue.address.rpartition(":")[2])
            narrator = Client(port, venue.access.log_in(PIN, ""))
            for command in sample("capetown-short"):
                narrator.post("/api/commands", command)
            narrator.post("/api/panel/preferences", {"calm": True})
            narrator.post("/api/packs/upload", body=b"Ann,good")
            venue.intake.tags.save({})
            # This also waits for the backup.
            narrator.post("/api/games/1/erase-names")
            modes = {path.name: path.stat().st_mode for path in (data, *data.rglob("*"))}
    finally:
        os.umask(umask)
    assert {"access.json", "games.sqlite3-wal", "backup.sqlite3", "packs"} < set(modes)
    assert [name for name, mode in modes.items() if mode & 0o077] == []


def test_a_pin_is_made_and_kept_and_a_given_one_only_stands_in(tmp_path):
    running = Access(tmp_path, "sesame")
    pin = Access(tmp_path).pin
    assert len(pin) == 6
    assert running.log_in("sesame", "")
    assert Access(tmp_path).pin == pin


@pytest.mark.parametrize("pin", ["", "123", "1 2 3", "x" * 33, "12\0\0"])
def test_a_poor_pin_is_refused(pin):
    with pytest.raises(Malformed, match="4 to 32"):
        Access(None, pin)


def test_with_a_disk_that_refuses_phones_still_come_in_and_go_out(tmp_path):
    access = Access(tmp_path / "missing")
    token = access.log_in(access.pin, "")
    assert access.phone(token)
    with pytest.raises(Refusal, match="only until the next restart"):
        access.sign_out(lambda phone: True)
    assert access.phone(token) is None


def test_a_script_that_keeps_logging_in_does_not_push_out_a_phone_in_use():
    clock = Clock()
    access = Access(None, PIN, clock)
    token = access.log_in(PIN, "")
    for _ in range(MOST_PHONES + 5):
        assert access.phone(token)
        clock.advance(1)
        access.phone(access.log_in(PIN, ""))
    assert len(access.phones()) == MOST_PHONES
