import termios

import pytest
from playwright.sync_api import expect

from hardware.box_setup import BoxSetup
from hardware.power import Power
from narrator.config import BoxConfig, SoundConfig, read_config
from sounds.player import Player
from tests.support.desk import Desk
from tests.support.encoders import Arcade
from tests.support.hardware import CODES, SerialPort, until
from tests.support.measure import problems
from tests.support.panel import Panel
from tests.support.web import Site

BOX = "# Our box\n[box]\nbuttons = [17, 22]\nlamps = [27, 23]\n"
WAIT = {"timeout": 30_000}


@pytest.fixture
def config(tmp_path):
    (tmp_path / "config.toml").write_text(BOX)
    return tmp_path / "config.toml"


@pytest.fixture
def player(rig, bench, tmp_path):
    player = Player(rig.stage, bench.board, SoundConfig(), tmp_path / "sounds")
    yield player
    player.close()


@pytest.fixture
def site(request, rig, bench, player, config, tmp_path):
    if is_pi := getattr(request, "param", "Pi") == "Pi":
        bench.scratch.become_pi()
        bench.scratch.program("systemctl")
    else:
        config.write_text("")
    bench.start(config.read_text(), mock_pins=is_pi)
    power = Power(bench.board, bench.scratch.machine)
    power.check()
    box_setup = BoxSetup(bench.box, player, power, config)
    site = Site(rig, tmp_path, board=bench.board, box_setup=box_setup)
    yield site
    site.close()


def part(page, name):
    return page.get_by_role("region", name=name)


def tap(page, words):
    page.get_by_role("button", name=words).tap()


def test_each_part_button_and_lamp_is_shown_live(site, page, bench, rig):
    rig.stage.pause(True)
    page.set_viewport_size({"width": 320, "height": 640})
    site.open(page, "/check")
    expect(page.get_by_text("Nothing needs attention.")).to_be_visible(**WAIT)
    bench.pins.pin(22).drive_low()
    expect(part(page, "buttons").get_by_role("listitem").nth(1)).to_contain_text("down", **WAIT)
    rig.clock.advance(11)
    expect(part(page, "buttons")).to_contain_text("Free it", **WAIT)
    expect(page.get_by_text("Needs attention: buttons.")).to_be_visible()

    tap(page, "Light 2")
    expect(part(page, "lamps")).to_contain_text("GPIO 23, on", **WAIT)
    assert (bench.pins.pin(27).state, bench.pins.pin(23).state) == (False, True)
    assert problems(page) == []


def test_a_reader_is_found_chosen_and_tried_with_no_restart(site, page, bench, config):
    site.open(page, "/check")
    port = SerialPort(bench.scratch, name="usb-<b>Acme_Scanner-if00")
    tap(page, "<b>Acme Scanner serial scanner")
    expect(part(page, "reader")).to_contain_text("Scan a card", **WAIT)
    bench.part("reader", "ok")
    port.send(f"{CODES[0]}\r")
    expect(part(page, "reader")).to_contain_text("Read 1: a printed card.", **WAIT)
    assert CODES[0] not in site.narrator().get("/api/check").text
    assert read_config(config).reader.device == str(port.by_id)
    assert problems(page) == []
    port.unplug()

    tap(page, "Play without a reader")
    expect(part(page, "reader")).to_contain_text("No reader is set up", **WAIT)
    until(lambda: not site.rig.stage.show.preferences.codes)
    assert site.open(page, "/print").get_by_label("Card reader").input_value() == "false"


def test_a_desk_is_chosen_tried_and_left_with_no_restart(site, page, bench, rig, config):
    page.set_viewport_size({"width": 320, "height": 640})
    site.open(page, "/check")
    page.get_by_text("Choose a lighting or sound desk").tap()
    page.get_by_label("Its OSC address").fill("no port")
    tap(page, "Send cues there")
    expect(page.get_by_text("Give the desk’s host, a colon and its port")).to_be_visible(**WAIT)
    with Desk() as desk:
        page.get_by_label("Its OSC address").fill(f" {desk.address} ")
        tap(page, "Send cues there")
        expect(part(page, "cues")).to_contain_text(f"Cues go to {desk.address}", **WAIT)
        assert read_config(config).cues.osc == desk.address
        tap(page, "Send a test cue")
        until(lambda: rig.stage.show.cues)
        rig.stage.keep_time()
        assert ("/narrator/scene/title", 1) in desk.until("/narrator/test")
    assert problems(page) == []
    tap(page, "Stop sending cues")
    bench.part("cues", "off")
    assert read_config(config).cues.osc is None


def test_buttons_are_learnt_without_playing_and_then_play(site, page, bench, rig, config):
    rig.capetown()
    site.open(page, "/check")
    tap(page, "Learn the buttons")
    expect(page.get_by_role("button", name="Cancel")).to_be_visible(**WAIT)
    for pin in (22, 6, 26):
        bench.tap(pin)
    expect(part(page, "buttons").get_by_role("listitem")).to_have_count(3, **WAIT)
    assert problems(page) == []
    tap(page, "last for the narrator")
    bench.part("buttons", "ok", "Seat buttons on GPIO 22, 6 and the narrator’s button on GPIO 26.")
    assert config.read_text() == BOX.replace("17, 22", "22, 6") + "narrator_button = 26\n"
    bench.tap(6)
    assert until(lambda: rig.view.standing) == ("Bo",)


