"""A live screen: sprites made ahead, and a picture that gives way before the timing does."""

import threading
import time
from contextlib import closing

import pygame
import pytest

from narrator.games.capetown import scenes
from narrator.screen import lettering, pace
from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.lookahead import Lookahead
from narrator.screen.projection import FRAME, LONGEST_FRAME, PATIENCE, Projection
from narrator.screen.sprites import SpriteCache, forget_sprites, frame_first, wish_for
from tests.support.rig import PLAYERS
from tests.support.screen import SMALL, frame, surface_of


class Screen:
    def __init__(self, rig):
        self.rig, self.surface = rig, pygame.Surface(SMALL, 0, 32)
        self.projection = Projection(rig.clock)

    def draw(self):
        self.projection.draw(self.surface, self.rig.stage.show)
        return pygame.image.tobytes(self.surface, "RGB")

    def rest(self):
        while self.projection.lookahead.busy:
            time.sleep(0.001)


@pytest.fixture
def screen(rig):
    yield Screen(rig)
    # Sprites that were shrunk in a hurry differ a little from those that other tests expect.
    forget_sprites()


@pytest.fixture
def ahead(screen):
    with closing(Lookahead()) as screen.projection.lookahead:
        yield screen


def test_sprites_are_made_once_and_off_the_drawing_thread(rig, ahead, monkeypatch):
    made = []

    @drawn_once
    def sprite(scale, name):
        made.append((name, threading.current_thread().name))
        return Canvas.blank(1, 9, 9)

    def scene(shot):
        wish_for(sprite, 1, "later")
        shot.canvas.put(sprite(1, min(int(shot.time), 3)), (0, 0))

    ahead.draw()
    monkeypatch.setitem(scenes.SCENES, "event", scene)
    rig.capetown()
    for _ in range(20):
        ahead.draw()
        ahead.rest()
        rig.clock.advance(0.2)
    assert sorted(made, key=str) == [(name, "lookahead") for name in ("later", 0, 1, 2, 3)]


def test_looking_ahead_changes_no_frame(rig, ahead):
    rig.capetown()
    for player in PLAYERS[:4]:
        rig.do("hand_in", player=player, card="action")
    rig.do("reveal")
    show, live = rig.stage.show, {}
    forget_sprites()
    while (elapsed := show.elapsed(rig.clock())) < show.act.length:
        live[elapsed] = ahead.draw()
        ahead.rest()
        rig.clock.advance(0.75)
    forget_sprites()
    assert [at for at, pixels in live.items() if pixels != frame(show, at)] == []


class Stuck:
    lagging = True

    def follow(self, show, size, now):
        return False


def test_a_new_act_waits_only_briefly_and_joins_on_time_while_a_press_never_waits(rig, screen):
    screen.projection.lookahead = Stuck()
    rig.clock.advance(3)
    quiet = screen.draw()
    rig.stage.press(shared=True)
    assert screen.draw() != quiet
    title = rig.stage.show
    rig.capetown()
    assert screen.draw() == frame(title, title.elapsed(rig.clock()))
    rig.clock.advance(PATIENCE)
    assert screen.draw() == frame(rig.stage.show, PATIENCE)


def test_a_crawl_is_not_mistaken_for_a_spell_without_late_frames():
    crawling, shares = pace.Pace(), []
    for second in range(0, 120, 2):
        crawling.judge(2, second)
        shares.append(crawling.share)
    assert shares == sorted(shares, reverse=True)
    assert shares[-1] == pace.SHARES[-1]


def test_late_frames_lower_the_resolution_and_easy_ones_raise_it(rig, screen, monkeypatch):
    cost, heights = 0.022, []

    def scene(shot):
        heights.append(shot.canvas.surface.height)
        shot.canvas.surface.fill((int(shot.time * 10) % 256, 0, 0))
        rig.clock.advance(cost * shot.canvas.surface.height / SMALL[1])

    monkeypatch.setitem(scenes.SCENES, "event", scene)
    rig.capetown()
    for _ in range(40):
        elapsed = rig.stage.show.elapsed(rig.clock())
        screen.draw()
    assert list(dict.fromkeys(heights)) == [270, 135]
    assert screen.surface.get_at((479, 269)) == surface_of(rig.stage.show, elapsed).get_at((0, 0))

    cost = 0.004
    heights.clear()
    for _ in range(3 * int(pace.PROBATION)):
        screen.draw()
        rig.clock.advance(1)
    assert list(dict.fromkeys(heights)) == [135, 180, 270]


