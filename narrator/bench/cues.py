"""From a reveal's frames to python-osc's own server, over loopback."""

import gc
import os
import threading
import time
from collections.abc import Iterator

from pythonosc.dispatcher import Dispatcher
from pythonosc.osc_server import BlockingOSCUDPServer

from narrator.bench.performance import played_by_bots
from narrator.bench.program import PIN, folder_on_disk
from narrator.bench.targets import Figure, percentile
from narrator.cli.venue import Venue
from narrator.config import ScreenConfig
from narrator.engine.installed import DEFAULT_GAME
from narrator.screen.window import Window
from narrator.show.stage import Frame, Show

REVEALS = 3
PORTION = 1.0
"""How much of each is watched."""
GAP = 0.05


def measure() -> Iterator[Figure]:
    heard: list[tuple[str, int, float]] = []
    dispatcher = Dispatcher()
    dispatcher.set_default_handler(lambda cue, n: heard.append((cue, n, time.monotonic())))
    with BlockingOSCUDPServer(("127.0.0.1", 0), dispatcher) as desk:
        threading.Thread(target=desk.serve_forever, daemon=True).start()
        reveals, frames = _perform(desk.server_address[1])
        desk.shutdown()

    lags = []
    for show in reveals:
        for beat in show.act.beats:
            due, cue = show.started + beat.at, (f"/narrator/{beat.name}", beat.index + 1)
            if beat.at <= PORTION * show.act.length:
                shown = next(at for f, at in frames if f.show.take == show.take and f.at >= due)
                arrived = next(one[2] for one in heard if one[:2] == cue and one[2] >= due)
                lags.append(1000 * abs(arrived - shown))
    name = "A reveal’s beat, between its frame and an OSC receiver"
    yield Figure(f"{name}, median", percentile(lags, 50), "ms")
    yield Figure(f"{name}, worst of {len(lags)}", max(lags), "ms", at_most=50)


def _perform(port: int) -> tuple[list[Show], list[tuple[Frame, float]]]:
    """The reveals, and each frame with the time at which it went to the screen."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    reveals: list[Show] = []
    frames: list[tuple[Frame, float]] = []
    with folder_on_disk() as data:
        (data / "config.toml").write_text(f'[cues]\nosc = "127.0.0.1:{port}"\n')
        with Venue(data, None, "127.0.0.1", 0, PIN) as venue:
            gc.freeze()  # As `narrator run` does.
            venue.stage.reached.add(lambda frame: frames.append((frame, time.monotonic())))
            venue.in_background(lambda: _narrate(venue, reveals))
            window = Window(venue.stage, venue.board, ScreenConfig(), venue.intake)
            window.run(venue.stop, lambda: None)
    return reveals, frames


def _narrate(venue: Venue, reveals: list[Show]) -> None:
    try:
        for command in played_by_bots(DEFAULT_GAME, [f"Player {n}" for n in range(1, 9)], 0):
            venue.table.submit(command)
            if venue.stage.held_for(show := venue.stage.show):
                reveals.append(show)
                venue.stop.wait(PORTION * show.act.length + 1)
                venue.stage.skip()
            if len(reveals) == REVEALS or venue.stop.wait(GAP):
                return
    finally:
        venue.stop.set()
