from urllib.parse import quote, unquote

import pytest
from playwright.sync_api import expect

from narrator.engine.installed import GAMES
from narrator.games.capetown import sets
from narrator.show.stage import Preferences
from tests.support.http import play, sample
from tests.support.rig import HEROES, PLAYERS, VILLAINS
from web import comic, streams

CROWD = [f"{seat:02} " + "Wilhelmina" * 3 + " Watson" for seat in range(16)]
ON_ONE_LINE = """(shout) => shout.offsetHeight < 1.5 * parseFloat(getComputedStyle(shout).fontSize)
  && shout.offsetLeft + shout.scrollWidth <= document.documentElement.clientWidth"""
expect.set_options(timeout=30_000)


def scene(site):
    return site.anyone.get("/api/watch").json["html"]


@pytest.mark.parametrize("most_streams", [streams.MOST_PUBLIC, 0], ids=["streaming", "polling"])
def test_the_page_follows_the_show_and_waits_for_it(site, rig, page, monkeypatch, most_streams):
    monkeypatch.setattr(streams, "MOST_PUBLIC", most_streams)
    rig.stage.set_on_screen(True)
    main = page.locator("main")
    page.goto(f"{site.url}/watch")
    expect(main).to_contain_text("Starting soon")
    rig.capetown()
    rig.do("hand_in", player="Ada", card="action")
    rig.stage.skip()
    expect(page.get_by_label("Standing")).to_contain_text("Ada")

    rig.do("reveal")
    expect(main).to_contain_text("Wait for it")
    assert page.locator(".score b").all_text_contents() == ["0", "0"]
    expect(main).not_to_contain_text("score!")
    rig.clock.advance(60)
    expect(main).to_contain_text("Heroes score!")
    expect(page.get_by_label("Action cards")).to_contain_text(HEROES[0])
    assert page.locator(".score b").all_text_contents() == ["1", "0"]


def test_the_whole_cast_is_fetched_as_a_game_begins_and_a_reveal_asks_for_no_more(site, rig, page):
    rig.capetown()
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{site.url}/watch")
    figures = {url for url in asked if "/puppet.svg" in url}
    assert len(figures) == len(PLAYERS)
    rig.do("hand_in", player="Ada", card="action")
    rig.do("reveal")
    card = page.get_by_label("Action cards").locator("img")
    assert "body=teapot" in unquote(card.get_attribute("src"))
    assert card.evaluate("img => img.decode().then(() => img.naturalWidth)") > 100
    assert {url for url in asked if "/puppet.svg" in url} == figures


def test_a_puppets_address_cannot_put_anything_of_its_own_in_the_picture(site):
    odd = quote('main="><script> hat=../../cast')
    plain = site.anyone.get("/puppet.svg").body
    assert site.anyone.get(f"/puppet.svg?look={odd}&emblem={odd}").body == plain


def test_a_pause_holds_the_result_back_for_as_long_as_it_lasts(site, rig):
    rig.capetown()
    rig.stage.set_on_screen(True)
    rig.do("reveal")
    rig.stage.pause(True)
    rig.clock.advance(60)
    assert "Back in a moment" in scene(site)
    rig.stage.pause(False)
    assert "Wait for it" in scene(site)
    assert "score!" not in scene(site)


def test_a_verdict_waits_for_the_screen_and_with_no_screen_it_does_not(site, rig):
    rig.capetown()
    rig.do("reveal")
    rig.stage.set_on_screen(True)
    rig.do("accuse", accuser="Ada", accused="Bo", identity=VILLAINS[0])
    assert "unmasked" not in scene(site)
    rig.stage.set_on_screen(False)
    assert "unmasked" in scene(site)


@pytest.mark.parametrize("name", ["capetown-short", "panlids-short"])
def test_every_moment_of_a_game_is_drawn_and_ends_with_its_recap(site, rig, name):
    for command in sample(name):
        assert "/recap/" not in scene(site)
        rig.table.submit(command)
        assert "None" not in scene(site)
    assert 'href="/recap/1"' in scene(site)


