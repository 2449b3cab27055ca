"""A USB webcam that looks at the slot. Its pictures are decoded and dropped, never shown."""

import errno
import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import pygame.camera
import zxingcpp

from hardware.readers.framing import LONGEST
from narrator.config import ReaderConfig
from narrator.reconnecting import MOMENT

SIZE = (640, 480)
PAUSE = MOMENT / 2
"""Between pictures, to leave the processor to the show."""
STALLED = 100
"""Pauses in a row with no picture, after which the camera is opened afresh."""


class CameraReader:
    def __init__(self, path: str, config: ReaderConfig) -> None:
        self._waits = 0
        pygame.camera.init()
        with _as_os_error():
            self._camera = pygame.camera.Camera(path, SIZE, "RGB")
            self._camera.start()
        try:
            # A camera that has hung opens as readily as any, and must not be called ready.
            while self._picture() is None:
                pass
        except OSError:
            self.close()
            raise

    def read(self) -> list[str]:
        picture = self._picture()
        return [] if picture is None else codes_in(picture)

    def close(self) -> None:
        with _as_os_error():
            self._camera.stop()

    def _picture(self) -> pygame.Surface | None:
        time.sleep(PAUSE)
        with _as_os_error():
            # Asking first, because get_image waits for ever on a camera that has hung.
            picture = self._camera.get_image() if self._camera.query_image() else None
        self._waits = self._waits + 1 if picture is None else 0
        if self._waits > STALLED:
            raise TimeoutError
        return picture


def codes_in(picture: pygame.Surface) -> list[str]:
    green = np.ascontiguousarray(pygame.surfarray.pixels_green(picture).T)
    formats = zxingcpp.barcode_formats_from_str("QRCode")
    return [code.text[:LONGEST] for code in zxingcpp.read_barcodes(green, formats)]


@contextmanager
def _as_os_error() -> Iterator[None]:
    """pygame reports the system's errors under other types, with the number in the text."""
    try:
        yield
    except (SystemError, MemoryError, OSError) as error:
        found = re.search(r": (\d+), ", f"{error} {error.__cause__}")
        number = int(found[1]) if found else errno.EIO
        raise OSError(number, os.strerror(number)) from None
