"""A scratch machine, and devices faked at the lowest layer, under the real libraries."""

import errno
import os
import select
import struct
import threading
import time
import tty

import pygame
import qrcode
from gpiozero.pins.mock import MockFactory

from hardware.box import Box
from hardware.machine import Machine
from narrator.config import parse_config
from narrator.engine.installed import GAMES
from narrator.games.capetown.pack.builtin import built_in
from narrator.status import StatusBoard

DECK = GAMES["capetown"].deck(built_in(), 6, {})
CODES = [face.code for face in DECK]


def until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.005)
    return result


def code_of(identity, card="action"):
    return next(face.code for face in DECK if (face.identity, face.card) == (identity, card))


class Scratch:
    """A root folder that stands in for the computer. Its programs only note their arguments."""

    def __init__(self, root):
        self.machine = Machine(root)
        self._log = root / "calls"

    def write(self, path, text=""):
        file = self.machine.path(path)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
        return file

    def link(self, path, target):
        link = self.machine.path(path)
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(target)
        return link

    def program(self, name, then=""):
        script = f'#!/bin/sh\necho {name} "$@" >> "{self._log}"\n{then}\n'
        self.write(f"/usr/bin/{name}", script).chmod(0o755)

    def become_pi(self):
        self.write("/proc/device-tree/model", "Raspberry Pi 5 Model B Rev 1.0\0")

    @property
    def calls(self):
        return self._log.read_text().splitlines() if self._log.exists() else []


class Heard:
    """Notes what the box sends, and passes it on to a real intake."""

    def __init__(self, intake):
        self.intake, self.presses, self.scans = intake, [], []

    def __getattr__(self, name):
        return getattr(self.intake, name)

    def press(self, seat):
        self.intake.press(seat)
        self.presses.append(seat)

    def advance(self):
        self.intake.advance()
        self.presses.append("advance")

    def scan(self, text):
        self.intake.scan(text)
        self.scans.append(text)


class Bench:
    """A real box on mock pins and a scratch machine, wired to a rig."""

    def __init__(self, rig, root):
        self.rig, self.scratch = rig, Scratch(root)
        self.board, self.heard, self.pins = StatusBoard(), Heard(rig.intake), MockFactory()
        self.box = None

    def start(self, toml, mock_pins=True):
        config = parse_config(toml, "config.toml")
        pins = self.pins if mock_pins else None
        self.box = Box(config, self.heard, self.rig.stage, self.board, pins, self.scratch.machine)
        self.box.start()

    def part(self, name, health, saying=""):
        def reported():
            part = self.board.get(name)
            return part if part and part.health == health and saying in part.detail else None

        return until(reported)

    def tap(self, pin):
        self.pins.pin(pin).drive_low()
        self.pins.pin(pin).drive_high()

    def scanned(self, text):
        until(lambda: text in self.heard.scans)
        self.rig.intake.wait()

    def close(self):
        if self.box:
            self.box.close()


class SerialPort:
    """A pseudo-terminal, with the names that udev would give a USB device."""

    def __init__(self, scratch, node="ttyACM0", name="usb-Acme_Scanner_01-if00"):
        self.far_end, self._near_end = os.openpty()
        tty.setraw(self._near_end)
        self.path = scratch.link(f"/dev/{node}", os.ttyname(self._near_end))
        self.by_id = scratch.link(f"/dev/serial/by-id/{name}", self.path)

    def send(self, data):
        os.write(self.far_end, data.encode() if isinstance(data, str) else data)

    def unplug(self):
        self.by_id.unlink()
        self.path.unlink()
        os.close(self._near_end)
        os.close(self.far_end)


class Pn532(SerialPort):
    """Speaks the chip's frames: 00 00 FF, length, its checksum, data, their checksum, 00."""

    ACK = bytes.fromhex("0000ff00ff00")

    def __init__(self, scratch, node="ttyUSB0"):
        super().__init__(scratch, node, "usb-Acme_UART-if00-port0")
        self.tag = None
        self.silent = False
        self.garble = []
        """Bytes to send in place of the next answers about a tag."""
        self._listening = False
        self._plugged_in = True
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def unplug(self):
        self._plugged_in = False
        self._thread.join()
        super().unplug()

    def _run(self):
        received = b""
        while self._plugged_in:
            if select.select([self.far_end], [], [], 0.02)[0]:
                received += os.read(self.far_end, 256)
            _, start, frame = received.partition(b"\x00\xff")
            if start and len(frame) >= 2 and len(frame) >= frame[0] + 3:
                received = frame[frame[0] + 3 :]
                if (
                    not self.silent
                    and sum(frame[:2]) % 256 == sum(frame[2 : frame[0] + 3]) % 256 == 0
                ):
                    self._obey(frame[2 : frame[0] + 2])
            if self._listening and (tag := self.tag):
                self._listening = False
                if self.garble:
                    self.send(self.garble.pop())
                else:
                    self.send(self.frame(0x4A, bytes([1, 1, 0x00, 0x44, 0x00, len(tag)]) + tag))

    def _obey(self, data):
        assert data[0] == 0xD4
        self.send(self.ACK)
        self._listening = data[1] == 0x4A
        if not self._listening:
            self.send(self.frame(data[1], {0x02: bytes([0x32, 1, 6, 7]), 0x14: b""}[data[1]]))

    @staticmethod
    def frame(command, payload):
        data = bytes([0xD5, command + 1]) + payload
        length = bytes([len(data), -len(data) % 256])
        return b"\x00\x00\xff" + length + data + bytes([-sum(data) % 256, 0])


