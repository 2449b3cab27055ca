"""Capetown's part in the benchmarks: its busiest scenes, and the detective's speed."""

import time
from collections.abc import Iterator
from statistics import median
from typing import Any, cast

import numpy as np
from msgspec.structs import replace

from narrator.bench.performance import Performance
from narrator.bench.targets import Figure
from narrator.engine.words import spoken
from narrator.games.capetown import GAME, script
from narrator.games.capetown.pack.builtin import built_in
from narrator.games.capetown.rules.content import MOTIONS
from narrator.games.capetown.rules.detective import count_deals
from narrator.games.capetown.rules.public import CapetownView
from narrator.show.acts import Cue
from narrator.show.stage import Show


def busiest_shows() -> Iterator[tuple[Show, float]]:
    """A full table at which everyone stands, in the order of play, and how long to watch each."""
    game = Performance(GAME.name, GAME.seats[-1])
    players = game.players
    identities = [identity.name for identity in built_in(spoken().code).cast[: len(players)]]
    game.do("deal_all", identities=identities)
    yield game.stage.show, 2
    show = game.do("start_round")
    yield show, show.act.length
    for player in players:
        show = game.do("hand_in", player=player, card="action")
        cues = tuple(Cue(name, 0, player) for name in ("press", "stand", "card_taken"))
        yield replace(show, started=-show.act.length, cues=cues), 0.7
    show = game.do("reveal")
    yield show, show.act.length + 1
    show = game.do("accuse", accuser=players[0], accused=players[1], identity=identities[0])
    yield show, show.act.length
    game.do("start_round")
    for player in players:
        show = game.do("hand_in", player=player, card="patrol")
    for motion in MOTIONS:
        yield _with_motion(show, motion), 4
    game.do("reveal")
    game.do("start_round")
    for player in players[1:]:
        game.do("hand_in", player=player, card="action")
    # The first reveal was a tug of war, and this one is a brawl.
    show = game.do("reveal")
    brawl = script.reveal(cast(CapetownView, show.view)).fight - 2
    yield replace(show, started=-brawl), show.act.length - brawl
    show = game.do("finish")
    yield show, show.act.length + 1


def _with_motion(show: Show, motion: str) -> Show:
    view: Any = show.view
    event = next(event for event in built_in(spoken().code).events if event.motion == motion)
    shown = replace(
        view.event, **{key: getattr(event, key) for key in view.event.__struct_fields__}
    )
    return replace(show, view=replace(view, event=shown))


def figures() -> Iterator[Figure]:
    yield Figure("Detective, 12 players", _solver_ms(12), "ms", at_most=20)
    yield Figure("Detective, 16 players", _solver_ms(16), "ms", at_most=1000)


def _solver_ms(players: int) -> float:
    """The slowest case, with nobody certain. Each is different, so that none is remembered."""
    times = []
    for pairs in np.random.default_rng().random((9, players, players)) < 0.8:
        start = time.perf_counter()
        count_deals(pairs)
        times.append(time.perf_counter() - start)
    return 1000 * median(times)
