import pytest
from hypothesis import given
from hypothesis import strategies as st

from hardware.readers.framing import LONGEST, Framer
from hardware.readers.keyboard import Typist
from narrator.engine.cards import parse_code
from tests.support.hardware import CODES

A, B = CODES[0], CODES[-1]
codes = st.sampled_from(CODES)


@pytest.mark.parametrize("end", ["\r", "\n", "\r\n", "\n\r", "\t", "\x03", " \r\n"])
def test_any_line_end_ends_a_read(end):
    assert Framer().feed(f"{A}{end}{B}{end}") == [A, B]


@pytest.mark.parametrize("noise", ["\x00\xff\xfe", "]Q1", "~#x9", A[:1], A[:7], A[:14], "?" * 500])
def test_noise_or_half_a_code_in_front_does_not_lose_a_good_code(noise):
    assert Framer().feed(f"{noise}{B}\r") == [B]


def test_two_codes_with_no_line_end_between_are_both_read():
    assert Framer().feed(f"{A}{B}\r") == [A, B]


def test_a_long_tag_id_that_happens_to_end_like_a_code_stays_whole():
    assert Framer().feed(f"36{A}\r") == [f"36{A}"]


def test_a_shops_barcode_is_passed_on_and_a_stray_character_is_not():
    assert Framer().feed("5012345678900\r\n\xf8x\r\n") == ["5012345678900"]


def test_silence_ends_a_read_but_half_a_code_may_wait_for_the_rest():
    framer = Framer(patience=2)
    assert framer.feed(A) + framer.silence(0.1) == [A]
    assert framer.feed(B[:6]) + framer.silence(1.9) == []
    assert framer.feed(f"{B[6:]}\n") == [B]
    assert framer.feed(B[:6]) + framer.silence(2) == [B[:6]]


def test_no_part_of_one_code_and_the_whole_of_another_make_a_third_card_of_the_deck():
    for whole in CODES[::5]:
        for other in CODES[::3]:
            for cut in range(1, 15):
                for line in (other[:cut] + whole, other[cut:] + whole, whole + other[:cut]):
                    reads = Framer().feed(f"{line}\n")
                    ours = {read for read in reads if parse_code(read) and read[:8] == A[:8]}
                    assert ours <= {whole}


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
