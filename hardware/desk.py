"""A theatre's lighting or sound desk, which is sent each cue by OSC and never answers."""

import socket
from contextlib import suppress
from queue import Empty, SimpleQueue

from pythonosc.udp_client import SimpleUDPClient

from narrator.config import host_and_port
from narrator.reconnecting import MOMENT, Status, Trouble
from narrator.show.calls import Call

_CURE = "Check its address, and that it is on this network. The game goes on without it."


class Desk:
    def __init__(self, address: str) -> None:
        self._address = address
        self._calls: SimpleQueue[Call] = SimpleQueue()
        self.tell = self._calls.put
        host, port = host_and_port(address)
        try:
            # Once, here: python-osc would look a name up again for every message.
            found = socket.getaddrinfo(host, port, type=socket.SOCK_DGRAM)
            *_, (number, *_) = min(found, key=lambda one: one[0] != socket.AF_INET)
        except (OSError, UnicodeError):
            raise Trouble(f"The desk at {address} cannot be found.", _CURE) from None
        self._client = SimpleUDPClient(str(number), port, allow_broadcast=True)
        self.close = self._client.close

    def serve(self) -> Status:
        try:
            # A cue that the network has no room for is dropped, since late is worse than never.
            with suppress(Empty, BlockingIOError):
                call = self._calls.get(timeout=MOMENT)
                self._client.send_message(f"/narrator/{call.cue}", call.number)
        except OSError:
            raise Trouble(f"The desk at {self._address} cannot be reached.", _CURE) from None
        cure = "A desk never answers, so send a test cue and look at it."
        return Status("ok", f"Cues go to {self._address} by OSC.", cure)
