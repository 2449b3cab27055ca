"""Whatever is sent, the answer is no 500, nothing is logged, and the server goes on."""

import re
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.http import connect, exchange, play, routes, sample
from web.server import MAX_HEAD_BYTES

COMMANDS = [*sample("capetown-mistakes"), *sample("panlids-short")]
KEYS = sorted({key for command in COMMANDS for key in command} | {"id", "expect", "pin", "code"})
ODD_TEXT = st.text(st.characters() | st.sampled_from("\ud800\0<%/"), max_size=8)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | ODD_TEXT | st.just("Ada"),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from(KEYS), inner),
    max_leaves=6,
)
CHANGES = st.dictionaries(st.sampled_from(KEYS), VALUES, max_size=2)
LOGIN = b"POST /api/login HTTP/1.1\r\n"
CHUNKED = LOGIN + b"Transfer-Encoding: chunked\r\n\r\n"
BROKEN = [
    b"\x16\x03\x01\x02\x00\r\n\r\n",
    b"GET //[ HTTP/1.1\r\n\r\n",
    b"GET /\xff HTTP/1.1\r\n\r\n",
    b"GET /static/%00 HTTP/1.1\r\n\r\n",
    b"GET /static/../app.py HTTP/1.1\r\n\r\n",
    b"GET /recap/" + b"9" * 5000 + b" HTTP/1.1\r\n\r\n",
    b"GET /" + b"a" * MAX_HEAD_BYTES,
    b"GET / HTTP/1.1\r\n folded\r\n\r\n",
    b"GET / HTTP/1.1\r\n" + b"A: b\r\n" * (MAX_HEAD_BYTES // 6),
    b"GET /fonts/Text HTTP/1.1\r\nRange: bytes=99999999-\r\n\r\n",
    LOGIN + b"Content-Length: -5\r\n\r\n{}",
    LOGIN + b"Content-Length: " + b"9" * 30 + b"\r\n\r\n{}",
    CHUNKED + b"zz\r\n",
    CHUNKED + b"2\r\n{}xx",
]


@pytest.fixture(autouse=True)
def _quiet(site, caplog, capfd):
    yield
    assert site.anyone.get("/api/public").status == 200
    assert [record.getMessage() for record in caplog.get_records("call")] == []
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("sent", BROKEN, ids=lambda sent: repr(sent[:60]))
def test_a_broken_request_is_refused(site, sent):
    with connect(site, sent) as client:
        assert re.match(rb"HTTP/1\.[01] 4", client.recv(100))


@given(data=st.data())
def test_damaged_requests(site, data):
    sent = bytearray(
        b"POST /api/login?a=b HTTP/1.1\r\nHost: pi\r\nCookie: narrator=x\r\nOrigin: http://pi\r\n"
        b'Authorization: Bearer x\r\nAccept: text/html\r\nContent-Length: 11\r\n\r\n{"pin":"1"}'
    )
    for _ in range(3):
        place = data.draw(st.integers(0, len(sent)))
        sent[place : place + data.draw(st.integers(0, 3))] = data.draw(st.binary(max_size=3))
        assert not re.search(rb"HTTP/1.1 5", exchange(site, bytes(sent)))


@pytest.mark.parametrize("game", ["capetown-short", "panlids-short"])
def test_damaged_commands(site, rig, game):
    narrator = site.narrator()

    @given(st.integers(1, 22), st.lists(st.tuples(st.sampled_from(COMMANDS), CHANGES), max_size=4))
    def check(played, commands):
        play(rig, game, played)
        for command, changes in commands:
            assert narrator.post("/api/commands", command | changes).status in (200, 400, 409)
        assert narrator.get("/api/state").status == site.anyone.get("/watch").status == 200

    check()


def test_every_route_with_odd_input(site, rig):
    play(rig, "capetown-short")
    # Signing out would end the test's own login.
    tried = [r for r in routes(site) if not re.search("stream|sign-out", r[2])]
    narrator = site.narrator()

    @given(st.lists(st.sampled_from(tried), min_size=5, max_size=5), VALUES, ODD_TEXT)
    def check(chosen, value, text):
        odd = quote(text, safe="", errors="surrogatepass")
        for _, method, path in chosen:
            target = f"{path.replace('1', odd or '1')}?before={odd}&day={odd}"
            assert narrator.request(method, target, value).status != 500, (method, target)

    check()
