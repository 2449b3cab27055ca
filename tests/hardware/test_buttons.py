import sys
import threading
from unittest.mock import MagicMock

import pytest
from gpiozero.pins.mock import MockPin

from tests.support.hardware import until

TWELVE = [17, 27, 22, 23, 24, 5, 6, 12, 13, 16, 26, 4]
SEATS = "[box]\nbuttons = [17, 27]"


def presses_so_far(bench):
    """Edges are handled in order, so once a press of 27 has arrived, all before it have."""
    bench.tap(27)
    until(lambda: 1 in bench.heard.presses)
    return bench.heard.presses[:-1]


def wiggle(bench, *seconds):
    """Moves the switch on 17, down first, and waits so long after each move."""
    pin = bench.pins.pin(17)
    for wait in seconds:
        pin.drive_low() if pin.state else pin.drive_high()
        bench.rig.clock.advance(wait)


@pytest.mark.parametrize(
    ("moves", "presses"),
    [
        pytest.param([0.002] * 4 + [0.1] + [0.002] * 5, 1, id="bounce"),
        pytest.param([3, 0.002, 0.002, 0.002], 1, id="held, then bouncing on release"),
        pytest.param([0.08] * 40, 1, id="mashing"),
        pytest.param([0.1, 0.4] * 3, 3, id="three players in a hurry"),
    ],
)
def test_a_press_counts_once(bench, moves, presses):
    bench.start(SEATS)
    wiggle(bench, *moves)
    assert presses_so_far(bench) == [0] * presses


def test_a_shared_button_is_counted_and_stands_nobody(bench, rig):
    rig.capetown()
    bench.start("[box]\nbuttons = [17]")
    assert bench.part("buttons", "ok").detail == "A shared button on GPIO 17."
    bench.tap(17)
    until(lambda: rig.stage.show.presses == 1)
    assert rig.view.standing == ()


@pytest.mark.parametrize(
    ("box", "expected"),
    [("buttons = [17]", True), ("buttons = [17, 27]", False), ("narrator_button = 17", False)],
)
def test_the_phone_is_told_whether_each_card_should_come_with_a_press(bench, rig, box, expected):
    bench.start(f"[box]\n{box}")
    assert rig.intake.view.shared_button is expected
    bench.box.listen_to_every_pin(print)
    assert not rig.intake.view.shared_button


def test_twelve_presses_at_once_stand_twelve_players(bench, rig):
    players = tuple(f"Player {seat}" for seat in range(1, 13))
    rig.capetown(players)
    bench.start(f"[box]\nbuttons = {TWELVE}")
    together = threading.Barrier(12)
    for pin in TWELVE:
        threading.Thread(target=lambda pin=pin: (together.wait(), bench.tap(pin))).start()
    until(lambda: rig.view.standing == players)
    assert sorted(until(lambda: bench.heard.presses[11:] and bench.heard.presses)) == [*range(12)]


def test_a_button_held_too_long_is_named_while_the_others_work(bench):
    bench.start(SEATS)
    wiggle(bench, 11)
    bench.part("buttons", "fault", "Seat 1 (GPIO 17)")
    assert presses_so_far(bench) == [0]
    wiggle(bench, 1)
    bench.part("buttons", "ok")


def test_a_button_that_is_down_at_start_is_named_and_never_counted(bench):
    class Shorted(MockPin):
        def drive_high(self):
            self.drive_low()

    bench.pins.pin(17, pin_class=Shorted)
    bench.start(SEATS)
    bench.part("buttons", "fault", "Seat 1 (GPIO 17)")
    assert presses_so_far(bench) == []


def test_the_narrators_button_reveals_and_advances_but_not_on_a_double_press(bench, rig):
    rig.capetown()
    bench.start("[box]\nbuttons = [22, 27]\nnarrator_button = 17")
    wiggle(bench, 0.1, 0.4, 0.1, 1)
    assert presses_so_far(bench) == ["advance"]
    until(lambda: rig.view.phase == "revealed")
    wiggle(bench, 0.1, 1)
    until(lambda: rig.view.round == 2)


def test_a_press_that_raises_does_not_reach_the_pin_librarys_thread(bench, monkeypatch):
    bench.start(SEATS)
    bench.part("buttons", "ok")
    changes = []
    bench.board.changed.add(lambda part: changes.append(part.health))
    with monkeypatch.context() as broken:
        broken.setattr(bench.rig.intake, "press", lambda seat: 1 / 0)
        bench.tap(17)
        until(lambda: changes == ["fault", "ok"])
    assert presses_so_far(bench) == []


