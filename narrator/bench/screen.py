"""How long the busiest scenes take to draw at 1080p, against a bare copy of the whole screen."""

import resource
import statistics
import sys
import time
from collections.abc import Iterator
from itertools import chain, count

import pygame

from narrator.bench.performance import Performance
from narrator.bench.targets import Figure, percentile
from narrator.engine.installed import DEFAULT_GAME, GAMES
from narrator.screen.painter import paint
from narrator.show.stage import Show

SIZE = (1920, 1080)
FRAME = 1 / 60


def time_frames(show: Show, seconds: float) -> list[float]:
    """The processor time that each frame from time 0 takes, in milliseconds."""
    surface = pygame.Surface(SIZE, 0, 32)
    surface.fill((1, 1, 1))
    times = []
    for frame in range(round(seconds / FRAME) + 1):
        began = time.thread_time()
        paint(surface, show, frame * FRAME)
        times.append(1000 * (time.thread_time() - began))
    return times


def measure() -> Iterator[Figure]:
    # The title comes first, as in a real start-up, and loads the fonts.
    time_frames(Show(), 0)
    frames: list[float] = []
    blits: list[float] = []
    games = (game.part("bench") for game in GAMES.values() if game.has("bench"))
    for show, seconds in chain.from_iterable(game.busiest_shows() for game in games):
        frames += time_frames(show, seconds)
        blits += _time_blits()
    p99, blit = percentile(frames, 99), statistics.median(blits)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    yield from [
        Figure("Screen: a bare 1080p blit", blit, "ms"),
        Figure("Screen: drawing a frame, median", statistics.median(frames), "ms"),
        Figure("Screen: drawing a frame, p99", p99, "ms"),
        Figure("Screen: p99 against the blit", p99 / blit, "times", at_most=20),
        Figure("Screen: slowest frame, scene changes included", max(frames), "ms", at_most=50),
        Figure(
            "Screen: from a press to its picture", _frames_to_show_a_press(), "frames", at_most=2
        ),
        Figure(
            "Screen: peak memory", peak / (2**20 if sys.platform == "darwin" else 2**10), "MB", 300
        ),
    ]


def _time_blits() -> Iterator[float]:
    screen, picture = pygame.Surface(SIZE, 0, 32), pygame.Surface(SIZE, 0, 32)
    picture.fill((1, 2, 3))
    for _ in range(30):
        began = time.thread_time()
        screen.blit(picture)
        yield 1000 * (time.thread_time() - began)


def _frames_to_show_a_press() -> int:
    game = Performance(DEFAULT_GAME, GAMES[DEFAULT_GAME].seats[-1])
    quiet = game.stage.show
    game.stage.press(shared=True)
    game.close()

    def pixels(show: Show, frame: int) -> bytes:
        surface = pygame.Surface(SIZE, 0, 32)
        paint(surface, show, (frame - 1) * FRAME)
        return surface.get_buffer().raw

    return next(n for n in count(1) if n > 60 or pixels(quiet, n) != pixels(game.stage.show, n))
