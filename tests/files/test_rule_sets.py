import pytest

from narrator.engine.errors import Malformed, Refusal
from narrator.engine.installed import GAMES
from narrator.files.rule_sets import (
    RuleSet,
    load_rule_set,
    preset_for,
    presets,
    read_rule_set,
    write_rule_set,
)

CLEAN = 'game = "panlids"\nname = "Café rules"\n\n[rules]\ndraw = true\ntokens = 7\n'
CAFE = RuleSet("panlids", "Café rules", rules={"draw": True, "tokens": 7})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, line_end):
    path = tmp_path / "rules.toml"
    path.write_bytes(CLEAN.replace("\n", line_end).encode(encoding))
    assert load_rule_set(path) == CAFE


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("[rules]", ""),
        CLEAN.replace('"panlids"', '"Panlids"'),
        CLEAN.replace(" = ", "\N{NO-BREAK SPACE}= "),
        "draw = true\n[rules]\ntokens = 7",
        "[panlids]\ndraw = true\ntokens = 7",
        "Game = 'panlids'\n[Rules]\nDraw = true\nTOKENS = 7",
    ],
)
def test_a_file_reads_the_same_however_it_was_typed(text):
    assert read_rule_set(text, "sets/Café rules.toml", "panlids") == CAFE


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("drow = true", "no house rule called “drow” \\(did you mean “draw”"),
        ("tokens = 0", "“tokens” must be at least 1"),
        ('cap = "yes"', "“cap” must be true or false"),
        ("cap = true\n[rules]\ncap = false", "“cap” is set twice"),
        ("cap = true\ndraw = True\nloot = true", "line 2, is not TOML: “draw = True”"),
        ("cap = true\ndraw =", "line 2.*Give a value"),
        ("cap = true\ncap = false", "line 2, repeats a key"),
        ("cap: true", "Put = between"),
        ('{"cap": true}', "looks like JSON"),
        ("attack cards = 3", "Join the words"),
        ('name = "Ours\ncap = true', "line 1.*not closed"),
        ("players = [4, 5\ncap = true", "lacks a comma or its ]"),
        ("tokens = 7 each", "nothing after it"),
        ("[house rules]", "Write a heading"),
        ('game = "capetown"', "for Capetown, not Panlids"),
        ("[capetown]\nrounds = 3", "for Capetown, not Panlids"),
        ("cap = true\nCap = false", "has “Cap” twice"),
        ('game = "chess"', "no game called “chess”"),
        ("players = [3]", "from 4 to 12"),
        ("rules = 3", "“rules” must be"),
        ("tokens = " + "9" * 5000, "too long"),
        ("tokens = " + "[" * 5000, "too deeply nested"),
        ("\n", "is empty"),
        ("#" * 20_000, "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_by_name(text, reason):
    with pytest.raises((Refusal, Malformed), match=f"mine.toml.*(?:{reason})"):
        read_rule_set(text, "mine.toml", "panlids")


def test_a_file_must_name_its_game_if_nothing_else_does():
    with pytest.raises(Malformed, match='game = "panlids"'):
        read_rule_set("draw = true", "mine.toml")


def test_what_is_written_reads_back():
    awkward = RuleSet("capetown", 'The "best" \\ rules', "x = [1]", (7, 9), {"first_event": "good"})
    for rule_set in (awkward, RuleSet("panlids"), *presets("panlids"), *presets("capetown")):
        assert read_rule_set(write_rule_set(rule_set), "saved.toml") == rule_set


@pytest.mark.parametrize("game", [*filter(presets, GAMES)])
def test_no_two_presets_share_a_name_or_a_head_count(game):
    counts = [(count, preset.quick) for preset in presets(game) for count in preset.players]
    assert len(set(counts)) == len(counts)
    assert len({preset.name for preset in presets(game)}) == len(presets(game))


def test_an_odd_capetown_table_gets_a_head_start_and_an_even_one_the_written_rules():
    assert all(preset_for("capetown", count).rules["head_start"] for count in range(5, 16, 2))
    assert preset_for("capetown", 8) is None
