import pytest
from hypothesis import given
from hypothesis import strategies as st

from hardware.readers.framing import LONGEST, Framer
from hardware.readers.keyboard import Typist
from tests.support.hardware import CODES

A, B = CODES[0], CODES[-1]
TAG = "0A004B1C2D70"
codes = st.sampled_from(CODES)


@pytest.mark.parametrize("end", ["\r", "\n", "\r\n", "\n\r", "\t", "\x03", " \r\n"])
def test_any_line_end_ends_a_read(end):
    assert Framer().feed(f"{A}{end}{B}{end}") == [A, B]


@pytest.mark.parametrize("noise", ["\x00\xff\xfe", "\x02", "?" * 500])
def test_noise_in_front_does_not_lose_a_good_code(noise):
    (read,) = Framer().feed(f"{noise}{B}\r")
    assert read.endswith(B)


@pytest.mark.parametrize(
    "bad",
    [
        "\x020A00\x03",
        "\x020A004B1C",
        "\x020A004B1C2D7\x03",
        "\x020A004B1C2D71\x03",
        "\x020A004B1C2G70\x03",
        "2D70\x03",
    ],
)
@pytest.mark.parametrize("pause", [0, 5])
def test_a_cut_off_frame_or_a_bad_checksum_is_ignored_and_the_next_frame_read(bad, pause):
    framer = Framer(patience=2)
    assert framer.feed(bad) + framer.silence(pause) == []
    assert framer.feed(f"\x02{TAG}\x03") == [TAG]


def test_a_module_that_has_sent_a_checksum_is_held_to_it_and_others_are_not():
    short = f"\x02{TAG[:10]}\r\n\x03"
    assert Framer().feed(short) == [TAG[:10]]
    assert Framer().feed(f"\x02{TAG}\r\n\x03{short}") == [TAG]


def test_a_shops_barcode_is_passed_on_and_a_stray_character_is_not():
    assert Framer().feed("5012345678900\r\n\xf8x\r\n") == ["5012345678900"]


def test_silence_ends_a_read_but_half_a_code_may_wait_for_the_rest():
    framer = Framer(patience=2)
    assert framer.feed(A) + framer.silence(0.1) == [A]
    assert framer.feed(B[:6]) + framer.silence(1.9) == []
    assert framer.feed(f"{B[6:]}\n") == [B]
    assert framer.feed(B[:6]) + framer.silence(2) == [B[:6]]


@given(st.lists(st.tuples(st.binary(max_size=300), codes), max_size=6), st.integers(1, 40))
def test_codes_survive_any_bytes_between_them_however_the_stream_is_cut(lines, size):
    stream = "".join(f"{noise.decode('latin-1')}\r{code}\r" for noise, code in lines)
    framer, reads = Framer(), []
    for start in range(0, len(stream), size):
        reads += framer.feed(stream[start : start + size])
    assert [read for read in reads if read in CODES] == [code for _, code in lines]
    assert all(read.isprintable() and len(read) <= LONGEST for read in reads)


@given(
    st.lists(
        st.tuples(st.sampled_from([56, 29, 73, 82, 2, 28]) | st.integers(0, 767), st.integers(0, 2))
    )
)
def test_any_key_events_type_at_most_one_character_each(events):
    typist = Typist()
    assert all(len(typist.type(key, value)) <= 1 for key, value in events)
