"""The kits, judged from pictures of their pages."""

import csv
import io
from collections import Counter

import pytest
from click.testing import CliRunner
from PIL import ImageChops, ImageFilter, ImageOps, ImageStat

from narrator.cli import main
from narrator.engine.installed import GAMES
from narrator.files.rule_sets import preset_for
from narrator.games.capetown.pack.builtin import blank_cards, built_in
from narrator.games.capetown.pack.files import decode_pack
from narrator.games.capetown.rules.content import Identity, Pack
from narrator.graphics import look
from narrator.printing.crew import crew_card
from narrator.printing.kit import kit_pdf
from narrator.printing.order import Order
from tests.support.paper import HYPHEN, codes_in, codes_on, page_sizes, pictures, words_in

CARD = (63.5, 88.9)
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
FIRST_CARDS = 4
"""The page, from 0, on which Capetown's cards begin."""
DPI = 254
"""Ten dots a millimetre, so that every card falls on the dots in the same way."""


def capetown(**options):
    return kit_pdf(Order(**{"game": "capetown", "pack": built_in(), **options}))


def cards_on(picture):
    """The nine cards that cutting an A4 page gives, less the cutting lines."""
    width, height = (round(side * 10) for side in CARD)
    left, top = (picture.width - 3 * width) // 2, (picture.height - 3 * height) // 2
    corners = [(left + x * width, top + y * height) for y in range(3) for x in range(3)]
    return [picture.crop((x + 5, y + 5, x + width - 5, y + height - 5)) for x, y in corners]


def difference(one, other):
    return ImageStat.Stat(ImageChops.difference(one, other)).mean[0]


def ink(picture):
    return ImageOps.invert(picture).point(lambda value: 255 * (value > 40)).getbbox()


@pytest.fixture
def cards(tmp_path):
    def run(*words):
        return CliRunner().invoke(main, ["cards", "--data", str(tmp_path), *map(str, words)])

    return run


def listed(result):
    assert result.exit_code == 0, result.output
    return list(csv.DictReader(io.StringIO(result.stdout)))


@pytest.mark.parametrize(("game", "paper"), [("capetown", "a4"), ("panlids", "letter")])
def test_every_listed_card_scans_from_a_blurred_page_in_the_same_place(
    cards, tmp_path, game, paper
):
    assert cards("--game", game, "--paper", paper, "-o", tmp_path / "kit.pdf").exit_code == 0
    pdf = (tmp_path / "kit.pdf").read_bytes()
    pages = [codes_on(page.filter(ImageFilter.BoxBlur(1))) for page in pictures(pdf)]
    codes = [code for page in pages for code in page]
    assert [code.text for code in codes] == [
        row["code"] for row in listed(cards("--game", game, "--list"))
    ]
    assert page_sizes(pdf) == {PAPERS[paper]}
    assert not any(pages[1::2]), "faces are on the fronts of sheets"
    left, top = ((side - 3 * card) / 2 for side, card in zip(PAPERS[paper], CARD, strict=True))
    for code in codes:
        place = ((code.x - left) % CARD[0], (code.y - top) % CARD[1], code.side)
        assert place == pytest.approx((16.75, 54.2, 30), abs=0.8)


def test_the_list_has_twelve_hands_of_three_actions_and_two_patrols(cards):
    rows = listed(cards("--list"))
    assert list(rows[0]) == ["code", "hand", "identity", "team", "card"]
    assert Counter((row["hand"], row["card"]) for row in rows) == {
        (hand, card): count
        for hand in "ABCDEFGHIJKL"
        for card, count in (("action", 3), ("patrol", 2))
    }
    assert (rows[0]["code"], rows[0]["identity"]) == ("110000010011010", "Captain Teapot")


