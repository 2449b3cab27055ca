"""The Arabic sample, with Latin names and numbers in it, on the screen, the phone and paper."""

from pathlib import Path

import pygame
import pypdfium2
import pytest

from narrator.engine.languages import language
from narrator.engine.words import speaking
from narrator.graphics.fonts import runs
from narrator.graphics.look import ARABIC_FONT, TEXT_FONT
from narrator.printing.lettering import pieces
from narrator.screen.lettering import text
from tests.support.catalogues import ROOT
from tests.support.measure import problems
from tests.support.panel import Panel
from tests.support.screen import settled_words

SAMPLE = ROOT / "docs/examples"
LINE = "الحمم تزحف نحو 12 بطة في Capetown."
OUT = "Ada خارج اللعبة. يخسر الأبطال نقطة."
CHAIN = "سلسل"
"""Its letters all join, and each has a different form."""
LEFT_EDGES = """(element, parts) => parts.map((part) => {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (!texts.nextNode().data.includes(part));
  const range = new Range(), start = texts.currentNode.data.indexOf(part);
  range.setStart(texts.currentNode, start);
  range.setEnd(texts.currentNode, start + part.length);
  return range.getBoundingClientRect().left;
})"""


@pytest.fixture(autouse=True)
def _first_round(site, rig):
    for route, file in ("/api/languages", "ar.po"), ("/api/packs/upload?file=ar.toml", "ar.toml"):
        assert site.narrator().post(route, body=(SAMPLE / file).read_bytes()).status == 200
    site.narrator().post("/api/panel/preferences", {"language": "ar"})
    rig.do("new_game", game="capetown", players=["Ada", "ليلى", "Bo", "سامي"], language="ar")
    rig.do("deal_all", identities=[identity.name for identity in rig.state.cast[:4]])
    rig.do("start_round")


def seen_from_the_left(line):
    with speaking(language("ar")):
        return [run for run in runs(line, TEXT_FONT, Path.exists) if run.text.strip()]


def test_the_screen_orders_and_joins_it_in_a_font_of_our_own(rig):
    assert {LINE, "الجولة 1 من 9"} <= set(settled_words(rig.stage.show))
    line = seen_from_the_left(LINE)
    assert [run.text.strip(". ") for run in line if run.text.strip(". ")] == [
        *("Capetown", "بطة في", "12", "الحمم تزحف نحو")
    ]
    assert line[0].text.startswith(".")
    assert {run.font for run in line if run.leftwards} == {ARABIC_FONT}

    rig.do("reveal")
    rig.do("accuse", accuser="ليلى", accused="Ada", identity="الكابتن إبريق")
    assert OUT in settled_words(rig.stage.show)
    assert seen_from_the_left(OUT)[-1].text.strip() == "Ada"
    ink = pygame.mask.from_surface(text(1, CHAIN, 80).surface)
    assert len(ink.connected_components()) == 1


def test_paper_orders_and_joins_it(site):
    kit = site.narrator().get("/print/kit.pdf?hands=4&backs=false").body
    pages = (page.get_textpage() for page in pypdfium2.PdfDocument(kit))
    events = next(page for page in pages if page.search("Giant robot").get_next())
    letters = [
        (events.get_charbox(number, loose=True), events.get_text_range(number, 1))
        for number in range(events.count_chars())
    ]
    level = events.get_charbox(events.search("12").get_next()[0], loose=True)[1]
    row = "".join(letter for box, letter in sorted(letters) if abs(box[1] - level) < 3)
    assert row.strip().startswith(".Capetown")
    assert row.index("Capetown") < row.index("12") < len(row) - len("الحمم")
    ((glyphs, font, _),) = pieces(CHAIN, TEXT_FONT)
    assert (len(set(glyphs)), font) == (4, ARABIC_FONT)


def test_the_phone_orders_it_and_leaves_english_the_right_way_round(site, page):
    page.set_viewport_size({"width": 700, "height": 900})
    page.context.add_cookies([{"name": "language", "value": "ar", "url": site.url}])
    body = Panel(site.open(page)).settled().locator("body")
    edges = body.evaluate(LEFT_EDGES, ["Capetown", "بطة", "12", "الحمم"])
    assert edges == sorted(edges)
    digit, word = page.get_by_text("0 standing").last.evaluate(LEFT_EDGES, ["0", "standing"])
    assert digit < word
    assert problems(page) == []
    fonts = page.evaluate("[...document.fonts].map((font) => [font.family, font.status])")
    assert ["Arabic", "loaded"] in fonts