def test_the_parley_counts_down_with_the_screen(site, rig, page):
    rig.do("new_game", game="panlids", players=PLAYERS, rules={"parley_seconds": 30})
    rig.do("start", player="Ada")
    rig.do("attack", player="Ada", target="Bo", card="machete", tokens=1)
    assert "timer" not in scene(site)
    rig.do("die", player="Bo")
    page.goto(f"{site.url}/watch")
    timer = page.get_by_role("timer")
    expect(timer).to_contain_text("30 seconds")

    rig.stage.skip()
    for wait, words in ((20, "10 seconds"), (10, "Time’s up")):
        rig.clock.advance(wait)
        expect(timer).to_contain_text(words)


def test_the_round_clock_counts_down_beside_the_events_drawing(site, rig):
    site.narrator().post("/api/festival", {"city": "Portwenn"})
    event = rig.capetown(rules={"round_seconds": 20}).event
    assert " in Portwenn</p>" in scene(site)
    rig.stage.skip()
    rig.clock.advance(8)
    assert "12 seconds" in scene(site)
    assert sets.svg(event, "happening") in scene(site)
    rig.clock.advance(12)
    assert "Time’s up!" in scene(site)


def test_between_games_it_draws_a_crowd_as_the_screen_does(site, rig, page):
    site.narrator().post("/api/festival", {"name": "Harbour <Lights>"})
    assert "Harbour &lt;Lights&gt;" in scene(site)
    rig.capetown()
    rig.do("reveal", actions=[HEROES[0]])
    rig.do("end")
    site.narrator().post("/api/interval", {"notice": "At 14:30, <3> places left"})
    page.goto(f"{site.url}/watch")
    expect(page.locator("h1, .caption")).to_have_text(["At 14:30", "<3> places left"])
    assert page.locator(".score").all_text_contents() == ["Heroes 1", "Villains 0"]
    assert page.get_by_label("The cast").locator("img").count() == 24
    assert site.anyone.get("/api/watch").json["said"] == ["At 14:30, <3> places left"]

    rig.do("new_game", game="capetown", players=PLAYERS)
    expect(page.locator("h1")).to_have_text("Capetown")


def test_daylight_turns_the_sky_pale(site, rig, page):
    rig.capetown()
    page.goto(f"{site.url}/watch")
    sky = page.locator(".sky")
    expect(sky).to_have_css("background-color", "rgb(107, 11, 69)")
    rig.stage.prefer(Preferences(theme="daylight"))
    expect(sky).to_have_css("background-color", "rgb(255, 156, 203)")


def test_a_game_with_no_templates_yet_gets_plain_ones(site, rig, monkeypatch):
    def as_if_new(view, name):
        return [path.replace(view.game, "new") for path in comic.templates_for(view, name)]

    monkeypatch.setitem(site.server.app.public.jinja_env.globals, "templates_for", as_if_new)
    play(rig, "panlids-short")
    for html in (scene(site), site.anyone.get("/recap/1").text):
        assert GAMES["panlids"].title in html
        assert "Winner: holder" in html


def test_out_of_touch_it_says_so_and_keeps_the_game(site, rig, page):
    view = rig.capetown()
    page.goto(f"{site.url}/watch")
    site.close()
    expect(page.get_by_role("status")).to_contain_text("Out of touch")
    expect(page.locator("h1")).to_have_text(view.event.title)


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080)])
def test_a_full_table_fits_a_screen_that_cannot_scroll(site, rig, browser, size):
    rig.capetown(CROWD)
    for player in CROWD:
        rig.do("hand_in", player=player, card="action")
    rig.do("reveal")
    with browser.new_page(viewport={"width": size[0], "height": size[1]}) as page:
        page.goto(f"{site.url}/watch")
        expect(page.locator(".playing-card")).to_have_count(16)
        expect(page.locator(".street")).to_be_in_viewport(ratio=0.9)
        page.wait_for_function("() => document.documentElement.scrollHeight <= innerHeight + 1")


def test_a_shout_is_never_broken_inside_a_word(site, rig, page):
    rig.do("new_game", game="panlids", players=PLAYERS)
    rig.do("start", player="Ada")
    rig.do("attack", player="Ada", target="Bo", card="machete", tokens=1)
    rig.do("die", player="Bo")
    rig.do("resurrect", player="Bo")
    page.goto(f"{site.url}/watch")
    page.evaluate("document.fonts.ready")
    expect(page.locator("h1")).to_have_text("Resurrection!")
    for width, height in ((320, 568), (390, 844), (800, 600), (1920, 1080)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator("h1").evaluate(ON_ONE_LINE), width
