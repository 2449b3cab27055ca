"""A phone has a language of its own, and the room another."""

import pytest
from playwright.sync_api import expect

from narrator.engine.languages import language
from narrator.engine.words import listed, speaking
from tests.support.catalogues import po_file
from tests.support.measure import problems
from tests.support.rig import HEROES, VILLAINS

CATALOGUES = {
    "nl": {"Player {number}": "Speler {number}", "Are you the narrator?": "Bent u de verteller?"},
    "he": {"Ready when you are": "אפשר להתחיל", "This phone’s language": "שפת הטלפון"},
}


@pytest.fixture(autouse=True)
def brought(site):
    for code, messages in CATALOGUES.items():
        assert site.narrator().post("/api/languages", body=po_file(code, messages)).status == 200


def test_the_pin_page_can_be_put_into_another_language_and_back(site, page):
    page.goto(f"{site.url}/pair")
    page.get_by_label("This phone’s language").select_option(label="Nederlands")
    expect(page.locator("h1")).to_have_text("Bent u de verteller?")
    assert problems(page) == []
    page.get_by_label("This phone’s language").select_option(label="As its browser")
    expect(page.locator("h1")).to_have_text("Are you the narrator?")


def test_a_phone_runs_leftwards_and_leaves_the_room_alone(rig, panel):
    panel.tap("Menu")
    with panel.page.expect_navigation():
        panel.page.get_by_label("This phone’s language").select_option("he")
    assert panel.title == "אפשר להתחיל"
    assert panel.control("Menu").bounding_box()["x"] < panel.control("Undo").bounding_box()["x"]
    assert problems(panel.page) == []
    assert rig.stage.show.language == "en"


def test_an_english_narrator_runs_a_dutch_table_and_it_is_remembered(rig, panel):
    panel.tap("New game")
    panel.page.get_by_label("The room’s language").select_option("nl")
    assert f"The cards must say {HEROES[0]}, {VILLAINS[0]} and so on." in panel.text
    panel.tap("Names")
    expect(panel.page.get_by_label("Name for seat 1")).to_have_attribute("placeholder", "Speler 1")
    assert (rig.view, rig.stage.show.language) == (None, "nl")
    panel.tap("Done", "Seat them")
    assert (rig.view.language, rig.state.players[0]) == ("nl", "Speler 1")

    panel.page.reload()
    panel.tap("Menu", "New game")
    expect(panel.page.get_by_label("The room’s language")).to_have_value("nl")
    assert "Seat numbers will do." in panel.text


def test_a_wrong_address_is_a_page_in_the_phones_language(site):
    headers = {"Accept-Language": "he", "Accept": "text/html"}
    assert '<html lang="he" dir="rtl">' in site.narrator().get("/nowhere", headers=headers).text


def test_dates_are_in_the_phones_language(site, rig):
    rig.capetown()
    page = site.narrator().get("/games", headers={"Accept-Language": "nl"}).text
    days = "maandag dinsdag woensdag donderdag vrijdag zaterdag zondag"
    assert f"<h2>{days.split()[rig.journal.games(None, 1)[0].began.weekday()]} " in page


def test_spanish_conjunctions_suit_the_next_word_in_python_and_in_scripts(site, page):
    lists = {
        "Ana e Inés": ["Ana", "Inés"],
        "Inés, Isa e Hilario": ["Inés", "Isa", "Hilario"],
        "Ana y Hierro": ["Ana", "Hierro"],
        "Pi y Iza y Óscar": ["Pi y Iza", "Óscar"],
    }
    with speaking(language("es")):
        assert [listed(names) for names in lists.values()] == list(lists)
        assert listed(["Ana", "Óscar"], "or") == "Ana u Óscar"
    page.context.add_cookies([{"name": "language", "value": "es", "url": site.url}])
    page.goto(f"{site.url}/pair")
    in_scripts = "async (lists) => lists.map((await import('/static/js/tr.js')).listed)"
    assert page.evaluate(in_scripts, list(lists.values())) == list(lists)
