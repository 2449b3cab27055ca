"""The HTTP server. Waitress gives a request a thread only once all of it has arrived."""

import errno
import logging
import socket
import sys
import threading
from contextlib import ExitStack
from typing import Any

from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server

from narrator.engine.errors import Malformed, Refusal, quote
from narrator.files.text import MEGABYTE
from web.app import App
from web.private.services import Services

MOST_CONNECTIONS = 500
"""Windows can wait on 512 sockets at once."""
MAX_HEAD_BYTES = 16 * 1024
MAX_UPLOAD_BYTES = 32 * MEGABYTE
"""Each route has a lower limit, and says so. Past this one the client is only cut off."""
MAX_UNSENT_BYTES = 16 * 1024
IDLE_SECONDS = 60
VANISHED_AFTER_MS = 15_000
SWITCH_SECONDS = 0.0005
"""A request gives up the interpreter at every read and write. At Python's usual 5 ms it would wait
that long each time for the drawing thread to give it back, and the drawing thread for it."""


class Server:
    """Binds at once, so that a bad address is found before anything else has started."""

    def __init__(self, host: str, port: int) -> None:
        self._started = ExitStack()
        self._socket = self._started.enter_context(_listen(host, port))
        self.port: int = self._socket.getsockname()[1]
        self._closed = False

    def start(self, services: Services) -> None:
        sys.setswitchinterval(SWITCH_SECONDS)
        # It would log a line for each phone that walks off, and errors' text, which can be secret.
        logging.getLogger("waitress").setLevel(logging.CRITICAL)
        self.app = App(services)
        sockets: dict[int, Any] = {}
        waitress = create_server(
            self.app,
            sockets,
            sockets=[self._socket],
            ident="narrator",
            connection_limit=MOST_CONNECTIONS + 10,
            channel_timeout=IDLE_SECONDS,
            cleanup_interval=1,
            max_request_header_size=MAX_HEAD_BYTES,
            max_request_body_size=MAX_UPLOAD_BYTES,
            outbuf_high_watermark=MAX_UNSENT_BYTES,
        )
        assert isinstance(waitress, BaseWSGIServer)
        for work in (services.streams.run, lambda: self._serve(waitress, sockets)):
            thread = threading.Thread(target=work, name="server", daemon=True)
            thread.start()
            self._started.callback(thread.join)
        self._started.callback(services.streams.close)

    def close(self) -> None:
        self._closed = True
        self._started.close()

    def _serve(self, waitress: BaseWSGIServer, sockets: dict[int, Any]) -> None:
        """With a thread for every connection, and room for one more, nobody keeps another out."""
        workers = waitress.task_dispatcher
        while not self._closed:
            wasyncore.loop(timeout=0.05, use_poll=True, map=sockets, count=1)
            if len(sockets) > len(workers.threads):
                workers.set_thread_count(len(sockets))
            if len(sockets) > MOST_CONNECTIONS:
                _idlest_first(sockets)[0].handle_close()
        for connection in _idlest_first(sockets):
            connection.handle_close()
        workers.shutdown(timeout=2)
        waitress.close()


def _idlest_first(sockets: dict[int, Any]) -> list[HTTPChannel]:
    connections = (one for one in sockets.values() if isinstance(one, HTTPChannel))
    return sorted(connections, key=lambda one: (bool(one.requests), one.last_activity))


def _listen(host: str, port: int) -> socket.socket:
    if port not in range(2**16):
        raise Malformed(f"There is no port {port}: choose one from 1 to 65535.")
    try:
        found = socket.getaddrinfo(
            host.strip("[]") or None, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE
        )
    except (OSError, ValueError):
        raise Malformed(f"The host {quote(host)} is not an address of this machine.") from None
    family, *_, address = min(found, key=lambda one: one[0] != socket.AF_INET)
    try:
        listening = socket.create_server(address, family=family, dualstack_ipv6=address[0] == "::")
    except OSError as error:
        causes = {
            errno.EADDRINUSE: f"Port {port} is in use: stop what is using it, or pass --port.",
            errno.EACCES: f"Port {port} is for administrators: pass a --port above 1023.",
            errno.EADDRNOTAVAIL: f"The host {quote(host)} is not an address of this machine.",
        }
        otherwise = f"Cannot listen on {quote(host)}, port {port}: {error.strerror}."
        raise Refusal(causes.get(error.errno or 0, otherwise)) from None
    # Accepted connections inherit this. Other systems take some minutes to give up.
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, VANISHED_AFTER_MS)
    return listening
