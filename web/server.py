"""The HTTP server: cheroot, arranged so that nobody can keep the narrator waiting.

A connection is given a thread only once its request has arrived, strangers take turns while the
narrator goes straight in, and a stream gives its thread back as soon as it has begun.
"""

import errno
import re
import socket
import sys
import threading
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from cheroot import wsgi
from flask import Flask

from narrator.engine.errors import Malformed, Refusal, quote
from narrator.engine.faults import contained, log_fault
from web.app import private_app, public_app
from web.connection import FROM_NARRATOR, MAX_HEAD_BYTES, Connection, Gateway
from web.private.access import Access
from web.private.guard import COOKIE
from web.private.services import Services

STRANGERS_AT_ONCE = 3
MOST_CONNECTIONS = 400
"""Streams apart. With those it stays well under the usual limit of 1,024 open files."""
IDLE_SECONDS = 60
ATTENTION = 5.0
"""Seconds for which a thread stays with a narrator's connection, ready for the next tap."""
VANISHED_AFTER_MS = 15_000
SWITCH_SECONDS = 0.0005
"""A request gives up the interpreter at every read and write. At Python's usual 5 ms it would wait
that long each time for the drawing thread to give it back, and the drawing thread for it."""

_TOKEN = re.compile(rb"(?i)(?:\bbearer +|\b%b=)([\w-]+)" % COOKIE.encode())


class Server:
    """Binds at once, so that a bad address is found before anything else has started."""

    def __init__(self, host: str, port: int) -> None:
        self._socket = _listen(host, port)
        self.port: int = self._socket.getsockname()[1]
        self._running: tuple[_Cheroot, threading.Thread, Services] | None = None

    def start(self, services: Services) -> None:
        sys.setswitchinterval(SWITCH_SECONDS)
        self.apps = public_app(services), private_app(services)
        cheroot = _Cheroot(self._socket, _taking_turns(_either(*self.apps)), services.access)
        cheroot.prepare()
        thread = threading.Thread(target=cheroot.serve, name="server", daemon=True)
        self._running = cheroot, thread, services
        services.streams.start()
        thread.start()

    def close(self) -> None:
        if self._running:
            cheroot, thread, services = self._running
            self._running = None
            services.streams.close()
            cheroot.stop()
            thread.join()
        self._socket.close()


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
    # Accepted connections inherit these.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, VANISHED_AFTER_MS)
    return listening


def _either(public: Flask, private: Flask) -> WSGIApplication:
    routes = public.url_map.bind("")

    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        app = public if routes.allowed_methods(environ["PATH_INFO"]) else private
        return app(environ, start_response)

    return answer


def _taking_turns(app: WSGIApplication) -> WSGIApplication:
    """Lets only a few strangers compete with the narrator and the screen for the processor.

    No turn is held while waiting on a client: answers are sent after it, and a POST takes none.
    """
    turns = threading.Semaphore(STRANGERS_AT_ONCE)

    def in_turn(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ[FROM_NARRATOR] or environ["REQUEST_METHOD"] == "POST":
            return app(environ, start_response)
        with turns:
            return app(environ, start_response)

    return in_turn


class _Workers:
    """Stands in for cheroot's fixed pool. It can grow to a thread for every connection."""

    def __init__(self, server: "_Cheroot", access: Access) -> None:
        self._server = server
        self._access = access
        self._pool = ThreadPoolExecutor(MOST_CONNECTIONS, "request")

    def start(self) -> None:
        """Threads start as they are needed."""

    def put(self, connection: Connection) -> None:
        self._admit(connection)
        self._pool.submit(self._answer, connection)

    def stop(self, _timeout: float) -> None:
        connections = self._server.connections()
        for connection in connections:
            connection.interrupt()
        self._pool.shutdown(cancel_futures=True)
        for connection in connections:
            connection.close()

    def _admit(self, connection: Connection) -> None:
        token = _TOKEN.search(connection.inbox.head())
        connection.from_narrator = bool(token and self._access.phone(token[1].decode()))
        self._server.remember(connection)

    def _answer(self, connection: Connection) -> None:
        with contained("A request"):
            while connection.answer():
                if not (connection.from_narrator and connection.asks_again(ATTENTION)):
                    self._server.put_conn(connection)
                    return
                self._admit(connection)
        connection.close()


class _Cheroot(wsgi.Server):
    ConnectionClass = Connection
    max_request_header_size = MAX_HEAD_BYTES
    keep_alive_conn_limit = MOST_CONNECTIONS
    expiration_interval = 0.1

    def __init__(self, listening: socket.socket, app: WSGIApplication, access: Access) -> None:
        address = listening.getsockname()[:2]
        super().__init__(
            address, app, server_name="narrator", request_queue_size=512, timeout=IDLE_SECONDS
        )
        self.gateway = Gateway
        self.requests = _Workers(self, access)
        self._listening = listening
        self._open: dict[Connection, None] = {}
        """The longest idle first."""
        self._open_lock = threading.Lock()

    def bind(self, family: int, type: int, proto: int = 0) -> socket.socket:
        self.socket = self._listening
        return self._listening

    def process_conn(self, conn: Connection) -> None:
        """Called for a new connection, and whenever a waiting one has something to read."""
        if conn not in self._open:
            self.remember(conn)
        if not conn.inbox.has_data() and not conn.listen():
            conn.close()
        elif conn.inbox.has_data():
            self.requests.put(conn)
        else:
            self.put_conn(conn)

    def remember(self, connection: Connection) -> None:
        """When the house is full, the stranger who has been idle longest makes way."""
        with self._open_lock:
            self._open.pop(connection, None)
            self._open[connection] = None
            if len(self._open) > MOST_CONNECTIONS:
                idlest = min(self._open, key=lambda one: one.from_narrator)
                del self._open[idlest]
                idlest.interrupt()

    def forget(self, connection: Connection) -> None:
        with self._open_lock:
            self._open.pop(connection, None)

    def connections(self) -> list[Connection]:
        with self._open_lock:
            return list(self._open)

    def error_log(self, msg: str = "", level: int = 0, traceback: bool = False) -> None:
        """cheroot's own would print the error's text, and a line for each phone that walks off."""
        error = sys.exception()
        if error is not None and not isinstance(error, OSError):
            log_fault("The web server", error)
