"""From a command to the room, over loopback, with the real rules and the journal synced."""

from collections.abc import Iterator
from itertools import pairwise

from narrator.bench.room import Room
from narrator.bench.served import served
from narrator.bench.targets import Figure, percentile

COMMANDS = 300
GAP = 0.04
"""Seconds from one command to the next, which is many times faster than people play."""
SLOW_SYNC = 0.05
DROPPED = 2 / 60
"""A frame that lasts this long has cost the next its turn."""


def measure() -> Iterator[Figure]:
    yield from _in_a_crowd()
    yield from _on_a_slow_disk()


def _in_a_crowd() -> Iterator[Figure]:
    with served() as server, Room(server.web.port, server.log_in()) as room:
        list(room.play(COMMANDS, GAP))
        usual_rate = room.frame_rate(server.stop()[0])
    with served() as server, Room(server.web.port, server.log_in()) as room:
        room.listen(90)
        for _ in range(30):
            room.stall()
            room.vanish()
        times = list(room.play(COMMANDS, GAP))
        frames, stopping = server.stop()
    name = "Answer with 150 listeners, 30 stalled and 30 vanished"
    yield Figure(f"{name}, p50", 1000 * percentile(times, 50), "ms")
    yield Figure(f"{name}, p99", 1000 * percentile(times, 99), "ms", at_most=50)
    kept = room.frame_rate(frames) / usual_rate
    yield Figure("Frame rate meanwhile, against no listeners", kept, "times", at_least=0.95)
    yield Figure("Shutdown with those streams open", stopping, "s", at_most=3)


def _on_a_slow_disk() -> Iterator[Figure]:
    with served(sync_seconds=SLOW_SYNC) as server, Room(server.web.port, server.log_in()) as room:
        room.listen(12)
        list(room.play(COMMANDS // 3, 2 * SLOW_SYNC))
        frames, _ = server.stop()
    in_play = [frame for frame in frames if frame >= room.sent[0]]
    dropped = sum(ended - began >= DROPPED for began, ended in pairwise(in_play))
    yield Figure("Dropped while a disk takes 50 ms to sync", dropped, "frames", at_most=0)
