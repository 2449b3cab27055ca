"""The computer's own files and programs, found under one root so that tests can stand in for it."""

import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from narrator.engine.errors import Refusal
from narrator.files.text import read_system_file

_PROGRAM_FOLDERS = ("/usr/sbin", "/usr/bin", "/sbin", "/bin")


@dataclass(frozen=True)
class Machine:
    root: Path = Path("/")

    def path(self, absolute: str | Path) -> Path:
        return self.root / Path(absolute).relative_to("/")

    def read(self, absolute: str | Path) -> str:
        """A small system file's text, or nothing if it cannot be read."""
        return read_system_file(self.path(absolute))

    @property
    def is_pi(self) -> bool:
        return self.read("/proc/device-tree/model").startswith("Raspberry Pi")

    def run(self, program: str, *arguments: str, timeout: float | None = None) -> str:
        """Runs one of the root's own programs, never one from the caller's PATH."""
        folders = ":".join(str(self.path(folder)) for folder in _PROGRAM_FOLDERS)
        if (found := shutil.which(program, path=folders)) is None:
            raise Refusal(
                "The program {program} is missing: this needs Raspberry Pi OS.", program=program
            )
        try:
            done = subprocess.run(
                [found, *arguments],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                errors="replace",
                timeout=timeout,
            )
        except subprocess.TimeoutExpired:
            raise Refusal("{program} did not answer.", program=program) from None
        if done.returncode:
            said = (done.stderr.strip() or done.stdout.strip()).splitlines()
            if not said:
                raise Refusal("{program} failed: it gave no reason.", program=program)
            raise Refusal(
                "{program} failed: {reason}.", program=program, reason=said[-1].rstrip(".")
            )
        return done.stdout


THIS_MACHINE = Machine()
