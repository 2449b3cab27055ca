"""Gives a device a process of its own.

pygame holds the interpreter's lock while it opens or closes a device, so on a mere thread one that
is slow or hangs would freeze the screen and the panel too. A process can also be ended.
"""

import faulthandler
import logging
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

FAULT = "fault: "
"""Starts a line from a child that is for the log."""

T = TypeVar("T")


class Child(Generic[T]):
    """Runs a module, and talks to it in lines of JSON. It answers in the type given."""

    def __init__(
        self, answers: type[T], module: str, *arguments: str | Path, apart: bool = True
    ) -> None:
        """`apart` gives it a session of its own, across which Linux takes no notice of `nice`."""
        self._decoder = msgspec.json.Decoder(answers)
        self._process = subprocess.Popen(
            # -P keeps a `sounds` folder in the working directory from passing for our package.
            [sys.executable, "-P", "-m", module, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # ALSA prints a page for each device that it lacks.
            env=_environment(),
            start_new_session=apart,
        )

    def send(self, message: object) -> None:
        assert self._process.stdin
        with suppress(OSError):  # A child that has left may still have said why.
            self._process.stdin.write(msgspec.json.encode(message) + b"\n")
            self._process.stdin.flush()

    def receive(self) -> T:
        """Raises TimeoutError if the child has hung, and ChildProcessError if it has gone."""
        for line in self._process.stdout or ():
            if (text := line.decode(errors="replace")).startswith(FAULT):
                logging.getLogger("narrator").error(text.removeprefix(FAULT).strip())
            elif text.startswith("Timeout"):  # as faulthandler puts it
                raise TimeoutError
            with suppress(msgspec.DecodeError):
                return self._decoder.decode(text)
        raise ChildProcessError

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        """Waits for its end, so that others cannot pile up behind one that is stuck in a driver."""
        with self._process:
            self.kill()


def tell_parent(answer: object) -> None:
    """Raises an OSError if the parent has gone."""
    os.write(sys.stdout.fileno(), msgspec.json.encode(answer) + b"\n")


def end_unless_called_within(seconds: float) -> None:
    """Hung, a child would hold its device for ever. This timer needs no interpreter."""
    faulthandler.dump_traceback_later(seconds, file=sys.stdout, exit=True)


def _environment() -> dict[str, str]:
    return os.environ | {
        "SDL_VIDEODRIVER": "dummy",
        "SDL_NO_SIGNAL_HANDLERS": "1",
        "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
        "OPENBLAS_NUM_THREADS": "1",
        "PYTHONPATH": os.pathsep.join(filter(None, sys.path)),
    }
