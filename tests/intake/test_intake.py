import pytest
from msgspec.structs import replace

from narrator.engine.cards import Card, hand_letter, parse_code
from narrator.engine.installed import GAMES
from narrator.games.capetown.pack.builtin import built_in
from narrator.intake.modes import Check, Sort, Teach
from tests.support.rig import HEROES, PLAYERS

DECK = GAMES["capetown"].deck(built_in(), 12, {})


def code(hand, card="action", copy=0):
    return [face.code for face in DECK if (face.hand, face.card) == (hand, card)][copy]


def cues(rig):
    return [cue.name for cue in rig.stage.show.cues if cue.name.startswith("card")]


def test_printed_codes_never_change():
    assert Card(game=1, deck=1, hand=2, kind=1, copy=3).code == "110000010021035"
    assert DECK[0].code == "110000010011010"
    assert [hand_letter(hand) for hand in (1, 26, 27, 999)] == ["A", "Z", "AA", "ALK"]


def test_one_wrong_digit_is_never_another_card():
    good = code("A")
    wrong = {good[:at] + digit + good[at + 1 :] for at in range(15) for digit in "0123456789"}
    assert [text for text in wrong if parse_code(text)] == [good]


def test_in_setup_a_card_deals_its_hand_to_the_next_seat_and_spends_nothing(rig):
    rig.do("new_game", game="capetown", players=PLAYERS)
    for text in (code("C"), code("C", "patrol"), code("B", "patrol")):
        rig.scan(text)
    seats = rig.table.snapshot.private().seats
    assert [seat.role and seat.role.letter for seat in seats[:3]] == ["C", "B", None]
    assert (seats[0].actions, seats[1].patrols) == (3, 2)


def test_a_card_counts_with_or_without_a_press(rig):
    rig.capetown()
    rig.intake.press(None)
    rig.intake.press(None)
    assert (rig.view.standing, rig.stage.show.presses) == ((), 2)
    rig.scan(code("C"))
    assert (rig.view.standing, cues(rig)) == (("Cy",), ["card_taken"])


def test_presses_count_for_the_round_even_if_its_event_is_swapped(rig):
    rig.capetown()
    rig.intake.press(None)
    rig.do("swap_event")
    assert rig.stage.show.presses == 1
    rig.do("reveal")
    rig.do("start_round")
    assert rig.stage.show.presses == 0


def test_a_seats_button_makes_that_player_stand(rig):
    rig.capetown()
    for seat in (1, 1, 9):
        rig.intake.press(seat)
    rig.intake.wait()
    assert (rig.view.standing, rig.intake.view.notice) == (("Bo",), None)


def test_a_repeated_read_is_ignored(rig):
    rig.capetown()
    for _ in range(2):
        rig.scan(code("A"))
        rig.clock.advance(3)
    assert (cues(rig), rig.intake.view.notice) == (["card_taken"], None)


@pytest.mark.parametrize("verb", [{"do": "undo"}, {"do": "sit", "player": "Ada"}])
def test_a_card_left_lying_counts_again_only_after_two_seconds_away(rig, verb):
    rig.capetown()
    rig.scan(code("A"))
    rig.table.submit(verb)
    for _ in range(5):
        rig.clock.advance(1.5)
        rig.scan(code("A"))
    assert rig.view.standing == ()
    rig.clock.advance(2)
    rig.scan(code("A"))
    assert rig.view.standing == ("Ada",)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (code("A"), "already been played"),
        (code("C", "patrol"), "already handed in"),
        (code("B"), "is out"),
        (code("K"), "Nobody was dealt hand K"),
        (replace(parse_code(code("D")), deck=77).code, "another cast’s deck"),
        (replace(parse_code(code("D")), game=2).code, "not from Capetown"),
        ("5000112637922", "not one of this box’s cards"),
    ],
)
def test_a_bad_card_gives_the_room_one_signal_and_the_phone_the_reason(rig, text, why):
    rig.capetown()
    rig.scan(code("A"))
    rig.do("reveal")
    rig.do("accuse", accuser="Ada", accused="Bo", identity=DECK[5].identity)
    rig.do("start_round")
    rig.scan(code("C"))
    rig.clock.advance(60)
    rig.scan(text)
    assert (rig.view.standing, cues(rig)) == (("Cy",), ["card_not_taken"])
    assert why in rig.intake.view.notice


def test_a_card_outside_a_round_is_handed_back(rig):
    rig.capetown()
    rig.do("reveal")
    rig.scan(code("A"))
    assert "hand it back" in rig.intake.view.notice
    assert rig.do("start_round").standing == ()


def test_a_cast_given_by_name_keeps_its_printed_cards(rig):
    cast = [{"name": i.name, "team": i.team} for i in reversed(built_in().cast[:6])]
    rig.capetown(cast=cast)
    rig.scan(code("A"))
    assert rig.do("reveal").revealed == (HEROES[0],)


def test_the_narrators_button_plays_a_game_through(rig):
    rig.capetown(rules={"rounds": 2})
    rig.do("stand", player="Ada")
    phases = []
    for _ in range(5):
        rig.intake.advance()
        rig.intake.wait()
        phases.append(rig.view.phase)
    assert phases == ["revealed", "round", "revealed", "over", "over"]


def test_a_second_press_made_before_the_first_was_saved_does_not_skip_the_reveal(rig):
    rig.capetown()

    def press_twice(match):
        rig.intake.advance()
        rig.intake.advance()

    rig.table.act(press_twice)
    rig.intake.wait()
    assert (rig.view.round, rig.view.phase) == (1, "revealed")


def test_a_mode_that_is_left_while_a_tag_is_being_saved_is_not_shown_again(rig, monkeypatch):
    monkeypatch.setattr(rig.intake.tags, "save", lambda tags: rig.intake.set_mode(None))
    rig.intake.set_mode(Teach(rig.intake.tags, DECK))
    rig.scan("04:aa")
    assert rig.intake.view.mode is None


def test_sorting_and_checking_never_deal(rig):
    rig.do("new_game", game="capetown", players=PLAYERS)
    rig.intake.set_mode(Sort(rig.table.shelves))
    rig.scan(code("D", "patrol"))
    assert rig.intake.view.mode.last.pile == "hand D"
    rig.intake.set_mode(Check(rig.table.shelves, DECK[:5]))
    for face in DECK[1:7]:
        rig.scan(face.code)
    assert rig.intake.view.mode.missing == DECK[:1]
    assert rig.view.ready == ()


def test_tags_are_taught_in_print_order_and_then_play(rig):
    rig.intake.set_mode(Teach(rig.intake.tags, DECK))
    for tag in ("04:aa", "04:aa", "04:bb", "04:aa"):
        rig.scan(tag)
        rig.clock.advance(3)
    assert rig.intake.tags.value == {"04:aa": DECK[0].code, "04:bb": DECK[1].code}
    assert "earlier card" in rig.intake.view.notice
    rig.capetown()
    rig.scan("04:bb")
    assert rig.view.standing == ("Ada",)