@pytest.mark.parametrize(("seconds", "share"), [(0.019, 1), (0.022, 1 / 2), (0.04, 1 / 3)])
def test_the_later_the_frames_the_further_the_resolution_falls_at_once(seconds, share):
    judged = pace.Pace()
    for number in range(pace.IN_A_ROW):
        judged.judge(seconds, number / 30)
    assert judged.share == share


def test_every_other_frame_being_late_lowers_it_too():
    judged = pace.Pace()
    for number in range(pace.RECENT):
        judged.judge(0.04 if number % 2 else 0.005, number / 30)
    assert judged.share == 1 / 3


def test_it_falls_in_the_next_frame_with_nothing_rasterised_again(rig, screen, monkeypatch):
    rig.capetown()
    for player in PLAYERS[:4]:
        rig.do("hand_in", player=player, card="action")
    rig.do("reveal")
    rig.clock.advance(3)
    screen.surface, screen.projection.lookahead = pygame.Surface((1440, 810), 0, 32), Stuck()
    forget_sprites()
    fine = screen.draw()
    for _ in range(pace.IN_A_ROW):
        screen.projection.pace.judge(0.04, rig.clock())
    with monkeypatch.context() as patched:
        patched.delattr(pygame.image, "load")
        patched.delattr(lettering, "rendered")
        assert screen.draw() != fine
    assert not screen.projection.painter.failed

    forget_sprites()
    made, shrunk = (
        pygame.surfarray.array3d(pygame.transform.smoothscale(picture, (32, 18))).astype(int)
        for picture in (surface_of(rig.stage.show, 3), screen.surface)
    )
    assert abs(made - shrunk).mean() < 6


def test_a_background_that_overruns_its_rests_gets_shorter_ones(rig, screen):
    screen.projection.lookahead = Stuck()
    began = rig.clock()
    for _ in range(100):
        rig.clock.advance(0.01)
        rig.clock.advance(screen.projection.rest_after(0.01) + 0.006)
    assert 100 / (rig.clock() - began) == pytest.approx(1 / LONGEST_FRAME, abs=0.5)


def test_the_background_starts_no_sprite_once_a_frame_is_due(rig, ahead, monkeypatch):
    made, begun, resting = [], threading.Event(), threading.Event()

    @drawn_once
    def sprite(scale, number):
        begun.set()
        resting.wait()
        made.append(number)
        rig.clock.advance(FRAME * 0.6)
        return Canvas.blank(1, 9, 9)

    def scene(shot):
        for number in range(9 if shot.canvas.unseen else 0):
            sprite(1, number)

    monkeypatch.setitem(scenes.SCENES, "event", scene)
    rig.capetown()
    ahead.draw()
    begun.wait()
    ahead.projection.rest_after(0)
    resting.set()
    while len(made) < 2:
        time.sleep(0.001)
    time.sleep(0.05)
    assert made == [0, 1]


def test_a_slow_frame_or_two_now_and_then_leave_the_picture_alone():
    judged = pace.Pace()
    for number in range(200):
        judged.judge(0.2 if number % 7 < 2 else 0.005, number / 30)
    assert judged.share == 1


def test_the_cache_keeps_to_its_limit_and_drops_the_stalest():
    drawn = []
    sprite = SpriteCache(100_000).keeps(lambda _, key: drawn.append(key) or Canvas.blank(1, 99, 99))
    for key in "abacab":
        sprite(1, key)
    assert drawn == list("abcb")


def test_only_a_hurried_frame_shrinks_a_sprite_and_only_a_larger_one_that_is_still_kept():
    made = []

    @SpriteCache(100_000).keeps
    def sprite(scale, name):
        made.append((scale, name))
        return Canvas.blank(scale, 100, 100)

    sprite(1, "a")
    sprite(0.1, "a")
    with frame_first(hurried=True):
        assert sprite(0.5, "a").surface.size == (50, 50)
        sprite(1.1, "a")
        sprite(1.5, "b")
        sprite(0.3, "a")
    assert made == [(1, "a"), (0.1, "a"), (1.1, "a"), (1.5, "b"), (0.3, "a")]
