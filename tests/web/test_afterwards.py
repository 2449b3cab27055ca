import csv
import io
import json
import re
import sqlite3
import zipfile
from contextlib import closing
from datetime import datetime

import pytest

from narrator.engine.installed import GAMES
from narrator.store.journal import Journal
from tests.support.http import play
from tests.support.rig import PLAYERS, Rig
from tests.support.web import Site
from web.private.games import PAGE_LENGTH

SLY = ("=1+1", "<script>alert(1)</script>", 'Zoë, "Z"', "مريم")


def results(site, query=""):
    text = site.narrator().get(f"/games/results.csv{query}").body.decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def finish(rig, players=PLAYERS):
    rig.capetown(players)
    rig.do("reveal")
    rig.do("finish")


def test_a_capetown_recap_tells_the_whole_story(site, rig, page):
    play(rig, "capetown-short")
    page.goto(f"{site.url}/recap/1")
    text, view = " ".join(page.locator("main").text_content().split()), rig.view
    for chapter in view.history:
        assert chapter.event.title in text
        assert chapter.story in text
    assert page.locator(".scenery svg").count() == len(view.history)
    assert page.locator(".bubble").count() == sum(len(c.accusations) for c in view.history) > 0
    for player in view.players:
        assert f"{player.identity} was {player.name}" in text
    assert "a mystery to the end" in text
    assert not re.search(r"%|provable|chance|\d ways", text), "A solver's terms"


def test_a_panlids_recap_tells_the_whole_story(site, rig, page):
    play(rig, "panlids-short")
    page.goto(f"{site.url}/recap/1")
    text = " ".join(page.locator("main").text_content().split())
    assert "Bo held the Resurrection, and wins" in text
    assert "Ada attacks Bo with a machete and 3 tokens." in text
    assert "Ada stops it with a vest and takes 10 tokens." in text
    assert "Bo rises from the dead with 10 tokens!" in text
    drawn = "uses => uses.map((use) => use.getBBox().height > 100)"
    assert page.locator(".panels li").first.locator("use").evaluate_all(drawn) == [True, True]
    assert all(page.locator(".puppet use").evaluate_all(drawn))


@pytest.mark.parametrize("game", ["capetown", "panlids"])
def test_a_game_that_was_ended_early_has_a_recap(site, rig, game):
    if game == "capetown":
        rig.capetown()
    else:
        rig.do("new_game", game=game, players=PLAYERS)
        rig.do("start", player="Ada")
    rig.do("end")
    assert site.anyone.get("/recap/1").status == site.anyone.get("/watch").status == 200
    assert "None" not in results(site)[0]["result"]


def test_a_saved_recap_needs_nothing_but_itself(site, rig, page, tmp_path):
    play(rig, "capetown-short")
    page.goto(f"{site.url}/recap/1")
    with page.expect_download() as download:
        page.get_by_role("link", name="Save this comic").click()
    saved = tmp_path / download.value.suggested_filename
    download.value.save_as(saved)
    assert saved.name == "capetown-1.html"

    site.close()
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(saved.as_uri())
    fonts = page.evaluate("document.fonts.ready.then((all) => [...all].map((one) => one.status))")
    assert fonts == ["loaded"] * 3
    assert [url for url in fetched if not url.startswith("data:")] == [saved.as_uri()]


def test_only_a_finished_game_has_a_recap_and_only_after_the_screen(site, rig):
    def status():
        return site.anyone.get("/recap/1").status

    assert status() == 404
    rig.stage.set_on_screen(True)
    play(rig, "capetown-short")
    assert status() == 404
    assert (results(site)[0]["winner"], results(site)[0]["result"]) == ("", "")
    rig.stage.skip()
    assert status() == 200
    rig.do("undo")
    assert status() == 404
    rig.capetown()
    assert status() == 404


