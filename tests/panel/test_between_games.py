"""The form for a new game, and the reader's other uses."""

from narrator.engine.cards import Card
from narrator.engine.installed import GAMES
from narrator.files.rule_sets import load_rule_set, preset_for
from narrator.games.capetown.pack.builtin import built_in
from tests.support.panel import PATROL, Panel, scan
from tests.support.rig import PLAYERS
from tests.support.web import Site


def rules_of(rig):
    return rig.table.record()[0]["rules"]


def test_seats_go_by_number_unless_they_are_named(rig, panel):
    panel.tap("New game", "Players: less", "Players: less", "Names")
    panel.type("Name for seat 2", " Zoë ")
    panel.tap("Done", "Seat them")
    assert rig.state.players == ("Player 1", "Zoë", "Player 3", "Player 4", "Player 5", "Player 6")


def test_a_repeated_name_is_refused_openly_and_nothing_typed_is_lost(rig, panel):
    panel.new_game(["Ada", "Bo", "Cy", "ada"])
    assert "both called" in panel.text

    panel.tap("Names")
    panel.type("Name for seat 4", "Di")
    panel.tap("Done", "Seat them")
    assert rig.state.players == ("Ada", "Bo", "Cy", "Di")


def test_a_list_that_is_too_long_for_the_game_says_so(panel):
    panel.tap("New game", "Names", "Paste a list")
    panel.paste(", ".join(f"Guest {n}" for n in range(17)))
    panel.tap("Use them")
    assert "That is 17 names, and Capetown seats 16." in panel.text


def test_a_name_that_the_screen_cannot_draw_is_flagged_as_it_is_typed(rig, page, tmp_path):
    site = Site(rig, tmp_path)
    try:
        panel = Panel(site.open(page))
        panel.tap("New game", "Names")
        panel.type("Name for seat 1", "Мария")
        panel.type("Name for seat 2", "李雷")
        assert "Мария" not in page.get_by_text("cannot draw 李雷").text_content()
    finally:
        site.close()


def test_the_preset_follows_the_head_count_under_the_narrators_own_changes(rig, panel):
    odd = preset_for("capetown", 7)
    panel.tap("New game", "Players: less")
    assert odd.name in panel.text
    panel.tap("House rules", "Patrol cards: less", "Done", "Seat them")
    assert rules_of(rig).items() >= {**odd.rules, "patrol_cards": 1}.items()
    assert "4 villains" in panel.text
    assert "Heroes start" in panel.text

    panel.tap("Menu", "New game", "Players: more", "Seat them")
    assert rig.view.house_rules == ("Patrol cards: 1",)


def test_the_written_rules_stay_once_they_are_chosen(rig, panel):
    panel.tap("New game", "Panlids")
    assert preset_for("panlids", 8).name in panel.text
    panel.tap("House rules")
    panel.page.get_by_label("Preset").select_option(label="As written")
    panel.tap("Done", "Seat them", "Menu", "New game", "Players: less", "Seat them")
    assert (len(rig.view.players), rig.view.house_rules) == (7, ())


def test_a_rule_set_is_loaded_from_a_file_and_shared_as_one(rig, panel, tmp_path):
    brought = tmp_path / "quick.toml"
    brought.write_text('name = "Café rules"\r\nrounds = 5\r\n', encoding="utf-16")
    panel.tap("New game", "House rules")
    panel.page.get_by_label("Load a file").set_input_files(brought)
    panel.page.get_by_role("option", name="Café rules").wait_for(state="attached")

    with panel.page.expect_download() as download:
        panel.tap("Save to share")
    shared = load_rule_set(download.value.path())
    panel.tap("Done", "Seat them")
    assert (shared.name, shared.game, shared.rules) == ("Café rules", "capetown", rules_of(rig))
    assert shared.rules["rounds"] == 5


def test_a_misspelt_rule_in_a_file_is_named(panel):
    panel.tap("New game", "House rules")
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": b"ronds = 5"}
    panel.page.get_by_label("Load a file").set_input_files(file)
    assert "mine.toml" in panel.page.get_by_text("did you mean “rounds”").text_content()


def test_a_small_table_is_told_what_the_game_was_made_for(panel):
    panel.tap("New game", *["Players: less"] * 3)
    assert "made for 6 to 12" in panel.text


def test_sorting_names_each_cards_pile_and_deals_nothing(rig, panel):
    rig.do("new_game", game="capetown", players=PLAYERS)
    panel.tap("Menu", "Sort or check cards", "Sort cards")
    scan(rig, built_in().cast[2], PATROL)
    assert "hand C" in panel.text
    assert rig.view.ready == ()

    panel.tap("Done")
    scan(rig, built_in().cast[2])
    assert rig.view.ready == ("Ada",)


def test_sorting_in_the_middle_of_a_game_warns_that_it_shows_cards(rig, panel):
    panel.tap("Menu", "Sort or check cards")
    assert "shown openly" not in panel.text
    rig.capetown()
    assert "shown openly" in panel.text


def test_a_deck_check_names_the_missing_cards(rig, panel):
    rig.do("new_game", game="capetown", players=PLAYERS[:4])
    panel.tap("Menu", "Sort or check cards", "Check the deck")
    *found, lost = GAMES["capetown"].deck(built_in(), 4, {})
    for face in found:
        rig.scan(face.code)
    assert "1 of 20 still missinghand D 1 × patrol" in panel.text

    rig.scan(GAMES["capetown"].deck(built_in(), 6, {})[-1].code)
    rig.scan(Card(1, 4242, 3, 1, 1).code)
    assert "hand F of “Capetown”, “Duchess Oddsock”, is not in this deck" in panel.text
    assert "hand C of deck 4242 is in no pack" in panel.text

    rig.scan(lost.code)
    assert "All 20 cards are here" in panel.text
    assert rig.view.ready == ()


def test_tags_are_taught_in_print_order_with_no_typing(rig, panel):
    deck = GAMES["capetown"].deck(built_in(), 12, {})
    panel.tap("Menu", "Sort or check cards", "Teach RFID tags")
    rig.scan("04A1")
    panel.tap("Skip")
    rig.scan("04B2")

    assert "card 4 of 60" in panel.text
    assert rig.intake.tags.value == {"04A1": deck[0].code, "04B2": deck[2].code}


def test_printing_is_one_tap_from_the_menu(panel):
    panel.tap("Menu")
    assert panel.control("Print a kit").get_attribute("href") == "/print"