@pytest.mark.parametrize("players", [4, 7, 12])
def test_panlids_has_one_resurrection_and_enough_tokens(cards, players):
    rows = listed(cards("--game", "panlids", "--players", players, "--list"))
    assert len(rows) == 6 * players
    assert [row["card"] for row in rows].count("resurrection") == 1
    pages = words_in(kit_pdf(Order(game="panlids", pack=built_in(), hands=players, backs=False)))
    assert " ".join(pages[2:]).count("Spare") == players
    rises_with = preset_for("panlids", players).rules.get("resurrection_tokens", 10)
    assert "".join(pages).count(look.icon("star")) >= 10 * players + max(10, rises_with)


def test_a_kit_with_the_written_rules_says_that_the_panel_suggests_others():
    making = words_in(kit_pdf(Order(game="panlids", pack=built_in(), hands=4, paper="letter")))[0]
    assert "read out those on the screen" in " ".join(making.split())


def test_the_rest_of_the_cast_is_printed_from_a_later_hand(cards):
    first, rest = (
        listed(cards("--list", "--hands", 16)),
        listed(cards("--list", "--from-hand", "q")),
    )
    assert [row["identity"] for row in (first + rest)[::5]] == [i.name for i in built_in().cast]


def test_backs_are_identical_and_line_up_however_the_sheet_is_turned():
    first, last = pictures(capetown(hands=2), DPI, [FIRST_CARDS + 1, FIRST_CARDS + 3])
    assert difference(first, last) == 0
    backs = cards_on(first)
    assert max(difference(backs[0], back) for back in backs) < 0.1
    left, top, right, bottom = ink(first)
    assert (left, top) == pytest.approx((first.width - right, first.height - bottom), abs=2)


@pytest.mark.parametrize("pack", [built_in(), blank_cards()], ids=["named", "blank"])
def test_patrols_look_alike_while_the_teams_actions_differ_in_black_and_white(pack):
    [page] = pictures(capetown(pack=pack, hands=2), DPI, [FIRST_CARDS])
    faces = [card.crop((0, 0, card.width, 520)) for card in cards_on(page)]
    hero, heros_patrol, villain, villains_patrol = (faces[n] for n in (0, 3, 5, 8))
    assert difference(heros_patrol, villains_patrol) < 0.1
    assert difference(hero, villain) > 25


def test_a_patrol_has_the_designers_words():
    page = words_in(capetown(hands=1))[FIRST_CARDS]
    assert " ".join(page.split()).count("A masked figure is out on patrol...") == 2


def test_a_card_shows_the_look_that_its_pack_gives():
    cast = (Identity("Ann", "good", "star", 1), Identity("Ann", "good", "star", 2, "body=fridge"))
    pdf = capetown(pack=Pack("Mine", 5000, cast), rules={"action_cards": 2, "patrol_cards": 0})
    [page] = pictures(pdf, DPI, [FIRST_CARDS])
    usual, again, changed = (card.crop((0, 0, 600, 390)) for card in cards_on(page)[:3])
    assert difference(usual, again) < 0.1
    assert difference(usual, changed) > 5


def test_a_whole_kit_is_small_enough_to_send_to_a_copy_shop():
    assert len(capetown(hands=16)) < 2**20


@pytest.mark.parametrize("game", [name for name in GAMES if GAMES[name].has("kit")])
def test_the_rules_are_one_page_with_the_credit(game):
    rules = words_in(kit_pdf(Order(game=game, pack=built_in(), hands=4)))[1]
    assert "The rules, to read aloud" in rules
    assert GAMES[game].credit in rules


def test_house_rules_change_the_cards_the_speech_and_the_score_sheet(cards, tmp_path):
    (tmp_path / "rules.toml").write_text("rounds = 13\naction_cards = 1\npatrol_cards = 0\n")
    cards("--rules", tmp_path / "rules.toml", "--hands", 4, "--no-backs", "-o", tmp_path / "k.pdf")
    pdf = (tmp_path / "k.pdf").read_bytes()
    _, speech, sheet, next_sheet, _, _, badges, crib = words_in(pdf)
    assert "1 Action card showing who you really are." in speech
    assert "13 rounds" in speech
    assert "After 13 rounds, tap “Finish”" in crib
    assert all(words in sheet for words in ("If the Pi dies", "Fold this flap"))
    assert ("13" in sheet, "13" in next_sheet) == (False, True)
    assert badges.count("My name is") == 16
    assert len(codes_in(pdf)) == 4


