"""Every page is measured on the narrowest phone, at the fullest table, with the longest names."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import phone
from tests.support.measure import problems
from tests.support.panel import Panel, identity_of, scan

NAMES = [f"{letter}{'w' * 39}" for letter in "ABCDEFGHIJKLMNOP"]
LINES_OF_EACH_LAST_WORD = """(names) => names.map(({ firstChild: text }) => {
  const word = new Range();
  word.selectNodeContents(text);
  word.setStart(text, text.data.lastIndexOf(" ") + 1);
  return new Set([...word.getClientRects()].map(({ y }) => y)).size;
})"""


class MeasuredPanel(Panel):
    def tap(self, *targets):
        for target in targets:
            super().tap(target)
            assert problems(self.page) == [], self.title
            assert self.page.locator("h1").count() == 1
            dock = self.page.locator("footer").bounding_box()
            assert dock["y"] + dock["height"] <= self.page.viewport_size["height"] + 0.5


@pytest.fixture
def panel(site, browser):
    with phone(browser, 320, 568) as page:
        yield MeasuredPanel(site.open(page))


def test_capetown_and_the_menus(site, rig, panel, reader):
    site.services.board.report("sound", "fault", "Sound is off.", "Plug in a speaker.")
    first, second = map(panel.seat, NAMES[:2])
    panel.new_game(NAMES, then=("House rules", "Done"))
    panel.tap("Dismiss", first, "Back", "Deal for me", "Back", "First event")

    rig.scan("noise")
    panel.tap(first, first, "Patrol", second, "Reveal", "Read the pile")
    rig.stage.set_on_screen(True)
    panel.tap(panel.identity(identity_of(rig, NAMES[1]).name), panel.main, "Pause", "Carry on")
    rig.stage.set_on_screen(False)
    panel.accuse(*NAMES[:2], identity_of(rig, NAMES[1]).name)

    panel.tap("Peek", "Peek without holding", first, "Detective", "Back", "Undo", "Back")
    panel.tap("Show", "Back", "Menu", "Correct the score", "Back", "Players", first, NAMES[0])
    panel.tap("They leave", "Menu", "End now", "End the game")
    panel.tap("Menu", "Sort or check cards", "Check the deck")
    scan(rig, identity_of(rig, NAMES[0]))
    panel.tap("Done")


def test_panlids(panel):
    first, second = map(panel.seat, NAMES[:2])
    panel.new_game(NAMES[:12], "Panlids", then=("House rules", "Late rise", "Done"))
    panel.tap("Log hands", first, "Back", "Back", first, second, "Machete", "1 token")
    panel.tap("Counter: shotgun", "2 tokens", "Die", "Someone rises", first)
    panel.tap("Menu", "End now", "End the game")


def test_on_a_short_phone_a_usual_table_needs_no_scrolling(site, rig, browser, reader):
    players = [f"Guest {letter}" for letter in "ABCDEFGHIJ"]
    with phone(browser, 375, 640) as page:
        panel = Panel(site.open(page))

        def check():
            expect(panel.settled().locator(".seat").last).to_be_in_viewport(ratio=0.99)

        rig.capetown(players)
        rig.scan("noise")
        check()
        rig.do("new_game", game="panlids", players=players[:8], rules={"parley_seconds": 30})
        check()
        rig.do("start", player="Guest A")
        rig.do("attack", player="Guest A", target="Guest B", card="machete", tokens=1)
        rig.do("die", player="Guest B")
        check()


@pytest.mark.parametrize("game", ["capetown", "panlids"])
def test_all_that_the_menu_has_for_a_game_is_within_a_short_swipe(rig, panel, game):
    if game == "capetown":
        rig.capetown()
    else:
        rig.do("new_game", game=game, players=NAMES[:6])
        rig.do("start", player=NAMES[0])
    panel.tap("Menu")
    last = panel.control("Last round").bounding_box()
    assert last["y"] + last["height"] < 1.25 * panel.page.viewport_size["height"]
    panel.tap("Draw a crowd")
    assert "once it is over" in panel.text


def test_a_screen_reader_starts_from_the_title_of_each_new_page(rig, panel):
    rig.capetown()
    panel.settled()
    panel.control("Menu").press("Enter")
    assert panel.page.locator(":focus").text_content() == "Menu"
    panel.control("Back").press("Enter")
    assert panel.page.locator(":focus").text_content() == rig.view.event.title


def test_the_measure_finds_what_is_wrong(page):
    page.set_content(
        '<meta name="viewport" content="width=device-width, minimum-scale=1">'
        '<p style="color: #999">Faint</p><button></button><p style="width: 900px">Wide</p>'
    )
    found = " ".join(problems(page))
    for fault in ("contrast of 2.8", "px", "no label", "off the screen"):
        assert fault in found


def test_the_result_breaks_a_long_name_only_between_words(rig, panel):
    rig.capetown([f"{name} Featherstonehaugh" for name in ("Ada", "Bo", "Cy", "Maximiliana")])
    rig.do("end")
    names = panel.settled().locator(".roll bdi")
    assert names.evaluate_all(LINES_OF_EACH_LAST_WORD) == [1] * 8
