"""The real `narrator run`, in a process of its own, on loopback."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
from platformdirs import user_cache_path

PIN = "0000"


@dataclass(frozen=True)
class Program:
    pid: int
    web: HTTPConnection

    def log_in(self) -> str:
        return str(self.post("/api/login", {"pin": PIN})["token"])

    def post(self, path: str, value: object, token: str = "") -> Any:
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        self.web.request("POST", path, msgspec.json.encode(value), headers)
        response = self.web.getresponse()
        answer = msgspec.json.decode(response.read())
        if response.status != 200:
            raise RuntimeError(answer["error"])
        return answer


@contextmanager
def running(data: Path, *flags: str) -> Iterator[Program]:
    options = ["--data", str(data), "--host", "127.0.0.1", "--port", "0", "--pin", PIN, *flags]
    with subprocess.Popen(
        [sys.executable, "-m", "narrator", "run", *options],
        env=os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"},
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            addresses = (re.match(r"Panel: .*:(\d+)", line) for line in process.stdout or ())
            port = int(next(filter(None, addresses))[1])
            with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as web:
                yield Program(process.pid, web)
        finally:
            process.terminate()


@contextmanager
def folder_on_disk() -> Iterator[Path]:
    """Not in the usual temporary folder, which may be in memory, where syncing costs nothing."""
    with TemporaryDirectory(dir=user_cache_path("narrator", ensure_exists=True)) as folder:
        yield Path(folder)
