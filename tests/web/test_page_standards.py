"""The pages around the game, on the narrowest phone and with the longest names."""

import pytest

from tests.support.browser import phone
from tests.support.http import sample
from tests.support.measure import problems
from tests.support.rig import VILLAINS

NAMES = [letter * 40 for letter in "WMO"] + ["Мария"]


@pytest.fixture
def narrow(browser):
    with phone(browser, 320, 568) as page:
        page.emulate_media(reduced_motion="reduce")
        refused = []
        page.on(
            "console", lambda said: "Security Policy" in said.text and refused.append(said.text)
        )
        yield page
    assert refused == []


def check(page, url):
    page.goto(url)
    page.evaluate("document.querySelectorAll('details').forEach((one) => (one.open = true))")
    # The skyline is cropped on purpose.
    assert [found for found in problems(page) if not found.startswith("<path>")] == [], url


def test_the_way_in(site, narrow):
    for path in ("/pair", "/nowhere", "/watch"):
        check(narrow, site.url + path)
    site.narrator()
    check(site.open(narrow, "/games"), f"{site.url}/phones")


def test_capetown(site, rig, narrow):
    rig.capetown(NAMES, rules={"show_history": True, "rounds": 12})
    rig.do("hand_in", player=NAMES[0], card="action")
    check(narrow, f"{site.url}/watch")
    rig.do("reveal")
    rig.do("accuse", accuser=NAMES[0], accused=NAMES[1], identity=VILLAINS[0])
    check(narrow, f"{site.url}/watch")
    rig.do("finish")
    site.open(narrow, "/watch")
    for path in ("/watch", "/recap/1", "/games"):
        check(narrow, site.url + path)


def test_panlids(site, rig, narrow):
    for command in sample("panlids-short")[:-1]:
        rig.table.submit(command)
    rig.do("rename", player="Bo", to=NAMES[0])
    check(narrow, f"{site.url}/watch")
    rig.do("finish")
    for path in ("/watch", "/recap/1"):
        check(narrow, site.url + path)
