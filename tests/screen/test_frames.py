"""A frame depends on the public show and the time, and on nothing else."""

import os
import subprocess
import sys
from itertools import pairwise

import numpy as np
import pygame
import pytest
import zxingcpp
from msgspec.structs import replace

from narrator.games.capetown import scenes, script
from narrator.games.capetown.rules.content import MOTIONS
from narrator.games.capetown.scenes import motions
from narrator.graphics.look import INK
from narrator.screen import painter
from narrator.screen.canvas import Canvas
from narrator.screen.sprites import forget_sprites
from narrator.screen.stills import Stills
from tests.support.rig import HEROES, PLAYERS, VILLAINS, Rig
from tests.support.screen import SIZES, SMALL, frame, looking, surface_of, words_on

TINY = (192, 108)


def play(rig, identities, actor):
    """Ada, Bo and Cy stand; `actor` holds HEROES[0] and acts, and the others patrol."""
    steps = [("new_game", {"game": "capetown", "players": list(PLAYERS)})]
    steps += [
        ("deal", {"player": p, "identity": i}) for p, i in zip(PLAYERS, identities, strict=True)
    ]
    steps += [("start_round", {})]
    for player in PLAYERS[:3]:
        steps += [
            ("hand_in", {"player": player, "card": "action" if player == actor else "patrol"})
        ]
    steps += [
        ("reveal", {}),
        ("accuse", {"accuser": "Di", "accused": "Ada", "identity": VILLAINS[2]}),
        ("accuse", {"accuser": "Bo", "accused": "Flo", "identity": VILLAINS[2]}),
        ("undo", {}),
        ("start_round", {}),
    ]
    for verb, keys in steps:
        rig.do(verb, **keys)
        yield rig.stage.show
        rig.clock.advance(20)


ONE_DEAL = (HEROES[0], VILLAINS[0], HEROES[1], VILLAINS[1], HEROES[2], VILLAINS[2])
ANOTHER = (HEROES[2], HEROES[1], HEROES[0], VILLAINS[0], VILLAINS[1], VILLAINS[2])


def moments(show):
    late = max(show.cues[-1].at - show.started, 0) if show.cues else 0
    return [late + 0.2, *(show.act.length * share for share in (0.1, 0.3, 0.5, 0.7, 0.9, 1))]


def test_games_that_differ_only_in_their_secrets_give_equal_frames(rig):
    other = Rig()
    for one, two in zip(play(rig, ONE_DEAL, "Ada"), play(other, ANOTHER, "Cy"), strict=True):
        for time in moments(one):
            assert frame(one, time) == frame(two, time)
    for table in (rig, other):
        table.do("end")
    assert frame(rig.stage.show, 60) != frame(other.stage.show, 60)
    other.close()


def test_right_and_wrong_accusations_look_alike_until_the_verdict(rig):
    shows = []
    for accused_holds in (VILLAINS[0], VILLAINS[1]):
        others = [name for name in ONE_DEAL if name != accused_holds]
        rig.do("new_game", game="capetown", players=list(PLAYERS), seed=1)
        rig.do("deal_all", identities=[others[0], accused_holds, *others[1:]])
        rig.do("start_round")
        rig.do("reveal")
        rig.do("accuse", accuser="Ada", accused="Bo", identity=VILLAINS[0])
        shows.append(rig.stage.show)
    right, wrong = shows
    for time in np.linspace(0, script.VERDICT - 0.001, 12):
        assert frame(right, time) == frame(wrong, time)
    assert frame(right, script.VERDICT + 0.3) != frame(wrong, script.VERDICT + 0.3)


def test_neither_the_cache_nor_the_frame_before_changes_a_byte(rig):
    shows = [
        (show, time) for show in list(play(rig, ONE_DEAL, "Ada"))[6:] for time in moments(show)
    ]
    reused = pygame.Surface(SMALL, 0, 32)
    warm = []
    for show, time in shows:
        painter.paint(reused, show, show.started + time)
        warm.append(pygame.image.tobytes(reused, "RGB"))
    for (show, time), pixels in list(zip(shows, warm, strict=True))[::3]:
        forget_sprites()
        assert frame(show, time) == pixels


def test_stills_are_the_same_bytes_in_another_process_at_another_time(rig, tmp_path):
    rig.clock.advance(1234.567)
    rig.capetown()
    rig.do("hand_in", player="Bo", card="action")
    rig.do("reveal")
    Stills((800, 600)).save(rig.stage.show, tmp_path / "here.png")
    program = (
        "import sys, pathlib; from narrator.screen.stills import Stills;"
        "from tests.support.rig import Rig; rig = Rig(); rig.capetown();"
        "rig.do('hand_in', player='Bo', card='action'); rig.do('reveal');"
        "Stills((800, 600)).save(rig.stage.show, pathlib.Path(sys.argv[1]))"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "7", "SDL_VIDEODRIVER": "none-such"}
    done = subprocess.run(
        [sys.executable, "-c", program, tmp_path / "there.png"],
        env=environment,
        capture_output=True,
        check=True,
    )
    assert done.stdout == b""
    assert (tmp_path / "here.png").read_bytes() == (tmp_path / "there.png").read_bytes()


def with_motion(show, motion):
    event = replace(show.view.event, motion=motion)
    return replace(show, view=replace(show.view, event=event))


@pytest.mark.parametrize("preferences", [{}, {"theme": "daylight"}, {"calm": True}])
def test_every_motion_has_a_look_of_its_own_and_moves(rig, preferences):
    rig.capetown()
    shows = [with_motion(looking(rig.stage.show, **preferences), motion) for motion in MOTIONS]
    assert set(motions.MOTIONS["good"]) == set(motions.MOTIONS["evil"]) == set(MOTIONS)
    assert len({frame(show, time) for show in shows for time in (20, 21.3)}) == 2 * len(MOTIONS)


