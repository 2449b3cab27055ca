"""Changing the game from the phone."""

import pypdfium2

FOUR = ("Ada", "Bo", "Cy", "Di")


def test_panlids_is_changed_and_the_tables_version_is_printed_tried_and_kept(
    rig, site, panel, monkeypatch
):
    monkeypatch.setattr("web.private.panel.version.GAMES_EACH", 60)
    rig.do("new_game", game="panlids", players=FOUR)
    rig.do("start", player="Ada")
    panel.tap("Menu", "Change a rule")
    assert "have the referee give or take" in panel.text
    panel.tap("Draw a weapon", "Announce it")
    assert "New rules! Draw a weapon: on." in panel.text

    panel.tap("Menu", "Hand over tokens", panel.seat("Bo"), panel.seat("Cy"), "3 tokens")
    panel.tap("Menu", "Give or take", panel.seat("Di"), "Weapons: more", "Give them")
    held = [(player.tokens, player.attacks) for player in rig.view.players]
    assert held == [(10, 2), (7, 2), (13, 2), (10, 3)]
    for text in ("No whispering", "Cy spares Bo"):
        panel.tap("Menu", "Declare")
        panel.type("A rule of your own", text)
        panel.tap("Announce it")
    panel.tap("Menu", "Strike out", "Cy spares Bo", "Menu", "Last round")
    assert rig.view.last_round

    panel.tap("Menu", "Our version")
    pdf = site.narrator().get(panel.control("Print it").get_attribute("href")).body
    paper = " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf))
    assert ("No whispering" in paper, "Cy spares" in paper) == (True, False)
    assert "Draw a weapon" in paper
    assert "Defend, counter or die" in paper
    panel.tap("Ask the lab")
    panel.page.get_by_text("After 60 games").wait_for()
    stalemates = panel.page.get_by_role("row", name="Stalemates").locator("td").all_text_contents()
    assert (stalemates[0] != "0 %", stalemates[1]) == (True, "0 %")
    assert "the written rules." in panel.text

    panel.tap("Back", "Save it as a preset", "Save it", "Done")
    choices = site.narrator().get("/api/panel/choices").json["games"]
    saved = next(game for game in choices if game["name"] == "panlids")["presets"][-1]
    assert (saved["name"], saved["rules"]["draw"]) == ("Our version", True)
    panel.tap("Save it as a preset", "Remove “Our version”", "Remove it")
    assert site.services.presets.of("panlids") == ()


def test_capetown_is_changed_between_rounds_and_then_plays_its_last(rig, panel):
    rig.capetown()
    panel.tap("Menu", "Change a rule")
    assert panel.title == "Menu"
    panel.tap("Back")
    rig.do("reveal")
    panel.tap("Menu", "Change a rule", "Patrol cards: more", "Announce it")
    panel.tap("Menu", "Give or take", panel.seat("Bo"), "Take a Patrol")
    assert [hand.patrols for hand in rig.state.hands[:3]] == [3, 2, 3]
    panel.tap("Undo")
    assert "what the referee took from Bo" in panel.text
    panel.tap("Take it back", "Menu", "Last round")
    assert (rig.view.phase, rig.view.round, rig.view.rules.rounds) == ("round", 2, 2)
