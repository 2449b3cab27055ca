import pytest

from tests.support.browser import phone
from tests.support.panel import Panel


@pytest.fixture(scope="module")
def kept_page(browser):
    """A new page costs more than most tests. Each test's site is a new origin, and so is clean."""
    with phone(browser) as page:
        yield page


@pytest.fixture
def panel(site, kept_page):
    errors = []

    def note(error):
        errors.append(error)

    kept_page.on("pageerror", note)
    yield Panel(site.open(kept_page))
    kept_page.remove_listener("pageerror", note)
    assert errors == []


@pytest.fixture
def timed(site, page):
    """A panel whose clock the test can stop and wind on."""
    page.clock.install()
    return Panel(site.open(page))


@pytest.fixture
def reader(site):
    site.services.board.report("reader", "ok", "The reader is ready.")