def test_the_results_list_every_game_as_it_stands(site, rig):
    finish(rig)
    play(rig, "panlids-short")
    rig.do("new_game", game="capetown", players=PLAYERS, practice=True)
    rig.do("new_game", game="capetown", players=PLAYERS)
    rig.capetown()
    rig.do("new_game", game="panlids", players=PLAYERS)
    rig.do("resume")
    rows = results(site)
    assert [(row["status"], row["practice"], row["winner"], row["result"]) for row in rows] == [
        ("finished", "no", "evil", "Villains win, 1 to 0"),
        ("finished", "no", "holder", "Bo held the Resurrection, and wins"),
        ("abandoned", "yes", "", ""),
        ("abandoned", "no", "", ""),
        ("playing", "no", "", ""),
        ("abandoned", "no", "", ""),
    ]
    assert rows[0] in results(site, f"?day={rows[0]['began'][:10]}")
    assert results(site, "?day=1999-01-01") == []
    listed = site.narrator().get("/games").text
    assert re.findall(r'href="/recap/(\d+)"', listed) == ["2", "1"]
    assert listed.count(">Practice<") == 1


def test_earlier_games_are_a_page_away(site, rig):
    for _ in range(PAGE_LENGTH + 2):
        rig.do("new_game", game="panlids", players=PLAYERS)
    narrator = site.narrator()
    (link,) = re.findall(r"/games\?before=\d+", narrator.get("/games").text)
    assert re.findall(r'aria-label="Game (\d+)"', narrator.get(link).text) == ["2", "1"]


def test_names_stay_text(site, rig):
    finish(rig, SLY)
    rig.do("new_game", game="panlids", players=SLY)
    rig.do("start", player=SLY[1])
    rig.do("end")
    rig.do("finish", holder=SLY[1])
    rows = results(site)
    assert rows[0]["players"] == "'" + ", ".join(SLY)
    assert rows[1]["result"].startswith(SLY[1])
    for path in ("/games", "/recap/1", "/recap/2", "/watch"):
        html = site.narrator().get(path).text
        assert "&lt;script&gt;alert" in html
        assert "<script>alert" not in html


def test_records_are_exported_singly_and_together(site, rig):
    play(rig, "capetown-short")
    play(rig, "panlids-short")
    narrator = site.narrator()
    archive = zipfile.ZipFile(io.BytesIO(narrator.get("/games/records.zip").body))
    assert archive.namelist() == ["capetown-1.jsonl", "panlids-2.jsonl"]
    record = narrator.get("/games/1/record").body
    assert archive.read("capetown-1.jsonl") == record
    assert [json.loads(line) for line in record.splitlines()] == rig.table.record(1)
    assert narrator.get("/games/3/record").status == 404


def test_erased_names_are_gone_from_every_page_and_export(site, rig, page):
    finish(rig, ("Wilhelmina", *PLAYERS[1:]))
    paths = ("/games", "/recap/1", "/watch", "/games/results.csv", "/games/1/record")
    narrator = site.narrator()
    assert all("Wilhelmina" in narrator.get(path).text for path in paths)
    site.open(page, "/games").get_by_text("Record and names").click()
    assert "cannot be undone" in answer(page, "Erase the names", "dismiss")
    page.reload()
    assert all("Wilhelmina" in narrator.get(path).text for path in paths)
    page.get_by_text("Record and names").click()
    answer(page, "Erase the names", "accept")
    page.get_by_text("Player 6").wait_for()
    assert not any("Wilhelmina" in narrator.get(path).text for path in paths)


def answer(page, button, how):
    """Taps a button, answers the question that it asks, and gives the question."""
    asked = []
    page.once("dialog", lambda dialog: (asked.append(dialog.message), getattr(dialog, how)()))
    page.get_by_role("button", name=button).click()
    return "".join(asked)


def test_every_name_is_erased_at_once_even_in_a_game_that_resume_set_aside(site, rig, page):
    finish(rig, ("Wilhelmina", *PLAYERS[1:]))
    rig.capetown(("Wilhelmina", *PLAYERS[1:]))
    rig.do("new_game", game="panlids", players=("Wilhelmina", *PLAYERS[1:]))
    rig.do("resume")
    site.open(page, "/games")
    assert page.get_by_text("Wilhelmina").count() == 3
    page.get_by_text("Finished for the day?").click()
    assert "every game" in answer(page, "Erase every name", "accept")
    page.get_by_text("Player 6").first.wait_for()
    paths = ("/games", "/api/state", *(f"/games/{number}/record" for number in (1, 2, 3)))
    assert not any("Wilhelmina" in site.narrator().get(path).text for path in paths)


