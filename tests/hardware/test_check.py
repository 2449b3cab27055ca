import io
import re
from contextlib import closing

import pytest
from click.testing import CliRunner

from hardware.box_setup import BoxSetup
from narrator.cli import main
from narrator.config import read_config
from narrator.status import StatusBoard
from narrator.store.folder import DataFolder
from tests.support.hardware import CODES, Keyboard, SerialPort, until
from web.private.check import ORDER


@pytest.fixture
def data(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/config.toml").write_text('# Our box\n[panel]\naddress = "box.local"\n')
    return tmp_path / "data"


@pytest.fixture
def check(bench, data, monkeypatch):
    monkeypatch.setattr("narrator.cli.check.LOOK", 0)
    monkeypatch.setattr("narrator.cli.check.LAMP_TIME", 0)
    monkeypatch.setenv("COLUMNS", "300")
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    monkeypatch.setattr("gpiozero.pins.mock.MockFactory", lambda: bench.pins)

    def check(*arguments, typed=None):
        call = ["check", "--data", str(data), *arguments]
        return CliRunner().invoke(
            main, call, typed, obj=bench.scratch.machine, catch_exceptions=False
        )

    return check


def add(data, toml):
    with (data / "config.toml").open("a") as file:
        file.write(toml)


def states(result):
    rows = re.findall(r"(?m)^([A-Z]\w+) +(ok|off|FAULT) ", result.output)
    return {name.lower(): state for name, state in rows}


def test_with_no_box_every_part_is_listed_and_nothing_fails(check):
    result = check()
    assert tuple(states(result)) == ORDER
    assert result.exit_code == 0


def test_only_a_pi_is_told_to_add_parts_and_nothing_unseen_or_unheard_is_green(check, scratch):
    assert "Wire some" not in check().output
    scratch.become_pi()
    result = check()
    assert "Cure: Wire some" in result.output
    assert states(result)["screen"] == states(result)["sound"] == "off"


def test_a_fault_is_shown_with_its_cure_and_fails_the_check(check, data, scratch):
    add(data, '[box]\nbuttons = [17, 22]\nlamps = [27]\n[reader]\nkind = "camera"')
    scratch.write("/sys/class/hwmon/hwmon1/name", "rpi_volt")
    scratch.write("/sys/class/hwmon/hwmon1/in0_lcrit_alarm", "1")
    keyboard = Keyboard(scratch, name="[red]Scanner")
    result = check()
    keyboard.unplug()
    assert {name for name, state in states(result).items() if state == "FAULT"} == {
        "reader",
        "power",
    }
    for words in ("Cure: Plug it in", "Seat 2, GPIO 22: up", "lamp on GPIO 27", "[red]Scanner"):
        assert words in result.output
    assert result.exit_code == 1


def test_it_finds_a_reader_and_writes_the_configuration(check, data, scratch):
    assert "No reader is plugged in" in check("--find-reader").output
    port = SerialPort(scratch)
    result = check("--find-reader", typed="1\n")
    port.unplug()
    assert "1. Acme Scanner 01, as a serial scanner" in result.output
    assert states(result)["reader"] == "ok"
    assert read_config(data / "config.toml").reader.device == str(port.by_id)


class Person(io.RawIOBase):
    """Presses some buttons when first asked for a line, and types the lines one at a time."""

    def __init__(self, press, *lines):
        self._press, self._lines = press, list(lines)

    def readable(self):
        return True

    def readinto(self, buffer):
        if not (buffer and self._lines):
            return 0
        self._press()
        self._press = lambda: None
        line = self._lines.pop(0)
        buffer[: len(line)] = line
        return len(line)


@pytest.fixture
def setups(monkeypatch):
    """Those that the command makes, to tell when it has seen a press."""
    made = []

    def make(*arguments):
        made.append(BoxSetup(*arguments))
        return made[-1]

    monkeypatch.setattr("narrator.cli.check.BoxSetup", make)
    return made


def test_live_it_shows_presses_and_scans_but_no_code(check, data, bench, setups):
    port = SerialPort(bench.scratch)
    add(data, '[box]\nbuttons = [17]\n[reader]\nkind = "serial"')

    def press_and_scan():
        bench.tap(17)
        port.send(f"{CODES[0]}\r")
        until(lambda: (view := setups[0].view()).reads and view.buttons[0].presses)

    output = check("--live", typed=io.BufferedReader(Person(press_and_scan, b"\n"))).output
    port.unplug()
    assert "Shared button (GPIO 17): press 1" in output
    assert "Read 1: a card" in output
    assert CODES[0] not in output


def test_it_learns_the_buttons_in_the_order_pressed(check, data, bench, setups):
    def press():
        for pin in (22, 5, 22, 26):
            bench.tap(pin)
        until(lambda: "GPIO 26" in setups[0].view().learnt)

    result = check("--learn-buttons", typed=io.BufferedReader(Person(press, b"\n", b"y\n")))
    assert "  GPIO 22\n  GPIO 5\n  GPIO 26\n" in result.output
    box = read_config(data / "config.toml").box
    assert (box.buttons, box.narrator_button) == ((22, 5), 26)
    assert (data / "config.toml").read_text().startswith("# Our box\n")


def test_learning_with_no_press_writes_nothing(check, data):
    before = (data / "config.toml").read_text()
    result = check("--learn-buttons", typed="\n")
    assert "No press was seen" in result.output
    assert (result.exit_code, (data / "config.toml").read_text()) == (1, before)


def test_a_running_game_keeps_its_box(check, data):
    with closing(DataFolder(data, StatusBoard())):
        result = check()
    assert "narrator is running" in result.output
    assert result.exit_code == 2
