"""What every reader must survive, and then what is peculiar to each."""

import errno
import math
import os
import random
import subprocess
import sys
import termios
import threading
from contextlib import closing

import pytest
from msgspec.structs import replace
from serial import Serial
from serial.tools.list_ports_common import ListPortInfo

from hardware.readers.devices import Locator
from hardware.readers.nfc import NfcReader
from hardware.readers.serial import SerialReader
from narrator.config import BoxConfig, ReaderConfig
from narrator.engine.cards import Card
from narrator.intake.modes import Teach
from tests.support.hardware import (
    DECK,
    Keyboard,
    Pn532,
    SerialPort,
    tapping,
    typing,
    until,
)
from tests.support.slot import ADAS, BOS, SHOP, TAGS, only


def handed_in(rig):
    return [(c["player"], c["card"]) for c in rig.table.record() if c["do"] == "hand_in"]


def test_a_repeated_card_counts_once_and_a_foreign_code_not_at_all(slot, rig):
    slot.ready()
    slot.put(ADAS, times=3)
    slot.put(SHOP)
    assert "not one of this box’s cards" in rig.intake.view.notice
    slot.put(BOS)
    assert handed_in(rig) == [("Ada", "action"), ("Bo", "patrol")]


@pytest.mark.parametrize("slot", ["serial", "keyboard", "camera"], indirect=True)
def test_a_prefix_and_a_suffix_are_taken_off(slot, rig):
    slot.ready()
    slot.put(f"000026{ADAS}01")
    assert handed_in(rig) == [("Ada", "action")]


@only("serial")
def test_a_cheap_modules_ghosts_are_neither_taught_nor_played(slot, bench, rig):
    port, ghosts = slot.ready(), "\x02000000000000\x03\x020A00\x03\x020A004B1C2D71\x03"
    port.send(f"{ghosts}A{BOS}\r")
    bench.scanned(f"A{BOS}")
    assert (rig.view.standing, rig.intake.view.notices) == (("Bo",), 0)
    rig.intake.tags.save({})
    rig.intake.set_mode(Teach(rig.intake.tags, DECK))
    rig.clock.advance(3)
    port.send(f"{ghosts}\x020A004B1C2D70\x03")
    bench.scanned("0A004B1C2D70")
    assert rig.intake.tags.value == {"0A004B1C2D70": DECK[0].code}


def test_a_card_left_lying_there_does_not_count_again_after_an_undo(slot, rig):
    slot.ready()
    slot.put(ADAS)
    rig.do("undo")
    for _ in range(3):
        rig.clock.advance(0.9)
        slot.put(ADAS)
    assert rig.view.standing == ()


def test_a_card_left_lying_there_does_not_count_when_the_reader_comes_back(slot, bench, rig):
    slot.ready()
    slot.put(ADAS)
    rig.do("undo")
    slot.unplug()
    bench.part("reader", "fault", "not plugged in")
    rig.clock.advance(60)
    slot.plug_in()
    bench.part("reader", "ok")
    slot.put(ADAS)
    assert rig.view.standing == ()


def test_a_reader_that_is_absent_at_start_is_picked_up(slot, bench, rig):
    slot.start()
    assert "Plug it in" in bench.part("reader", "fault", "not plugged in").cure
    slot.plug_in()
    bench.part("reader", "ok")
    slot.put(ADAS)
    assert rig.view.standing == ("Ada",)


def test_a_reader_unplugged_mid_round_comes_back_under_another_name(slot, bench, rig):
    slot.ready()
    slot.put(ADAS)
    slot.unplug()
    bench.part("reader", "fault", "not plugged in")
    rig.do("hand_in", player="Cy", card="patrol")
    slot.plug_in(7)
    bench.part("reader", "ok")
    slot.put(BOS)
    assert rig.view.standing == ("Ada", "Bo", "Cy")


def test_a_lack_of_permission_names_the_group_and_mends_by_itself(slot, bench, monkeypatch):
    device, real_open = slot.plug_in(), os.open
    refusal = device.path.with_suffix(".refusal")
    refusal.write_text(str(errno.EACCES))

    def guarded_open(path, *arguments, **options):
        if refusal.exists() and os.path.realpath(path) == os.path.realpath(device.path):
            raise PermissionError(errno.EACCES, "Permission denied")
        return real_open(path, *arguments, **options)

    monkeypatch.setattr(os, "open", guarded_open)
    slot.start()
    group = {"keyboard": "input", "camera": "video"}.get(slot.kind, "dialout")
    assert f"the {group} group" in bench.part("reader", "fault", "no permission").cure
    refusal.unlink()
    bench.part("reader", "ok")


@only("serial")
def test_an_exception_costs_only_the_reader_which_comes_back(slot, bench, rig, monkeypatch, caplog):
    device = slot.plug_in()
    bench.start(f'box.buttons = [5, 6]\nreader = {{kind = "serial", device = "{device.path}"}}')

    def fail(self):
        raise ValueError(ADAS)

    with monkeypatch.context() as broken:
        broken.setattr(SerialReader, "read", fail)
        part = bench.part("reader", "fault", "ValueError")
        bench.tap(6)
        until(lambda: rig.view.standing == ("Bo",))
    bench.part("reader", "ok")
    slot.put(ADAS)
    assert rig.view.standing == ("Ada", "Bo")
    assert len(caplog.records) == 1
    assert ADAS not in caplog.text + part.detail


