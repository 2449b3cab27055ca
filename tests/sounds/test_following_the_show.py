"""The real table, stage and mixer, on a clock that jumps."""

import random
from contextlib import closing

import numpy as np
import pytest
from msgspec.structs import replace

from narrator.engine.installed import GAMES
from narrator.games.capetown.script import VERDICT
from narrator.lab.bots import next_command
from narrator.show.stage import Preferences
from sounds.levels import loudness
from sounds.mixer import BLOCK, Mixer
from sounds.recipes import RECIPES
from sounds.sample_bank import SampleBank
from sounds.sheet import Note, Sheet, sheet
from sounds.synth import CEILING, RATE, wobble
from tests.support.brawl import brawl
from tests.support.rig import HEROES, PLAYERS, VILLAINS, Rig

STEP = BLOCK / RATE


class Ear:
    def __init__(self, rig, bank, music=False):
        self.rig, self.mixer, self.music = rig, Mixer(bank), music

    def listen(self, seconds):
        blocks = []
        for _ in range(round(seconds / STEP)):
            page = sheet(self.rig.stage.show)
            page = page if self.music else replace(page, music=None)
            blocks.append(self.mixer.next_block(page, self.rig.clock()))
            self.rig.clock.advance(STEP)
        return np.concatenate(blocks)


def render(mixer, page, seconds, start=0):
    blocks = range(round(seconds / STEP))
    return np.concatenate([mixer.next_block(page, start + n * STEP) for n in blocks])


@pytest.fixture
def revealing(rig, bank):
    """Half a second into a drum roll."""
    rig.capetown()
    rig.do("hand_in", player="Ada", card="action")
    rig.clock.advance(60)
    rig.do("reveal")
    ear = Ear(rig, bank)
    assert ear.listen(0.5).any()
    return ear


@pytest.mark.parametrize("game", GAMES)
def test_every_beat_and_cue_of_every_script_has_a_sound(rig, game):
    names = set()
    rig.stage.changed.add(lambda show: names.update(note.name for note in sheet(show).notes))
    for seed in range(12):
        rules = {"parley_seconds": 9} if game == "panlids" else {}
        rig.do("new_game", game=game, players=list(PLAYERS), rules=rules)
        chance = random.Random(seed)
        while rig.view.phase != "over":
            rig.table.act(lambda m, chance=chance: next_command(m.game, m.state, chance))
    own = GAMES[game].part("sounds").RECIPES if GAMES[game].has("sounds") else {}
    assert names >= {"drum_roll", *(name for name in own if not own[name].loops)}
    assert names <= set(RECIPES)


def test_an_undo_is_silent(rig, revealing):
    rig.do("undo")
    revealing.listen(0.2)
    assert not revealing.listen(12).any()


def test_a_skip_is_silent_and_a_replay_is_not(rig, revealing):
    rig.stage.skip()
    revealing.listen(0.2)
    assert not revealing.listen(12).any()
    rig.stage.replay()
    assert revealing.listen(0.2).any()


def test_a_restart_is_silent(rig, revealing, bank):
    restarted = Rig(rig.journal)
    assert restarted.view.phase == "revealed"
    assert not Ear(restarted, bank).listen(12).any()
    restarted.intake.close()


def test_a_pause_stops_all_but_the_box_and_the_show_goes_on_from_there(rig, revealing):
    revealing.music = True
    revealing.listen(0.2)
    rig.stage.pause(True)
    revealing.listen(0.7)
    assert not revealing.listen(20).any()
    rig.stage.cue("card_not_taken")
    assert revealing.listen(2).any()
    revealing.music = False
    rig.stage.pause(False)
    assert loudness(revealing.listen(0.3)) > -35


def test_the_volume_is_the_narrators(rig, bank):
    levels = {}
    for volume in (100, 50, 0):
        rig.clock.advance(10)
        rig.stage.prefer(Preferences(volume=volume))
        rig.stage.press(shared=True)
        levels[volume] = np.abs(Ear(rig, bank).listen(1)).max()
    assert levels[50] == pytest.approx(levels[100] / 4, rel=0.01)
    assert levels[0] == 0 < levels[100]


def test_music_and_effects_are_turned_down_apart(rig, bank):
    def heard(press, bed=True, **levels):
        rig.clock.advance(10)
        rig.stage.prefer(Preferences(**levels))
        rig.stage.cue("press" if press else "test")
        return Ear(rig, bank, bed).listen(1)

    assert not np.array_equal(heard(press=True), heard(press=False))
    assert np.array_equal(heard(press=True, effects=0), heard(press=False))
    assert np.array_equal(heard(press=True, bed=False), heard(press=True, music=0))


