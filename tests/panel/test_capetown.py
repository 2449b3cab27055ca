"""Capetown from the phone."""

import pytest

from narrator.games.capetown.pack.builtin import built_in
from tests.support.panel import PATROL, identity_of, scan
from tests.support.rig import HEROES, PLAYERS, VILLAINS

TEN = (*PLAYERS, "Gus", "Hal", "Ivy", "Jo")


def test_ten_players_nine_rounds_and_five_accusations_fit_the_tap_budget(rig, panel, reader):
    rig.do("new_game", game="capetown", players=TEN)
    for place in (3, 0, 7, 2, 9, 4, 1, 8, 5, 6):
        scan(rig, built_in().cast[place])

    for number in range(9):
        panel.next_event()
        assert rig.view.event.line in panel.text
        rig.intake.press(None)
        scan(rig, identity_of(rig, TEN[number]))
        panel.reveal()
        assert rig.view.story in panel.text
        if number < 5:
            before = panel.taps
            panel.accuse("Jo", TEN[number], identity_of(rig, TEN[number]).name)
            assert panel.taps - before == 4
    panel.finish()

    assert rig.view.phase == "over"
    assert sum(player.out for player in rig.view.players) == 5
    assert panel.taps <= 39


def test_with_no_reader_eight_players_play_every_action_in_sixty_taps(rig, panel):
    panel.tap("New game", "Seat them", "Deal for me", "The whole deal")
    players = rig.state.players
    plays = [identity_of(rig, player).name for player in players] * 3
    for number in range(9):
        panel.next_event()
        panel.reveal_pile(plays[number::9])
        assert set(rig.view.revealed) == set(plays[number::9])
    for accused in players[1:4]:
        panel.accuse(players[0], accused, identity_of(rig, accused).name)
    panel.finish()

    assert (len(players), rig.view.phase) == (8, "over")
    assert panel.taps <= 60


def test_a_suggested_deal_is_balanced_and_is_shown_one_seat_at_a_time(rig, panel):
    rig.do("new_game", game="capetown", players=PLAYERS)
    assert "Take hands A to F" in panel.text

    panel.tap("Deal for me")
    dealt = [identity_of(rig, player) for player in PLAYERS]
    assert sorted(identity.team for identity in dealt) == ["evil"] * 3 + ["good"] * 3
    for identity in dealt:
        text = panel.text
        assert [other for other in dealt if other.name in text] == [identity]
        panel.tap(panel.main)
    panel.next_event()
    assert rig.view.round == 1


def test_hands_are_logged_by_tapping_and_a_taken_one_is_not_marked(rig, panel):
    rig.do("new_game", game="capetown", players=PLAYERS[:4])
    wanted = [VILLAINS[1], HEROES[0], HEROES[1], VILLAINS[0]]

    panel.tap(panel.seat("Ada"))
    choices = panel.page.inner_html("main")
    for name in wanted:
        assert panel.page.inner_html("main") == choices
        panel.tap(panel.identity(name))

    assert [hand.identity.name for hand in rig.state.hands] == wanted
    assert panel.title == "Mix the hands face down"


def test_a_deal_in_print_order_is_flagged_without_saying_why_and_can_be_redone(rig, panel, reader):
    rig.do("new_game", game="capetown", players=PLAYERS)
    for identity in built_in().cast[:6]:
        scan(rig, identity)

    assert "could guess" in panel.text
    assert "print order" not in panel.text
    assert "print order" in panel.peek("Hold for why")
    panel.tap("Deal again")
    assert rig.view.ready == ()


def test_without_a_reader_the_pile_is_tapped_on_a_grid_and_kept_if_one_turns_up(site, rig, panel):
    rig.capetown()
    panel.tap(panel.identity(HEROES[0]))
    site.services.board.report("reader", "ok", "The reader is ready.")
    panel.reveal_pile([HEROES[2], VILLAINS[1]])
    assert set(rig.view.revealed) == {HEROES[0], HEROES[2], VILLAINS[1]}
    assert panel.title == "Heroes score!"


@pytest.mark.parametrize("spent", [False, True])
def test_a_pile_that_contradicts_the_log_can_be_revealed_anyway(rig, panel, spent):
    rig.capetown(rules={"action_cards": 1})
    rig.do("reveal", actions=VILLAINS[:spent])
    rig.do("start_round")
    panel.tap(panel.seat("Ada"))
    panel.reveal_pile([VILLAINS[0]])
    assert rig.view.phase == "round"

    panel.tap("Reveal anyway")
    assert rig.view.revealed == (VILLAINS[0],)