def test_with_nothing_configured_every_part_is_off_and_no_pin_is_opened(bench):
    bench.start("", mock_pins=False)
    assert {(part.name, part.health) for part in bench.board.all()} == {
        (name, "off") for name in ("buttons", "lamps", "reader", "cues")
    }


def test_off_a_pi_pins_are_a_fault_and_not_quietly_mocked(bench):
    bench.start("[box]\nbuttons = [17]\nlamps = [27]", mock_pins=False)
    bench.part("buttons", "fault", "not a Raspberry Pi")
    bench.part("lamps", "fault", "not a Raspberry Pi")


def test_off_a_pi_mock_pins_can_be_asked_for_and_are_owned_up_to(bench, monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    bench.start(SEATS, mock_pins=False)
    bench.part("buttons", "off", "mock pins")


@pytest.fixture
def lgpio(bench, monkeypatch):
    """A Pi 5 with gpiozero's real lgpio back end, over a fake of the C library."""
    lgpio = MagicMock(SET_PULL_NONE=128, SET_PULL_UP=32, BOTH_EDGES=3, error=OSError)
    lgpio.gpio_get_mode.return_value = 0
    lgpio.gpio_read.return_value = 1
    monkeypatch.setitem(sys.modules, "lgpio", lgpio)
    monkeypatch.setattr("gpiozero.pins.local.get_pi_revision", lambda: 0xC04170)
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    bench.scratch.become_pi()
    yield lgpio
    bench.close()
    sys.modules.pop("gpiozero.pins.lgpio", None)


def test_a_pi_uses_lgpio_with_a_short_debounce_whatever_the_environment_says(bench, lgpio):
    bench.start("[box]\nbuttons = [17]", mock_pins=False)
    bench.part("buttons", "ok")
    handle = lgpio.gpiochip_open.return_value
    lgpio.gpiochip_open.assert_called_once_with(0)
    lgpio.gpio_claim_input.assert_any_call(handle, 17, lgpio.SET_PULL_UP)
    lgpio.gpio_set_debounce_micros.assert_called_once_with(handle, 17, 15_000)
    deliver_edge = lgpio.callback.call_args.args[3]
    deliver_edge(0, 17, 0, 10**9)
    assert until(lambda: bench.heard.presses) == [None]


@pytest.mark.parametrize(
    ("driver", "chip"), [("raspberrypi,rp1-gpio", 15), ("brcm,bcm2711-gpio", 1)], ids=["5", "4"]
)
def test_the_headers_chip_is_found_whatever_number_the_kernel_gave_it(bench, lgpio, driver, chip):
    for number, name in {0: "brcm,brcmstb-gpio", chip: driver, 4: "nxp,pca9555"}.items():
        bench.scratch.write(
            f"/sys/bus/gpio/devices/gpiochip{number}/of_node/compatible", f"{name}\0"
        )
    bench.start(SEATS, mock_pins=False)
    bench.part("buttons", "ok")
    lgpio.gpiochip_open.assert_called_once_with(chip)


def test_a_closed_box_stays_closed(bench):
    """A phone's request, or the end of learning, can come in the middle of shutting down."""
    bench.start(f"{SEATS}\nlamps = [22]")
    bench.box.close()
    bench.box.apply(bench.box.config)
    bench.box.listen_to_every_pin(print)
    assert (bench.box.device("buttons"), bench.box.device("lamps")) == (None, None)


@pytest.mark.parametrize(
    ("call", "error", "saying"),
    [
        ("gpiochip_open", "'can not open gpiochip'", "cannot be opened: can not open gpiochip."),
        ("gpio_claim_input", "'GPIO busy'", "GPIO 17 cannot be used: GPIO busy."),
    ],
)
def test_a_gpio_failure_on_a_pi_is_shown_until_it_mends(bench, lgpio, call, error, saying):
    getattr(lgpio, call).side_effect = OSError(error)
    bench.start(SEATS, mock_pins=False)
    bench.part("buttons", "fault", saying)
    getattr(lgpio, call).side_effect = None
    bench.part("buttons", "ok")


@pytest.mark.parametrize("module", [None, object()], ids=["absent", "empty"])
def test_a_pi_without_a_working_lgpio_is_told_where_to_get_it(bench, lgpio, monkeypatch, module):
    monkeypatch.setitem(sys.modules, "lgpio", module)
    bench.start(SEATS, mock_pins=False)
    assert "python3-lgpio" in bench.part("buttons", "fault", "lgpio is missing").cure
