import shutil
import time
from contextlib import suppress

from hardware.pi.steps import PACKAGES
from tests.boot import archive
from tests.boot.card import Card
from tests.boot.pi import BENCH, Pi
from tests.boot.story import Story
from tests.boot.system import system

began = time.monotonic()


def say(words):
    print("{:3}:{:02}".format(*divmod(int(time.monotonic() - began), 60)), words, flush=True)


say("the system is built, unless it is cached")
base = system()
archive.fetch(*set(PACKAGES) - {"python3-lgpio"})
shutil.rmtree(BENCH, ignore_errors=True)
BENCH.mkdir()
card = Card(BENCH)
pi = Pi(base, card)
try:
    for step in Story(pi, card).steps():
        say(step.__name__.replace("_", " "))
        step()
    say("It passed.")
finally:
    if pi.is_on:
        with suppress(OSError):
            (BENCH / "journal.log").write_bytes(pi.shell("journalctl --no-pager"))
            pi.screen().save(BENCH / "last.png")
    pi.cut_the_power()
    print(f"Its pictures, sound and logs are in {BENCH}.")
