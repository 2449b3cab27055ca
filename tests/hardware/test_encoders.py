import pytest

from narrator.config import parse_config
from narrator.engine.errors import Malformed
from tests.support.encoders import Arcade
from tests.support.hardware import until


def test_encoders_play_with_no_pins_and_keep_their_numbers_when_one_is_unplugged(
    bench, rig, tmp_path, monkeypatch
):
    arcade = Arcade(tmp_path, monkeypatch)
    rig.capetown()
    bench.start('box.buttons = ["USB 1 button 3", "usb 2, Button 3"]', mock_pins=False)
    assert "Plug it in" in bench.part("buttons", "fault", "USB encoder 1 is not plugged in").cure
    arcade.hold(red=[], blue=[])
    bench.part("buttons", "ok", "Seat buttons on USB 1 button 3, USB 2 button 3.")
    arcade.hold(blue=[])
    bench.part("buttons", "fault", "USB encoder 1 ")
    arcade.hold(blue=[3, 4])
    assert until(lambda: rig.view.standing) == ("Bo",)
    arcade.hold(blue=[], red=[])
    bench.part("buttons", "ok")
    arcade.hold(blue=[], red=[3])
    until(lambda: rig.view.standing == ("Ada", "Bo"))
    assert bench.heard.presses == [1, 0]


@pytest.mark.parametrize(
    ("box", "problem"),
    [
        ('buttons = ["USB 9 button 1"]', "such as “USB 1 button 3”"),
        ('buttons = ["USB 1 button 1", "usb1 button1"]', "USB 1 button 1"),
        ('lamps = ["USB 1 button 1"]', "lamps"),
    ],
)
def test_a_button_that_cannot_be_is_refused(box, problem):
    with pytest.raises(Malformed, match=problem):
        parse_config(f"[box]\n{box}", "config.toml")
