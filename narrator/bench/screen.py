"""How long the busiest scenes take to draw at 1080p, against a bare copy of the whole screen."""

import resource
import statistics
import sys
import time
from collections.abc import Iterator
from itertools import chain, count
from typing import Any

import pygame
from msgspec.structs import replace

from narrator.bench.targets import Figure, percentile
from narrator.engine.table import Table
from narrator.games.capetown.pack.shelf import Shelf, built_in
from narrator.games.capetown.scenes.motions import MOTIONS
from narrator.games.panlids import bench as brawl
from narrator.screen.painter import paint
from narrator.show.acts import Cue
from narrator.show.stage import Show, Stage
from narrator.store.journal import Journal

SIZE = (1920, 1080)
FRAME = 1 / 60
PLAYERS = [f"Player number {seat}" for seat in range(1, 17)]


class Rehearsal:
    """A game of Capetown in memory, in which every act starts at time 0."""

    def __init__(self, players: list[str], **options: Any) -> None:
        self.stage = Stage(clock=lambda: 0)
        self.identities = [identity.name for identity in built_in().cast[: len(players)]]
        self._table = Table(Journal(), Shelf().get, new_seed=lambda: 0)
        self._table.published.add(lambda update: self.stage.present(update.view, update.fresh))
        self.do("new_game", game="capetown", players=players, **options)
        self.do("deal_all", identities=self.identities)

    def do(self, verb: str, **keys: Any) -> Show:
        self._table.submit({"do": verb, **keys})
        return replace(self.stage.show, cues=())

    def close(self) -> None:
        self._table.journal.close()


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


def busiest_shows() -> Iterator[tuple[Show, float]]:
    """A full table at which everyone stands, in the order of play, and how long to watch each."""
    game = Rehearsal(PLAYERS)
    yield game.stage.show, 2
    show = game.do("start_round")
    yield show, show.act.length
    for player in PLAYERS:
        show = game.do("hand_in", player=player, card="action")
        cues = tuple(Cue(name, 0, player) for name in ("press", "stand", "card_taken"))
        yield replace(show, started=-show.act.length, cues=cues), 0.7
    show = game.do("reveal")
    yield show, show.act.length + 1
    show = game.do("accuse", accuser=PLAYERS[0], accused=PLAYERS[1], identity=game.identities[0])
    yield show, show.act.length
    game.do("start_round")
    for player in PLAYERS:
        show = game.do("hand_in", player=player, card="patrol")
    for motion in MOTIONS:
        yield _with_motion(show, motion), 4
    game.do("reveal")
    show = game.do("finish")
    yield show, show.act.length + 1
    game.close()


def _with_motion(show: Show, motion: str) -> Show:
    view: Any = show.view
    event = next(event for event in built_in().events if event.motion == motion)
    shown = replace(
        view.event, **{key: getattr(event, key) for key in view.event.__struct_fields__}
    )
    return replace(show, view=replace(view, event=shown))


def measure() -> Iterator[Figure]:
    # The title comes first, as in a real start-up, and loads the fonts.
    time_frames(Show(), 0)
    frames: list[float] = []
    blits: list[float] = []
    for show, seconds in chain(busiest_shows(), brawl.busiest_shows()):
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
    game = Rehearsal(PLAYERS)
    quiet = game.do("start_round")
    game.stage.press(shared=True)
    game.close()

    def pixels(show: Show, frame: int) -> bytes:
        surface = pygame.Surface(SIZE, 0, 32)
        paint(surface, show, (frame - 1) * FRAME)
        return surface.get_buffer().raw

    return next(n for n in count(1) if n > 60 or pixels(quiet, n) != pixels(game.stage.show, n))
