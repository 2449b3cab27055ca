"""A quick guard: each confidence interval must reach its target. The docs use far more games."""

import pytest

from narrator.engine.installed import GAMES
from narrator.lab.plan import plan_trials
from narrator.lab.results import figures
from narrator.lab.trials import run_trials


def with_preset(game, players, games, **options):
    trials = plan_trials(GAMES[game], players=str(players), seed=3, rules=["preset"], **options)
    return list(map(figures, trials, run_trials(trials, games)))


@pytest.mark.parametrize("players", range(4, 9))
def test_panlids_is_an_even_fight_that_never_stalls_and_lets_nearly_all_play(players):
    for row in with_preset("panlids", players, 500, timings="mixed,last-call"):
        assert row.win_rates["holder"].low < 0.55
        assert row.win_rates["holder"].high > 0.45
        assert row.stalemates.high < 0.05
        assert row.never_played.high < 0.15


@pytest.mark.parametrize("players", [7, 9, 11])
def test_an_odd_capetown_table_is_close(players):
    (row,) = with_preset("capetown", players, 250)
    good, evil = row.win_rates["good"], row.win_rates["evil"]
    assert max(good.low - evil.high, evil.low - good.high) < 0.10