@only("serial")
@pytest.mark.parametrize("call", ["__init__", "read"])
def test_a_reader_that_hangs_is_reported_until_it_answers(slot, bench, rig, monkeypatch, call):
    monkeypatch.setattr("narrator.reconnecting.HUNG", 0.3)
    monkeypatch.setattr("narrator.reconnecting.PATIENCE", 0.05)
    hanging, freed, real = threading.Event(), threading.Event(), getattr(SerialReader, call)

    def hang(*arguments):
        if hanging.is_set():
            freed.wait()
        return real(*arguments)

    monkeypatch.setattr(SerialReader, call, hang)
    slot.plug_in()
    if call == "read":
        slot.start()
        bench.part("reader", "ok")
        hanging.set()
    else:
        hanging.set()
        slot.start()
    bench.part("reader", "fault", "stopped answering")
    freed.set()
    bench.part("reader", "ok")
    slot.put(ADAS)
    assert rig.view.standing == ("Ada",)


@only("serial")
def test_changing_the_buttons_leaves_the_reader_in_the_middle_of_its_code(slot, bench, monkeypatch):
    monkeypatch.setattr("hardware.readers.serial.PATIENCE", math.inf)
    slot.ready().send(f"{SHOP}\r{ADAS[:8]}")
    bench.scanned(SHOP)
    bench.box.apply(replace(bench.box.config, box=BoxConfig(buttons=(17,))))
    slot.device.send(f"{ADAS[8:]}\r")
    assert until(lambda: bench.heard.scans[1:]) == [ADAS]


@only("serial")
def test_half_a_code_is_dropped_when_the_cable_is_pulled(slot, bench, rig):
    slot.ready().send(f"{SHOP}\r{ADAS[:8]}")
    bench.scanned(SHOP)
    slot.unplug()
    bench.part("reader", "fault")
    port = slot.plug_in()
    bench.part("reader", "ok")
    port.send(f"{ADAS[8:]}\r")
    bench.scanned(ADAS[8:])
    assert rig.view.standing == ()


@only("serial")
def test_a_port_that_another_program_holds_is_left_to_it(slot, bench):
    with Serial(str(slot.plug_in().path), exclusive=True):
        slot.start()
        bench.part("reader", "fault", "in use by another program")


@only("serial")
def test_with_no_device_named_the_only_one_is_taken_but_never_one_of_two(slot, bench):
    slot.plug_in()
    other = SerialPort(bench.scratch, "ttyACM1", "usb-Other")
    bench.start('reader.kind = "serial"')
    bench.part("reader", "fault", "does not say which")
    other.unplug()
    bench.part("reader", "ok", "Acme Scanner 01")


@only("serial")
def test_a_spare_scanner_can_take_the_place_of_a_broken_one(slot, bench):
    slot.ready()
    slot.unplug()
    slot.device = SerialPort(bench.scratch, name="usb-Spare")
    bench.part("reader", "ok", "Spare")


@only("serial")
def test_a_scanner_is_known_by_its_name_when_another_device_takes_its_path(slot, bench):
    slot.ready()
    slot.unplug()
    bench.part("reader", "fault")
    slot.plug_in(1)
    other = SerialPort(bench.scratch, name="usb-A_modem")
    bench.part("reader", "ok", "Acme Scanner")
    slot.put(ADAS)
    other.unplug()


SHIFT, ALT, CONTROL, ENTER, KEYPAD_ENTER, TAB = 42, 56, 29, 28, 96, 15
ROW = dict(zip("1234567890", range(2, 12), strict=True))
KEYPAD = dict(zip("7894561230", (71, 72, 73, 75, 76, 77, 79, 80, 81, 82), strict=True))
EVERY_DIGIT = Card(game=1, deck=234567, hand=890, kind=1, copy=1).code
LAYOUTS = {
    "British, with Tab": [*(ROW[digit] for digit in EVERY_DIGIT), TAB],
    "French": [*((SHIFT, ROW[digit]) for digit in EVERY_DIGIT), ENTER],
    "Hungarian": [*(41 if digit == "0" else ROW[digit] for digit in EVERY_DIGIT), ENTER],
    "keypad": [*(KEYPAD[digit] for digit in EVERY_DIGIT), KEYPAD_ENTER],
    "Alt codes": [(ALT, *(KEYPAD[d] for d in f"{ord(c):03}")) for c in f"{EVERY_DIGIT}\r"],
    "Ctrl+J": [*(ROW[digit] for digit in EVERY_DIGIT), (CONTROL, 36)],
    "no line end": [ROW[digit] for digit in EVERY_DIGIT],
}


@only("keyboard")
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_keyboard_reader_is_right_under_any_layout(slot, bench, layout):
    slot.ready().events(*tapping(*LAYOUTS[layout]))
    assert until(lambda: bench.heard.scans) == [EVERY_DIGIT]


