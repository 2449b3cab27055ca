"""The Wi-Fi hotspot, as a NetworkManager profile."""

import re
import secrets
from contextlib import suppress

import icu
from msgspec import Struct

from hardware.machine import Machine
from hardware.network import HOTSPOT_ADDRESS
from narrator.engine.errors import Malformed, quote

PROFILE = "/etc/NetworkManager/system-connections/narrator.nmconnection"
MAX_NAME_BYTES = 32
CHANNELS = (1, 6, 11)
"""They do not overlap, and every phone sees them. NetworkManager might choose 13."""

_UNMISTAKABLE = "abcdefghjkmnpqrstuvwxyz23456789"


class Hotspot(Struct, frozen=True):
    name: str
    password: str

    def profile(self) -> str:
        """WPA2 alone, on 2.4 GHz, with no protected frames or WPS, which every phone can join."""
        # As bytes, a name needs no escaping, whatever is in it.
        name = "".join(f"{byte};" for byte in self.name.encode())
        return f"""\
[connection]
id=narrator
uuid=6e617272-6174-4f72-8000-686f7473706f
type=wifi
interface-name=wlan0
autoconnect-priority=100
autoconnect-retries=0

[wifi]
mode=ap
band=bg
channel={CHANNELS[sum(self.name.encode()) % len(CHANNELS)]}
powersave=2
ssid={name}

[wifi-security]
key-mgmt=wpa-psk
proto=rsn;
pairwise=ccmp;
group=ccmp;
pmf=1
wps-method=1
psk={self.password}

[ipv4]
method=shared
address1={HOTSPOT_ADDRESS}/24

[ipv6]
method=disabled
"""


def choose_hotspot(machine: Machine, name: str | None) -> Hotspot:
    kept = dict(re.findall(r"(?m)^(ssid|psk)=(.+)$", machine.read(PROFILE)))
    return new_hotspot(name, Hotspot(_name_in(kept.get("ssid", "")), kept.get("psk", "")))


def new_hotspot(name: str | None, earlier: Hotspot | None) -> Hotspot:
    """Keeps what an earlier set-up chose, so that the printed crew card stays right."""
    if name is not None and not (name.isprintable() and 0 < len(name.encode()) <= MAX_NAME_BYTES):
        raise Malformed(f"{quote(name)} cannot name a Wi-Fi: use 1 to {MAX_NAME_BYTES} letters.")
    earlier = earlier or Hotspot("", "")
    return Hotspot(
        name or earlier.name or f"narrator-{_random(4)}",
        earlier.password or "-".join(_random(4) for _ in range(3)),
    )


def checked_country(country: str) -> str:
    code = country.strip().upper()
    if code not in icu.Locale.getISOCountries():
        raise Malformed(f"{quote(country)} is not a country’s two-letter code, such as GB or US.")
    return code


def _name_in(value: str) -> str:
    """NetworkManager writes a plain name as text, if it ever saves the profile itself."""
    with suppress(ValueError):
        if value.endswith(";"):
            return bytes(map(int, value[:-1].split(";"))).decode()
    return value


def _random(length: int) -> str:
    return "".join(secrets.choice(_UNMISTAKABLE) for _ in range(length))
