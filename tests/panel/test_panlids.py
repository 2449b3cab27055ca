"""Panlids from the phone."""

from narrator.engine.installed import GAMES
from narrator.games.capetown.pack.builtin import built_in
from narrator.intake.intake import AWAY

FOUR = ("Ada", "Bo", "Cy", "Di")


def begin(rig, **rules):
    rig.do("new_game", game="panlids", players=FOUR, rules=rules)
    rig.do("start", player="Ada")


def scan(rig, card):
    rig.clock.advance(AWAY + 1)
    deck = GAMES["panlids"].deck(built_in(), 4, {})
    rig.scan(next(face.code for face in deck if face.card == card))


def kill(rig, killer, victim):
    rig.do("attack", player=killer, target=victim, card="machete", tokens=1)
    rig.do("die", player=victim)


def test_a_game_with_a_counter_chain_and_a_rise_at_the_last_call(rig, panel):
    def play(*taps):
        before = rig.view.round
        panel.tap(*taps)
        assert len(taps) <= 3
        assert rig.view.round == before + 1

    rig.do("new_game", game="panlids", players=FOUR)
    play(panel.seat("Ada"))
    play(panel.seat("Bo"), "Machete", "2 tokens")
    play("Counter: shotgun", "5 tokens")
    play("Counter: machete", "4 tokens")
    assert (rig.view.pot, rig.view.owed, rig.view.turn) == (11, 1, "Bo")
    play("Defend: pan lid")
    play(panel.seat("Bo"))
    play(panel.seat("Ada"), "Shotgun", "16 tokens")
    assert panel.control("Defend").count() == 0
    play("Die")
    for victim in ("Di", "Bo"):
        play(panel.seat("Cy"))
        play(panel.seat(victim), "Shotgun", "1 token")
        play("Die")

    assert panel.title == "Last call"
    play(panel.seat("Ada"))
    assert "Ada rises from the dead" in panel.text
    panel.finish()
    assert (rig.view.winner, panel.title) == ("holder", "Ada wins!")


def test_a_scanned_card_saves_a_tap(rig, panel):
    begin(rig)
    scan(rig, "shotgun")
    panel.tap(panel.seat("Cy"), "3 tokens")
    assert (rig.view.weapon, rig.view.owed) == ("shotgun", 3)

    scan(rig, "machete")
    panel.tap("4 tokens")
    assert (rig.view.weapon, rig.view.turn) == ("machete", "Ada")


def test_a_scanned_resurrection_asks_which_of_the_dead_rose(rig, panel):
    begin(rig)
    kill(rig, "Ada", "Bo")
    rig.do("choose", player="Ada", next="Ada")
    kill(rig, "Ada", "Cy")
    scan(rig, "resurrection")

    panel.tap(panel.seat("Cy").first)
    assert (rig.view.holder, rig.view.phase) == ("Cy", "choose")


def test_logged_hands_refuse_a_card_without_showing_the_hand(rig, panel):
    rig.do("new_game", game="panlids", players=FOUR)
    panel.tap("Log hands", panel.seat("Ada"), "Machete", "Machete", "Vest", "Vest")
    panel.tap("Resurrection", "Log it", "Back")
    for player in FOUR[1:]:
        rig.do("deal", player=player, cards=["shotgun", "shotgun", "vest", "vest", "nothing"])

    panel.tap(panel.seat("Ada"), panel.seat("Bo"), "Shotgun", "1 token")
    assert "no shotgun" not in panel.text
    assert "no shotgun" in panel.peek("Hold for why")
    panel.tap("Back", "Peek")
    assert "Machete, Machete, Vest, Vest, Resurrection" in panel.peek(panel.seat("Ada"))


def test_the_holder_is_named_at_the_finish_if_nobody_rose(rig, panel):
    begin(rig, attack_cards=3)
    for victim in FOUR[1:]:
        kill(rig, "Ada", victim)
        if rig.view.phase == "choose":
            rig.do("choose", player="Ada", next="Ada")

    panel.tap("Finish", panel.seat("Di"))
    assert (rig.view.holder, panel.title) == ("Di", "Everyone else wins!")


def test_the_parley_counts_down_and_never_acts(rig, panel):
    begin(rig, parley_seconds=30)
    kill(rig, "Ada", "Bo")
    assert "30 seconds" in panel.text

    rig.stage.skip()
    rig.clock.advance(20)
    assert "10 seconds" in panel.text
    rig.clock.advance(20)
    assert "Time is up" in panel.text
    assert rig.view.phase == "choose"
