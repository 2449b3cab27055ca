"""Three games in a row, after a practice, with things going wrong."""

from narrator.games.capetown.pack.builtin import built_in
from tests.support.browser import phone
from tests.support.panel import PATROL, Panel, identity_of, scan
from tests.support.rig import PLAYERS
from tests.support.web import PIN


def test_three_games_in_a_row_with_mishaps(site, rig, browser, panel, reader):
    practise(rig, panel)
    with_people_coming_and_going(rig, panel)
    with_no_reader_and_a_false_start(site, rig, panel)
    with phone(browser) as spare:
        spare.goto(site.url)
        spare.get_by_label("PIN").fill(PIN)
        spare.keyboard.press("Enter")
        spare.wait_for_selector("#panel")
        from_a_spare_phone(rig, Panel(spare))

    assert panel.title == "Everyone else wins!"
    statuses = [game.status for game in reversed(rig.journal.games())]
    assert statuses == ["finished", "finished", "finished", "dropped", "finished"]


def practise(rig, panel):
    shorter = ("House rules", *["Rounds: less"] * 6, "Done")
    panel.new_game(PLAYERS, then=(*shorter, "Practice round"))
    assert "AdaHand A" in panel.text
    panel.next_event()
    scan(rig, identity_of(rig, "Ada"))
    panel.reveal()
    panel.finish()


def with_people_coming_and_going(rig, panel):
    panel.tap("Play for real", "Seat them")
    assert (rig.view.rules.rounds, rig.view.practice, rig.view.ready) == (3, False, ())
    for place in (4, 1, 0, 5, 3, 2):
        scan(rig, built_in().cast[place])

    panel.next_event()
    unsuitable = rig.view.event.title
    panel.tap("Menu", "Swap the event", "Draw another")
    assert panel.title == rig.view.event.title != unsuitable
    scan(rig, identity_of(rig, "Bo"))
    scan(rig, identity_of(rig, "Cy"), PATROL)
    scan(rig, identity_of(rig, "Di"), deck=77)
    assert "another cast’s deck" in panel.peek("Hold for why")
    panel.tap("Menu", "Players", panel.seat("Bo"), "Bo is leaving", "They leave")
    panel.reveal()
    assert (rig.view.standing, rig.view.players[1].identity) == (("Cy",), None)

    hand = identity_of(rig, "Ed")
    panel.tap("Menu", "Players", panel.seat("Ed"))
    panel.type("New name", "Newcomer")
    panel.tap("Seat a newcomer")
    assert identity_of(rig, "Newcomer") == hand
    panel.accuse("Ada", "Flo", hand.name)
    panel.undo()
    panel.accuse("Ada", "Newcomer", hand.name)
    assert panel.title == "Unmasked!"

    panel.next_event()
    panel.tap("Menu", "Swap the event")
    panel.type("Or type a title", "A dog has the props")
    panel.tap("Use mine")
    assert panel.title == "A dog has the props"
    panel.tap("Menu", "Correct the score", "Heroes: more", "Heroes: more", "Correct it")
    panel.tap("Menu", "End now", "End the game")
    assert panel.title == "Heroes win!"


def with_no_reader_and_a_false_start(site, rig, panel):
    site.services.board.report("reader", "fault", "The reader is unplugged.", "Plug it in.")
    panel.tap("Dismiss", "Play again", "Seat them")
    assert rig.state.players == ("Ada", "Cy", "Di", "Newcomer", "Flo")
    assert (rig.view.rules.rounds, rig.view.ready) == (3, ())
    assert "Heroes start" in panel.text
    panel.tap("Deal for me", "Back")

    for number in range(3):
        panel.next_event()
        if number == 1:
            panel.tap("Menu", "New game", "Seat them", "Menu", "Back to the unfinished game")
            assert "game 3, Capetown?" in panel.text
            panel.tap("Go back to it")
            panel.page.reload()
            assert "Round 2 of 3" in panel.text
        panel.reveal_pile([identity_of(rig, "Di").name])
    panel.finish()


def from_a_spare_phone(rig, panel):
    panel.tap("Play again", "Panlids", "Seat them", panel.seat("Ada"))
    panel.tap(panel.seat("Cy"), "Machete", "2 tokens", "Die")
    panel.undo()
    panel.tap("Die", panel.seat("Di"), panel.seat("Flo"), "Shotgun", "1 token")
    panel.tap("Menu", "Players", panel.seat("Flo"), "Flo is leaving", "They leave")
    assert rig.view.pot == 0
    panel.tap("Menu", "End now", "End with no last call", "Name the holder", panel.seat("Cy"))
