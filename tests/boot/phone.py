"""The narrator's phone: a second radio in the guest, whose only way to the Pi is the hotspot."""

import json
import shlex
from base64 import b64encode
from contextlib import suppress
from urllib.parse import urlsplit

from tests.boot.host import until


class Phone:
    def __init__(self, pi, crew_card):
        self._pi = pi
        self._card = crew_card
        self._token = ""

    def look_for_the_wifi(self):
        """What the hotspot's beacon says."""

        def beacon():
            heard = self._run("ip link set wlan1 up; iw wlan1 scan", check=False).decode()
            return f"SSID: {self._card.network}\n" in heard and heard

        return until("the hotspot appears", beacon)

    def join(self):
        self.look_for_the_wifi()
        key = shlex.join(["wpa_passphrase", self._card.network, self._card.password])
        self._run(f"{key} >/run/phone.conf; wpa_supplicant -B -i wlan1 -c /run/phone.conf")
        self._run("busybox udhcpc -i wlan1 -s /rig/lease -t 100 -n -q")
        until("the panel answers", lambda: self._exchange("GET", "/api/public")[0] == 200)

    def log_in(self, pin):
        self._token = self.post("/api/login", pin=pin)["token"]

    def read(self, path):
        status, body = self._exchange("GET", path)
        assert status == 200, f"{path}: {status} {body}"
        return body

    def get(self, path):
        return json.loads(self.read(path))

    def post(self, path, **values):
        status, body = self._exchange("POST", path, json.dumps(values))
        assert status == 200, f"{path} {values}: {status} {body}"
        return json.loads(body)

    def do(self, command, **values):
        return self.post("/api/commands", do=command, **values)["public"]

    def shut_down(self):
        """The Pi may be gone before it has answered."""
        with suppress(ConnectionError):
            self._exchange("POST", "/api/check/shut-down", "{}")

    def _exchange(self, method, path, body=""):
        panel = urlsplit(self._card.address)
        request = (
            f"{method} {path} HTTP/1.0\r\nHost: {panel.netloc}\r\n"
            f"Authorization: Bearer {self._token}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}"
        )
        sending = f"echo {b64encode(request.encode()).decode()} | base64 -d"
        answer = self._run(f"{sending} | nc -w 300 {panel.hostname} {panel.port}", check=False)
        head, _, content = answer.partition(b"\r\n\r\n")
        return int(head.split()[1]) if head.startswith(b"HTTP/") else None, content

    def _run(self, command, check=True):
        return self._pi.shell(f"nsenter --net=/run/netns/phone sh -c {shlex.quote(command)}", check)
