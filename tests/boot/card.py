"""The SD card's boot partition: a FAT image, which the laptop's commands see as a folder."""

import re
import shutil
import sys
from typing import NamedTuple

from tests.boot.host import run
from tests.support.imager import write_as_imager_does
from tests.support.paper import codes_in, words_in


class CrewCard(NamedTuple):
    network: str
    password: str
    address: str
    pin: str


class Card:
    def __init__(self, folder):
        self.image = folder / "card.img"
        self._drive = folder / "bootfs"
        self._crew_card = folder / "crew-card.pdf"

    def write_with_imager(self):
        write_as_imager_does(self._drive)
        self._put_back()

    def prepare(self, *options):
        self._drive.mkdir()
        run("mcopy", "-s", "-i", self.image, "::*", self._drive)
        command = ("narrator", "prepare-card", self._drive, "-o", self._crew_card, *options)
        run(sys.executable, "-m", *command)
        self._put_back()

    def crew_card(self):
        """Read as a phone's camera and a person would."""
        pdf = self._crew_card.read_bytes()
        address, join = sorted(codes_in(pdf), reverse=True)
        network, password = re.fullmatch(r"WIFI:T:WPA;S:(.+);P:(.+);;", join).groups()
        return CrewCard(network, password, address, re.search(r"PIN (\d+)", words_in(pdf)[0])[1])

    def read(self, name):
        return run("mtype", "-i", self.image, f"::{name}").decode()

    def _put_back(self):
        self.image.unlink(missing_ok=True)
        run("mkfs.vfat", "-C", "-F", "32", "-n", "bootfs", self.image, 512 * 1024)
        run("mcopy", "-s", "-i", self.image, *self._drive.iterdir(), "::")
        shutil.rmtree(self._drive)
