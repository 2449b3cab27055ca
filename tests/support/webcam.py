"""Runs the camera's process on a stand-in for pygame's binding to Video4Linux.

The device is a picture file. A file beside it holds an error number, or says that it has hung.
"""

import ctypes
import os
import runpy
from pathlib import Path

import pygame
from pygame import _camera


class Camera:
    """It fails in the words that pygame does."""

    def __init__(self, path, size, colours):
        assert (size, colours) == ((640, 480), "RGB")
        self.path = Path(path)

    def start(self):
        self.hang_if_asked()
        if (refusal := self.path.with_suffix(".refusal")).exists():
            number = int(refusal.read_text())
            raise SystemError(f"Cannot open '{self.path}': {number}, {os.strerror(number)}")

    def get_image(self):
        self.hang_if_asked()
        if not self.path.exists():
            raise SystemError("ioctl(VIDIOC_DQBUF) failure : 19, No such device")
        return pygame.image.load(self.path, "bmp")

    def hang_if_asked(self):
        if self.path.with_suffix(".hung").exists():
            ctypes.PyDLL(None).pause()  # with the interpreter's lock held


_camera.Camera = Camera
runpy.run_module("hardware.readers.webcam", run_name="__main__")
