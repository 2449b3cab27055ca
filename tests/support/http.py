"""Bare sockets and stored games, for the web server's tests."""

import re
import socket
from pathlib import Path

from narrator.files.records import read_record
from tests.support.web import PATIENCE

RECORDS = Path(__file__).parent.parent / "records"


def sample(name):
    return [command for _, command in read_record(RECORDS / f"{name}.jsonl")]


def play(rig, name, stop=None):
    for command in sample(name)[:stop]:
        rig.table.submit(command)


def connect(site, data=b""):
    connection = socket.create_connection(("127.0.0.1", site.port), PATIENCE)
    connection.sendall(data)
    return connection


def exchange(site, data):
    """Sends bytes, says that there are no more, and returns all that comes back."""
    with connect(site, data) as connection:
        connection.shutdown(socket.SHUT_WR)
        return b"".join(iter(lambda: connection.recv(65536), b""))


def routes(site):
    """Each endpoint, with each of its methods and a path that reaches it."""
    app = site.server.app
    for rule in (*app.public.url_map.iter_rules(), *app.private.url_map.iter_rules()):
        for method in sorted(rule.methods):
            yield rule.endpoint, method, re.sub(r"<[^>]+>", "1", rule.rule)
