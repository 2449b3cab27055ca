"""Seeded rubbish into each kind of reader: it counts no card, logs no fault and stops nothing."""

import random
from contextlib import closing

import pygame
import pytest

from hardware.readers.framing import LONGEST, Framer
from hardware.readers.nfc import NfcReader
from hardware.readers.webcam import codes_in
from narrator.config import ReaderConfig
from narrator.intake.intake import MAX_WAITING
from tests.support.hardware import Pn532, until
from tests.support.slot import ADAS, BOS, TAGS, only


@pytest.fixture
def unharmed(slot, rig, caplog):
    """Call it after the noise."""

    def check():
        slot.put(ADAS)
        assert rig.view.standing == ("Ada",)
        assert all(len(read) <= LONGEST for read in slot.bench.heard.scans)
        assert caplog.records == []

    return check


@only("serial")
def test_any_bytes_on_a_serial_line(slot, rig, seeds, unharmed):
    port = slot.ready()
    for chance in map(random.Random, seeds(40, long=2000)):
        port.send(chance.randbytes(50) + bytes(chance.choices(b"0123456789\r", k=50)))
        rig.intake.wait()
    port.send(BOS[:9])
    unharmed()


@only("keyboard")
def test_any_events_from_a_keyboard(slot, bench, rig, seeds, unharmed):
    keyboard, telling = slot.ready(), (2, 11, 28, 29, 56, 56, 73, 79, 82)
    for chance in map(random.Random, seeds(20, long=1000)):
        keys = (*telling, chance.randrange(2**16))
        for _ in range(60):
            kind, value = chance.choice((0, 1, 1, 1, 4)), chance.choice((0, 1, 1, 2, -1))
            keyboard.events((kind, chance.choice((3, *keys)), value))
        rig.intake.wait()
    keyboard.events((0, 3, 0))
    unharmed()


@only("camera")
def test_any_picture_and_any_qr_code_before_a_camera(slot, bench, seeds, unharmed):
    camera = slot.ready()
    for chance in map(random.Random, seeds(3, long=100)):
        snow = pygame.image.frombytes(chance.randbytes(640 * 480 * 3), (640, 480), "RGB")
        assert codes_in(snow) == []
        reads = len(bench.heard.scans)
        camera.show(b"\xff\x00" + chance.randbytes(10))
        until(lambda reads=reads: len(bench.heard.scans) > reads)
    unharmed()


def test_any_answer_from_a_pn532(scratch, seeds, monkeypatch):
    """Frames that are whole and say nonsense, or are cut short, or are no frames at all."""
    chip = Pn532(scratch)
    with closing(NfcReader(str(chip.path), ReaderConfig())) as reader:
        monkeypatch.setattr("hardware.readers.nfc.MOST_MISSES", 10**6)
        for chance in map(random.Random, seeds(12, long=300)):
            frame = chip.frame(
                0x4A, bytes(chance.choices((0, 1, 1, 4, 255), k=chance.randrange(9)))
            )
            chip.garble.append(chance.choice((frame, frame, frame[:7], chance.randbytes(90))))
        chip.tag = bytes.fromhex(TAGS[BOS])
        until(lambda: reader.read() == [TAGS[BOS]], seconds=200)
    assert chip.garble == []
    chip.unplug()


def test_a_line_that_never_ends_is_kept_short():
    framer = Framer()
    assert framer.feed("7" * 100_000) == []
    assert framer.silence(1) == ["7" * LONGEST]


def test_a_flood_of_reads_while_the_table_is_busy_is_dropped(rig):
    rig.capetown()

    def flood(match):
        for number in range(10 * MAX_WAITING):
            rig.intake.scan(f"noise {number}")

    rig.table.act(flood)
    rig.intake.wait()
    assert 0 < rig.intake.view.notices <= MAX_WAITING + 1
