"""Any kind of reader, as a player meets it."""

import pytest

from tests.support.hardware import (
    Keyboard,
    Pn532,
    SerialPort,
    Webcam,
    code_of,
    fake_input_ioctls,
    until,
)
from tests.support.rig import HEROES, VILLAINS

ADAS, BOS = code_of(HEROES[0]), code_of(VILLAINS[0], "patrol")
SHOP = "5012345678900"
TAGS = {ADAS: "04A1B2C3D4E580", BOS: "DEADBEEF", SHOP: "08112233"}
NODES = {"serial": "ttyACM", "keyboard": "event", "camera": "video", "nfc": "ttyUSB"}


class Slot:
    def __init__(self, kind, bench, monkeypatch):
        self.kind, self.bench, self.monkeypatch = kind, bench, monkeypatch
        self.device = None
        self.grabbed = fake_input_ioctls(monkeypatch)
        bench.rig.intake.tags.save({TAGS[ADAS]: ADAS, TAGS[BOS]: BOS})

    def plug_in(self, number=0):
        scratch, node = self.bench.scratch, f"{NODES[self.kind]}{number}"
        if self.kind == "camera":
            self.device = Webcam(scratch, self.monkeypatch, node)
        else:
            kinds = {"serial": SerialPort, "keyboard": Keyboard, "nfc": Pn532}
            self.device = kinds[self.kind](scratch, node)
        return self.device

    def unplug(self):
        self.device.unplug()
        self.device = None

    def start(self):
        folder = "/dev/input" if self.kind == "keyboard" else "/dev"
        path = self.bench.scratch.machine.path(f"{folder}/{NODES[self.kind]}0")
        self.bench.start(f'[reader]\nkind = "{self.kind}"\ndevice = "{path}"')

    def ready(self):
        device = self.plug_in()
        self.start()
        self.bench.part("reader", "ok")
        return device

    def put(self, code, times=1):
        """Leaves a card in the slot until it has been read so many times."""
        scans, read = self.bench.heard.scans, TAGS[code] if self.kind == "nfc" else code
        wanted = sum(read in scan for scan in scans) + times
        if self.kind == "camera":
            self.device.show(code)
        elif self.kind == "nfc":
            self.device.tag = bytes.fromhex(read)
        else:
            self.device.send(f"{code}\n" * times)
        until(lambda: sum(read in scan for scan in scans) >= wanted)
        self.bench.rig.intake.wait()


def only(kind):
    return pytest.mark.parametrize("slot", [kind], indirect=True)
