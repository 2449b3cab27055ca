"""A theatre's lighting or sound desk, which is sent each cue by OSC and never answers."""

import socket
from contextlib import suppress
from queue import Empty, SimpleQueue

from pythonosc.udp_client import SimpleUDPClient

from narrator.config import host_and_port
from narrator.engine.words import Phrase
from narrator.reconnecting import MOMENT, Status, Trouble
from narrator.show.calls import Call

_CURE = Phrase("Check its address, and that it is on this network. The game goes on without it.")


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
            detail = Phrase("The desk at {address} cannot be found.", address=address)
            raise Trouble(detail, _CURE) from None
        self._client = SimpleUDPClient(str(number), port, allow_broadcast=True)
        self.close = self._client.close

    def serve(self) -> Status:
        try:
            # A cue that the network has no room for is dropped, since late is worse than never.
            with suppress(Empty, BlockingIOError):
                call = self._calls.get(timeout=MOMENT)
                self._client.send_message(f"/narrator/{call.cue}", call.number)
        except OSError:
            detail = Phrase("The desk at {address} cannot be reached.", address=self._address)
            raise Trouble(detail, _CURE) from None
        cure = Phrase("A desk never answers, so send a test cue and look at it.")
        return Status("ok", Phrase("Cues go to {address} by OSC.", address=self._address), cure)