def brightness(show, time):
    """The relative luminance of each ninth of the frame, which is about what an eye takes in."""
    light = (pygame.surfarray.array3d(surface_of(show, time, TINY)) / 255) ** 2.2
    return (light @ (0.2126, 0.7152, 0.0722)).reshape(3, 64, 3, 36).mean(axis=(1, 3)).ravel()


def most_flashes_in_a_second(levels, rate):
    """As WCAG counts them: a flash is two opposing changes of a tenth of full brightness."""
    changes, direction, extreme = [], 0, levels[0]
    for number, level in enumerate(levels):
        if (level - extreme) * direction > 0:
            extreme = level
        elif abs(level - extreme) >= 0.1:
            changes.append(number)
            direction, extreme = np.sign(level - extreme), level
    return max((sum(at <= n < at + rate for n in changes) for at in changes), default=0) / 2


def test_nothing_flashes_more_than_three_times_a_second(rig):
    assert most_flashes_in_a_second([0, 0, 1, 1] * 9, 24) > 3
    rig.capetown()
    event = looking(rig.stage.show)
    stretches = [(with_motion(event, motion), event.act.prologue, 2) for motion in MOTIONS]
    for player in PLAYERS[:5]:
        rig.do("hand_in", player=player, card="action")
    accusation = {"accuser": "Ada", "accused": "Bo", "identity": VILLAINS[0]}
    for verb, keys in (("reveal", {}), ("accuse", accusation), ("finish", {})):
        rig.do(verb, **keys)
        stretches.append((looking(rig.stage.show), 0, min(rig.stage.show.act.length, 10)))
    for show, start, seconds in stretches:
        levels = np.array([brightness(show, t) for t in np.arange(start, start + seconds, 1 / 24)])
        assert max(most_flashes_in_a_second(area, 24) for area in levels.T) <= 3


def test_the_calm_mode_moves_far_less(rig):
    rig.capetown()

    def movement(show):
        times = np.arange(20, 20.5, 1 / 30)
        frames = [pygame.surfarray.array2d(surface_of(show, time)) for time in times]
        return sum((one != two).sum() for one, two in pairwise(frames))

    show = with_motion(rig.stage.show, "quake")
    assert movement(looking(show, calm=True)) < movement(looking(show)) / 3


def test_daylight_is_much_brighter(rig):
    rig.capetown()
    night, day = (brightness(looking(rig.stage.show, theme=t), 20) for t in ("night", "daylight"))
    assert day.mean() > 2 * night.mean()


@pytest.mark.parametrize("size", SIZES)
def test_the_pairing_code_scans_and_goes_when_a_phone_has_paired(rig, size):
    def codes():
        pixels = pygame.surfarray.array3d(surface_of(rig.stage.show, 3, size)).swapaxes(0, 1)
        return [code.text for code in zxingcpp.read_barcodes(np.ascontiguousarray(pixels))]

    url = "http://192.168.100.200:8080/pair#" + "Zz09-_" * 7
    rig.stage.offer_pairing(url, "narrator-3f2a")
    assert codes() == [url]
    words = words_on(rig.stage.show, 3)
    assert {"narrator-3f2a", "192.168.100.200:8080"} <= set(words)
    assert "Zz09" not in "".join(words)
    rig.stage.offer_pairing(None)
    assert codes() == []


@pytest.mark.parametrize("size", [(1, 1), (40, 900), (1280, 1024), (3440, 400)])
def test_a_window_of_any_shape_is_painted(rig, size):
    rig.capetown()
    assert any(frame(rig.stage.show, 20, size))


def test_a_failing_scene_costs_only_that_scene_and_comes_back(rig, monkeypatch, caplog):
    def broken(shot):
        shot.canvas.surface.fill((255, 0, 0))
        raise ValueError("Ada is Captain Teapot")

    rig.capetown()
    show, surface, safe = rig.stage.show, pygame.Surface(SMALL, 0, 32), painter.Painter()

    def painted(time):
        safe.paint(surface, show, show.started + time)
        return pygame.image.tobytes(surface, "RGB")

    with monkeypatch.context() as patch:
        patch.setitem(scenes.SCENES, "event", broken)
        for time in (20, 20.5, 22):
            assert painted(time) == frame(replace(show, paused_at=show.started), time)
    assert safe.failed
    assert len(caplog.records) == 1
    assert "Teapot" not in caplog.text
    assert painted(24) == frame(show, 24)
    assert not safe.failed


def test_if_even_the_holding_card_fails_the_screen_is_plain(rig, monkeypatch):
    monkeypatch.setattr(Canvas, "put", None)
    surface = pygame.Surface(SMALL, 0, 32)
    painter.Painter().paint(surface, rig.stage.show, rig.clock())
    assert pygame.transform.average_color(surface)[:3] == INK


@pytest.mark.parametrize("depth", [16, 24])
def test_a_screen_with_fewer_bits_gets_the_same_picture(rig, depth):
    rig.capetown()
    show, size = rig.stage.show, (480, 270)
    full, reduced = pygame.Surface(size, 0, 32), pygame.Surface(size, 0, depth)
    for surface in (full, reduced):
        painter.paint(surface, show, show.started + 30)
    colours = [pygame.transform.average_color(surface)[:3] for surface in (full, reduced)]
    assert colours[1] == pytest.approx(colours[0], abs=8)
