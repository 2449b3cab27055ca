"""The address that a phone can reach, found from the list of interfaces and never by connecting."""

from collections.abc import Iterator
from contextlib import suppress
from ipaddress import IPv4Address

import ifaddr

from hardware.machine import THIS_MACHINE, Machine
from narrator.engine.errors import Refusal
from narrator.engine.words import Phrase, marked
from narrator.status import StatusBoard

HOTSPOT_ADDRESS = "10.42.0.1"

_EVERYWHERE = ("", "0.0.0.0", "::")
_LOOPBACK = ("127.", "localhost", "::1")
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vboxnet",
    "tun",
    "utun",
    "tap",
    "wg",
    "tail",
)
_WAYS = _HOTSPOT, _WIFI, _CABLE, _BARE_CABLE, _TUNNEL = (
    marked("Phones reach the panel at {address}, over the hotspot."),
    marked("Phones reach the panel at {address}, over Wi-Fi."),
    marked("Phones reach the panel at {address}, over a cable."),
    marked("Phones reach the panel at {address}, over a cable with no router."),
    marked("Phones reach the panel at {address}, over a virtual network."),
)
"""Best first."""


class Network:
    def __init__(
        self,
        board: StatusBoard,
        override: str | None = None,
        host: str = "",
        machine: Machine = THIS_MACHINE,
    ) -> None:
        """`host` is what the server listens on."""
        self._board = board
        self._override = override
        self._host = host
        self._machine = machine
        self._wifi_names: dict[str, str] = {}

    def address(self) -> str | None:
        """Looks afresh, and reports what it finds. None means that no phone can get here."""
        report = self._board.report
        if self._override:
            detail = Phrase(
                "Phones are sent to {address}, as the configuration says.", address=self._override
            )
            report("network", "ok", detail)
            return self._override
        if self._host.startswith(_LOOPBACK):
            detail = Phrase("The panel is open to this computer alone.")
            report("network", "off", detail, Phrase("Leave out --host to let phones in."))
            return None
        if self._host not in _EVERYWHERE:
            report(
                "network", "ok", Phrase("Phones reach the panel at {address}.", address=self._host)
            )
            return self._host
        if best := min(self._addresses(), default=None):
            way, address, _ = best
            report("network", "ok", Phrase(_WAYS[way], address=address))
            return address
        report(
            "network",
            "fault",
            Phrase("There is no network, so no phone can reach the panel."),
            Phrase(
                "Join a Wi-Fi or plug in a cable. On a Pi, “narrator setup-pi” makes a hotspot."
            ),
        )
        return None

    def wifi_name(self) -> str | None:
        """Of the hotspot or Wi-Fi that phones are sent to, where NetworkManager can say."""
        reachable = (found for found in self._addresses() if self._host in (*_EVERYWHERE, found[1]))
        way, address, interface = min(reachable, default=(-1, "", ""))
        if _WAYS[way] in (_HOTSPOT, _WIFI) and not self._wifi_names.get(address):
            with suppress(Refusal):
                active = self._nmcli("GENERAL.CON-PATH", "device", "show", interface)
                name = self._nmcli("802-11-wireless.ssid", "connection", "show", "apath", active)
                self._wifi_names = {address: name}
        return self._wifi_names.get(address)

    def _nmcli(self, field: str, *of_what: str) -> str:
        asking = "--escape", "no", "--get-values", field, *of_what
        return self._machine.run("nmcli", *asking, timeout=5).strip("\n")

    def _addresses(self) -> Iterator[tuple[int, str, str]]:
        for adapter in ifaddr.get_adapters():
            # An interface can keep its address after its cable is pulled.
            if self._machine.read(f"/sys/class/net/{adapter.name}/operstate") == "down":
                continue
            for ip in adapter.ips:
                if isinstance(ip.ip, str) and not IPv4Address(ip.ip).is_loopback:
                    yield _WAYS.index(_way(adapter.name, ip.ip)), ip.ip, adapter.name


def _way(interface: str, address: str) -> str:
    if interface.startswith(_VIRTUAL):
        return _TUNNEL
    if IPv4Address(address).is_link_local:
        return _BARE_CABLE
    if address == HOTSPOT_ADDRESS:
        return _HOTSPOT
    return _WIFI if interface.startswith("wl") else _CABLE
