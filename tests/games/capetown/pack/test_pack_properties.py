"""Whatever is written reads back the same, and whatever is read never crashes the reader."""

import csv
import io
import random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from narrator.engine.errors import Malformed
from narrator.files.players import read_players
from narrator.files.spreadsheet import csv_text, plain_cell, safe_cell
from narrator.games.capetown.pack.builtin import built_in_packs
from narrator.games.capetown.pack.checking import checked
from narrator.games.capetown.pack.draft import Draft, Entry, FaultyPack
from narrator.games.capetown.pack.files import WRITERS, decode_pack

AWKWARD = [
    *(
        "=1+1",
        "'=1",
        "-",
        "+44",
        "@x",
        "#",
        "# x",
        "a,b",
        "a;b",
        '"',
        "\\",
        "'''",
        "```",
        "[[cast]]",
    ),
    *(
        "name",
        "team",
        "title",
        "nature",
        "story",
        "pattern",
        "good",
        "Evil",
        "\ufeffx",
        "é",
        "e\u0301",
    ),
]
PIECES = [
    *AWKWARD,
    *(
        "\n",
        "\r",
        "\t",
        ",",
        ";",
        "|",
        " = ",
        "[",
        "]",
        "{",
        "}",
        ".",
        '"""',
        "\0",
        "\x1a",
        "\u2028",
    ),
    *("cast", "events", "deck", "hand", "stories", "win", "true", "1", "1e999", "0x" + "f" * 5000),
    *("2026-01-01", "٣", "²", "\\u0000", "\\ud800", "🦸"),
]
words = st.sampled_from(AWKWARD) | st.text(min_size=1, max_size=12)
teams = st.sampled_from(["good", "evil"])


def entries(**keys):
    return st.lists(
        st.fixed_dictionaries(keys).map(lambda values: Entry(values, "Here")), max_size=4
    )


def assert_reads_back(pack):
    for kind, write in WRITERS.items():
        assert decode_pack(write(pack), f"another name.{kind}") == pack


def accepted(read, *given):
    """What was read, or None if it was refused in a sentence."""
    try:
        return read(*given)
    except (FaultyPack, Malformed) as refusal:
        sentence = str(refusal)
    assert sentence.endswith(".")
    return None


def assert_read_or_refused(data, name):
    if pack := accepted(decode_pack, data, name):
        assert_reads_back(pack)


@pytest.mark.parametrize("pack", built_in_packs(), ids=lambda pack: pack.name)
def test_the_built_in_packs_pass_the_check_and_read_back_the_same(pack):
    assert_reads_back(pack)


@pytest.mark.parametrize("word", AWKWARD)
def test_an_awkward_word_reads_back_from_any_cell_and_is_never_a_formula(word):
    for other in ("name", "team", "nature", "title", "pattern"):
        draft = Draft(
            settings=[Entry({"pack": other}, "")],
            cast=[Entry({"name": word, "team": "good"}, "")],
            events=[Entry({"title": word, "nature": "evil", "line": other, "good": word}, "")],
            stories=[Entry({"story": "win", "pattern": word}, "")],
        )
        pack = checked(draft, "")
        assert_reads_back(pack)
        rows = csv.reader(io.StringIO(WRITERS["csv"](pack).decode()))
        assert not [cell for row in rows for cell in row if cell.startswith(("=", "+", "-", "@"))]


@given(words, entries(name=words, team=teams), entries(title=words, nature=teams, line=words))
@example("Ours", [Entry({"name": "A", "team": "good"}, "")], [])
def test_any_pack_that_is_accepted_reads_back_the_same(name, cast, events):
    try:
        pack = checked(Draft([Entry({"pack": name}, "")], cast, events), "Ours")
    except FaultyPack:
        return
    assert_reads_back(pack)


@given(st.sampled_from(AWKWARD) | st.text("'=+-@ \t\rab"))
def test_a_safe_cell_is_never_a_formula_and_can_be_undone(text):
    assert not safe_cell(text).lstrip(" ").startswith(("=", "+", "-", "@", "\t", "\r"))
    assert plain_cell(safe_cell(text)) == text


def test_a_negative_number_stays_a_number():
    assert csv_text([[-1, "-1"]]) == "-1,'-1\n"


@given(st.binary() | st.lists(st.sampled_from(PIECES)).map("".join).map(str.encode))
def test_any_bytes_are_read_or_refused_in_words(data):
    for name in ("a.csv", "a.toml", "a"):
        assert_read_or_refused(data, name)


@pytest.mark.parametrize("kind", WRITERS)
@given(seed=st.integers())
def test_a_damaged_pack_is_read_or_refused_in_words(kind, seed):
    rng = random.Random(seed)
    small = decode_pack(
        b"name,team\nA,good\nB,evil\ntitle,nature\nC,good\nstory,pattern\nwin,D", "x"
    )
    sound = WRITERS[kind](small).decode()
    for _ in range(10):
        cut = rng.randrange(len(sound))
        text = sound[:cut] + "".join(rng.sample(PIECES, 2)) + sound[cut + rng.randrange(8) :]
        assert_read_or_refused(text.encode(), f"a.{kind}")


@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_pasted_list_gives_names_or_a_sentence(text):
    if names := accepted(read_players, text):
        assert all(name and name == name.strip() for name in names)
