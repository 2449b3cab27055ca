"""Twelve names that are nearly the same, on the narrowest phone."""

from tests.support.browser import phone
from tests.support.measure import problems
from tests.support.panel import Panel
from tests.support.screen import ALIKE

LETTERS_IN_SIGHT = """(seats) => seats.map((seat) =>
  [...seat.querySelectorAll(".line > span")].map((span) => {
    const cut = span.scrollWidth > span.clientWidth;
    const edge = span.getBoundingClientRect().right - (cut ? 10 : -1);
    const texts = document.createTreeWalker(span, NodeFilter.SHOW_TEXT);
    let seen = "";
    while (texts.nextNode()) {
      for (let at = 0; at < texts.currentNode.length; at++) {
        const letter = new Range();
        letter.setStart(texts.currentNode, at);
        letter.setEnd(texts.currentNode, at + 1);
        if (letter.getBoundingClientRect().right <= edge) seen += letter;
      }
    }
    return seen;
  }).join(""))"""


def test_each_seat_shows_what_differs_and_each_mention_has_the_seats_number(site, rig, browser):
    with phone(browser, 320, 568) as page:
        panel = Panel(site.open(page))
        rig.capetown(ALIKE)
        rig.do("reveal")
        seen = panel.settled().locator(".seat").evaluate_all(LETTERS_IN_SIGHT)
        assert len(set(seen)) == 12
        assert problems(page) == []

        panel.tap(panel.seat(ALIKE[1]))
        assert panel.title == f"2\u00a0{ALIKE[1]} accuses…"
        panel.tap("Back", "Peek", "Peek without holding", panel.seat(ALIKE[2]))
        assert page.text_content(".peephole .plate") == f"3{ALIKE[2]}"


def test_names_that_differ_only_in_their_spaces_are_one_name(panel):
    panel.tap("New game", "Names")
    panel.type("Name for seat 1", "Ada B")
    panel.type("Name for seat 2", "Ada \u00a0B")
    panel.tap("Done", "Seat them")
    assert "both called" in panel.text