def test_blank_cards_are_numbered_and_name_nobody(cards):
    assert listed(cards("--blank", "--list"))[5]["identity"] == "Villain 2"
    page = words_in(capetown(pack=blank_cards(), hands=2))[FIRST_CARDS]
    assert "wreaks havoc! 2" in page
    assert "Villain 2" not in page


def test_names_stay_text_and_stay_on_their_cards():
    names = [
        "W" * 40,
        "Very " * 7 + "Long!",
        "Капитан Чайник",
        "Δόκτωρ",
        "<b>&amp;</b> (\\)",
        "Nguyễn",
    ]
    rows = "".join(f"{name},good\n" for name in [*names, "कप्तान चायदानी" * 2])
    pack = decode_pack(rows.encode(), "cast.csv")
    pdf = capetown(pack=pack, rules={"action_cards": 1, "patrol_cards": 0})
    letters = words_in(pdf)[FIRST_CARDS].replace(" ", "").replace(HYPHEN, "")
    assert [name for name in names if name.replace(" ", "") not in letters] == []
    for card in cards_on(pictures(pdf, DPI, [FIRST_CARDS])[0])[:7]:
        for edge in (0, 43, card.width - 50, card.width - 7):
            assert card.crop((edge, 400, edge + 7, 455)).getextrema()[0] > 150
        assert len(codes_on(card)) == 1


def test_a_name_that_no_font_has_is_said_so_and_left_to_be_written_in(cards, tmp_path):
    (tmp_path / "cast.csv").write_text("Ann,good\nBob \U000e1234,evil\n", "utf-8")
    result = cards("--pack", tmp_path / "cast.csv", "-o", tmp_path / "kit.pdf")
    pages = words_in((tmp_path / "kit.pdf").read_bytes())
    for said in (result.stderr, pages[0]):
        assert "No font on this computer has the letters for hand B" in said
    assert ("Ann" in pages[FIRST_CARDS], "Bob" in pages[FIRST_CARDS]) == (True, False)


def test_a_name_is_not_a_formula_in_the_list(cards, tmp_path):
    (tmp_path / "cast.csv").write_text("=1+1,good\n")
    assert listed(cards("--pack", tmp_path / "cast.csv", "--list"))[0]["identity"] == "'=1+1"


@pytest.mark.parametrize(
    ("words", "sentence"),
    [
        ("--hands 17", "from 1 to 16 hands"),
        ("--game panlids --players 3", "from 4 to 12 hands"),
        ("--game panlids --blank", "has no cast"),
        ("--from-hand W --hands 3", "From hand W onwards, “Capetown” has 2 to print"),
        ("--from-hand 3", "There is no hand “3”"),
        ("--pack nothing", "neither a file nor a pack: choose “Capetown”, “Blank cards”, “"),
        ("--pack nothing.csv", "Cannot read nothing.csv"),
        ("--hands 1 -o no/such/folder.pdf", "Cannot use no/such/folder.pdf"),
    ],
)
def test_an_impossible_order_gets_a_sentence(cards, words, sentence):
    result = cards(*words.split())
    assert result.exit_code == 2
    assert sentence in result.stderr


@pytest.mark.parametrize("codes", [True, False])
def test_only_a_kit_with_codes_warns_of_glare(codes):
    kit = kit_pdf(Order(game="capetown", pack=built_in(), hands=4, codes=codes))
    assert ("glare" in words_in(kit)[0]) == codes


def test_the_crew_card_has_both_codes_and_the_pin():
    pdf = crew_card(
        network="Our; net", password='a:b,"c"\\d', address="http://10.42.0.1", pin="2468"
    )
    assert codes_in(pdf) == [r"WIFI:T:WPA;S:Our\; net;P:a\:b\,\"c\"\\d;;", "http://10.42.0.1"]
    [words] = words_in(pdf)
    assert "PIN 2468" in words
    assert "stay connected, or turn mobile data off" in words
