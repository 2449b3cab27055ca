"""Each benchmark runs, at a size far too small for its figures to mean anything."""

import math
from importlib import import_module

import pytest

from narrator.cli.bench import AREAS

TINY = {
    "screen": {"PORTION": 0, "SIZE": (320, 240)},
    "reader": {"GAMES_PLAYED": 1, "IDLE_SECONDS": 0.5},
    "lab": {"GAMES_TIMED": 10, "GAMES_WEIGHED": 2, "SECONDS": 0.1},
    "live": {"COMMANDS": 9},
    "cues": {"REVEALS": 1, "PORTION": 0},
    "pictures": {"SIZE": (40, 30), "PHOTOS": 2, "WARM_UP": 0},
    "store": {
        "STORED_GAMES": 2,
        "MANY_GAMES": 3,
        "DIFFERENT_GAMES": 2,
        "ERASURES": 1,
        "STARTS": 1,
        "EARLY": 1,
        "LATE": 2,
    },
}


@pytest.mark.parametrize("area", AREAS)
def test_an_area_gives_figures_and_has_targets(area, monkeypatch):
    benchmark = import_module(f"narrator.bench.{area}")
    for name, value in TINY[area].items():
        monkeypatch.setattr(benchmark, name, value)
    figures = list(benchmark.measure())
    assert all(math.isfinite(figure.value) and figure.value >= 0 for figure in figures)
    assert any(figure.value and (figure.at_most or figure.at_least) for figure in figures)
    assert len({figure.name for figure in figures}) == len(figures)
