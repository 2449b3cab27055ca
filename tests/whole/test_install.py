"""Installed outside the checkout, it runs a game.

The package goes into a folder of its own, and borrows only its dependencies from this environment.
"""

import json
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import grimp
import pytest

from tests.support.process import running

ROOT = Path(__file__).parents[2]
PACKAGES = ("narrator", "hardware", "sounds", "web")
FROM_APT = {"evdev", "lgpio"}


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


@pytest.fixture
def source(tmp_path):
    source = tmp_path / "source"
    for package in PACKAGES:
        shutil.copytree(ROOT / package, source / package)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, source)
    return source


def wheel(source):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", source)
    return next(source.glob("dist/*.whl"))


def git_url(source):
    git = ("git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.org")
    for step in (("init",), ("add", "."), ("commit", "--no-gpg-sign", "-m", "Test")):
        run(*git, *step)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("origin", [wheel, pytest.param(git_url, marks=pytest.mark.long)])
def test_it_runs_a_game_outside_the_checkout(source, tmp_path, origin):
    home = tmp_path / "installed"
    pip = (sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation")
    run(*pip, "--target", home, origin(source))
    shutil.rmtree(source)
    for package in PACKAGES:
        wanted = {p.relative_to(ROOT) for p in (ROOT / package).rglob("*.*") if p.suffix != ".pyc"}
        assert [path for path in wanted if not (home / path).exists()] == []

    outside = {"cwd": tmp_path, "PYTHONPATH": str(home), "program": [home / "bin/narrator"]}
    with running("run", "--data", tmp_path / "data", **outside) as program:
        phone = program.narrator()
        for line in (ROOT / "tests/records/capetown-short.jsonl").read_text().splitlines():
            assert phone.post("/api/commands", json.loads(line)).status == 200
        assert program.anyone.get("/api/public").json["winner"] == "draw"
        for page in ("/", "/watch", "/look.css", "/static/style.css"):
            assert phone.get(page).status == 200
        assert program.stop() == 0
        assert "failed" not in program.said


def test_everything_that_it_imports_is_a_declared_dependency():
    def plain(requirement):
        return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")

    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    declared = set(map(plain, project["dependencies"] + project["optional-dependencies"]["plots"]))
    graph = grimp.build_graph(*PACKAGES, include_external_packages=True, cache_dir=None)
    imported = {module.partition(".")[0] for module in graph.modules}
    providers = packages_distributions()
    undeclared = {
        module
        for module in imported - {*PACKAGES, *FROM_APT, *sys.stdlib_module_names}
        if not declared.intersection(map(plain, providers.get(module, [])))
    }
    assert undeclared == set()
