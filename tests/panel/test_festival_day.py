"""A festival's afternoon on the narrowest phone, through the program's own wiring."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from narrator.cli.venue import Venue
from tests.support.browser import phone
from tests.support.desk import Desk
from tests.support.panel import Panel
from tests.support.paper import codes_on, pictures, words_in
from tests.support.photos import BLUE, RED, middle_of, saved, two_tone
from tests.support.rig import Clock
from tests.support.screen import frame, words_on
from tests.support.web import PATIENCE, PIN, eventually

FOUR = ("Ada", "Bo", "Cy", "Di")
FESTIVAL, CITY, DRAWN = "Harbour Lights", "Portwenn", "Captain Crayon"
GREEN = (0, 200, 0)


class Day(Panel):
    """The narrator's thumb, and what the room sees."""

    def __init__(self, page, venue, clock):
        super().__init__(page)
        self.venue, self.clock = venue, clock

    @property
    def view(self):
        return self.venue.table.snapshot.public

    def on_screen(self, later=0):
        """The words there, once the act is over and some seconds more have passed."""
        show = self.venue.stage.show
        self.clock.advance(max(show.act.length - show.elapsed(self.clock()), 0) + later)
        return " ".join(words_on(show, show.elapsed(self.clock()))).lower()

    def picture(self):
        show = self.venue.stage.show
        return Image.frombytes("RGB", (480, 270), frame(show, show.elapsed(self.clock())))

    def follow(self, *words):
        """Taps on a page that is not the panel."""
        for one in words:
            self.aim(one).tap()

    def visit(self, *words):
        self.tap("Menu", *words[:-1])
        self.follow(words[-1])

    def home(self):
        self.page.locator('a[href="/"]').first.tap()
        self.page.wait_for_selector("#panel")

    def read(self, words):
        self.page.get_by_text(words).first.wait_for()

    def upload(self, place, image):
        file = {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": saved(image, "JPEG")}
        place.locator("input[type=file]").set_input_files(file)
        place.get_by_alt_text("Your picture").wait_for()

    def download(self, words):
        with self.page.expect_download() as coming:
            self.follow(self.control(words).first if isinstance(words, str) else words)
        return coming.value.path().read_bytes()


@pytest.fixture
def day(browser, tmp_path, monkeypatch):
    monkeypatch.setattr("sounds.player.Player.start", lambda _: None)
    monkeypatch.setattr("web.private.panel.version.GAMES_EACH", 20)
    clock = Clock()
    with (
        Venue(tmp_path, None, "127.0.0.1", 0, PIN, clock=clock) as venue,
        phone(browser, 320, 568) as page,
    ):
        page.goto(venue.address)
        page.get_by_label("PIN").fill(PIN)
        page.keyboard.press("Enter")
        page.wait_for_selector("#panel")
        yield Day(page, venue, clock)


@pytest.mark.long
def test_three_games_from_the_phone_alone(day):
    with Desk() as desk:
        make_it_ours(day)
        print_the_cards(day)
        join_the_theatre(day, desk)
        a_taught_quick_game(day, desk)
    draw_a_crowd(day)
    panlids_our_way(day)
    one_more_set_up_in_the_dark(day)
    send_them_home(day)


def make_it_ours(day):
    page = day.page
    day.visit("Festival")
    day.type("The festival’s name", FESTIVAL)
    day.type("The city’s name", CITY)
    day.follow("Save")
    day.read("Saved.")
    day.upload(page.locator("#logo"), two_tone())
    assert FESTIVAL.lower() in day.on_screen()
    assert middle_of(day.picture(), RED) < middle_of(day.picture(), BLUE)
    day.home()

    day.visit("Packs")
    day.follow(page.get_by_label("Copy Capetown", exact=True))
    page.get_by_role("textbox", name="Identity 1").first.fill(DRAWN)
    day.type("The pack’s name", "Capetown")
    page.get_by_label("The pack’s name").scroll_into_view_if_needed()
    page.touchscreen.tap(160, 530)  # Where Save stays: a locator's tap would scroll to its place.
    for in_sight in (page.locator("#message"), page.get_by_label("The pack’s name")):
        expect(in_sight).to_be_in_viewport(timeout=PATIENCE * 1000)
    day.type("The pack’s name", "Ours")
    day.upload(page.locator(".entry").first, two_tone(colours=(GREEN, GREEN)))
    day.follow("Figure of Identity 2", "Choice 3", "Save")
    day.control("Print Ours").wait_for()


def print_the_cards(day):
    day.follow("Print Ours")
    day.page.get_by_label("Hands").select_option("4")
    day.page.get_by_label("Card reader").select_option(label="We have none: no codes")
    kit = day.download(day.page.locator("button.main"))
    pages = [words.lower() for words in words_in(kit)]
    cards = [number for number, words in enumerate(pages) if "out on patrol" in words]
    assert FESTIVAL.lower() in pages[cards[0] + 1]
    assert [codes_on(sheet) for sheet in pictures(kit, pages=cards[:1])] == [[]]
    day.page.reload()
    assert day.page.get_by_label("Card reader").input_value() == "false"
    day.home()


def join_the_theatre(day, desk):
    day.visit("Check the box")
    day.follow(day.page.get_by_text("Choose a lighting or sound desk"))
    day.type("Its OSC address", desk.address)
    day.follow("Send cues there")
    eventually(lambda: day.venue.board.get("cues").health == "ok")
    day.follow("Send a test cue")
    desk.until("/narrator/test")
    day.home()
    day.tap("Show", "Music: less", "Back")
    levels = day.venue.stage.show.preferences
    assert (levels.volume, levels.music, levels.effects) == (80, 90, 100)


def a_taught_quick_game(day, desk):
    day.tap("New game")
    day.page.get_by_role("combobox").last.select_option("Ours")
    day.tap("Quick game", "Names", "Paste a list")
    day.paste("\n".join(FOUR))
    day.tap("Use them", "Done", "Seat them", "Menu", "Teach")
    assert "accusations a round: 1" in day.on_screen()
    day.tap("Next step", "Stop teaching", "Deal for me", "Back", "First event")
    assert "15" in day.on_screen(5).split()
    assert "15 seconds" in day.text
    assert "time!" in day.on_screen(120).split()
    assert (day.view.phase, day.page.text_content(".running")[-3:]) == ("round", "min")

    day.reveal_pile([DRAWN])
    assert DRAWN.lower() in day.on_screen()
    desk.until("/narrator/settled/reveal")
    assert middle_of(day.picture(), GREEN)
    day.tap("Menu", "Last round")
    assert "last round" in day.on_screen()
    day.reveal_pile([DRAWN])
    day.finish()
    assert day.title == "Heroes win!"


def draw_a_crowd(day):
    day.visit("Draw a crowd")
    day.type("What comes next", "Next game at 14:30, 3 places left")
    day.follow("Show it")
    day.read("It is on the screen")
    seen = day.on_screen(3)
    assert "3 places left" in seen
    assert "1 heroes 0 villains" in seen
    day.home()


def panlids_our_way(day):
    ada, bo, cy, _ = map(day.seat, FOUR)
    day.tap("Play again", "Panlids", "Seat them", ada)
    day.tap("Menu", "Change a rule", "Late rise", "Announce it", "Menu", "Declare")
    day.type("A rule of your own", "No whispering")
    day.tap("Announce it", "Menu", "Hand over tokens", bo, cy, "3 tokens")
    day.tap("Menu", "Give or take", bo, "Tokens: more", "Give them")
    assert "no whispering" in day.on_screen(10)
    first, *others = (player.tokens for player in day.view.players)
    assert others == [first - 2, first + 3, first]

    day.tap("Menu", "Last round", bo, "Machete", "1 token", "Die", "Finish", bo)
    assert day.title == "Everyone else wins!"
    day.tap("Menu", "Our version")
    assert "No whispering" in " ".join(words_in(day.download("Print it")))
    day.tap("Ask the lab")
    day.read("After 20 games")
    day.tap("Back", "Save it as a preset", "Save it", "Done", "Back", "Back")


def one_more_set_up_in_the_dark(day):
    day.tap("Show", "Blackout", "Back", "Play again", "Capetown", "Seat them")
    assert day.picture().getbbox() is None
    day.tap("Deal for me", "Back", "Show", "Carry on", "First event")
    day.tap("Reveal", "The pile is empty", "Menu", "End now", "End the game")
    assert day.picture().getbbox()


def send_them_home(day):
    day.visit("The day’s games")
    report = " ".join(words_in(day.download("Save the report")))
    assert FESTIVAL in report
    assert not set(FOUR) & set(report.split())
    day.follow(day.control("Take it home").last)
    comic = " ".join(words_in(day.download("Save as a PDF"))).lower()
    assert [name for name in (FESTIVAL, CITY, DRAWN, *FOUR) if name.lower() not in comic] == []
    assert day.control("Save the keepsake").count() == len(FOUR)
    assert Image.open(BytesIO(day.download("Save the keepsake"))).format == "PNG"
