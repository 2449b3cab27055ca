"""What every kind of reader has in common."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pkgutil import resolve_name
from typing import Protocol

from hardware.readers.devices import KINDS, Locator
from narrator.config import ReaderConfig
from narrator.engine.words import Phrase, marked
from narrator.reconnecting import Status, Trouble
from narrator.show.inputs import Inputs


class Reader(Protocol):
    """It is made from a path and the configuration. Losing the device raises an OSError."""

    def read(self) -> list[str]:
        """Waits a moment, and returns the whole reads that came, repeats included."""

    def close(self) -> None: ...


class Reading:
    """An open reader, which passes on what it reads."""

    def __init__(self, config: ReaderConfig, locator: Locator, inputs: Inputs) -> None:
        self.reads = 0
        self.last = ""
        self._kind = KINDS[config.kind]
        self._inputs = inputs
        found = locator.locate()
        self._working = Status(
            "ok",
            Phrase("{reader} is ready: {device}.", reader=self._kind.subject, device=found.name),
        )
        # Imported by kind, so that a box pays only for the library that it uses.
        open_reader = resolve_name(f"hardware.readers.{self._kind.reader}")
        with self._explained(marked("{reader} cannot be opened.")):
            self._reader: Reader = open_reader(found.path, config)
        self.close = self._reader.close
        inputs.reader_opened()

    def serve(self) -> Status:
        with self._explained(marked("{reader} has stopped answering.")):
            reads = self._reader.read()
        for text in reads:
            self._inputs.scan(text)
            self.reads, self.last = self.reads + 1, text
        return self._working

    @contextmanager
    def _explained(self, what_happened: str) -> Iterator[None]:
        reader = self._kind.subject
        try:
            yield
        except OSError as error:
            if error.errno in (errno.EACCES, errno.EPERM):
                raise Trouble(
                    Phrase(
                        "{reader} is there, but this user has no permission to read it.",
                        reader=reader,
                    ),
                    Phrase(
                        "Add the user to the {group} group, then log in again.",
                        group=self._kind.group,
                    ),
                ) from None
            if error.errno in (errno.EBUSY, errno.EAGAIN):
                raise Trouble(
                    Phrase("{reader} is in use by another program.", reader=reader),
                    Phrase(
                        "Close that program. If it is narrator, use the check page on the phone."
                    ),
                ) from None
            raise Trouble(
                Phrase(what_happened, reader=reader),
                Phrase("Unplug it and plug it in again. Until then, enter cards on the phone."),
            ) from None
