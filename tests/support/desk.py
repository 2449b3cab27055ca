"""A theatre's desk on loopback: python-osc's own server."""

from pythonosc.dispatcher import Dispatcher
from pythonosc.osc_server import BlockingOSCUDPServer

from tests.support.web import PATIENCE


class Desk(BlockingOSCUDPServer):
    timeout = PATIENCE

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Dispatcher())
        self.address = f"127.0.0.1:{self.server_address[1]}"
        self._heard = []
        self.dispatcher.set_default_handler(lambda *message: self._heard.append(message))

    def until(self, address):
        """The messages that come before the next one to this address."""
        while not self._heard or self._heard[-1][0] != address:
            self.handle_request()
        heard, self._heard = self._heard[:-1], []
        return heard

    def handle_timeout(self):
        raise AssertionError("The desk heard nothing.")
