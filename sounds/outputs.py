"""Finds and opens the audio device."""

import ctypes
import sys

import pygame

from narrator.engine.errors import listed, quote
from narrator.reconnecting import Trouble
from sounds.mixer import BLOCK
from sounds.synth import RATE

_SDL_INIT_AUDIO = 0x10


def open_output(wanted: str) -> str:
    """Returns its whole name. Any part will do for `wanted`, and nothing means the default."""
    names = output_names() if wanted else []
    matches = [name for name in names if wanted.casefold() in name.casefold()]
    try:
        if wanted and not matches:
            raise pygame.error(f"none is called {quote(wanted)}")
        name = min(matches, key=len, default="")
        pygame.mixer.init(RATE, -16, 1, BLOCK, name or None, allowedchanges=0)
    except pygame.error as error:
        cure = "Plug in a speaker, or a projector that has one."
        if names:
            cure = (
                f"Plug it in, or set `device` under [sound] to {listed(map(quote, names), 'or')}."
            )
        detail = f"Sound is off: there is no audio device ({str(error).rstrip('.')})."
        raise Trouble(detail, cure, "fault" if wanted else "off") from None
    return name


def output_names() -> list[str]:
    """pygame has no public call for this, so the SDL that it has loaded is asked."""
    sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
    sdl.SDL_GetAudioDeviceName.restype = ctypes.c_char_p
    sdl.SDL_InitSubSystem(_SDL_INIT_AUDIO)
    names = [sdl.SDL_GetAudioDeviceName(n, 0) for n in range(sdl.SDL_GetNumAudioDevices(0))]
    sdl.SDL_QuitSubSystem(_SDL_INIT_AUDIO)
    return [name.decode(errors="replace") for name in names]
