"""Installs narrator at boot, from the card that `narrator prepare-card` wrote.

It is copied to that card and run by the Pi's own Python, so it imports only the standard library.
"""

import json
import os
import shutil
import subprocess
import textwrap
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

CARD = "boot/firmware/narrator"
ORDER = "order.json"
INSTALLED = "installed.json"
"""The order, once it has been carried out."""
LOG = "boot/firmware/narrator-log.txt"
HOME = "opt/narrator"
CONSOLE = 9
"""One of its own: cloud-init writes on the first, and the wizard for new users takes the eighth."""
READING_TIME = 30

_STAGES = (
    "Wait for the Pi's own first start",
    "Unpack narrator",
    "Set up the screen, the Wi-Fi and the game",
    "Restart",
)
_NEVER_IMPORTED = "/(tests|testing|examples|f2py|pip|setuptools|pygments)/"
"""By the game, so compiling them would only make the set-up longer."""
_CLEAR, _HOME, _GREEN, _RED, _PLAIN = "\x1b[J", "\x1b[H", "\x1b[1;32m", "\x1b[1;31m", "\x1b[0m"
_COLUMNS = 52
"""With the margin and in the large font, this fits a projector 1024 wide."""


class Failed(Exception):
    """Its text is for the projector."""


class Progress:
    """Tells the projector and the log."""

    def __init__(self, root: Path) -> None:
        self._console = root / f"dev/tty{CONSOLE}"
        self._log = root / LOG
        self._began = time.monotonic()
        self._stage, self._detail, self._failure = 0, "", ""
        self._painting = threading.Lock()
        with suppress(OSError):
            self._log.unlink()

    def begin(self, stage: int) -> None:
        self._stage, self._failure = stage, ""
        self.say(f"{_STAGES[stage]}...")

    def say(self, line: str) -> None:
        self._detail = line
        self._note(line)
        self.paint()

    def fail(self, reason: str) -> None:
        self._failure = reason
        self._note(f"FAILED: {reason}")
        self.paint()

    def paint(self) -> None:
        lines = ["", "", f"Setting up narrator    {self._elapsed()}", ""]
        for stage, words in enumerate(_STAGES):
            if stage < self._stage:
                lines.append(f"{_GREEN}done{_PLAIN}    {words}")
            elif stage == self._stage:
                lines.append(
                    f"{_RED}FAILED{_PLAIN}  {words}" if self._failure else f"now     {words}"
                )
            else:
                lines.append(f"        {words}")
        lines.append("")
        if self._failure:
            lines += textwrap.wrap(self._failure, _COLUMNS, max_lines=9)
            lines += ["", f"The details are on the card, in {self._log.name}."]
        else:
            lines += ["Leave the power on.", "", textwrap.shorten(self._detail, _COLUMNS)]
        page = "".join(f"      {line}\x1b[K\n" for line in lines)
        with self._painting, suppress(OSError):
            self._console.write_text(_HOME + page + _CLEAR, encoding="utf-8")

    def keep_painting(self) -> None:
        """A clock that moves shows that a long, silent step is no hang."""
        while True:
            time.sleep(1)
            self.paint()

    def _elapsed(self) -> str:
        return "{}:{:02}".format(*divmod(int(time.monotonic() - self._began), 60))

    def _note(self, line: str) -> None:
        """Synced, since whoever wants the log will pull the plug to get it."""
        with suppress(OSError), self._log.open("a", encoding="utf-8", newline="\r\n") as log:
            print(self._elapsed(), line, file=log, flush=True)
            os.fsync(log.fileno())


class Installer:
    """Every step can be repeated, and the game in use is deleted only once the new one is whole."""

    def __init__(self, root: Path, progress: Progress) -> None:
        self._root = root
        self._card = root / CARD
        self._progress = progress

    def install(self, pause: Callable[[float], None]) -> None:
        updating = (self._root / "etc/systemd/system/narrator.service").exists()
        # The wizard would wait for a keyboard for ever, and cloud-init for the wizard.
        self._attempt("systemctl", "stop", "narrator.service", "userconfig.service")
        while True:
            try:
                self._take_every_step()
                return
            except (Failed, OSError, ValueError) as error:
                then = "The game starts as it was." if updating else "The Pi will keep trying."
                self._progress.fail(f"{error} {then}")
            pause(READING_TIME)
            if updating:
                self._attempt("systemctl", "start", "--no-block", "narrator.service")
                return

    def _take_every_step(self) -> None:
        self._begin(0)
        # It fails if Imager's own packages could not be fetched, which need not stop a game.
        self._attempt("cloud-init", "status", "--wait")
        self._begin(1)
        home = self._root / HOME / json.loads((self._card / ORDER).read_bytes())["build"]
        if not (home / "whole").exists():
            self._unpack(home)
        self._begin(2)
        # A power cut during an earlier try may have left packages half installed.
        self._attempt("dpkg", "--configure", "--pending")
        self._run(home / "bin/python", "-m", "narrator", "setup-pi", "--order", self._card / ORDER)
        self._attempt("ln", "-sf", home / "bin/narrator", self._root / "usr/local/bin")
        for old in set(home.parent.iterdir()) - {home}:
            shutil.rmtree(old)
        self._run("sync")
        (self._card / ORDER).replace(self._card / INSTALLED)
        self._begin(3)
        self._attempt("systemctl", "reboot")

    def _begin(self, stage: int) -> None:
        self._attempt("chvt", str(CONSOLE))
        self._attempt("setfont", "-C", f"/dev/tty{CONSOLE}", "Lat15-TerminusBold32x16")
        self._progress.begin(stage)

    def _unpack(self, home: Path) -> None:
        wheels, python = self._card / "wheels", home / "bin/python"
        pip = max(wheels.glob("pip-*.whl"), default=wheels) / "pip"
        try:
            # lgpio and evdev come from apt.
            self._run(
                "python3", "-m", "venv", "--clear", "--without-pip", "--system-site-packages", home
            )
            self._run(
                *(python, pip, "--isolated", "install", "--no-index", "--find-links", wheels),
                *("--ignore-installed", "--no-compile", "--no-warn-conflicts", "narrator"),
            )
        except Failed as failure:
            raise Failed(f"{failure} Run prepare-card on this card again.") from None
        # On every core, where pip would use one.
        self._attempt(python, "-m", "compileall", "-qq", "-j0", "-x", _NEVER_IMPORTED, home)
        self._run("sync")
        (home / "whole").touch()

    def _run(self, program: str | Path, *arguments: str | Path) -> None:
        last = f"{program} failed."
        with subprocess.Popen(
            [self._root / "usr/bin" / program, *arguments],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            env={**os.environ, "DEBIAN_FRONTEND": "noninteractive", "PYTHONUNBUFFERED": "1"},
        ) as running:
            for line in filter(None, map(str.strip, running.stdout or ())):
                self._progress.say(last := line)
        if running.returncode:
            raise Failed(last.removeprefix("Error: "))

    def _attempt(self, program: str | Path, *arguments: str | Path) -> None:
        with suppress(Failed, OSError):
            self._run(program, *arguments)


if __name__ == "__main__":
    progress = Progress(Path("/"))
    threading.Thread(target=progress.keep_painting, daemon=True).start()
    Installer(Path("/"), progress).install(time.sleep)
