import threading
from contextlib import ExitStack, closing

import pytest

from narrator.bench.room import fall_silent
from narrator.engine.errors import Malformed, Refusal
from tests.support.http import connect, exchange
from tests.support.web import PIN, Site, eventually
from web import app, server, streams
from web.private import past

STREAM = b"GET /api/public/stream HTTP/1.1\r\n\r\n"


def test_the_first_view_comes_at_once_and_none_is_skipped(site, rig):
    rig.capetown()
    with site.anyone.stream("/api/public/stream") as stream:
        assert stream.response.headers.get_content_type() == "text/event-stream"
        assert stream.data() == site.anyone.get("/api/public").json
        for score in range(60):
            rig.do("set_score", good=score, evil=0)
        assert [stream.data()["score"]["good"] for _ in range(60)] == list(range(60))


def test_the_api_does_not_wait_for_the_show(site, rig):
    rig.capetown()
    rig.stage.set_on_screen(True)
    rig.do("reveal")
    assert rig.stage.held_for(rig.stage.show)
    assert site.anyone.get("/api/public").json["phase"] == "revealed"
    with site.anyone.stream("/api/public/stream") as stream:
        assert stream.data()["phase"] == "revealed"


def test_a_heartbeat_is_a_comment(site, monkeypatch):
    monkeypatch.setattr(streams, "HEARTBEAT", 0.01)
    with site.anyone.stream("/api/public/stream") as stream:
        assert [stream.event(), stream.event()] == [b'data: {"game":null}\n', b": beat\n"]


@pytest.mark.parametrize("path", ["/api/panel/stream", "/api/watch/stream"])
def test_a_heartbeat_follows_news_since_safari_holds_the_last_chunk_back(site, monkeypatch, path):
    monkeypatch.setattr(streams, "HEARTBEAT", 3600)
    with site.narrator().stream(path) as stream:
        assert stream.data()
        assert stream.event() == b": beat\n"


def test_an_old_client_gets_no_chunks(site):
    request = b"GET /api/public/stream HTTP/1.0\r\n\r\n"
    with connect(site, request) as old, old.makefile("rb") as lines:
        while lines.readline() != b"\r\n":
            pass
        assert lines.readline() == b'data: {"game":null}\n'


def test_past_the_cap_the_public_must_poll_but_the_narrator_need_not(site):
    with ExitStack() as crowd:
        for _ in range(streams.MOST_PUBLIC):
            crowd.enter_context(connect(site, STREAM))
        eventually(lambda: site.services.streams.count_public() == streams.MOST_PUBLIC)
        refused = site.anyone.get("/api/public/stream")
        assert (refused.status, refused.headers["Retry-After"]) == (503, "30")
        assert site.anyone.get("/api/public").status == 200
        with site.narrator().stream("/api/panel/stream") as stream:
            assert stream.data()
    eventually(lambda: site.services.streams.count_public() == 0)


def test_a_narrator_with_too_many_tabs_loses_the_oldest(site):
    narrator = site.narrator()
    with ExitStack() as tabs:
        opened = []
        for _ in range(streams.MOST_FOR_NARRATORS + 1):
            opened.append(tabs.enter_context(narrator.stream("/api/panel/stream")))
            assert opened[-1].data()
        assert opened[0].data() is None


def test_a_stalled_listener_is_dropped_and_holds_nobody_up(site):
    hub, sent = site.services.streams, 3 * streams.MOST_BACKLOG
    with (
        site.anyone.stream("/api/public/stream") as stalled,
        site.anyone.stream("/api/public/stream") as keen,
    ):
        assert stalled.data() == keen.data()
        for number in range(sent):
            hub.publish(b'[%d,"%030000d"]' % (number, 0))
            if number % 16 == 15:
                assert [keen.data() for _ in range(16)][-1][0] == number
        heard = [view[0] for view in iter(stalled.data, None)]
        assert heard == list(range(len(heard)))
        assert len(heard) <= sent - streams.MOST_BACKLOG
        eventually(lambda: hub.count_public() == 1)


def test_a_phone_that_walks_out_of_range_gives_up_its_place(rig, tmp_path, monkeypatch):
    monkeypatch.setattr(server, "VANISHED_AFTER_MS", 200)
    monkeypatch.setattr(streams, "HEARTBEAT", 0.05)
    with (
        closing(Site(rig, tmp_path)) as site,
        connect(site, STREAM) as walker,
        site.anyone.stream("/api/public/stream") as stayer,
    ):
        eventually(lambda: site.services.streams.count_public() == 2)
        fall_silent(walker)
        eventually(lambda: site.services.streams.count_public() == 1)
        rig.capetown()
        assert [stayer.data()["game"] for _ in range(2)] == [None, "capetown"]


