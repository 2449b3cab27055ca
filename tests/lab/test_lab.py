import json
import sys
from collections import Counter

import pytest
from click.testing import CliRunner

from narrator.cli import main
from narrator.engine.installed import GAMES
from narrator.lab.plan import plan_trials
from narrator.lab.tally import mean, share
from narrator.lab.trials import run_trials


def run(line, *paths):
    return CliRunner().invoke(main, [*line.split(), *map(str, paths)])


def figures(line, *paths):
    result = run(f"lab --json {line}", *paths)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.mark.parametrize("game", GAMES)
def test_the_records_replay_to_the_wins_reported(game, tmp_path):
    answer = figures(f"{game} --players 5 --games 6 --seed 3 --records", tmp_path / "new")
    winners = Counter()
    for record in (tmp_path / "new").glob("*.jsonl"):
        replay = run("replay --json", record)
        assert replay.exit_code == 0
        winners[json.loads(replay.stdout.splitlines()[-1])["public"]["winner"]] += 1
    assert winners == Counter(answer["wins"])
    assert winners.total() == answer["games"] == 6


def test_a_seed_gives_the_same_figures_on_any_number_of_cores():
    def tallies(seed, cores):
        trials = plan_trials(GAMES["panlids"], players="4,5", seed=seed)
        return run_trials(trials, 230, cores)

    assert tallies(1, cores=1) == tallies(1, cores=2) != tallies(2, cores=1)


def test_rule_sets_stand_side_by_side(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text("draw = true\n")
    written, mine = figures("panlids --games 50 --rules written --rules", path)["rows"]
    assert (written["label"], mine["label"]) == ("Written rules", "mine")
    assert written["stalemates"]["low"] > 0.4
    assert mine["stalemates"]["value"] == 0


@pytest.mark.parametrize(
    ("made_for", "option", "players"),
    [("[]", "", 8), ("5", "", 5), ("[4, 6, 12]", "", 6), ("5", "--players 7", 7)],
)
def test_a_rule_set_is_tried_at_a_table_that_it_was_made_for(made_for, option, players, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(f"players = {made_for}\ndraw = true\n")
    [row] = figures(f"panlids --games 1 {option} --rules", path)["rows"]
    assert row["players"] == players


def test_rule_sets_of_one_name_go_by_their_files(tmp_path):
    one, other = tmp_path / "one.toml", tmp_path / "other.toml"
    for path in (one, other):
        path.write_text('name = "Ours"')
    rows = figures("panlids --games 1 --rules", one, "--rules", other)["rows"]
    assert [row["label"] for row in rows] == [str(one), str(other)]


def test_a_sweep_tries_every_combination():
    rows = figures("panlids --games 1 --players 4 --sweep cap --sweep tokens=3-4,9")["rows"]
    tried = [(row["rules"]["cap"], row["rules"]["tokens"]) for row in rows]
    assert tried == [(cap, tokens) for cap in (False, True) for tokens in (3, 4, 9)]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("chess", "no game called"),
        ("panlids --players 13", "4 to 12 players"),
        ("panlids --players many", "4 to 12 players"),
        ("panlids --games 0", "--games"),
        ("panlids --sweep drow", "did you mean “draw”"),
        ("panlids --sweep tokens", "which values"),
        ("panlids --sweep tokens=5,0", "“tokens” must be at least 1"),
        ("panlids --sweep cap --sweep cap", "swept twice"),
        ("panlids --sweep tokens=1-100 --players 4-12", "combinations"),
        ("panlids --rules nowhere.toml", "Cannot read nowhere.toml"),
        ("panlids --bots clever", "careless"),
        ("capetown --holder possum", "means nothing"),
        ("panlids --report lab.pdf", ".html"),
        ("panlids --report nowhere/lab.html", "no folder"),
    ],
)
def test_a_bad_call_is_refused_before_any_game_is_played(line, reason, tmp_path):
    result = run(f"lab {line} --records", tmp_path)
    assert (result.exit_code, result.stdout, list(tmp_path.iterdir())) == (2, "", [])
    assert reason in result.stderr


def test_the_report_shows_its_plots_and_keeps_a_name_as_text(tmp_path, page):
    name = r"<b>$\oops$</b> [red]"
    (tmp_path / "mine.toml").write_text(f"name = '{name}'\ncap = true")
    report, rules = tmp_path / "lab.html", tmp_path / "mine.toml"
    result = run("lab panlids --games 20 --players 4,5 --report", report, "--rules", rules)
    assert name in result.stdout
    page.goto(report.as_uri())
    assert page.locator("tr").nth(1).locator("th").inner_text() == f"{name}\nCapped stakes"
    assert page.locator("img").evaluate("picture => picture.naturalWidth") > 500


def test_the_plots_can_be_saved_alone(tmp_path):
    run("lab capetown --games 2 --players 4 --sweep first_event --report", tmp_path / "lab.png")
    assert (tmp_path / "lab.png").read_bytes().startswith(b"\x89PNG")


def test_without_matplotlib_only_the_report_is_refused(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    assert run("lab panlids --games 1").exit_code == 0
    result = run("lab panlids --report", tmp_path / "lab.html")
    assert result.exit_code == 2
    assert "[plots]" in result.stderr


def test_the_intervals_are_the_textbook_ones():
    half, none = share(50, 100), share(0, 100)
    assert (half.low, half.high, none.low, none.high) == pytest.approx(
        (0.4038, 0.5962, 0, 0.037), abs=1e-4
    )
    length = mean(Counter({2: 50, 4: 50}))
    assert (length.value, length.high) == pytest.approx((3, 3.197), abs=1e-3)