def test_the_phone_waits_for_a_long_erasure_and_says_so(site, rig, page):
    finish(rig)
    held = []
    page.clock.install()
    page.route("**/erase-names", lambda route: held.append(route))
    site.open(page, "/games").get_by_text("Finished for the day?").click()
    with page.expect_request("**/erase-names"):
        answer(page, "Erase every name", "accept")
    page.clock.run_for(60_000)
    assert page.get_by_text("The names are being erased.").is_visible()
    held[0].continue_()
    page.get_by_text("Player 6").wait_for()


def set_clock(monkeypatch, year):
    moment = datetime(year, 1, 2, 3, 4, 5)
    stopped = type("Stopped", (datetime,), {"now": lambda: moment})
    monkeypatch.setattr("narrator.store.journal.datetime", stopped)
    monkeypatch.setattr("time.time", moment.timestamp)


def test_whatever_the_clock_says_games_are_listed_and_exported_in_order(site, rig, monkeypatch):
    narrator = site.narrator()
    for number, year in enumerate((2026, 1970, 2026, 2110), 1):
        set_clock(monkeypatch, year)
        rig.do("new_game", game="panlids", players=PLAYERS)
        listed = re.findall(r'aria-label="Game (\d+)"', narrator.get("/games").text)
        assert listed == [str(game) for game in range(number, 0, -1)]
        exported = narrator.get("/games/records.zip")
        assert exported.status == 200
        assert len(zipfile.ZipFile(io.BytesIO(exported.body)).namelist()) == number
    assert [row["began"] for row in results(site, "?day=1970-01-02")] == ["1970-01-02 03:04:05"]


@pytest.mark.parametrize("date", ["'2026-13-4?T1'", "''", "x'00ff'", "CAST(x'32ff' AS TEXT)"])
def test_a_damaged_date_costs_only_the_date(site, rig, date):
    finish(rig)
    finish(rig)
    with rig.journal._db as db:
        db.execute(f"UPDATE games SET began = {date} WHERE number = 1")
    listed = site.narrator().get("/games")
    assert (listed.status, "Date unknown" in listed.text) == (200, True)
    assert [(row["number"], row["began"]) for row in results(site, "?day=unknown")] == [("1", "")]
    assert site.anyone.get("/recap/1").status == 200
    archive = zipfile.ZipFile(io.BytesIO(site.narrator().get("/games/records.zip").body))
    assert len(archive.namelist()) == 2


def test_a_game_that_is_not_installed_is_not_called_damaged(site, rig, monkeypatch):
    rig.do("new_game", game="panlids", players=("Wilhelmina", *PLAYERS[1:]))
    finish(rig)
    with monkeypatch.context() as patch:
        patch.setattr("narrator.engine.installed.GAMES", {"capetown": GAMES["capetown"]})
        assert [row["status"] for row in results(site)] == ["not installed", "finished"]
        assert site.narrator().post("/api/games/1/erase-names").status == 200
    assert rig.table.load(1).state.players[0] == "Player 1"


def test_a_damaged_game_is_named_and_keeps_no_other_in(tmp_path):
    with closing(Rig(Journal(tmp_path / "store"))) as rig, closing(Site(rig, tmp_path)) as site:
        finish(rig)
        finish(rig)
        with closing(sqlite3.connect(tmp_path / "store")) as db, db:
            db.execute("UPDATE entries SET checksum = 0 WHERE seq = 2")
        assert [row["status"] for row in results(site)] == ["damaged", "finished"]
        assert "damaged" in site.narrator().get("/games").text
        assert site.anyone.get("/recap/1").status == 404
        archive = zipfile.ZipFile(io.BytesIO(site.narrator().get("/games/records.zip").body))
        assert archive.namelist() == ["capetown-2.jsonl"]
