"""Small private files that survive a power cut whole, or not at all."""

import os
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from narrator.engine.errors import Refusal

T = TypeVar("T")


def write_private(path: Path, data: bytes) -> None:
    """Replaces a file in one step, synced, and readable by its owner alone."""
    draft = path.with_name(f"{path.name}.draft")
    try:
        with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
        _sync_folder(path.parent)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise Refusal(
            "{path} could not be saved: {reason}.", path=path.name, reason=error.strerror
        ) from None


def _sync_folder(folder: Path) -> None:
    """A rename is durable only once its folder is synced, where a folder may be opened at all."""
    with suppress(PermissionError), ExitStack() as opened:
        descriptor = os.open(folder, os.O_RDONLY)
        opened.callback(os.close, descriptor)
        os.fsync(descriptor)


class Saved(Generic[T]):
    """A value kept in a JSON file. With no path it lasts only as long as the process."""

    def __init__(self, path: Path | None, kind: type[T]) -> None:
        self._path = path
        self.value = kind()
        if path is not None:
            # A damaged setting is not worth a failed start: the default stands until the next save.
            with suppress(OSError, ValueError, RecursionError):
                self.value = msgspec.json.decode(path.read_bytes(), type=kind)

    def save(self, value: T) -> None:
        if self._path is not None:
            write_private(self._path, msgspec.json.encode(value))
        self.value = value

    def keep(self, value: T) -> None:
        """Saves a change if it can. The journal tells the narrator of a disk that takes nothing."""
        if value != self.value:
            with suppress(Refusal):
                self.save(value)
