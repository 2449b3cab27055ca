"""On a scratch root, whose programs only note their arguments. tests/boot runs the real ones."""

import subprocess
import sys

import pytest

from hardware.pi import installer
from hardware.pi.installer import CARD, CONSOLE, INSTALLED, LOG, ORDER, Installer, Progress
from hardware.pi.service import UNIT

NO_INTERNET = "Error: apt-get failed. Plug in a cable."


@pytest.fixture
def pi(scratch):
    scratch.write(f"/{CARD}/{ORDER}", '{"build": "new"}')
    scratch.write(f"/dev/tty{CONSOLE}")
    for name in ("systemctl", "sync", "dpkg"):
        scratch.program(name)
    scratch.program("cloud-init", then="exit 1")
    root = scratch.machine.root
    scratch.program("python", then=f'[ "$3" != setup-pi ] || ! cat "{root}/trouble" 2>/dev/null')
    home = f"{root}/opt/narrator/new/bin"
    scratch.program("python3", then=f'install -D "{root}/usr/bin/python" "{home}/python"')
    return scratch


def install(pi, meanwhile=lambda: None):
    """What the projector showed at each pause."""
    shown = []

    def pause(seconds):
        shown.append(" ".join(pi.machine.read(f"/dev/tty{CONSOLE}").replace("\x1b[K", "").split()))
        assert len(shown) < 3, shown
        meanwhile()

    Installer(pi.machine.root, Progress(pi.machine.root)).install(pause)
    return shown


def builds(pi):
    return {folder.name for folder in pi.machine.path("/opt/narrator").iterdir()}


def test_a_first_install_shows_its_failure_and_tries_until_it_works(pi):
    trouble = pi.write("/trouble", NO_INTERNET)
    (shown,) = install(pi, meanwhile=trouble.unlink)
    assert "apt-get failed. Plug in a cable. The Pi will keep trying." in shown
    assert NO_INTERNET in pi.machine.read(f"/{LOG}")
    assert sum("venv" in call for call in pi.calls) == 1
    assert pi.calls[-2:] == ["sync", "systemctl reboot"]
    assert [file.name for file in pi.machine.path(f"/{CARD}").iterdir()] == [INSTALLED]


def test_an_update_that_fails_starts_the_old_game_and_is_tried_at_the_next_boot(pi):
    pi.write(UNIT)
    pi.write("/opt/narrator/old/whole")
    trouble = pi.write("/trouble", NO_INTERNET)
    assert "The game starts as it was." in install(pi)[0]
    assert pi.calls[-1] == "systemctl start --no-block narrator.service"
    assert builds(pi) == {"old", "new"}
    trouble.unlink()
    assert install(pi) == []
    assert builds(pi) == {"new"}


def test_what_a_power_cut_left_half_unpacked_is_unpacked_again(pi):
    pi.write("/opt/narrator/new/bin/python", "half")
    assert install(pi) == []
    assert any("install --no-index" in call for call in pi.calls)


def test_it_needs_only_the_standard_library():
    load = f"import runpy; runpy.run_path({installer.__file__!r}, run_name='loaded')"
    assert subprocess.run([sys.executable, "-I", "-S", "-c", load]).returncode == 0