def test_an_unreadable_card_is_entered_by_hand_and_can_be_handed_back(rig, panel, reader):
    rig.capetown()
    panel.tap(panel.seat("Bo"), panel.seat("Bo"), "Action")
    panel.tap(panel.seat("Cy"), panel.seat("Cy"), "Action")
    panel.tap(panel.seat("Cy"), "Sit down")
    panel.reveal()
    assert (rig.view.standing, rig.view.revealed) == (("Bo",), (VILLAINS[0],))


def test_more_presses_than_cards_are_mentioned_once_and_reveal_anyway_is_one_tap(
    rig, panel, reader
):
    rig.capetown()
    for _ in range(2):
        rig.intake.press(None)
    scan(rig, identity_of(rig, "Ada"), PATROL)
    assert "2 standing, 1 card in" in panel.text
    assert "presses" not in panel.text

    panel.reveal()
    assert rig.view.phase == "round"
    assert "2 presses, but 1 card" in panel.text
    panel.tap("Reveal anyway")
    assert (rig.view.phase, rig.view.standing) == ("revealed", ("Ada",))


def test_a_card_without_a_press_is_mentioned_but_stops_nothing(rig, panel, reader):
    rig.capetown()
    rig.intake.press(None)
    scan(rig, identity_of(rig, "Ada"))
    scan(rig, identity_of(rig, "Bo"))

    assert "1 press, but 2 cards" in panel.text
    panel.tap("Reveal anyway")
    assert rig.view.phase == "revealed"


def test_cards_with_no_press_at_all_are_mentioned_if_the_box_has_a_shared_button(
    rig, panel, reader, site
):
    rig.capetown()
    site.services.board.report("buttons", "ok", "The buttons are ready.")
    scan(rig, identity_of(rig, "Ada"))
    assert "press" not in panel.text
    rig.intake.set_shared_button(True)
    assert "0 presses, but 1 card" in panel.text


@pytest.mark.parametrize("during_the_drum_roll", [True, False])
def test_a_late_card_is_to_be_handed_back(rig, panel, reader, during_the_drum_roll):
    rig.capetown()
    rig.stage.set_on_screen(during_the_drum_roll)
    rig.do("reveal")
    scan(rig, identity_of(rig, "Ada"))
    assert "hand that card back" in panel.text


def test_undo_names_what_it_takes_back_and_warns_if_the_room_has_seen_it(rig, panel):
    rig.capetown()
    rig.do("hand_in", player="Ada", card="action")
    rig.do("reveal")

    panel.tap("Undo")
    assert "the reveal of round 1" in panel.text
    assert "already seen" in panel.text
    panel.tap("Take it back", "Undo")
    assert "Ada’s card" in panel.text
    assert "already seen" not in panel.text
    panel.tap("Take it back", "Undo")
    assert "already seen" in panel.text


def test_blank_hands_are_named_corrected_and_kept_for_the_next_game(rig, panel):
    panel.tap("New game")
    panel.page.get_by_label("Cast and events").select_option("Blank cards")
    panel.tap("Seat them", "Name them")
    panel.type("Hand A", "Captain <b>Custard</b>")
    panel.type("Hand B", "The Drizzle")
    panel.tap("Save", "Deal for me", "Back")
    panel.next_event()

    cast = {member.name: member.team for member in rig.view.cast}
    assert (cast["Captain <b>Custard</b>"], cast["The Drizzle"]) == ("good", "evil")
    panel.tap("Read out the cast")
    assert "Captain <b>Custard</b>" in panel.text

    panel.tap("Back", "Menu", "Name the identities")
    panel.type("Hand B", "The Downpour")
    panel.tap("Save")
    rig.do("end")
    panel.tap("Play again", "Seat them")
    assert [i.name for i in rig.state.cast[:2]] == ["Captain <b>Custard</b>", "The Downpour"]


def test_the_result_leads_to_its_own_comic(rig, panel):
    for _ in range(2):
        rig.capetown()
        rig.do("end")
    panel.settled()
    panel.aim("Read the comic").tap()
    panel.page.get_by_text("Issue 2").wait_for()


def test_a_numbered_seat_is_not_numbered_twice(panel):
    panel.tap("New game", "Seat them", panel.seat("Player 3"))
    assert panel.title == "Player 3"