class Keyboard:
    """A pipe that carries the kernel's input events, and its entry in sysfs."""

    def __init__(self, scratch, node="event3", name="Acme Barcode Scanner"):
        self._name = scratch.write(f"/sys/class/input/{node}/device/name", f"{name}\n")
        keys = "1000000000007 ff9f207ac14057ff febeffdfffefffff fffffffffffffffe\n"
        scratch.write(f"/sys/class/input/{node}/device/capabilities/key", keys)
        self.path = scratch.write(f"/dev/input/{node}")
        self.path.unlink()
        os.mkfifo(self.path)
        self._pipe = os.open(self.path, os.O_RDWR)
        self.inode = os.fstat(self._pipe).st_ino

    def events(self, *events):
        """In one write, so that a busy machine cannot put a silence among them."""
        os.write(self._pipe, b"".join(struct.pack("llHHi", 0, 0, *event) for event in events))

    def send(self, text):
        self.events(*typing(text))

    def unplug(self):
        self._name.unlink()
        self.path.unlink()
        self.events((0, 0, 0))
        os.close(self._pipe)


def tapping(*keys):
    """The events of tapping each key. A tuple is a modifier, held for the keys after it."""
    for key in keys:
        held, *tapped = key if isinstance(key, tuple) else (key,)
        yield from ((4, 4, 0x70000 + held), (1, held, 1), (0, 0, 0))
        yield from tapping(*tapped)
        yield from ((1, held, 0), (0, 0, 0))


def typing(text):
    return tapping(*(28 if c == "\n" else 2 + "1234567890".index(c) for c in text))


def fake_input_ioctls(monkeypatch):
    """Replaces the calls that a pipe cannot answer. Returns the inodes that get grabbed."""
    from evdev import _input

    grabbed, read_many = [], _input.device_read_many

    def read(fd):
        if os.fstat(fd).st_nlink == 0:
            raise OSError(errno.ENODEV, "No such device")
        return read_many(fd)

    for name, fake in {
        "ioctl_devinfo": lambda fd: (3, 1, 1, 1, "Scanner", "usb-1/input0", ""),
        "ioctl_EVIOCGVERSION": lambda fd: 0x10001,
        "ioctl_capabilities": lambda fd: {1: list(range(1, 128))},
        "ioctl_EVIOCGEFFECTS": lambda fd: 0,
        "ioctl_EVIOCGRAB": lambda fd, grab: grabbed.append(os.fstat(fd).st_ino),
        "device_read_many": read,
    }.items():
        monkeypatch.setattr(_input, name, fake)
    return grabbed


class Webcam:
    """The files behind the stand-in camera of tests/support/webcam.py."""

    def __init__(self, scratch, monkeypatch, node="video0"):
        self.path = scratch.write(f"/dev/{node}")
        self.show()
        self.by_id = scratch.link("/dev/v4l/by-id/usb-Acme_Webcam-video-index0", self.path)
        monkeypatch.setattr("hardware.readers.camera.PROGRAM", "tests.support.webcam")

    def show(self, *codes):
        """Cards lying askew in dim light, slightly out of focus."""
        picture = pygame.Surface((640, 480), depth=24)
        picture.fill((120, 115, 100))
        for place, code in enumerate(codes):
            matrix = qrcode.QRCode()
            matrix.add_data(code)
            rows = matrix.get_matrix()
            card = pygame.Surface((len(rows), len(rows)), depth=24)
            for y, row in enumerate(rows):
                for x, dark in enumerate(row):
                    card.set_at((x, y), (40, 40, 40) if dark else (170, 165, 150))
            card = pygame.transform.rotate(pygame.transform.scale_by(card, 7), 17)
            picture.blit(card, (30 + 300 * place, 100))
        pygame.image.save(pygame.transform.box_blur(picture, 1), self.path.with_suffix(".bmp"))
        self.path.with_suffix(".bmp").replace(self.path)

    def unplug(self):
        self.by_id.unlink()
        self.path.unlink()
