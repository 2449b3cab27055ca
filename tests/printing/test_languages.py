"""Paper in a language whose every sentence is 40 % longer, and has no small English letter."""

import re
from collections.abc import Mapping

import pypdfium2
import pytest
from babel import Locale
from click.testing import CliRunner

from narrator.cli import main
from narrator.engine.installed import GAMES
from narrator.engine.words import BLANK, ENGLISH, Language, speaking
from narrator.games.capetown.pack.builtin import blank_cards, built_in
from narrator.printing import lettering
from narrator.printing.crew import crew_card
from narrator.printing.kit import kit_pdf
from narrator.printing.order import Order
from narrator.show.stage import Preferences
from tests.support.catalogues import po_file
from tests.support.paper import MM, words_in


class Longer(Mapping):
    def __getitem__(self, key):
        parts = BLANK.split(key.split("\x04")[-1])
        parts[::2] = (re.sub(r"[A-Za-z]+", self.word, part) for part in parts[::2])
        parts[1::2] = (f"{{{blank}}}" for blank in parts[1::2])
        return ("".join(parts),) * 2

    @staticmethod
    def word(found):
        return ("ñé" * 40)[: round(len(found[0]) * 1.5)]

    def __iter__(self):
        return iter(())

    def __len__(self):
        return 0


LONGER = Language("xx", Locale("de"), Longer(), ENGLISH.forms)


def longer_kit(pack):
    with speaking(LONGER):
        rules = {"head_start": 1, "accusations_per_round": 1, "round_seconds": 20}
        return kit_pdf(Order(game="capetown", pack=pack, hands=2, rules=rules, masks=True))


def longer_crew_card():
    with speaking(LONGER):
        return crew_card(network="1", password="2", address="10.42.0.1", pin="2468")


@pytest.fixture(scope="module")
def papers():
    return longer_kit(blank_cards()), longer_crew_card()


def test_no_text_escapes_translation(papers):
    kit, crew = map(words_in, papers)
    del kit[3]  # The events are in their pack's language.
    english = set(re.findall(r"[A-Za-z]{2,}", " ".join(kit + crew)))
    assert english - {"Hero", "Villain"} == {"Capetown"}


def test_longer_text_stays_on_the_page(papers):
    for page in (page for pdf in papers for page in pypdfium2.PdfDocument(pdf)):
        text, (width, height) = page.get_textpage(), page.get_size()
        for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
            assert min(left, bottom, width - right, height - top) > 9 * MM


@pytest.mark.parametrize("game", [name for name in GAMES if GAMES[name].has("kit")])
def test_the_crib_is_one_page_on_a_sheet_of_its_own(game):
    pages = words_in(kit_pdf(Order(game=game, pack=blank_cards(), hands=4, paper="letter")))
    assert [n for n, page in enumerate(pages) if "crib" in page] == [len(pages) - 1]
    assert len(pages) % 2 == 1
    assert "Power cut?" in pages[-1]


def test_the_command_and_the_phone_print_in_the_rooms_language(site, tmp_path):
    (tmp_path / "languages").mkdir()
    (tmp_path / "languages/de.po").write_bytes(po_file("de", {"saves the day!": "hilft gern!"}))
    kit = tmp_path / "kit.pdf"
    options = ["--data", str(tmp_path), "--only", "A", "--language", "DE", "-o", str(kit)]
    assert CliRunner().invoke(main, ["cards", *options]).exit_code == 0
    site.rig.stage.prefer(Preferences(language="de"))
    answer = site.narrator().get("/print/kit.pdf?only=A", headers={"Accept-Language": "en"})
    for pdf in (kit.read_bytes(), answer.body):
        cards = words_in(pdf)[0]
        assert built_in("de").cast[0].name in cards
        assert "hilft gern!" in cards


def test_a_language_that_is_not_here_is_refused(tmp_path):
    result = CliRunner().invoke(main, ["cards", "--data", str(tmp_path), "--language", "fi"])
    assert result.exit_code == 2
    assert "There is no language “fi” here" in result.stderr


def test_french_spacing_keeps_a_line_in_its_font():
    line = "Faites vos offres\N{NO-BREAK SPACE}!"
    assert lettering.fitted(line, lettering.TEXT, 4, 100, 10)[1] == lettering.TEXT
    [(_, font, width)] = lettering.pieces(line, lettering.TEXT)
    assert (font, width) == (lettering.TEXT, lettering.width_of("Faites vos offres !", font, 1))
