from collections import Counter

import pytest

from narrator.engine.cards import Card, parse_code
from narrator.games.capetown.pack.builtin import built_in
from narrator.games.panlids import GAME
from tests.support.panlids import HANDS

DECK = GAME.deck(built_in(), 12, {})


@pytest.fixture
def scan(rig):
    """Scans a card of that kind that has not been scanned before."""
    rig.do("new_game", game="panlids", players=list(HANDS))
    box = list(DECK)

    def scan(kind):
        face = next(face for face in box if face.card == kind)
        box.remove(face)
        rig.scan(face.code)
        return face

    return scan


def kill(rig, killer, victim):
    rig.do("attack", player=killer, target=victim, card="machete", tokens=1)
    rig.do("die", player=victim)
    rig.do("choose", player=killer, next="Cy")


@pytest.mark.parametrize("players", [4, 7, 12])
@pytest.mark.parametrize("weapons", [1, 2, 10])
def test_a_deck_has_a_hand_each_one_resurrection_and_a_spare_pile(players, weapons):
    deck = GAME.deck(built_in(), players, {"attack_cards": weapons})
    assert Counter(face.pile for face in deck) == {
        "weapons": weapons * players,
        "defences": 2 * players,
        "surprises": players,
        "spare pile": players,
    }
    assert [face.card for face in deck].count("resurrection") == 1
    assert len({face.code for face in deck}) == len(deck)
    assert all(GAME.face(built_in(), parse_code(face.code)) == face for face in deck)


def test_the_printed_codes_never_change():
    assert next(face.code for face in DECK if face.card == "resurrection") == "120000010005010"


def test_scans_in_setup_fill_the_hands_in_seat_order(rig, scan):
    for place, cards in enumerate(HANDS.values()):
        before = rig.view
        for card in cards[:-1]:
            scan(card)
        assert rig.view == before
        scan(cards[-1])
        assert rig.view.ready == tuple(HANDS)[: place + 1]
    rig.do("start", player="Ada")
    assert rig.table.snapshot.private().holder == "Bo"


def test_a_card_scanned_twice_or_one_too_many_is_not_logged(rig, scan):
    first = scan("machete")
    rig.clock.advance(10)
    rig.scan(first.code)
    scan("shotgun")
    scan("shotgun")
    assert "does not fit Ada’s hand" in rig.intake.view.notice
    assert rig.state.seats[0].cards == ("machete", "shotgun")


def test_a_scanned_weapon_waits_for_the_phone_and_a_defence_plays_itself(rig, scan):
    rig.do("start", player="Ada")
    assert scan("shotgun") == rig.intake.view.offered
    rig.do("attack", player="Ada", target="Bo", card="shotgun", tokens=1)
    assert scan("machete") == rig.intake.view.offered
    scan("vest")
    assert (rig.view.phase, rig.view.turn, rig.intake.view.offered) == ("choose", "Bo", None)


@pytest.mark.parametrize("kind", ["vest", "nothing", "resurrection"])
def test_a_card_that_cannot_be_played_is_handed_back(rig, scan, kind):
    before = rig.do("start", player="Ada")
    scan(kind)
    assert "back" in rig.intake.view.notice
    assert (rig.view, rig.intake.view.offered) == (before, None)


def test_a_kind_that_was_never_printed_is_set_aside(rig, scan):
    rig.scan(Card(GAME.number, 1, 0, 9, 1).code)
    assert "not in the Panlids deck" in rig.intake.view.notice


def test_the_resurrection_raises_the_only_dead_player(rig, scan):
    rig.do("start", player="Ada")
    kill(rig, "Ada", "Di")
    scan("resurrection")
    assert rig.view.holder == "Di"


def test_with_several_dead_the_phone_asks_who_rose(rig, scan):
    rig.do("start", player="Ada")
    kill(rig, "Ada", "Di")
    kill(rig, "Cy", "Bo")
    assert scan("resurrection") == rig.intake.view.offered
    assert rig.view.holder is None


def test_the_narrators_button_starts_the_game_and_then_plays_for_nobody(rig, scan):
    advance = lambda match: GAME.on_advance(match.state)  # noqa: E731
    assert rig.table.act(advance)
    assert rig.view.phase == "attack"
    assert not rig.table.act(advance)