@only("keyboard")
def test_a_held_key_types_once_and_lost_keys_spoil_only_their_own_code(slot, bench):
    held, overflow = [(1, ROW["1"], 1), (1, ROW["1"], 2)], (0, 3, 0)
    slot.ready().events(*held, *typing(f"234\n{ADAS[:8]}"), overflow, *typing(f"{ADAS[8:]}\n"))
    bench.scanned(ADAS[8:])
    assert bench.heard.scans[0] == "1234"
    assert ADAS not in bench.heard.scans


@only("keyboard")
def test_only_the_chosen_keyboard_is_grabbed_even_if_another_takes_its_path(slot, bench):
    scanner = slot.ready()
    slot.unplug()
    bench.part("reader", "fault", "not plugged in")
    typists = Keyboard(bench.scratch, "event0", "A real keyboard")
    returned = slot.plug_in(4)
    bench.part("reader", "ok", "Acme Barcode Scanner")
    assert slot.grabbed == [scanner.inode, returned.inode]
    typists.unplug()


@only("keyboard")
def test_no_keyboard_is_grabbed_on_a_guess(slot, bench):
    slot.plug_in()
    bench.start('reader.kind = "keyboard"')
    bench.part("reader", "fault", "does not say which")
    assert slot.grabbed == []


@only("keyboard")
def test_a_missing_evdev_is_named_with_its_package(slot, bench, monkeypatch):
    monkeypatch.setitem(sys.modules, "evdev", None)
    slot.plug_in()
    slot.start()
    assert "python3-evdev" in bench.part("reader", "fault", "evdev").cure


@only("camera")
def test_a_camera_reads_two_cards_in_one_picture(slot, rig):
    slot.ready().show(ADAS, BOS)
    until(lambda: rig.view.standing == ("Ada", "Bo"))


@only("camera")
def test_a_camera_that_hangs_holding_the_interpreter_costs_only_itself(slot, bench, monkeypatch):
    hung = slot.plug_in().path.with_suffix(".hung")
    monkeypatch.setattr("hardware.readers.camera.PATIENCE", 1)
    hung.touch()
    slot.start()
    bench.part("reader", "fault", "cannot be opened")
    hung.unlink()
    slot.put(ADAS)
    hung.touch()
    bench.part("reader", "fault", "has stopped answering")


@only("camera")
def test_pygames_own_camera_error_is_understood(slot, bench):
    bench.scratch.write("/dev/video0")
    slot.start()
    bench.part("reader", "fault", "The camera cannot be opened.")


@only("nfc")
def test_garbled_frames_from_a_pn532_count_nothing(slot, bench):
    chip, chance = slot.ready(), random.Random(8)
    wrong_checksum = bytes.fromhex("0000ff0cf4d54b010100440004deadbeee5d00")
    chip.garble = [wrong_checksum, wrong_checksum[:9], b"\x00\x00\xff\x05", chance.randbytes(30)]
    slot.put(BOS)
    assert chip.garble == []
    assert set(bench.heard.scans) == {TAGS[BOS]}


@only("nfc")
def test_a_pn532_that_falls_silent_on_a_live_port_is_noticed(slot, bench):
    chip = slot.ready()
    chip.silent = True
    bench.part("reader", "fault")
    chip.silent = False
    bench.part("reader", "ok")


def test_the_pn532_driver_loads_on_a_pi_that_has_none_of_its_pin_libraries():
    pi = {**os.environ, "BLINKA_FORCECHIP": "BCM2XXX", "BLINKA_FORCEBOARD": "RASPBERRY_PI_5"}
    loaded = subprocess.run([sys.executable, "-c", "import hardware.readers.nfc"], env=pi)
    assert loaded.returncode == 0


def test_a_pn532_whose_port_takes_nothing_more_does_not_hang(scratch):
    chip = Pn532(scratch)
    with closing(NfcReader(str(chip.path), ReaderConfig())) as reader, chip.path.open() as port:
        termios.tcflow(port, termios.TCOOFF)
        with pytest.raises(TimeoutError):
            until(reader.read)
    chip.unplug()


def test_a_port_is_offered_on_a_system_with_no_udev(scratch, monkeypatch):
    usb, built_in = ListPortInfo("COM7"), ListPortInfo("COM1")
    usb.vid, usb.description = 0x1EAB, "Acme Scanner (COM7)"
    monkeypatch.setattr("hardware.readers.devices.comports", lambda: [built_in, usb])
    found = Locator(ReaderConfig("serial"), scratch.machine).locate()
    assert (found.name, found.path) == ("Acme Scanner (COM7)", "COM7")


def test_a_device_with_no_kind_is_reported_but_not_a_reader_that_is_turned_off(bench):
    bench.start('[reader]\ndevice = "/dev/ttyACM0"')
    assert 'kind = "serial"' in bench.part("reader", "fault", "no “kind”").cure
    bench.box.close()
    bench.start('[reader]\nkind = "none"\ndevice = "/dev/ttyACM0"')
    assert bench.board.get("reader").health == "off"
