import gc
import os
from pathlib import Path

import pytest
from flask import Flask
from hypothesis import HealthCheck, settings
from jinja2 import FileSystemBytecodeCache
from platformdirs import user_cache_dir

from narrator.engine import languages
from narrator.graphics import album
from tests.support.browser import chromium, phone
from tests.support.rig import Rig
from tests.support.web import Site

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ.setdefault("PLAYWRIGHT_BROWSERS_PATH", user_cache_dir("ms-playwright"))
# Every narrator that a test starts then shares one making of the sounds.
os.environ["XDG_CACHE_HOME"] = str(Path(__file__).parents[1] / ".test_cache")

settings.register_profile(
    "quick", derandomize=True, deadline=None, max_examples=40, suppress_health_check=HealthCheck
)
settings.register_profile("long", settings.get_profile("quick"), max_examples=2000)


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="Run the seeded tests many times over.")


def pytest_configure(config):
    settings.load_profile("long" if config.getoption("--long") else "quick")
    # Hundreds of apps are made: each would compile its templates, and the collector search them.
    Flask.jinja_options = {"bytecode_cache": FileSystemBytecodeCache()}
    gc.set_threshold(20_000, 10, 50)


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--long"):
        items[:] = [item for item in items if not item.get_closest_marker("long")]


@pytest.fixture
def seeds(request):
    """`seeds(3, long=200)` is what a seeded test loops over."""
    return lambda quick, long: range(long if request.config.getoption("--long") else quick)


@pytest.fixture(autouse=True)
def _nothing_brought():
    languages.adopt(())
    album.open_in(None)


@pytest.fixture
def rig():
    rig = Rig()
    yield rig
    rig.close()


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    with phone(browser) as page:
        yield page


@pytest.fixture
def site(rig, tmp_path):
    site = Site(rig, tmp_path)
    yield site
    site.close()
