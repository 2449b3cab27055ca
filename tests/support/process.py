"""The real program, in a process of its own."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager

from tests.support.web import PIN, Client

NARRATOR = (sys.executable, "-m", "narrator")
LOOPBACK = ("--host", "127.0.0.1", "--port", "0")


def narrator(*arguments):
    return subprocess.run([*NARRATOR, *map(str, arguments)], capture_output=True, text=True)


class Running:
    def __init__(self, process):
        self.process, self.said = process, ""
        self.port = int(self.wait_for(r"Panel: http://127\.0\.0\.1:(\d+)")[1])
        self.anyone = Client(self.port)

    def wait_for(self, pattern):
        while not (found := re.search(pattern, self.said)):
            line = self.process.stdout.readline()
            assert line, self.said
            self.said += line
        return found

    def narrator(self, token=None):
        return Client(
            self.port, token or self.anyone.post("/api/login", {"pin": PIN}).json["token"]
        )

    def stop(self, how=signal.SIGTERM):
        """Returns the exit status."""
        self.process.send_signal(how)
        self.said += self.process.stdout.read()
        return self.process.wait()


@contextmanager
def running(*arguments, program=NARRATOR, cwd=None, **environment):
    with subprocess.Popen(
        [*program, *map(str, arguments), *LOOPBACK, "--pin", PIN],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        cwd=cwd,
        env={name: value for name, value in (os.environ | environment).items() if value},
    ) as process:
        try:
            yield Running(process)
        finally:
            process.kill()
