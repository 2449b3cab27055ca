from tests.support.rig import PLAYERS


def test_a_lesson_is_a_step_a_tap_and_returns_to_the_seats(panel, site):
    site.rig.do("new_game", game="panlids", players=list(PLAYERS), rules={"tokens": 7})
    seats = panel.title
    panel.tap("Menu", "Teach")
    assert "You each have 7 tokens" in panel.text
    panel.tap("Next step", "Next step", "Previous")
    assert panel.title == "Step 2 of 7"
    panel.tap(*["Next step"] * 5, "Done")
    assert panel.title == seats


def test_a_lesson_needs_no_game(panel):
    panel.tap("Menu", "Teach", "Capetown")
    assert panel.title == "Step 1 of 6"
    panel.tap("Stop teaching")
    assert panel.title == "Ready when you are"


def test_a_quick_game_follows_the_head_count_and_is_remembered(panel, site):
    panel.tap("New game", "Quick game", "Players: less", "Seat them")
    rules = site.rig.state.rules
    assert (rules.rounds, rules.head_start, rules.round_seconds) == (6, 2, 20)
    panel.tap("Menu", "New game", "Players: less", "Seat them")
    assert (site.rig.state.rules.rounds, site.rig.state.rules.head_start) == (6, 0)


def test_the_phone_shows_how_long_the_game_has_run(panel, site):
    assert not panel.settled().locator(".running").count()
    site.rig.capetown()
    site.rig.clock.advance(7 * 60 + 30)
    assert panel.settled().text_content(".running").endswith("7 min")
    time, page = (panel.page.locator(part).bounding_box() for part in (".running", "main"))
    assert time["y"] + time["height"] <= page["y"], "It covers the page."


def test_the_phone_has_the_round_clock(panel, site):
    site.rig.capetown(rules={"round_seconds": 20})
    site.rig.stage.skip()
    site.rig.clock.advance(8)
    assert "12 seconds" in panel.text
    site.rig.clock.advance(60)
    assert "Time is up." in panel.text
