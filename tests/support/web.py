"""The real server on loopback, over a Rig, with clients for it."""

import http.client
import json
import time
from contextlib import closing, contextmanager
from typing import NamedTuple

from narrator.status import StatusBoard
from narrator.store.stopwatch import Stopwatch
from web.private.access import Access
from web.private.guard import COOKIE
from web.private.services import Services
from web.server import Server

PIN = "246810"
PATIENCE = 30


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def text(self):
        return self.body.decode()


class Stream:
    """Server-sent events, read one at a time."""

    def __init__(self, response):
        self.response = response

    def event(self):
        """The next event's bytes, heartbeats included. Empty once the stream has ended."""
        lines = []
        while (line := self.response.readline()) not in (b"\n", b""):
            lines.append(line)
        return b"".join(lines)

    def data(self):
        """The next plain event's value, or None once the stream has ended."""
        while event := self.event():
            if event.startswith(b"data: "):
                return json.loads(event.removeprefix(b"data: "))
        return None


class Client:
    def __init__(self, port, token=None, source="127.0.0.1"):
        self.port, self.token, self.source = port, token, source

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, value=None, **options):
        return self.request("POST", path, value, **options)

    def do(self, verb, **keys):
        return self.post("/api/commands", {"do": verb, **keys})

    def request(self, method, path, value=None, body=None, headers=None):
        """`value` is sent as JSON, and `body` as it is."""
        headers = dict(headers or {})
        if value is not None:
            body = json.dumps(value).encode()
            headers.setdefault("Content-Type", "application/json")
        with self._open(method, path, body, headers) as response:
            return Answer(response.status, response.headers, response.read())

    @contextmanager
    def stream(self, path):
        with self._open("GET", path, None, {}) as response:
            yield Stream(response)

    @contextmanager
    def _open(self, method, path, body, headers):
        if self.token:
            headers.setdefault("Authorization", f"Bearer {self.token}")
        connection = http.client.HTTPConnection("127.0.0.1", self.port, PATIENCE, (self.source, 0))
        with closing(connection):
            connection.request(method, path, body, headers)
            with connection.getresponse() as response:
                yield response


class Site:
    """`given` are fields of Services, in place of the plain ones."""

    def __init__(self, rig, data, port=0, **given):
        self.rig = rig
        plain = {
            "board": StatusBoard(),
            "access": Access(data, PIN, rig.clock),
            "journal": rig.journal,
            "stopwatch": Stopwatch(rig.clock),
        }
        rig.table.changed.add(plain["stopwatch"].follow)
        self.services = Services(
            table=rig.table, stage=rig.stage, intake=rig.intake, **(plain | given)
        )
        self.server = Server("127.0.0.1", port)
        self.server.start(self.services)
        self.port = self.server.port
        self.url = f"http://127.0.0.1:{self.port}"
        self.anyone = Client(self.port)

    def narrator(self):
        """A client that has logged in by PIN."""
        return Client(self.port, self.services.access.log_in(self.services.access.pin, "test"))

    def open(self, page, path="/"):
        """Logs a browser's page in, and opens a path."""
        cookie = {"name": COOKIE, "value": self.narrator().token, "url": self.url}
        page.context.add_cookies([cookie])
        page.goto(self.url + path)
        return page

    def close(self):
        self.server.close()


def eventually(check):
    """Waits for another thread to make something true."""
    deadline = time.monotonic() + PATIENCE
    while not check():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)
