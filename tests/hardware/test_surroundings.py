"""The network, the power supply, the disk and systemd's watchdog."""

import socket

import ifaddr
import pytest

from hardware.network import Network
from hardware.power import Power
from hardware.storage import check_storage
from hardware.watchdog import Watchdog
from narrator.engine.errors import Refusal
from narrator.status import StatusBoard
from tests.support.rig import Clock


@pytest.fixture
def board():
    return StatusBoard()


@pytest.fixture
def interfaces(monkeypatch):
    addresses = {"lo": "127.0.0.1"}

    def adapters():
        return [
            ifaddr.Adapter(
                name, name, [ifaddr.IP(("fe80::1", 0, 2), 64, name), ifaddr.IP(ip, 24, name)]
            )
            for name, ip in addresses.items()
        ]

    monkeypatch.setattr(ifaddr, "get_adapters", adapters)
    return addresses


def test_the_address_follows_the_best_network_as_it_changes(board, interfaces, scratch):
    network = Network(board, host="0.0.0.0", machine=scratch.machine)
    assert network.address() is None
    assert board.get("network").health == "fault"
    for name, address in [
        ("docker0", "172.17.0.1"),
        ("usb0", "169.254.3.4"),
        ("eth0", "192.168.1.20"),
        ("wlan1", "192.168.8.5"),
        ("wlan0", "10.42.0.1"),
    ]:
        interfaces[name] = address
        assert network.address() == address
    assert board.get("network").detail == "Phones reach the panel at 10.42.0.1, over the hotspot."
    del interfaces["wlan0"]
    scratch.write("/sys/class/net/wlan1/operstate", "down\n")
    assert network.address() == "192.168.1.20"


@pytest.mark.parametrize(
    ("override", "host", "address"),
    [
        ("box.local", "", "box.local"),
        (None, "192.168.1.20", "192.168.1.20"),
        (None, "127.0.0.1", None),
    ],
)
def test_the_configuration_and_the_host_outrank_it(board, interfaces, override, host, address):
    interfaces["wlan0"] = "10.42.0.1"
    assert Network(board, override, host).address() == address


def test_the_wifis_name_is_asked_for_once_and_never_for_a_cable(board, interfaces, scratch):
    network, active = Network(board, machine=scratch.machine), "/ActiveConnection/3"
    interfaces["wlan0"] = "10.42.0.1"
    assert network.wifi_name() is None
    answers = f'*"device show wlan0") echo {active};; *"apath {active}") echo "Crew: A";;'
    scratch.program("nmcli", then=f'case "$*" in {answers} esac')
    assert [network.wifi_name(), network.wifi_name()] == ["Crew: A"] * 2
    del interfaces["wlan0"]
    interfaces["eth0"] = "192.168.1.20"
    assert (network.wifi_name(), len(scratch.calls)) == (None, 2)


def test_a_dip_in_the_supply_is_remembered_for_ten_minutes(board, scratch):
    power = Power(board, scratch.machine, clock := Clock())

    def health_after(seconds, alarm):
        scratch.write("/sys/class/hwmon/hwmon2/in0_lcrit_alarm", f"{alarm}\n")
        clock.advance(seconds)
        power.check()
        return board.get("power").health

    assert health_after(0, 1) == "off"
    scratch.write("/sys/class/hwmon/hwmon2/name", "rpi_volt\n")
    moments = [(2, 0), (2, 1), (599, 0), (2, 0)]
    assert [health_after(*moment) for moment in moments] == ["ok", "fault", "fault", "ok"]


def test_only_a_pi_is_shut_down_and_a_refusal_is_passed_on(board, scratch):
    power = Power(board, scratch.machine)
    scratch.program("systemctl", then="echo Access denied >&2; exit 1")
    with pytest.raises(Refusal, match="Only a Raspberry Pi"):
        power.shut_down()
    assert scratch.calls == []
    scratch.become_pi()
    with pytest.raises(Refusal, match=r"Access denied\. “narrator setup-pi” gives the permission"):
        power.shut_down()


def test_storage_is_tried_for_real(board, tmp_path, monkeypatch):
    check_storage(tmp_path / "data", board)
    assert board.get("storage").health == "ok"
    assert list((tmp_path / "data").iterdir()) == []
    monkeypatch.setattr("hardware.storage.LOW", 2**62)
    check_storage(tmp_path / "data", board)
    assert board.get("storage").detail.startswith("Only")
    (tmp_path / "file").touch()
    check_storage(tmp_path / "file" / "data", board)
    assert "cannot be saved" in board.get("storage").detail


def test_the_watchdog_says_ready_once_it_is_heard_and_then_feeds_once_a_second(
    tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    watchdog = Watchdog({"NOTIFY_SOCKET": "notify"}, clock := Clock())
    watchdog.tick()
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind("notify")
        systemd.setblocking(False)
        for _ in range(20):
            clock.advance(0.125)
            watchdog.tick()
            Watchdog({}, clock).tick()
        assert [systemd.recv(99), systemd.recv(99)] == [b"READY=1\nWATCHDOG=1", b"WATCHDOG=1"]
        with pytest.raises(BlockingIOError):
            systemd.recv(99)
