"""All that the room gets is equal for games that differ only in their secrets.

Each game is restarted half way, and has undos and refusals in it.
"""

import hashlib
import re
from contextlib import closing

import pytest

from hardware.patterns import lit
from narrator.games import GAMES
from narrator.store.journal import Journal
from sounds.sheet import sheet
from tests.support.play import accepts
from tests.support.process import running
from tests.support.rig import Rig
from tests.support.screen import frame
from tests.support.twins import twins

pytestmark = pytest.mark.parametrize("game", GAMES)


def halves(commands):
    return commands[: len(commands) // 2], commands[len(commands) // 2 :]


def performance(commands, store):
    for half in halves(commands):
        with closing(Rig(Journal(store))) as rig:
            for command in half:
                act = rig.stage.show.act
                accepts(rig.table, command)
                show = rig.stage.show
                moments = (0.1, 0.5, 0.9) if show.act != act else (0.1,)
                for elapsed in (show.elapsed(rig.clock()) + m * show.act.length for m in moments):
                    pixels = hashlib.sha256(frame(show, elapsed, (320, 240))).digest()
                    yield pixels, sheet(show), lit(show, show.started + elapsed, 12, by_seat=True)
                rig.clock.advance(1)


def test_frames_sounds_and_lamps(game, seeds, tmp_path):
    for seed in seeds(2, long=40):
        one, other = (
            list(performance(commands, tmp_path / f"{seed}-{twin}"))
            for twin, commands in enumerate(twins(game, seed))
        )
        assert one == other
        assert len({pixels for pixels, _, _ in one}) > 5


def seen_from_outside(commands, data):
    for half in halves(commands):
        with running("run", "--headless", "--data", data) as program:
            phone, anyone = program.narrator(), program.anyone
            with anyone.stream("/api/public/stream") as stream:
                yield stream.data()
                for command in half:
                    if phone.post("/api/commands", command).status == 200:
                        yield stream.data()
                    for path in ("/api/public", "/api/watch", "/watch", "/recap/1", "/api/state"):
                        answer = anyone.get(path)
                        del answer.headers["Date"]
                        yield answer.status, answer.headers.items(), answer.body
            program.stop()
        # The parts start side by side, so their lines come in any order; sound may not have yet.
        said = re.sub(r"(?m)^([█▀].*|Sound: .*)\n|:\d+|[\d,]+ MB", "", program.said)
        yield set(said.replace(str(data), "").splitlines())


def test_routes_headers_streams_and_console_output(game, tmp_path):
    one, other = (
        list(seen_from_outside(commands, tmp_path / str(twin)))
        for twin, commands in enumerate(twins(game, seed=2))
    )
    assert one == other
