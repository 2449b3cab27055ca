from unittest.mock import Mock

import numpy as np
import pytest

from sounds.cache import Cache

TAKES = [[n, -n, 0] for n in range(12)]


@pytest.fixture
def make(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return Mock(return_value=[np.array(take, np.int16) for take in TAKES])


def start(make):
    assert [take.tolist() for take in Cache().get("press", make)] == TAKES
    return make.call_count


def test_a_sound_is_made_once_until_the_code_changes(make, tmp_path, monkeypatch):
    monkeypatch.setattr("sounds.cache.GAMES", {"new": Mock(folder=tmp_path)})
    assert [start(make), start(make)] == [1, 1]
    (tmp_path / "music.py").write_text("TUNE = 'C4'")
    assert [start(make), start(make)] == [2, 2]


@pytest.mark.parametrize(
    "damage",
    [
        lambda _: b"",
        lambda saved: saved[:900],
        lambda saved: saved.replace(b"\5\0\xfb", b"\6\0\xfb"),
    ],
    ids=["empty", "cut short", "one wrong bit"],
)
def test_a_damaged_sound_is_made_again(make, tmp_path, damage):
    start(make)
    (path,) = tmp_path.rglob("*.npz")
    path.write_bytes(damage(path.read_bytes()))
    assert [start(make), start(make)] == [2, 2]


def test_a_cache_that_cannot_be_written_costs_only_time(make, tmp_path):
    (tmp_path / "cache").touch()
    assert [start(make), start(make)] == [1, 2]
