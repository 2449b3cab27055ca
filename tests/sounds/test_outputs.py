import pytest

from sounds.outputs import find_outputs, worth_trying
from tests.support.sound_cards import plug_in


@pytest.fixture(autouse=True)
def alsa(monkeypatch):
    monkeypatch.setattr("sounds.outputs._ask_sdl", lambda: ("alsa", []))


@pytest.mark.parametrize(
    ("plugged", "wanted", "cards"),
    [
        ({"hdmi": 1, "usb": True}, "", ["Speaker", "vc4hdmi1", "Headphones"]),
        ({"hdmi": 0}, "", ["vc4hdmi0", "Headphones"]),
        ({"hdmi": 0, "usb": True}, "vc4-hdmi-0, MAI PCM i2s-hifi-0", ["vc4hdmi0"]),
        ({"hdmi": 1}, "HDMI", ["vc4hdmi1"]),
        ({"usb": True}, "HDMI", []),
    ],
)
def test_usb_comes_before_the_hdmi_port_in_use(tmp_path, plugged, wanted, cards):
    plug_in(tmp_path, **plugged)
    tried = worth_trying(find_outputs(tmp_path), wanted)
    assert [output.address for output in tried] == [f"sysdefault:CARD={card}" for card in cards]


def test_the_headphone_socket_is_in_doubt_until_it_is_chosen(tmp_path):
    plug_in(tmp_path)
    outputs = find_outputs(tmp_path)
    assert "cannot tell" in worth_trying(outputs, "")[0].doubt
    assert not worth_trying(outputs, "headphones")[0].doubt
