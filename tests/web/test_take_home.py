"""The drawn comic, the keepsakes and the day's report, through the server and the real press."""

import io
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing

import pytest
from PIL import Image

from narrator.printing.comics import press
from narrator.printing.comics.issue import Edition, File
from narrator.store.stopwatch import Stopwatch
from tests.support.browser import phone
from tests.support.http import play
from tests.support.measure import problems
from tests.support.paper import page_sizes, words_in
from tests.support.rig import PLAYERS
from tests.support.web import Site, eventually

FOUR = ("Wilhelmina", "<b>Bo</b>", "Zoë/..", "Di")


def finish(rig, players=FOUR, **keys):
    rig.capetown(players, **keys)
    rig.do("reveal")
    rig.do("finish")


class SlowPrinter:
    """In place of the process, so that a test can say when it is done."""

    def __init__(self):
        self.issues, self.done = [], threading.Event()

    def __call__(self, issue):
        self.issues.append(issue)
        self.done.wait()
        file = File(" ".join(issue.players).encode())
        return Edition(file, file, (file,))


@pytest.fixture
def printer(monkeypatch):
    monkeypatch.setattr(press, "_drawn", slow := SlowPrinter())
    yield slow
    slow.done.set()


def test_the_narrator_saves_the_comic_and_a_keepsake_from_a_small_phone(site, rig, browser):
    finish(rig)
    with phone(browser, 320, 568) as page:
        site.open(page, "/games").get_by_role("link", name="Take it home").click()
        page.get_by_role("heading", name="The comic").wait_for(timeout=120_000)
        page.wait_for_load_state()
        widths = page.evaluate("[...document.images].map((image) => image.naturalWidth)")
        assert widths == [2000, *[1080] * 4]
        assert page.locator("h2").all_text_contents()[1:] == list(FOUR)
        assert problems(page) == []
        saved = {}
        for link in ("Save as a picture", "Save as a PDF", "Save the keepsake"):
            with page.expect_download() as download:
                page.get_by_role("link", name=link).first.click()
            saved[download.value.suggested_filename] = download.value.path().read_bytes()
    assert list(saved) == ["capetown-1.png", "capetown-1.pdf", "capetown-1-Wilhelmina.png"]
    assert Image.open(io.BytesIO(saved["capetown-1-Wilhelmina.png"])).size == (1080, 1350)
    assert site.anyone.get("/recap/1.pdf").body == saved["capetown-1.pdf"]
    assert page_sizes(saved["capetown-1.pdf"]) == {(210, 297)}
    assert all(name in words_in(saved["capetown-1.pdf"])[0] for name in FOUR)
    assert site.anyone.get("/recap/1/5.png").status == 404


def test_only_a_finished_game_is_drawn_and_only_after_the_screen(site, rig, printer):
    def statuses():
        paths = ("/recap/1.pdf", "/recap/1.png", "/recap/1/1.png", "/games/1/take-home")
        return {site.narrator().get(path).status for path in paths}

    printer.done.set()
    rig.stage.set_on_screen(True)
    play(rig, "capetown-short")
    assert (statuses(), printer.issues) == ({404}, [])
    rig.stage.skip()
    assert (statuses(), len(printer.issues)) == ({200}, 1)
    rig.do("undo")
    assert statuses() == {404}


def test_a_crowd_orders_one_comic_and_keeps_nobody_out(site, rig, printer):
    for _ in range(3):
        finish(rig)
    with ThreadPoolExecutor(9) as crowd:
        first = crowd.submit(site.anyone.get, "/recap/1.pdf")
        eventually(lambda: printer.issues)
        rest = [crowd.submit(site.anyone.get, f"/recap/{1 + n % 2}.png") for n in range(8)]
        for answer in (asked.result() for asked in as_completed(rest)):
            assert (answer.status, answer.headers["Retry-After"]) == (503, "3")
        assert site.anyone.get("/watch").status == 200
        assert "being drawn" in site.narrator().get("/games/3/take-home").text
        assert len(printer.issues) == 1
        printer.done.set()
        assert first.result().status == 200
    assert site.anyone.get("/recap/3.png").status == 200
    assert [issue.number for issue in printer.issues] == [1, 3]


def test_names_erased_while_a_comic_is_drawn_never_come_out(site, rig, printer):
    finish(rig)
    with ThreadPoolExecutor(1) as guest:
        early = guest.submit(site.anyone.get, "/recap/1.pdf")
        eventually(lambda: printer.issues)
        assert site.narrator().post("/api/games/1/erase-names", {}).status == 200
        printer.done.set()
        assert early.result().status == 503
    for path in ("/recap/1.pdf", "/recap/1.png", "/recap/1/1.png"):
        assert site.anyone.get(path).text == "Player 1 Player 2 Player 3 Player 4"


def test_a_printer_that_fails_is_reported_and_tried_again(site, rig, monkeypatch, printer):
    finish(rig)
    with monkeypatch.context() as broken:
        broken.setattr(press, "_drawn", lambda _: 1 / 0)
        answer = site.anyone.get("/recap/1.pdf")
    assert (answer.status, "could not be drawn" in answer.text) == (409, True)
    printer.done.set()
    assert site.anyone.get("/recap/1.pdf").status == 200


def test_the_report_counts_games_players_and_minutes_and_names_nobody(rig, tmp_path):
    stopwatch = Stopwatch(rig.clock)
    with closing(Site(rig, tmp_path, stopwatch=stopwatch)) as site:
        play(rig, "panlids-short")
        rig.table.changed.add(stopwatch.follow)
        finish(rig, practice=True)
        for minutes, players in ((12, PLAYERS), (25, FOUR)):
            rig.capetown(players)
            rig.clock.advance(60 * minutes)
            rig.do("end")
        rig.capetown()
        (words,) = words_in(site.narrator().get("/games/report.pdf").body)
        (nothing,) = words_in(site.narrator().get("/games/report.pdf?day=1999").body)
    assert "Resurrection 1 4 \N{EN DASH} Capetown 2 10 37" in words
    assert "1 game was not timed. 2 practice or unfinished games are left out." in words
    assert not {*PLAYERS, *FOUR} & set(words.split())
    assert "No finished games" in nothing