def test_the_music_drops_while_the_narrator_reads(rig, bank):
    rig.capetown()
    show = rig.stage.show
    start, end = (show.started + at for at in show.act.reading)
    page = replace(sheet(show), notes=())
    dipped, level = (render(Mixer(bank), p, 30, start) for p in (page, replace(page, dips=())))
    during, later = slice(RATE, int((end - start) * RATE)), slice(25 * RATE, None)
    assert loudness(dipped[during]) < loudness(level[during]) - 12
    assert loudness(dipped[later]) == pytest.approx(loudness(level[later]), abs=0.1)


def test_a_drum_roll_runs_through_the_cards_and_stops_at_the_gag(rig, revealing):
    notes = sheet(rig.stage.show).notes
    roll, gag = (next(n for n in notes if n.name == name) for name in ("drum_roll", "walkover"))
    assert roll.until == gag.at


def test_a_rattled_button_does_not_stutter(rig):
    for _ in range(4):
        rig.stage.press(shared=True)
        rig.clock.advance(0.02)
    assert [note.name for note in sheet(rig.stage.show).notes] == ["press"]


def test_nothing_clips_when_everything_plays_at_once(bank):
    notes = tuple(Note(name, n * 0.01) for n, name in enumerate(RECIPES))
    heard = render(Mixer(bank), Sheet(notes, "music"), 4)
    assert 0.8 < np.abs(heard).max() <= CEILING + 1e-4


def test_no_change_of_sheet_clicks():
    """With a low, smooth tone for every sound, any step in level would stand out."""
    bank = SampleBank()
    for name in ("resurrection", "music"):
        bank.add(name, wobble(5, 200))
    pile = tuple(Note("resurrection", n / 200) for n in range(20))
    pages = (
        Sheet(pile, "music"),
        Sheet(pile, "music", volume=20),
        Sheet(),
        Sheet((Note("resurrection", 0.0013, until=1.8),), "music", dips=((1.7, 3),)),
    )
    mixer = Mixer(bank)
    heard = np.concatenate([render(mixer, page, 0.5, n / 2) for n, page in enumerate(pages)])
    assert np.abs(heard).max() > 0.8
    assert np.abs(np.diff(heard)).max() < 1.3 * CEILING * 2 * np.pi * 200 / RATE


def capetown_with(first_hero):
    """Ada and Cy both stand, and whichever is the first hero hands in the Action."""
    others = iter(HEROES[1:3])
    yield {"do": "new_game", "game": "capetown", "players": list(PLAYERS)}
    for hero, villain, name in zip(PLAYERS[::2], PLAYERS[1::2], VILLAINS, strict=False):
        identity = HEROES[0] if hero == first_hero else next(others)
        yield {"do": "deal", "player": hero, "identity": identity}
        yield {"do": "deal", "player": villain, "identity": name}
    yield {"do": "start_round"}
    for player in ("Ada", "Cy"):
        card = "action" if player == first_hero else "patrol"
        yield {"do": "hand_in", "player": player, "card": card}
    yield {"do": "reveal"}
    yield {"do": "accuse", "accuser": "Bo", "accused": "Ada", "identity": VILLAINS[1]}
    yield {"do": "undo"}


@pytest.mark.parametrize(
    "games",
    [
        (capetown_with("Ada"), capetown_with("Cy")),
        (brawl(PLAYERS, "Ada"), brawl(PLAYERS, "Bo")),
    ],
    ids=["capetown", "panlids"],
)
def test_games_that_differ_only_in_secrets_sound_the_same(bank, games):
    with closing(Rig()) as one, closing(Rig()) as other:
        ears = Ear(one, bank, music=True), Ear(other, bank, music=True)
        for commands in zip(*games, strict=True):
            for ear, command in zip(ears, commands, strict=True):
                ear.rig.table.submit(command)
            first, second = (ear.listen(one.stage.show.act.length + 0.3) for ear in ears)
            assert first.any()
            assert np.array_equal(first, second)
        assert one.state != other.state


def test_a_right_and_a_wrong_accusation_build_up_alike(bank):
    heard = []
    for identity in VILLAINS[:2]:
        with closing(Rig()) as rig:
            rig.capetown()
            rig.do("reveal")
            rig.do("accuse", accuser="Ada", accused="Bo", identity=identity)
            ear = Ear(rig, bank, music=True)
            heard.append((ear.listen(VERDICT - STEP), ear.listen(3)))
    (right_before, right_after), (wrong_before, wrong_after) = heard
    assert np.array_equal(right_before, wrong_before)
    assert not np.array_equal(right_after, wrong_after)
