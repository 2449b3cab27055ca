"""Cues reach a desk by OSC, and a desk that is not there costs nothing."""

import socket
import threading

import pytest

from narrator.config import host_and_port, parse_config
from narrator.engine.errors import Malformed
from tests.support.desk import Desk


def cues_to(address):
    return f'[cues]\nosc = "{address}"\n'


def test_a_desk_that_comes_late_hears_the_beats_from_then_on(rig, bench):
    with Desk() as gone:
        address = gone.address
    bench.start(cues_to(address))
    bench.part("cues", "ok")
    rig.capetown()
    rig.stage.keep_time()
    with Desk() as desk:
        bench.box.apply(parse_config(cues_to(desk.address), "config.toml"))
        bench.part("cues", "ok", desk.address)
        rig.do("reveal")
        rig.clock.advance(60)
        rig.stage.keep_time()
        heard = desk.until("/narrator/settled/reveal")
    assert heard[:2] == [("/narrator/scene/reveal", 1), ("/narrator/drum_roll", 1)]


def test_nothing_waits_for_a_name_that_will_not_resolve(rig, bench, monkeypatch):
    gives_up = threading.Event()

    def look_up(*_, **__):
        gives_up.wait()
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    monkeypatch.setattr("narrator.reconnecting.PATIENCE", None)
    bench.start(cues_to("desk.invalid:8000"))
    rig.capetown()
    rig.stage.keep_time()
    bench.box.apply(parse_config(cues_to("other.invalid:8000"), "config.toml"))
    bench.part("cues", "off", "Looking for the desk at other.invalid:8000")
    gives_up.set()
    bench.part("cues", "fault", "other.invalid:8000 cannot be found")


@pytest.mark.parametrize("address", ["desk", ":80", "desk:0", "desk:65536", "udp://desk:80", "::1"])
def test_an_address_needs_a_host_and_a_port(address):
    with pytest.raises(Malformed, match="“osc” must be a host, a colon and a port"):
        parse_config(cues_to(address), "config.toml")


def test_an_ipv6_host_is_in_brackets():
    assert host_and_port("[::1]:53000") == ("::1", 53000)
