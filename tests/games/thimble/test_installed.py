"""A game from another package gets everything, with no line of narrator's knowing of it."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from narrator.engine.installed import GAMES
from tests.support.panel import Panel
from tests.support.paper import words_in
from tests.support.process import running
from web.private.guard import COOKIE

HERE = Path(__file__).parent
TESTS = HERE.parents[1]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """It goes into a folder of its own, so that no other test, and no real table, is offered it."""
    home = tmp_path_factory.mktemp("installed")
    pip = (sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation", "--quiet")
    subprocess.run([*pip, "--target", home, HERE / "package"], check=True)
    return {"PYTHONPATH": str(home)}


def test_it_is_no_part_of_the_product():
    assert "thimble" not in GAMES


def test_it_passes_the_tests_of_every_game(installed):
    every_game = re.compile(r"parametrize\(.*GAMES")
    files = [path for path in TESTS.rglob("test_*.py") if every_game.search(path.read_text())]
    only_its_own = (*files, "-k", "thimble", "-v", "-p", "no:cacheprovider")
    tests = subprocess.run(
        [sys.executable, "-m", "pytest", *only_its_own],
        cwd=TESTS.parent,
        env=os.environ | installed,
        capture_output=True,
        text=True,
    )
    assert tests.returncode == 0, tests.stdout
    passed = set(re.findall(r"(\w+)\.py::\S+ PASSED", tests.stdout))
    assert passed >= {"test_every_game", "test_secrecy", "test_secrets", "test_fuzz"}


def test_it_is_played_from_the_phone_through_an_undo_and_a_restart(installed, page, tmp_path):
    def panel_of(program):
        url = f"http://127.0.0.1:{program.anyone.port}"
        page.context.add_cookies([{"name": COOKIE, "value": program.narrator().token, "url": url}])
        page.goto(url)
        return Panel(page)

    with running("run", "--headless", "--data", tmp_path, **installed) as program:
        panel = panel_of(program)
        panel.new_game(["Ada", "Bo", "Cy", "Di"], "Hunt the Thimble")
        panel.tap(panel.seat("Cy"), panel.seat("Ada"), panel.seat("Bo"))
        panel.undo()
        page.goto("about:blank")
    with running("run", "--headless", "--data", tmp_path, **installed) as program:
        panel = panel_of(program)
        assert "Tries left: 2" in panel.text
        panel.tap(panel.seat("Cy"))
        assert panel.title == "Cy had it!"
        assert "Winner: seekers" in program.anyone.get("/recap/1").text
        assert "Winner: seekers" in words_in(program.anyone.get("/recap/1.pdf").body)[0]
        page.goto("about:blank")