def test_lamps_the_narrators_button_and_a_readers_speed_are_set_with_no_restart(
    site, page, bench, rig, config
):
    rig.stage.pause(True)
    port = SerialPort(bench.scratch)
    page.set_viewport_size({"width": 320, "height": 640})
    site.open(page, "/check")
    page.get_by_text("Choose the lamps’ pins").tap()
    tap(page, "GPIO 5 Position 29")
    expect(part(page, "lamps")).to_contain_text("GPIO 5, on", **WAIT)
    assert bench.pins.pin(5).state
    tap(page, "GPIO 27 Lamp 1")
    expect(page.get_by_role("button", name="GPIO 5 Lamp 2")).to_be_visible(**WAIT)

    tap(page, "Learn the buttons")
    bench.part("buttons", "ok", "learn")
    bench.tap(27)
    tap(page, "Keep as the narrator’s button")
    bench.part("buttons", "ok", "17, 22 and the narrator’s button on GPIO 27.")
    page.get_by_text("Take buttons away").tap()
    tap(page, "Forget the players’ buttons")
    expect(part(page, "buttons").get_by_role("listitem")).to_have_count(1, **WAIT)

    tap(page, "serial scanner")
    page.get_by_text("Change the reader’s speed").tap()
    tap(page, "115200 baud")
    until(lambda: termios.tcgetattr(port.far_end)[4] == termios.B115200)
    saved = read_config(config)
    assert (saved.box, saved.reader.baud) == (BoxConfig((), (23, 5), 27), 115200)
    assert problems(page) == []
    port.unplug()


@pytest.mark.parametrize("site", ["laptop"], indirect=True)
def test_a_laptop_is_warned_of_nothing_and_learns_an_encoder(
    site, page, bench, rig, tmp_path, monkeypatch
):
    arcade = Arcade(tmp_path, monkeypatch)
    arcade.hold(encoder=[])
    rig.capetown()
    page.set_viewport_size({"width": 320, "height": 640})
    Panel(site.open(page, "/")).tap("Menu")
    assert "set up" not in page.inner_text("body")
    site.open(page, "/check")
    expect(page.get_by_role("region").locator(".state")).to_have_text(["Optional"] * 3, **WAIT)
    tap(page, "Learn the buttons")
    bench.part("buttons", "ok", "learn")
    for button in (7, 2):
        arcade.hold(encoder=[button])
        expect(part(page, "buttons")).to_contain_text(f"USB 1 button {button}", **WAIT)
    arcade.hold(encoder=[])
    assert problems(page) == []
    tap(page, "one for each seat")
    bench.part("buttons", "ok", "Seat buttons on USB 1 button 7, USB 1 button 2.")
    arcade.hold(encoder=[2])
    assert until(lambda: rig.view.standing) == ("Bo",)


def test_the_sounds_output_is_chosen_with_no_restart(site, page, bench, player, config):
    player.start()
    page.set_viewport_size({"width": 320, "height": 640})
    site.open(page, "/check")
    name = until(lambda: player.outputs)[0]
    tap(page, name)
    expect(part(page, "sound")).to_contain_text(f"Playing through “{name}”", **WAIT)
    expect(page.get_by_text("Needs attention: sound.")).to_be_visible()  # SDL's dummy is silent.
    assert read_config(config).sound.device == name
    assert problems(page) == []
    tap(page, "Whichever suits best")
    expect(part(page, "sound")).to_contain_text("the default device", **WAIT)
    assert read_config(config).sound.device is None


def test_abandoned_learning_gives_the_buttons_back(site, bench, config, monkeypatch):
    monkeypatch.setattr("hardware.box_setup.LEARNING_TIME", 0)
    assert site.narrator().post("/api/check/buttons/learn").status == 200
    bench.part("buttons", "ok", "Seat buttons on GPIO 17, 22.")
    assert config.read_text() == BOX


def test_tags_are_taught_in_print_order_and_then_count(site, page, bench, rig):
    port = SerialPort(bench.scratch)
    site.narrator().post("/api/check/reader", {"kind": "serial", "device": str(port.by_id)})
    site.open(page, "/check")
    expect(part(page, "reader")).to_contain_text("“Sort or check cards”", **WAIT)
    Panel(site.open(page, "/")).tap("Menu", "Sort or check cards", "Teach RFID tags")
    expect(page.get_by_text("Scan the tag of card 1 of")).to_be_visible(**WAIT)
    port.send("0004981234\r0004985678\r")
    expect(page.get_by_text("Scan the tag of card 3 of")).to_be_visible(**WAIT)
    rig.capetown()
    rig.clock.advance(3)
    port.send("0004985678\r")
    assert until(lambda: rig.view.standing) == ("Ada",)
    port.unplug()


def test_shutting_down_takes_two_taps(site, page, bench):
    site.open(page, "/check")
    tap(page, "Shut the Pi down")
    assert problems(page) == []
    assert bench.scratch.calls == []
    tap(page, "Shut down now")
    expect(page.get_by_text("The Pi is shutting down.")).to_be_visible(**WAIT)
    assert bench.scratch.calls == ["systemctl --no-ask-password poweroff"]


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("reader", {"kind": "serial", "device": "/not/plugged/in"}, 409),
        ("reader", {"kind": "telepathy"}, 400),
        ("lamp", {"pin": 17}, 409),
        ("buttons/keep", {}, 409),
        ("lamps", {"pin": 17, "wired": True}, 409),
        ("output", {"device": "Gramophone"}, 409),
        ("reader/speed", {"baud": -1}, 400),
    ],
)
def test_a_request_that_makes_no_sense_changes_nothing(site, config, path, body, status):
    assert site.narrator().post(f"/api/check/{path}", body).status == status
    assert config.read_text() == BOX
