"""How long the busiest scenes take to draw at 1080p, against a bare copy of the whole screen."""

import resource
import statistics
import sys
import time
from bisect import bisect
from collections.abc import Iterator
from contextlib import closing
from itertools import chain, count
from typing import NamedTuple

import pygame
from msgspec.structs import replace

from narrator.bench.performance import Performance
from narrator.bench.targets import Figure, percentile
from narrator.engine.installed import DEFAULT_GAME, GAMES
from narrator.engine.languages import language
from narrator.engine.words import speaking
from narrator.screen.lookahead import Lookahead
from narrator.screen.painter import paint
from narrator.screen.projection import FRAME, Projection
from narrator.screen.sprites import forget_sprites
from narrator.show.stage import Show

SIZE = (1920, 1080)
PORTION = 1
"""Of each act, which is watched."""


class Processor:
    """A clock that runs while this process does, so that other programs do not disturb it."""

    def __init__(self, slowness: float) -> None:
        self._slowness = slowness
        self._idled = 0.0

    def clock(self) -> float:
        return self._idled + self._slowness * time.process_time()

    def rest(self, seconds: float, lookahead: Lookahead) -> None:
        """The background has that long to work in. What it does not use is skipped."""
        end = self.clock() + seconds
        while lookahead.busy and self.clock() < end:
            time.sleep(0.001)
        self._idled += max(end - self.clock(), 0)


class Frame(NamedTuple):
    at: float
    cost: float
    """Milliseconds of the drawing thread."""
    share: float


def performed(slowness: float) -> Iterator[list[Frame]]:
    """Each busy act as a live screen shows it, with no sprite made beforehand."""
    forget_sprites()
    processor, surface = Processor(slowness), pygame.Surface(SIZE, 0, 32)
    projection = Projection(processor.clock)
    shows = _busiest_shows()
    # The title comes first, as in a real start-up, and loads the fonts.
    paint(surface, Show(), 0)
    with closing(Lookahead()) as lookahead:
        projection.lookahead = lookahead
        for show, seconds in [(Show(), 2), *shows]:
            start = processor.clock()
            frames: list[Frame] = []
            cues = tuple(replace(cue, at=cue.at + start) for cue in show.cues)
            show = replace(show, started=show.started + start, cues=cues)
            while not frames or processor.clock() < start + seconds * PORTION:
                now, began = processor.clock(), time.thread_time()
                projection.draw(surface, show)
                cost = 1000 * (time.thread_time() - began)
                frames.append(Frame(now, cost, projection.pace.share))
                processor.rest(projection.rest_after(processor.clock() - now), lookahead)
            yield frames


def measure() -> Iterator[Figure]:
    costs: list[float] = []
    blits: list[float] = []
    for frames in performed(1):
        costs += (frame.cost for frame in frames)
        blits += _time_blits()
    p99, blit = percentile(costs, 99), statistics.median(blits)
    slowed = list(chain.from_iterable(performed(4)))
    lowered = statistics.mean(frame.share < 1 for frame in slowed)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    yield from [
        Figure("Screen: a bare 1080p blit", blit, "ms"),
        Figure("Screen: drawing a frame, median", statistics.median(costs), "ms"),
        Figure("Screen: drawing a frame, p99", p99, "ms"),
        Figure("Screen: p99 against the blit", p99 / blit, "times", at_most=20),
        Figure("Screen: slowest frame, scene changes included", max(costs), "ms", at_most=50),
        Figure("Screen: worst second on a quarter core", _worst(slowed), "frames", at_least=30),
        Figure("Screen: frames drawn coarser meanwhile", 100 * lowered, "%"),
        Figure("Screen: German against English", _against_english("de"), "times", at_most=1.1),
        Figure(
            "Screen: from a press to its picture", _frames_to_show_a_press(), "frames", at_most=2
        ),
        Figure(
            "Screen: peak memory", peak / (2**20 if sys.platform == "darwin" else 2**10), "MB", 300
        ),
    ]


def _busiest_shows() -> list[tuple[Show, float]]:
    games = (game.part("bench") for game in GAMES.values() if game.has("bench"))
    return list(chain.from_iterable(game.busiest_shows() for game in games))


def _against_english(code: str) -> float:
    """A frame from each second, in both languages by turns, so that noise falls on both alike."""
    with speaking(language(code)):
        translated = _busiest_shows()
    surface, spent = pygame.Surface(SIZE, 0, 32), {"en": 0.0, code: 0.0}
    for (english, seconds), (other, _) in zip(_busiest_shows(), translated, strict=True):
        for second in range(int(seconds * PORTION) + 1):
            for show in (english, other):
                # The first time makes its sprites, as the look-ahead would have.
                paint(surface, show, second)
                began = time.thread_time()
                paint(surface, show, second)
                spent[show.language] += time.thread_time() - began
    return spent[code] / spent["en"]


def _worst(frames: list[Frame]) -> int:
    """The fewest frames in any second."""
    times = [frame.at for frame in frames]
    whole = (n for n, at in enumerate(times) if at + 1 <= times[-1])
    return min((bisect(times, times[n] + 1) - n - 1 for n in whole), default=0)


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

    def pixels(show: Show, frame: int) -> bytes:
        surface = pygame.Surface(SIZE, 0, 32)
        paint(surface, show, (frame - 1) * FRAME)
        return surface.get_buffer().raw

    return next(n for n in count(1) if n > 60 or pixels(quiet, n) != pixels(game.stage.show, n))
