"""/watch for those who cannot see it."""

import pytest
from playwright.sync_api import expect

from narrator.games.capetown import script
from tests.support.http import sample
from tests.support.rig import HEROES, PLAYERS, VILLAINS

expect.set_options(timeout=30_000)
LISTENING = """window.heard = [];
speechSynthesis.speak = ({ text, lang }) => heard.push(`${lang}: ${text}`);"""


def said(site):
    return site.anyone.get("/api/watch").json["said"]


def test_each_name_is_said_as_it_comes_on_and_the_result_no_sooner_than_the_screens(site, rig):
    rig.capetown()
    rig.stage.set_on_screen(True)
    for player, card in (("Ada", "action"), ("Bo", "action"), ("Cy", "patrol")):
        rig.do("hand_in", player=player, card=card)
    assert "Cy is standing." in said(site)
    view = rig.do("reveal")
    plan = script.reveal(view)
    rig.clock.advance(plan.turns[0].start - 0.01)
    assert said(site) == ["Who showed up?"]
    rig.clock.advance(0.01)
    assert said(site)[1:] == [f"{VILLAINS[0]}, a villain!", view.boasts[VILLAINS[0]]]
    rig.clock.advance(plan.verdict - plan.turns[0].start - 0.01)
    assert f"{HEROES[0]}, a hero!" in said(site)
    assert "Ruined!" not in said(site)
    rig.stage.skip()
    assert said(site)[-6:] == [
        "Ruined!",
        view.story,
        "Heroes 0, Villains 1.",
        "Standing: Ada, Bo and Cy.",
        f"Cards named: {VILLAINS[0]} and {HEROES[0]}.",
        "1 on patrol",
    ]


@pytest.mark.parametrize(
    ("identity", "verdict"), [(VILLAINS[0], "Unmasked!"), (HEROES[1], "Wrong!")]
)
def test_a_verdict_is_not_said_early(site, rig, identity, verdict):
    rig.capetown()
    rig.do("reveal")
    rig.stage.set_on_screen(True)
    rig.do("accuse", accuser="Ada", accused="Bo", identity=identity)
    rig.clock.advance(script.VERDICT - 0.01)
    assert said(site) == [f"Ada says: “Bo is {identity}!”"]
    rig.clock.advance(0.01)
    assert said(site)[1:] == [verdict]


@pytest.mark.parametrize("name", ["capetown-short", "panlids-short"])
def test_every_moment_of_a_game_has_words(site, rig, name):
    for command in sample(name):
        rig.table.submit(command)
        assert said(site)
        assert not [line for line in said(site) if "None" in line or "{" in line]
    assert any(line.endswith(("win!", "wins!", "draw!")) for line in said(site))


def test_the_page_announces_each_line_once_and_reads_aloud_only_when_asked(site, rig, page):
    rig.capetown([*PLAYERS[:5], "<b>Flo"])
    page.add_init_script(LISTENING)
    page.goto(f"{site.url}/watch")
    log, switch = page.get_by_role("log"), page.get_by_role("switch", name="Read aloud")
    for player in ("Ada", "<b>Flo"):
        rig.do("hand_in", player=player, card="patrol")
        expect(log).to_contain_text(f"{player} is standing.")
    assert log.locator("p").all_text_contents() == said(site)
    assert page.evaluate("heard") == []

    switch.click()
    expect(switch).to_be_checked()
    before = said(site)
    rig.do("reveal")
    expect(log).to_contain_text("2 on patrol")
    spoken = [f"en: {line}" for line in before + said(site)]
    assert page.evaluate("heard") == spoken
    switch.click()
    rig.do("finish")
    expect(log).to_contain_text("takes a bow")
    assert page.evaluate("heard") == spoken
