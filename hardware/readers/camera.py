"""A USB webcam that looks at the slot, through a process of its own."""

import os

from narrator.child import Child
from narrator.config import ReaderConfig

PROGRAM = "hardware.readers.webcam"
PATIENCE = 10.0
"""Seconds with no picture, after which the camera is opened afresh."""


class CameraReader:
    def __init__(self, path: str, config: ReaderConfig) -> None:
        self._webcam = Child(tuple[int, list[str]], PROGRAM, path, str(PATIENCE))
        self.close = self._webcam.close
        try:
            # A camera that has hung opens as readily as any, and must not be called ready.
            self.read()
        except OSError:
            self.close()
            raise

    def read(self) -> list[str]:
        error, codes = self._webcam.receive()
        if error:
            raise OSError(error, os.strerror(error))
        return codes
