"""Finds the audio devices, and opens the one that was chosen or else the likeliest."""

import ctypes
import os
import re
import sys
from pathlib import Path
from typing import NamedTuple

import pygame

from narrator.engine.errors import quote
from narrator.engine.words import Phrase
from narrator.files.text import read_system_file
from narrator.reconnecting import Trouble
from sounds.mixer import BLOCK
from sounds.synth import RATE

_SDL_INIT_AUDIO = 0x10
_SILENT_DRIVERS = ("dummy", "disk")
_UNSURE = Phrase(
    "The box cannot tell whether a speaker is in its headphone socket. "
    "If one is, choose it on the check page."
)


class Output(NamedTuple):
    name: str = ""
    """Empty for the system's default."""
    address: str = ""
    """ALSA's name for it. Given `name`, SDL would open the raw `hw:` device, which HDMI refuses."""
    doubt: str = ""
    """Why nobody may hear it, although it opens."""


def find_outputs(root: Path) -> list[Output]:
    """The likeliest first. `root` is the file system's."""
    driver, names = _ask_sdl()
    if driver == "alsa":
        return _cards(root)
    unheard = Phrase("Nothing can be heard, since SDL_AUDIODRIVER is {driver}.", driver=driver)
    doubt = unheard if driver in _SILENT_DRIVERS else ""
    return [Output(name, doubt=doubt) for name in ("", *names)]


def worth_trying(outputs: list[Output], wanted: str) -> list[Output]:
    """Any part of a name will do, since the whole is long and hard to type."""
    if not wanted:
        return outputs or [Output()]
    named = [output for output in outputs if wanted.casefold() in output.name.casefold()]
    # Whoever chose a socket knows what is in it.
    sure = [output._replace(doubt="") if output.address else output for output in named]
    return sorted(sure, key=lambda output: len(output.name))


def open_first(outputs: list[Output], wanted: str) -> Output:
    """A projector with no speaker is listed like any other, and only refuses to open."""
    cause: str = Phrase("none is called {name}", name=quote(wanted))
    for output in outputs:
        if output.address:
            os.environ["AUDIODEV"] = output.address
        name = None if output.address else output.name or None
        try:
            pygame.mixer.init(RATE, -16, 2, BLOCK, name, allowedchanges=0)
        except pygame.error as error:
            cause = str(error).rstrip(".")
        else:
            return output
    detail = Phrase("Sound is off: there is no audio device ({cause}).", cause=cause)
    if wanted:
        raise Trouble(detail, Phrase("Plug it in, or choose another output on the check page."))
    raise Trouble(detail, Phrase("Plug in a speaker, or a projector that has one."), "off")


def _ask_sdl() -> tuple[str, list[str]]:
    """Its driver and its devices. pygame has no public call for these, but SDL has."""
    sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
    sdl.SDL_GetAudioDeviceName.restype = sdl.SDL_GetCurrentAudioDriver.restype = ctypes.c_char_p
    sdl.SDL_InitSubSystem(_SDL_INIT_AUDIO)
    driver = sdl.SDL_GetCurrentAudioDriver() or b""
    names = [sdl.SDL_GetAudioDeviceName(n, 0) for n in range(sdl.SDL_GetNumAudioDevices(0))]
    sdl.SDL_QuitSubSystem(_SDL_INIT_AUDIO)
    return driver.decode(), [name.decode(errors="replace") for name in names if name]


def _cards(root: Path) -> list[Output]:
    """USB first, then HDMI. They are named as SDL names them, which a configuration may quote."""
    cards = re.findall(
        r"(?m)^ *(\d+) \[(\S+) *\]: (.+?) - (.*)$", read_system_file(root / "proc/asound/cards")
    )
    streams = read_system_file(root / "proc/asound/pcm")
    ranked = []
    for number, card, driver, title in cards:
        hdmi = re.fullmatch(r"vc4hdmi(\d?)", card)
        if hdmi and not _has_a_screen(root, int(hdmi[1] or 0)):
            continue
        rank = 0 if driver == "USB-Audio" else 1 if hdmi else 2
        doubt = _UNSURE if card == "Headphones" else ""
        playing = rf"(?m)^{int(number):02}-(\d+): .*? : (.*?) : playback"
        for device, name in re.findall(playing, streams):
            further = f"plughw:CARD={card},DEV={int(device)}"
            address = further if int(device) else f"sysdefault:CARD={card}"
            ranked.append((rank + bool(doubt), Output(f"{title}, {name}", address, doubt)))
    return [output for _, output in sorted(ranked, key=lambda pair: pair[0])]


def _has_a_screen(root: Path, port: int) -> bool:
    states = root.glob(f"sys/class/drm/card*-HDMI-A-{port + 1}/status")
    return any(read_system_file(state) == "connected" for state in states)
