import tracemalloc

import pytest
import tomlkit
from hypothesis import given
from hypothesis import strategies as st

from narrator.config import (
    BoxConfig,
    Config,
    ReaderConfig,
    parse_config,
    read_config,
    update_config,
)
from narrator.engine.errors import Malformed

SAMPLE = """\
# Zoë's box
[box]
buttons = [17]  # the big red one
lamps = [27]

[reader]
kind = "serial"
device = "/dev/ttyACM0"
"""
MEANING = Config(BoxConfig((17,), (27,)), ReaderConfig("serial", "/dev/ttyACM0"))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "config.toml"


@pytest.mark.parametrize(
    "data",
    [
        *(SAMPLE.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252")),
        *(
            SAMPLE.replace(old, new).encode()
            for old, new in [
                ("\n", "\r\n"),
                ("\n", "\r"),
                ("\n", " \t\n\n  "),
                (" = ", "\u00a0=\u00a0"),
                ('"serial"', "“serial”"),
                ('"serial"', "' Serial '"),
                ("[box]\nbuttons", "[Box]\nBUTTONS"),
                ("[17]", "17"),
                ("[17]", '["GPIO17",]'),
                ("[27]", '"bcm 27"'),
            ]
        ),
    ],
    ids=lambda data: "",
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(path, data):
    path.write_bytes(data)
    assert read_config(path) == MEANING


def test_every_key_is_optional():
    assert parse_config("# nothing yet", "f") == parse_config("[box]\n[reader]", "f") == Config()


def test_a_section_may_be_continued_in_another_letter_case():
    assert parse_config("[box]\nbuttons = 17\n[Box]\nlamps = 27", "f").box == MEANING.box


def test_curly_quotes_within_a_value_are_kept():
    assert parse_config('sound.device = "Zoë’s speaker"', "f").sound.device == "Zoë’s speaker"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("lamps", "lamp", "“lamp” is not a known key of [box] (did you mean “lamps”?)"),
        ("[reader]", "[raeder]", "“raeder” is not a known section (did you mean “reader”"),
        ("[reader]", "", "“kind” belongs under [reader]"),
        ("[box]", "", "“buttons” belongs under [box]"),
        ("lamps", "Buttons", "has “Buttons” twice"),
        ("[17]", "[36]", "“buttons” cannot use pin 36: give GPIO (BCM) numbers"),
        ("[27]", "[1]", "“lamps” cannot use pin 1:"),
        ("[17]", "[17, 5, 17]", "pin 17 is in “buttons” twice"),
        ("[27]", "[17]", "pin 17 is used by both “buttons” and “lamps”"),
        ("[27]", "[27]\nnarrator_button = 27", "pin 27 is used by both “lamps” and"),
        ("[27]", "[true]", "“box.lamps[0]” must be a whole number"),
        ("[27]", "[27]\nbounce_ms = 200", "“box.bounce_ms” must be at most 30"),
        ('"serial"', '"usb"', "“kind” cannot be “usb”: choose none, keyboard,"),
        ('"serial"', "serial", "line 7, is not TOML: “kind = serial”. Put text in double quotes"),
        ("[17]", "17, 22", "Put a list in square brackets"),
        ("ACM0", "\\u0000", "“device” holds a character that cannot be typed"),
        ("[box]", '[panel]\naddress = "http://pi:80"\n[box]', "“address” must be a"),
        ("[17]", "[" * 9000, "too deeply nested"),
        ("lamps", "a." * 9000 + "a", "too deeply nested"),
        ("[17]", "9" * 9000, "too long"),
        ("[17]", "[17]" + " " * 30_000, "limit of 20,000 characters"),
        ("# Zoë's box", "{\\rtf1\\ansi", "is rich text"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named_with_its_place(old, new, message):
    with pytest.raises(Malformed) as refusal:
        parse_config(SAMPLE.replace(old, new), "config.toml")
    assert message in str(refusal.value)
    assert "config.toml" in str(refusal.value)


def test_the_serial_ports_pins_clash_only_when_the_reader_is_on_them():
    on_usb = SAMPLE.replace("[17]", "[14]")
    assert parse_config(on_usb, "f").box.buttons == (14,)
    with pytest.raises(Malformed, match="pin 14 is used by both the reader’s serial port and"):
        parse_config(on_usb.replace("ttyACM0", "serial0"), "f")


def test_an_update_keeps_comments_spelling_and_other_keys(path):
    mine = SAMPLE.replace("[box]\nbuttons", "[Box]\nButtons")
    path.write_text(mine, encoding="utf-16")
    config = update_config(path, "box", {"buttons": [5, 6], "narrator_button": None})
    assert path.read_text() == mine.replace("[17]", "[5, 6]")
    assert config == read_config(path)


@pytest.mark.parametrize("text", [None, "box.lamps = [4]", "box = {lamps = [4]}", "[box]\n[sound]"])
def test_an_update_suits_any_layout_or_none(path, text):
    if text:
        path.write_text(text)
    update_config(path, "box", {"buttons": [5]})
    update_config(path, "reader", {"kind": "keyboard", "device": 'A "quoted" \\ name'})
    assert read_config(path).box.buttons == (5,)
    assert read_config(path).reader == ReaderConfig("keyboard", 'A "quoted" \\ name')


def test_an_update_that_would_clash_changes_nothing(path):
    path.write_text(SAMPLE)
    with pytest.raises(Malformed, match="pin 27"):
        update_config(path, "box", {"buttons": [27]})
    assert path.read_text() == SAMPLE


def assert_read_or_refused_in_a_sentence(text):
    try:
        parse_config(text, "f")
    except Malformed as error:
        sentence = str(error)
    else:
        return
    assert sentence.endswith(".")
    assert "\n" not in sentence


damage = st.sampled_from([*"[]{}.,=#'\"\n ", "[box]", "[Reader]"]) | st.text(max_size=3)


@given(st.lists(st.tuples(st.integers(0, 130), st.integers(0, 4), damage), max_size=4))
def test_a_damaged_file_is_read_and_updated_or_else_refused_and_left_alone(path, edits):
    text = SAMPLE
    for place, cut, typed in edits:
        text = text[:place] + typed + text[place + cut :]
    assert_read_or_refused_in_a_sentence(text)
    path.write_bytes(data := text.encode())
    try:
        assert update_config(path, "box", {"buttons": [5]}).box.buttons == (5,)
    except Malformed:
        assert path.read_bytes() == data


@pytest.mark.parametrize("filler", ["a.", '"a".', " ", "[", "{a=", "= ", "9", "\n"])
@pytest.mark.parametrize("layout", ["{}a = 1", "[{}a]", "{}\nbox.x = 1", 'box.buttons = "{}x"'])
def test_a_file_full_of_one_thing_is_refused_in_bounded_memory(layout, filler):
    text = layout.format(filler * (19_000 // len(filler)))
    tracemalloc.start()
    try:
        assert_read_or_refused_in_a_sentence(text)
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()


names = st.sampled_from(["box", "reader", "panel", "screen", "sound"]) | st.text(max_size=3)
keys = st.sampled_from(["buttons", "narrator_button", "kind", "device", "baud", "address"]) | names
values = st.recursive(
    st.integers() | st.floats() | st.booleans() | st.text(max_size=8) | st.dates(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=2),
    max_leaves=4,
)


@given(st.dictionaries(names, st.dictionaries(keys, values, max_size=2) | values, max_size=2))
def test_any_values_under_any_keys_never_give_a_traceback(tables):
    assert_read_or_refused_in_a_sentence(tomlkit.dumps(tables))
