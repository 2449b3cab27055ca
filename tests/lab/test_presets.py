"""Each preset meets a target that the written rules miss. The docs use far more games."""

import pytest

from narrator.engine.installed import GAMES
from narrator.lab.plan import plan_trials
from narrator.lab.results import figures
from narrator.lab.trials import run_trials


def played(game, players, games, rules, **options):
    trials = plan_trials(GAMES[game], players=str(players), seed=3, rules=[rules], **options)
    return list(map(figures, trials, run_trials(trials, games)))


def faults_of_panlids(row):
    faults = {
        "uneven": not 0.43 <= row.win_rates["holder"].value <= 0.57,
        "stalls": row.stalemates.value > 0.01,
        "leaves players out": row.never_played.value > 0.12,
    }
    return {fault for fault, found in faults.items() if found}


@pytest.mark.parametrize(
    "players",
    [4, pytest.param(5, marks=pytest.mark.long), 6, pytest.param(7, marks=pytest.mark.long), 8],
)
def test_panlids_is_an_even_fight_that_never_stalls_and_lets_nearly_all_play(players):
    (written,) = played("panlids", players, 150, "written")
    assert faults_of_panlids(written) == {"uneven", "stalls", "leaves players out"}
    for row in played("panlids", players, 500, "preset", timings="mixed,last-call"):
        assert not faults_of_panlids(row)


@pytest.mark.parametrize(
    "players",
    [7, pytest.param(9, marks=pytest.mark.long), pytest.param(11, marks=pytest.mark.long)],
)
def test_an_odd_capetown_table_is_close(players):
    def gap(games, rules):
        (row,) = played("capetown", players, games, rules)
        return abs(row.win_rates["good"].value - row.win_rates["evil"].value)

    assert gap(600, "preset") < 0.10 < gap(100, "written")


@pytest.mark.parametrize(
    ("game", "players"), [("capetown", 7), ("capetown", 8), ("panlids", 6), ("panlids", 8)]
)
def test_a_quick_game_is_close_and_fits_a_slot_that_the_usual_one_overruns(game, players):
    (quick,), (usual,) = played(game, players, 200, "quick"), played(game, players, 20, "preset")
    one, other, *_ = (rate.value for rate in quick.win_rates.values())
    assert abs(one - other) < 0.15
    assert quick.overruns.value < 0.1 < usual.overruns.value
