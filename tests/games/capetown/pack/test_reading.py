"""Packs as people save them, and what is said about those with mistakes."""

import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from narrator.cli import main
from narrator.engine.errors import Malformed
from narrator.games.capetown.pack.builtin import built_in
from narrator.games.capetown.pack.draft import MOST_FAULTS, FaultyPack
from narrator.games.capetown.pack.files import WRITERS, decode_pack
from narrator.games.capetown.rules.content import MAX_ENTRIES, Event, Identity, Pack, Stories
from tests.support.brought import BROUGHT, brought

CAST = [("Señor Frío", "evil"), ("Zoë O’Hara", "good")]
CLEAN = "name,team\nSeñor Frío,evil\nZoë O’Hara,good\n"
TOML = (
    '[[cast]]\nname = "Señor Frío"\nteam = "evil"\n[[cast]]\nname = "Zoë O’Hara"\nteam = "good"\n'
)

AS_SAVED = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "Excel's Unicode text": CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-be"),
    "Windows-1252 and semicolons": CLEAN.replace(",", ";").encode("cp1252"),
    "UTF-32": CLEAN.encode("utf-32"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.strip(),
    "separator hint": "sep=;\n" + CLEAN.replace(",", ";"),
    "title with the other separator": "Our cast, 2026\nBy Year 5\n\n" + CLEAN.replace(",", ";"),
    "padded title": "Heroes and villains,\n,\n" + CLEAN,
    "empty rows and columns": ",,,\n,name,,team,\n,,,\n,Señor Frío,,evil,\n\n,Zoë O’Hara,,good,\n",
    "other order and case": "TEAM,Notes,Name\nVillain,cold,Señor Frío\nHERO,,Zoë O’Hara\n",
    "spaces and quotes": ' "name" , team\n "Señor Frío", evil \nZoë\xa0O’Hara ,Good.\n',
    "other headings": "#,Character,Side\n1,Señor Frío,villains\n2,Zoë O’Hara,heroes\n",
    "index column": ",name,team\n0,Señor Frío,evil\n1,Zoë O’Hara,good\n",
    "header repeated": "name,team\nSeñor Frío,evil\n\ufeffname,team\nZoë O’Hara,good\n",
    "comments": "# made by us, today\n" + CLEAN + "# the end\n",
    "wrapped cell": CLEAN.replace("Señor Frío", '"Señor\nFrío"'),
    "pasted in a code fence": f"```csv\n{CLEAN}```\n",
    "no header": CLEAN.partition("\n")[2],
    "no header, team first": "Our cast\nvillain;Señor Frío\nhero;Zoë O’Hara\n",
    "TOML saved as text": TOML.replace("\n", "\r\n").encode("utf-8-sig"),
    "TOML in capitals": TOML.replace("name", "Name").replace("cast", "Cast"),
    "TOML from a web page": TOML.replace(" = ", "\xa0=\xa0"),
    "TOML with curly quotes": TOML.replace('"evil"', "“evil”"),
    "TOML inline": 'cast = [{name="Señor Frío", team="villain"},\n{name="Zoë O’Hara",team="hero"}]',
}


def read(text, name="cast.txt"):
    return decode_pack(text.encode() if isinstance(text, str) else text, name)


def faults(text, name="cast.txt"):
    with pytest.raises(FaultyPack) as caught:
        read(text, name)
    return caught.value.faults


