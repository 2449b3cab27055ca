import re
import tracemalloc
from pathlib import Path

import numpy as np
import pytest

from sounds import band
from sounds.levels import loudness
from sounds.recipe import Recipe
from sounds.recipes import RECIPES
from sounds.sample_bank import FULL_SCALE, SampleBank
from sounds.synth import CEILING, RATE, pitch, wobble

CUES = [name for name, recipe in RECIPES.items() if not recipe.loops]
BEDS = [name for name, recipe in RECIPES.items() if recipe.loops]


def strongest_frequency(wave):
    return np.abs(np.fft.rfft(wave, 4 * RATE)).argmax() / 4


@pytest.mark.parametrize("name", RECIPES)
def test_a_sound_is_at_its_level_and_under_the_ceiling(bank, name):
    wave = bank.get(name) / FULL_SCALE
    assert loudness(wave) == pytest.approx(RECIPES[name].loudness, abs=1.5)
    assert np.abs(wave).max() <= CEILING + 1e-4
    assert abs(wave.mean()) < 0.002


@pytest.mark.parametrize("name", CUES)
def test_a_cue_starts_and_ends_without_a_click(bank, name):
    for index in range(8):
        sound = bank.get(name, index)
        assert sound[0] == sound[-1] == 0
        assert np.abs(sound[-100:]).max() < FULL_SCALE / 500


@pytest.mark.parametrize("name", BEDS)
def test_the_music_loops_without_a_seam(bank, name):
    wave = bank.get(name) / FULL_SCALE
    assert abs(wave[0] - wave[-1]) <= np.abs(np.diff(wave[-2000:])).max()
    assert np.abs(wave[-RATE // 4 :]).max() > 0.01


def test_the_manual_names_every_sound():
    manual = (Path(__file__).parents[2] / "docs/maker/sounds.md").read_text()
    assert set(RECIPES) <= set(re.findall(r"`(\w+)`", manual))


def test_the_resurrection_is_the_loudest_sound(bank):
    levels = {name: loudness(bank.get(name) / FULL_SCALE) for name in RECIPES}
    assert levels.pop("resurrection") > max(levels.values()) + 2


def test_each_card_turns_on_a_higher_note(bank):
    notes = [strongest_frequency(bank.get("card_turn", index)) for index in range(8)]
    assert notes == sorted(set(notes))
    assert notes[-1] == pytest.approx(2 * notes[0], rel=0.01)


@pytest.mark.parametrize(
    "instrument",
    [band.trumpet, band.trombone, band.tuba, band.organ, band.plucked, band.whistle, band.choir],
)
def test_the_band_is_in_tune(instrument):
    assert (pitch("A4"), pitch("Bb2")) == (440, pytest.approx(116.54, abs=0.01))
    harmonic = strongest_frequency(instrument(220, 1)) / 220
    assert harmonic == pytest.approx(round(harmonic), rel=0.012)


def test_a_sound_is_the_same_every_time_it_is_made(bank, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr("sounds.sample_bank.RECIPES", {"clash": RECIPES["clash"]})
    again = SampleBank()
    again.stock({})
    assert np.array_equal(again.get("clash"), bank.get("clash"))


@pytest.mark.parametrize("peak", [0.01, 1])
def test_a_users_sound_is_levelled_and_faded_like_ours(peak):
    bank = SampleBank()
    bank.add("press", np.concatenate([np.zeros(RATE), peak * wobble(1, 500, offset=1.5)]))
    sound = bank.get("press")
    assert loudness(sound / FULL_SCALE) == pytest.approx(RECIPES["press"].loudness, abs=0.5)
    assert (len(sound), sound[0], sound[-1]) == (pytest.approx(RATE, abs=5), 0, 0)


def test_long_music_is_levelled_without_copy_after_copy():
    spiky = np.tile(wobble(1, 500) / 100, 60)
    spiky[::RATE] = 1
    bank = SampleBank()
    tracemalloc.start()
    bank.add("music", spiky)
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert most < 2.5 * spiky.nbytes
    assert np.abs(bank.get("music")).max() / FULL_SCALE == pytest.approx(CEILING, abs=0.001)


def test_a_sound_that_cannot_be_made_costs_only_itself(monkeypatch):
    recipes = {"broken": Recipe(lambda: 1 / 0), "press": RECIPES["press"]}
    monkeypatch.setattr("sounds.sample_bank.RECIPES", recipes)
    bank = SampleBank()
    assert bank.stock({}) == ["broken"]
    assert bank.get("broken") is None
    assert bank.get("press").any()