def test_a_stranger_on_a_narrators_connection_is_a_stranger(site):
    token = site.narrator().token.encode()
    request = b"HEAD /api/state HTTP/1.1\r\nAuthorization: Bearer %b\r\n\r\n"
    with connect(site, b"") as shared:
        for bearer, status in [(token, b"200"), (token, b"200"), (b"x", b"401"), (token, b"200")]:
            shared.sendall(request % bearer)
            assert shared.recv(4096).split()[1] == status
        site.close()
        assert shared.recv(1) == b""


@pytest.mark.parametrize(
    "stalling",
    [
        b"",
        b"GET /api/pub",
        b"POST /api/login HTTP/1.1\r\nContent-Length: 20\r\n\r\n{",
        b"POST /api/login HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n9\r\n{",
    ],
)
def test_requests_that_never_finish_keep_nobody_out(site, monkeypatch, stalling):
    monkeypatch.setattr(server, "MOST_CONNECTIONS", 100)
    with ExitStack() as crowd:
        idlest, *_ = [crowd.enter_context(connect(site, stalling)) for _ in range(150)]
        assert site.anyone.post("/api/login", {"pin": PIN}).status == 200
        assert site.anyone.get("/api/public").status == 200
        assert idlest.recv(1) == b""
        site.close()


def test_downloads_that_nobody_reads_keep_nobody_out(site, monkeypatch):
    greedy = b"GET /fonts/Fallback HTTP/1.1\r\n\r\n" * 9
    with ExitStack() as crowd:
        for _ in range(4 * app.STRANGERS_AT_ONCE):
            assert crowd.enter_context(connect(site, greedy)).recv(1)
        assert site.anyone.get("/api/public").status == 200
        site.close()


def test_strangers_wait_their_turn_and_the_narrator_does_not(site, rig, monkeypatch):
    rig.capetown()
    inside, let_go = [], threading.Event()

    def slow_lookup(*_):
        inside.append(True)
        let_go.wait()

    monkeypatch.setattr(past, "find", slow_lookup)
    with ExitStack() as crowd:
        crowd.callback(let_go.set)
        for _ in range(20):
            crowd.enter_context(connect(site, b"GET /recap/1 HTTP/1.1\r\n\r\n"))
        eventually(lambda: len(inside) >= app.STRANGERS_AT_ONCE)
        assert site.narrator().get("/api/state").status == 200
        assert len(inside) == app.STRANGERS_AT_ONCE


def test_a_full_house_drops_idle_connections_before_streams(site, rig, monkeypatch):
    monkeypatch.setattr(server, "MOST_CONNECTIONS", 20)
    with site.anyone.stream("/api/public/stream") as stream, ExitStack() as crowd:
        stream.data()
        idlest, *_ = [crowd.enter_context(connect(site)) for _ in range(40)]
        assert idlest.recv(1) == b""
        rig.capetown()
        assert stream.data()["game"] == "capetown"


def test_a_request_that_falls_silent_is_dropped(rig, tmp_path, monkeypatch):
    monkeypatch.setattr(server, "IDLE_SECONDS", 0)
    with closing(Site(rig, tmp_path)) as site, connect(site, b"GET /api/pub") as slow:
        assert slow.recv(1) == b""


def test_one_connection_serves_many_requests_even_sent_together(site):
    answers = exchange(site, b"GET /api/public HTTP/1.1\r\n\r\n" * 3)
    assert answers.count(b'{"game":null}') == 3


def test_a_client_that_asks_before_sending_its_body_is_told_to_go_on(site):
    head = b"POST /api/login HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 16\r\n\r\n"
    with connect(site, head) as client:
        assert client.recv(100).startswith(b"HTTP/1.1 100")
        client.sendall(b'{"pin":"%b"}' % PIN.encode())
        assert client.recv(100).startswith(b"HTTP/1.1 200")


def test_closing_ends_open_streams_and_frees_the_port(site):
    with site.anyone.stream("/api/public/stream") as stream:
        stream.data()
        site.close()
        assert stream.data() is None
    server.Server("127.0.0.1", site.port).close()


def test_a_port_in_use_is_one_sentence(site):
    with pytest.raises(Refusal, match=f"Port {site.port} is in use"):
        server.Server("127.0.0.1", site.port)


@pytest.mark.parametrize(
    ("host", "port", "said"),
    [("a..b", 0, "“a..b” is not an address"), ("127.0.0.1", -1, "no port")],
)
def test_a_bad_address_is_one_sentence(host, port, said):
    with pytest.raises(Malformed, match=said):
        server.Server(host, port)