@pytest.mark.parametrize("saved", AS_SAVED.values(), ids=AS_SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(saved):
    assert [(identity.name, identity.team) for identity in read(saved).cast] == CAST
    assert read(saved) == read(CLEAN)


def test_a_plain_cast_has_the_same_deck_on_every_machine_and_under_any_name():
    assert read(CLEAN).deck == read(CLEAN, "renamed.csv").deck == 818513
    assert read("name,team\nZoë O’Hara,good\nSeñor Frío,evil\n").deck != read(CLEAN).deck


@pytest.mark.parametrize("size", [1, 2, 3, 999, 1000])
def test_a_plain_cast_of_any_size_is_valid(size):
    cast = read("name,team\n" + "".join(f"Nº {n},good\n" for n in range(size))).cast
    assert [identity.name for identity in cast] == [f"Nº {n}" for n in range(size)]
    assert [identity.hand for identity in cast] == [*range(1, 1000), 0][:size]


@pytest.mark.parametrize("name", ["Hero", "Team", "Name", "#1 Fan", "007", "NULL", "A; B", "'Arry"])
def test_a_name_that_looks_like_something_else_is_a_name(name):
    assert read(f"name,team\n{name},evil\n").cast[0].name == name


def test_an_identity_with_no_emblem_gets_a_fitting_or_an_unused_one():
    cast = read("name,team,emblem\nCaptain Carrot,good,\nA,evil,\nB,good,Star\nCarrots,evil\n").cast
    assert [identity.emblem for identity in cast] == ["carrot", "bolt", "star", "moon"]


def test_events_alone_go_with_the_built_in_cast_and_its_cards():
    pack = read("Event;Nature;Good\nRain!;bad;mopped up\n", "wet_day.csv")
    assert (pack.name, pack.deck, pack.cast) == ("wet day", 1, built_in().cast)
    assert pack.events == (Event("evil", "Rain!", good="mopped up"),)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Title\n\nname,team\nA,good\nB,neutral\n", "Line 5: The team cannot be “neutral”"),
        ("name,team\nA\n", "Line 2: The team is missing"),
        ("name,team\n,good\n", "Line 2: The name is missing"),
        ("name,team\nAda,good\n ADA ,evil\n", "Line 3: The name “ADA” is used already (line 2)"),
        (f"name,team\n{'x' * 41},good\n", "use at most 40 letters"),
        (CLEAN + "A\x07,good" + "\n" * 99, "Line 4: The name “A?” holds a line break or a control"),
        ("team,name\ngood,Smith, John\n", "Line 2: “John” is in no column"),
        ('name,team\n"A,good\n"B",evil\n', "Line 2: A quotation mark is opened here"),
        ('name,team\n"A,good\n' + "x" * 200_000, "Line 2: A cell is far too long"),
        ("name,team,Name\nA,good,B\n", "Line 1: Two columns could be the name"),
        ("A,good\nname,team\nB,evil\n", "Line 1: This looks like an identity, but is above"),
        ("who,what\nA,good\n", "Line 1: “who, what” is neither a header nor an identity"),
        ("Heroes,Villains\nA,B\n", "Line 1: “Heroes, Villains” is neither"),
        ("name,team,emblem\nA,good,carot\n", "Line 2: There is no icon called “carot” (did you"),
        ("name,team,hand\nA,good,2\nB,evil,2.0\n", "Line 3: The hand “2” is used already"),
        ("name,team,deck\nA,good,1234\nB,evil,1235\n", "Line 3: The deck is “1235” here but"),
        ("name,team,deck\nA,good,1\n", "Line 2: Deck numbers under 1000 are for the built-in"),
        ("title,nature,motion\nA,good,jig\n", "Line 2: The motion cannot be “jig”: choose fire"),
        ("story,pattern\nnobody,{winners} won.\n", "Line 2: A “nobody” story has no blank"),
        ("name,team\n" + "A,good\n" * 1001, "Line 1002: A table can have at most 1,000 rows"),
        ("name,team\n", "There is no cast here"),
        ("", "There is no cast here"),
        (TOML.replace('"good"', '"nice"'), "Identity 2: The team cannot be “nice”"),
        (TOML + 'emblm = "sun"\n', "Identity 2: “emblm” is not a known key (did you mean “emblem”"),
        (TOML + "[[cast]]\nname = '''\n[[cast]]\n'''\n", "Identity 3: The team is missing"),
        (TOML.replace('"evil"', "evil"), "line 3, is not TOML: “team = evil”. Put text in double"),
        (TOML.replace('"evil"', "[1]"), "Identity 1: The team must be text"),
        ('cast = [\n"A"]', "Identity 1: Write keys and values"),
        (TOML + '[stories]\nwin = [\n"a",\n"{x}"]', "Story 2: A “win” story has no blank “x”"),
        ("deck = " + "9" * 5000 + "\n" + TOML, "a value too long"),
        (TOML + "hand = " + "9" * 1_000_000, "line 7, is too long"),
        ("cast = " + "[" * 50_000, "too deeply nested"),
        (TOML + "a." * 400 + "a = 1", "line 7, is too long or too deeply nested"),
        (TOML + "[" + "a." * 400_000 + "a]", "holds far too much"),
        ("cast = [" + "{}," * 300_000 + "]", "holds far too much"),
        (TOML * 501, "Identity 1001: A list can have at most 1,000 entries"),
        ("a," * 500_000, "Line 1: The file holds far more than any pack can"),
        ("# a,b,c,d,e\n" * 80_000, "Line 10001: The file holds far more than any pack can"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_named_with_its_line(text, fault):
    [found] = faults(text)
    assert fault in found


@pytest.mark.parametrize("kind", WRITERS)
def test_the_largest_pack_is_not_too_much(kind):
    numbers, event = range(MAX_ENTRIES), built_in().events[0]
    largest = Pack(
        name="Largest",
        deck=1234,
        cast=tuple(Identity(f"Hero {n}", "good", "star", n + 1) for n in numbers[:-1]),
        events=tuple(replace(event, title=f"Event {n}") for n in numbers),
        stories=Stories(nobody=tuple(f"Story {n}." for n in numbers)),
    )
    assert decode_pack(WRITERS[kind](largest), f"largest.{kind}") == largest


def test_checking_lists_faults_in_order_and_stops_before_they_are_a_flood():
    found = faults("name,team\n" + "".join(f"N{n},?\n" for n in range(500)))
    assert [fault.split(":")[0] for fault in found] == [f"Line {n + 2}" for n in range(MOST_FAULTS)]


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (b"x" * (1024 * 1024 + 1), "big.csv", "larger than the limit of 1 MB"),
        (b"#\n" * 100_001, "long.csv", "longer than the limit of 100,000 lines"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\x81", "cast.csv", "not a text file"),
        (b"PK\x03\x04", "cast.XLSX", "cannot be read as a spreadsheet"),
        (brought("far-corner.xlsx"), "cast.xlsx", "spreads over more than 200,000 cells"),
    ],
    ids=["too large", "too long", "a picture", "a damaged workbook", "a vast workbook"],
)
def test_a_file_that_cannot_be_read_is_not_called_faulty(data, name, cause):
    with pytest.raises(Malformed, match=cause):
        read(data, name)


def run(*words):
    return CliRunner().invoke(main, ["pack", *map(str, words)])


def test_pack_check_exits_0_for_a_sound_file_1_for_faults_and_2_for_no_file(tmp_path):
    file = tmp_path / "cast.csv"
    assert run("check", file).exit_code == 2

    file.write_bytes(CLEAN.encode("cp1252"))
    sound = run("check", file, "--json")
    assert sound.exit_code == 0
    assert json.loads(sound.stdout) == {"cast": [{"name": n, "team": t} for n, t in CAST]}
    assert "at least two heroes and two villains" in run("check", file).stdout

    file.write_text("name,team\nA,?\nB,?\n")
    faulty = run("check", file)
    assert faulty.exit_code == 1
    assert [line.split(": ")[1] for line in faulty.stderr.splitlines()] == ["Line 2", "Line 3"]


def test_an_exported_file_keeps_its_deck_when_it_is_sorted_and_added_to(tmp_path):
    plain, kept = tmp_path / "cast.csv", tmp_path / "kept.csv"
    plain.write_bytes(CLEAN.encode())
    assert run("export", plain, kept, "--data", tmp_path).exit_code == 0
    header, first, second = kept.read_text("utf-8").splitlines()
    edited = read("\n".join([header, "Newcomer,hero", second, first]))
    assert edited.deck == read(CLEAN).deck
    assert edited.cast[:2] == read(CLEAN).cast
    assert (edited.cast[2].name, edited.cast[2].hand) == ("Newcomer", 3)


def test_the_manuals_examples_have_no_faults():
    manual = (Path(__file__).parents[4] / "docs/maker/packs.md").read_text("utf-8")
    examples = re.findall(r"```(csv|toml)\n(.*?)```", manual, re.S)
    assert [len(read(text, f"example.{kind}").cast) for kind, text in examples] == [4, 2]


@pytest.mark.parametrize("file", ["cast.xlsx", "cast.ods"])
def test_a_spreadsheet_reads_like_its_csv(file):
    as_csv = (
        'name,team\nKapitan Żubr,good\nФея Снов,evil\n99,good\ntitle,nature\n"Rain, again!",evil'
    )
    assert read(brought(file), file) == read(as_csv)


def test_a_mistake_in_a_spreadsheet_is_named_with_its_sheet_and_row():
    team, name = faults(brought("faulty.xlsx"))
    assert team.startswith("Row 4 of “Cast”: The team cannot be “neither”")
    assert "used already (row 3 of “Cast”)" in name


@pytest.mark.parametrize("encoding", ["mac-roman", "windows-1250", "windows-1251", "shift-jis"])
def test_a_cast_in_an_old_encoding_is_never_garbled_in_silence(encoding, caplog):
    first = json.loads(run("check", BROUGHT / f"cast-{encoding}.csv", "--json").stdout)["cast"][0]
    [warning] = caplog.messages
    assert f"as in “{first['name']}”. If that is wrong, save it as UTF-8" in warning


@pytest.mark.parametrize("data", [b"A,good", CLEAN.encode(), CLEAN.encode("utf-16-le")])
def test_a_cast_whose_letters_are_certain_gives_no_warning(tmp_path, data, caplog):
    (file := tmp_path / "cast.csv").write_bytes(data)
    assert (run("check", file).exit_code, caplog.messages) == (0, [])


def test_a_row_added_at_the_end_of_an_export_is_an_identity():
    pack = read(CLEAN + "title,nature\nRain!,evil\nstory,pattern\nwin,Hooray.")
    edited = read(WRITERS["csv"](pack) + b"Newcomer,good\r\n")
    assert (edited.cast[-1].name, edited.events) == ("Newcomer", pack.events)


def test_an_identity_typed_under_the_events_of_an_earlier_export_is_a_fault():
    [fault] = faults("name,team,deck\nA,good,1234\n\ntitle,nature\nRain!,evil\nNewcomer,hero")
    assert fault.startswith("Line 6: This looks like an identity, but is among the events")


@pytest.mark.parametrize(
    "text",
    [
        'name,team,Last words,Boasts\nZed,good,Oh.,"Halt, villains!\n\nBoo! "\n',
        "name;team;last_words;boasts\nZed;good;Oh.;Halt, villains! | Boo! |\n",
        '[[cast]]\nname = "Zed"\nteam = "good"\nlast_words = "Oh."\n'
        'boasts = ["Halt, villains!", "Boo!"]\n',
    ],
)
def test_an_identitys_lines_are_read_from_a_cell_or_a_list(text):
    (zed,) = decode_pack(text.encode(), "ours.toml" if "[[" in text else "ours.csv").cast
    assert (zed.boasts, zed.last_words) == (("Halt, villains!", "Boo!"), ("Oh.",))


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("name,team,deeds\nZed,good," + "ran|" * 9, "Line 2: There can be at most 8 lines"),
        ("name,team,boasts\nZed,good," + "a" * 61, "at most 60 letters"),
        ("story,pattern\nhero_boasts,I am {name}!", "has no blanks"),
        ("story,pattern\nstreak,After {deed}.", "use {before}"),
    ],
)
def test_faulty_lines_are_named(text, why):
    with pytest.raises(FaultyPack, match=re.escape(why)):
        decode_pack(text.encode(), "ours.csv")
