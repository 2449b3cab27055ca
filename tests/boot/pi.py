"""The emulated Pi, as a person beside it would use it: power, buttons, scanners and projector."""

import json
import socket
import subprocess
from base64 import b64decode, b64encode
from contextlib import ExitStack, contextmanager, suppress

import numpy
from PIL import Image

from tests.boot import archive, system
from tests.boot.host import CACHE, GUEST, PATIENCE, run, until

SIZE = (1280, 720)
BENCH = CACHE / "last-run"
"""This Pi's disk, card, sockets, pictures and logs."""
_WAV_HEADER = 44
_NANOSECONDS_AN_INSTRUCTION = 4
"""The Pi's clock counts its instructions, so a busy host cannot make it miss its own time-outs."""


class Pi:
    def __init__(self, base, card):
        self._base = base
        self._card = card
        self._qemu = None
        self._shell = None
        self._cables = ExitStack()

    def new_disk(self):
        image = self._base / "disk.img"
        run("qemu-img", "create", "-f", "qcow2", "-F", "raw", "-b", image, BENCH / "disk.qcow2")

    def power_on(self):
        """As a Pi's firmware does, it takes the kernel's options from the card."""
        self.cut_the_power()
        for old in BENCH.glob("*.socket"):
            old.unlink()
        options = f"console=ttyAMA0 {self._card.read('cmdline.txt').strip()}"
        arguments = (
            *system.booting(self._base, options),
            *("-icount", f"shift={_NANOSECONDS_AN_INSTRUCTION.bit_length() - 1}"),
            *("-drive", f"file={BENCH}/disk.qcow2,if=virtio"),
            *("-drive", f"file={self._card.image},format=raw,if=virtio"),
            *system.shared(archive.ARCHIVE, "archive"),
            *system.shared(GUEST, "rig"),
            *("-device", "virtio-rng-pci"),
            *("-device", "virtio-gpu-pci,xres={},yres={}".format(*SIZE)),
            *("-device", "qemu-xhci", "-device", "usb-kbd"),
            *("-chardev", _chardev("scanner")),
            *("-device", "usb-serial,chardev=scanner,always-plugged=on"),
            *("-audiodev", f"wav,id=speaker,path={BENCH}/speaker.wav"),
            *("-device", "usb-audio,audiodev=speaker"),
            *("-chardev", _chardev("shell"), "-device", "virtio-serial-pci"),
            *("-device", "virtserialport,chardev=shell"),
            *("-serial", f"file:{BENCH}/kernel.log"),
            *("-qmp", f"unix:{BENCH}/qmp.socket,server=on,wait=off"),
            *("-qtest", f"unix:{BENCH}/qtest.socket,server=on,wait=off", "-qtest-log", "none"),
        )
        self._qemu = subprocess.Popen(list(map(str, arguments)), stdin=subprocess.DEVNULL)
        until("the emulator starts", (BENCH / "qmp.socket").exists)
        # For the whole boot: the guest would drop a command that came while it closed the port.
        self._shell = self._cables.enter_context(_connected("shell"))
        self.shell("true")

    def cut_the_power(self):
        if self._qemu:
            self._qemu.kill()
            self._qemu.wait()
        with suppress(OSError):
            self._cables.close()

    @property
    def is_on(self):
        return self._qemu is not None and self._qemu.poll() is None

    def last_words(self):
        """Waits for the kernel to restart or power down, and tells which."""
        until("the Pi stops", lambda: not self.is_on)
        return (BENCH / "kernel.log").read_text(errors="replace").rpartition("reboot: ")[2].strip()

    def shell(self, command, check=True):
        """As root. It is for the rig and for looking: the set-up itself is given no help."""
        self._shell.write(b64encode(command.encode()) + b"\n")
        self._shell.flush()
        if not (answer := self._shell.readline()):
            raise ConnectionError("The Pi has stopped.")
        status, _, output = answer.partition(b" ")
        said = b64decode(output)
        assert not check or status == b"0", f"{command} failed: {said.decode(errors='replace')}"
        return said

    def plug_in_the_internet(self):
        """The machine has no network card. apt's archive is a folder, which appears now."""
        self.shell("mount -t 9p -o ro,msize=512000,cache=loose archive /srv/archive")

    def set_pins(self, pins, level):
        parts = self._qmp("qom-list", path="/machine/unattached")
        chip = next(part["name"] for part in parts if "pl061" in part["type"])
        with _connected("qtest") as line:
            for pin in pins:
                order = f"set_irq_in /machine/unattached/{chip} unnamed-gpio-in {pin} {level}\n"
                line.write(order.encode())
                line.flush()
                assert line.readline() == b"OK\n"

    def press(self, pin):
        for level in (0, 1):
            self.set_pins([pin], level)
            self.wait(0.2 if level == 0 else 0.8)

    def wait(self, seconds):
        """By the Pi's clock."""
        self.shell(f"sleep {seconds}")

    def scan_on_serial(self, code):
        with _connected("scanner") as line:
            line.write(f"{code}\r\n".encode())
            line.flush()
            self.wait(0.1)

    def scan_on_keyboard(self, code):
        keys = [{"type": "qcode", "data": key} for key in (*code, "ret")]
        with self._monitor() as execute:
            for key in keys:
                execute("send-key", keys=[key], **{"hold-time": 10})

    def screen(self):
        self._qmp("screendump", filename=str(BENCH / "screen.ppm"))
        return Image.open(BENCH / "screen.ppm").convert("RGB")

    def recording(self):
        """All that the speaker has been sent since the power came on."""
        samples = (BENCH / "speaker.wav").read_bytes()[_WAV_HEADER:]
        return numpy.frombuffer(samples, "<i2", len(samples) // 2) / 2**15

    def _qmp(self, command, **arguments):
        with self._monitor() as execute:
            return execute(command, **arguments)

    @contextmanager
    def _monitor(self):
        with _connected("qmp") as line:

            def execute(command, **arguments):
                line.write(json.dumps({"execute": command, "arguments": arguments}).encode())
                line.flush()
                answer = next(a for a in map(json.loads, line) if a.keys() & {"return", "error"})
                assert "return" in answer, answer
                return answer["return"]

            execute("qmp_capabilities")
            yield execute


def _chardev(name):
    return f"socket,id={name},path={BENCH}/{name}.socket,server=on,wait=off"


@contextmanager
def _connected(name):
    with socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(60 * PATIENCE)
        connection.connect(f"{BENCH}/{name}.socket")
        with connection.makefile("rwb") as line:
            yield line
