"""Runs the encoders' process on SDL's own virtual joysticks, which follow a file.

The file gives each plugged-in encoder's name, and its buttons that are down.
"""

import ctypes
import json
import os
from pathlib import Path

import pygame

from hardware import gamepads


class Arcade:
    def __init__(self, folder, monkeypatch):
        self._file = folder / "encoders.json"
        self.hold()
        monkeypatch.setenv("ENCODERS", str(self._file))
        monkeypatch.setattr("hardware.encoders.PROGRAM", __name__)

    def hold(self, **encoders):
        self._file.with_suffix(".new").write_text(json.dumps(encoders))
        self._file.with_suffix(".new").replace(self._file)


def follow_the_file():
    sdl, sticks, wait = ctypes.CDLL(pygame.base.__file__), {}, pygame.event.wait
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p

    def move_and_wait(_):
        wanted = json.loads(Path(os.environ["ENCODERS"]).read_text())
        for name in set(sticks) - set(wanted):
            sdl.SDL_JoystickDetachVirtual(list(sticks).index(name))
            del sticks[name]
        for name, down in wanted.items():
            if name not in sticks:
                index = sdl.SDL_JoystickAttachVirtual(0, 2, 12, 0)
                sticks[name] = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
            for button in range(12):
                sdl.SDL_JoystickSetVirtualButton(sticks[name], button, button + 1 in down)
        return wait(20)

    pygame.event.wait = move_and_wait
    gamepads.follow()


if __name__ == "__main__":
    follow_the_file()
