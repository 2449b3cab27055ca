"""What Windows and macOS do differently, as far as Linux can be made to do it."""

import mimetypes
import os
import subprocess
import sys
from contextlib import closing

from tests.support.process import NARRATOR
from tests.support.web import Site

LIKE_WINDOWS = """
import os, select, signal, socket, sys
import click, filelock, gpiozero, multiprocessing.pool, platformdirs, serial, waitress.server

# These libraries have chosen their way by now. Our own code must need none of the following.
sys.modules.update(dict.fromkeys(("fcntl", "grp", "pty", "pwd", "resource", "termios", "tty")))
for module, names in {
    os: "getuid geteuid openpty pread pwrite sched_getaffinity O_DIRECTORY",
    select: "poll",
    signal: "pthread_sigmask SIGHUP",
    socket: "AF_UNIX TCP_USER_TIMEOUT",
}.items():
    for name in names.split():
        delattr(module, name)

from narrator.cli import main
from narrator.cli.venue import Venue
from pathlib import Path
from urllib.request import urlopen

main(["--help"], standalone_mode=False)
main(["lab", "panlids", "--games", "200", "--players", "4"], standalone_mode=False)
with Venue(Path(sys.argv[1]), None, "127.0.0.1", 0, None) as venue:
    venue.table.submit({"do": "new_game", "game": "panlids", "players": list("ABCD")})
    print(urlopen(f"{venue.address}/api/public").read())
"""


def test_the_commands_load_and_a_game_is_served_without_what_windows_lacks(tmp_path):
    done = subprocess.run(
        [sys.executable, "-c", LIKE_WINDOWS, tmp_path], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert "200 games a row" in done.stdout
    assert '"phase":"setup"' in done.stdout


def test_any_name_can_be_written_to_a_pipe_that_has_a_windows_code_page(tmp_path):
    cast = tmp_path / "Мария.csv"
    cast.write_text("name,team\nA,good\nB,good\nC,evil\nD,evil\n")
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    said = subprocess.check_output([*NARRATOR, "pack", "check", cast], env=environment)
    assert "Мария" in said.decode()


def test_scripts_are_served_as_scripts_whatever_the_registry_says(rig, tmp_path):
    mimetypes.add_type("text/plain", ".js")
    with closing(Site(rig, tmp_path)) as site:
        assert site.anyone.get("/static/pair.js").headers.get_content_type() == "text/javascript"
