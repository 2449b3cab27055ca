from tests.support import measure
from tests.support.brought import BROUGHT


def test_a_pasted_list_shows_its_names_and_any_can_be_left_out(rig, panel):
    panel.tap("New game", "Names", "Paste a list")
    panel.type("Players, in seat order", "Saturday\nAda\nBo <bo@example.org>\nCy\nDi")
    panel.tap("Saturday")
    assert panel.page.get_by_role("switch", checked=True).all_inner_texts() == [
        *("Ada", "Bo", "Cy", "Di")
    ]
    assert measure.problems(panel.page) == []
    panel.tap("Use them", "Done", "Seat them")
    assert rig.state.players == ("Ada", "Bo", "Cy", "Di")


def test_players_come_from_a_file_with_a_warning_if_its_letters_were_guessed(rig, panel):
    panel.tap("New game", "Names", "Paste a list")
    panel.page.get_by_label("Bring a file").set_input_files(BROUGHT / "cast-windows-1250.csv")
    panel.page.get_by_text("guessed, as in “Kapitan ¯ubr”").wait_for()
    panel.page.get_by_label("Bring a file").set_input_files(BROUGHT / "players.xlsx")
    panel.control("Ada").wait_for()
    panel.tap("Use them", "Done", "Seat them")
    assert rig.state.players == ("Ada", "Bo", "Cy", "Di")
