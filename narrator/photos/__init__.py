"""Takes people's pictures into the album. Another process opens them, so the show never waits."""

import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from narrator.child import Child
from narrator.engine.errors import Malformed, Refusal
from narrator.graphics import album
from narrator.photos.terms import FAULTS, LIMITS, Job, Result

_ONE_AT_A_TIME = threading.Lock()


def take_in(data: bytes) -> str:
    """Its name, once it is upright, scaled down and stripped of its metadata."""
    (converted,) = _processed("convert", [data])
    return album.add(converted)


def take_back(exported: Mapping[str, bytes]) -> None:
    """Pictures from an export, which keep their names and so must keep every byte."""
    for name, data in exported.items():
        if album.name_of(data) != name:
            raise Malformed(FAULTS["altered"])
    if new := [data for name, data in exported.items() if album.read(name) is None]:
        for data in list(_processed("check", new)):
            album.add(data)


def _processed(job: Job, pictures: Iterable[bytes]) -> Iterator[bytes]:
    with _ONE_AT_A_TIME, TemporaryDirectory() as folder:
        # Through files, since encoding megabytes for the pipe would hold up a frame.
        paths = []
        for number, data in enumerate(pictures):
            paths.append(Path(folder, str(number)))
            try:
                paths[-1].write_bytes(data)
            except OSError:
                raise Refusal("There is no room on the disk for the picture.") from None
        with closing(
            Child(Result, "narrator.photos.converting", job, *paths, apart=False)
        ) as child:
            for _ in paths:
                try:
                    result = child.receive()
                except (TimeoutError, ChildProcessError):
                    result = Result(fault="intricate")
                if result.fault:
                    raise Malformed(FAULTS[result.fault], **LIMITS)
                yield result.picture
