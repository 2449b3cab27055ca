"""What each of Capetown's scenes tells the room, and when."""

import numpy as np
import pytest

from narrator.games.capetown import GAME
from narrator.games.capetown import script as script
from narrator.games.capetown.scenes import accusation, ledger, lineup, poster, title
from narrator.screen.canvas import SPRITES, Canvas
from narrator.screen.shot import Shot
from tests.support.rig import HEROES, PLAYERS, VILLAINS
from tests.support.screen import frame, looking, settled_words, words_on


def score_on(show, time):
    words = words_on(show, time)
    return tuple(int(words[words.index(team) + 1]) for team in ("HEROES", "VILLAINS"))


def figures(rig):
    show = rig.stage.show
    return [
        f.seat for f in lineup.figures(Shot(Canvas.blank(1, 1, 1), show, show.view, rig.clock()))
    ]


def reveal_two_against_one(rig, **options):
    rig.capetown(**options)
    for player in ("Cy", "Ada", "Bo"):
        rig.do("hand_in", player=player, card="action")
    rig.do("hand_in", player="Di", card="patrol")
    rig.do("reveal")
    return looking(rig.stage.show)


def test_the_title_credits_the_designers_and_teaches_in_half_a_minute(rig):
    frames = [words_on(rig.stage.show, time) for time in np.arange(3, 34, title.LESSON)]
    assert all(GAME.credit in words for words in frames)
    assert len({tuple(words) for words in frames}) == 5
    assert frames[-1] == frames[0]


def test_the_seats_say_who_is_ready_and_which_rules_are_on(rig):
    rig.do("new_game", game="capetown", players=list(PLAYERS), rules={"rounds": 5})
    rig.do("deal", player="Bo", identity=HEROES[0])
    rig.do("leave", player="Flo")
    words = settled_words(rig.stage.show)
    assert {"1 of 5 have a hand.", "House rules · Rounds: 5", *PLAYERS[:5]} <= set(words)
    assert "Flo" not in words


def test_a_practice_game_says_so(rig):
    rig.do("new_game", game="capetown", players=list(PLAYERS), practice=True)
    assert "PRACTICE ROUND!" in settled_words(rig.stage.show)
    rig.capetown(practice=True)
    assert "PRACTICE ROUND" in settled_words(rig.stage.show)


def test_the_cast_is_introduced_by_team_in_alphabetical_order(rig):
    view = rig.capetown()
    for page, team in zip(script.introductions(view), (HEROES, VILLAINS), strict=True):
        named = [w for w in words_on(rig.stage.show, page.end - 0.1) if w.title() in team]
        assert named == sorted(name.upper() for name in team[:3])


def test_a_typed_event_needs_no_picture_and_does_not_repeat_the_cast(rig):
    rig.capetown()
    rig.clock.advance(30)
    rig.do("swap_event", title="<b>Geese</b> {0} %s")
    show = rig.stage.show
    assert "<B>GEESE</B> {0} %S" in words_on(show, show.elapsed(rig.clock() + 2))
    assert [b.name for b in show.act.beats if b.at >= show.heard_from] == ["event_evil"]


def test_presses_bring_nameless_figures_and_nobody_is_shown_twice(rig):
    rig.capetown()
    for _ in range(2):
        rig.intake.press(None)
    assert figures(rig) == [None, None]
    rig.do("hand_in", player="Di", card="patrol")
    assert figures(rig) == [3, None]
    for player in ("Ada", "Flo"):
        rig.do("hand_in", player=player, card="action")
    assert figures(rig) == [0, 3, 5]
    for _ in range(100):
        rig.intake.press(None)
    assert figures(rig) == [0, 3, 5, None, None, None]
    rig.do("reveal")
    rig.intake.press(None)
    assert figures(rig) == [0, 3, 5]


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("cue", ["press", "card_taken", "card_not_taken"])
def test_a_cue_shows_in_the_next_frame_and_then_goes(rig, cue, calm):
    rig.do("new_game", game="capetown", players=list(PLAYERS))
    quiet = looking(rig.stage.show, calm=calm)
    rig.stage.prefer(quiet.preferences)
    rig.clock.advance(10)
    rig.stage.cue(cue)
    assert frame(rig.stage.show, 10) != frame(quiet, 10)
    assert frame(rig.stage.show, 14) == frame(quiet, 14)


def test_cards_are_turned_one_by_one_and_the_score_waits_for_the_point(rig):
    show = reveal_two_against_one(rig)
    plan, names = script.reveal(show.view), [name.upper() for name in show.view.revealed]
    for turned, turn in enumerate(plan.turns):
        before, after = (words_on(show, turn.start + time) for time in (0.1, 0.6))
        assert sorted(set(before) & set(names)) == names[:turned]
        assert sorted(set(after) & set(names)) == names[: turned + 1]
    assert "HEROES SCORE!" not in words_on(show, plan.point - 0.01)
    assert score_on(show, show.act.suspense - 0.01) == (0, 0)
    assert score_on(show, show.act.suspense) == (1, 0)


def test_the_hold_shows_who_stood_beside_who_was_named(rig):
    show = reveal_two_against_one(rig)
    named = [name.upper() for name in show.view.revealed]
    expected = {*PLAYERS[:4], *named, show.view.story, "1 on patrol"}
    assert expected <= set(settled_words(show))
    assert "Ed" not in settled_words(show)
    rig.do("accuse", accuser="Ada", accused="Bo", identity=VILLAINS[0])
    show = rig.stage.show
    assert expected <= set(words_on(show, show.act.length + accusation.LINGER + 1))


@pytest.mark.parametrize("actions", range(17))
def test_a_reveal_takes_under_ten_seconds_and_turns_every_card(rig, actions):
    players = [str(seat) for seat in range(16)]
    rig.capetown(players)
    for player in players[:actions]:
        rig.do("hand_in", player=player, card="action")
    view = rig.do("reveal")
    act = rig.stage.show.act
    assert max(beat.at for beat in act.beats) < act.suspense < act.length < 10
    assert tuple(name for turn in script.reveal(view).turns for name in turn.names) == view.revealed


@pytest.mark.parametrize(
    ("identity", "news", "score"),
    [
        (VILLAINS[0], "Bo is out. Villains lose a point.", (1, -1)),
        (VILLAINS[1], "Ada is a hero. Heroes lose a point.", (0, 0)),
    ],
)
def test_a_verdict_says_who_pays(rig, identity, news, score):
    reveal_two_against_one(rig)
    rig.do("accuse", accuser="Ada", accused="Bo", identity=identity)
    show = rig.stage.show
    assert score_on(show, show.act.suspense - 0.01) == (1, 0)
    assert score_on(show, show.act.length) == score
    assert news in settled_words(show)


@pytest.mark.parametrize("show_history", [False, True])
def test_earlier_rounds_return_only_under_the_house_rule(rig, show_history):
    reveal_two_against_one(rig, rules={"show_history": show_history})
    rig.do("start_round")
    show = looking(rig.stage.show)
    words = set(words_on(show, show.act.length + ledger.AWAY + 1))
    recalled = {"ROUND 1", "Ada", "Di", HEROES[0]}
    assert words & recalled == (recalled if show_history else set())


def test_the_finale_unmasks_one_at_a_time_and_ends_on_the_findings(rig):
    reveal_two_against_one(rig)
    view = rig.do("finish")
    show, plan = rig.stage.show, script.finale(view)
    identities = {player.identity.upper() for player in view.players}
    assert [turn.seat for turn in plan.unmaskings] == list(range(6))
    for turn, player in zip(plan.unmaskings, view.players, strict=True):
        assert not identities & set(words_on(show, turn.start + script.MASKED - 0.01))
        words = words_on(show, turn.start + 2.5)
        assert identities & set(words) == {player.identity.upper()}
        assert poster.secret_note(view, player.name) in words
        assert turn.start + script.MASKED < show.act.suspense
    best = view.findings.best_kept
    assert {
        "HEROES WIN!",
        f"Best-kept secret: {best.player} as {best.identity}.",
        *(text for player in view.players for text in (player.name, player.identity)),
    } <= set(settled_words(show))


def test_the_finale_copes_with_players_who_left_with_or_without_a_hand(rig):
    rig.do("new_game", game="capetown", players=list(PLAYERS))
    rig.do("leave", player="Flo")
    rig.do("deal_all", identities=[*HEROES[:3], *VILLAINS[:2]])
    rig.do("start_round")
    rig.do("leave", player="Ada")
    rig.do("end")
    show = looking(rig.stage.show)
    assert all(words_on(show, time) for time in np.arange(0.5, show.act.length, 1.5))
    assert {"went home", HEROES[0], *PLAYERS} <= set(settled_words(show))


def test_pausing_shows_the_holding_card_and_resumes_where_it_stopped(rig):
    show = reveal_two_against_one(rig)
    rig.clock.advance(3)
    rig.stage.pause(True)
    rig.clock.advance(60)
    assert "HOLD ON TO YOUR CAPES!" in words_on(rig.stage.show, 63)
    rig.stage.pause(False)
    resumed = looking(rig.stage.show)
    assert frame(resumed, resumed.elapsed(rig.clock())) == frame(show, 3)


def test_after_an_undo_the_screen_is_settled_and_silent(rig):
    show = reveal_two_against_one(rig)
    rig.do("start_round")
    rig.do("undo")
    back = rig.stage.show
    assert frame(back, back.elapsed(rig.clock())) == frame(show, show.act.length)
    assert all(beat.at < back.heard_from for beat in back.act.beats)


def test_a_mask_comes_off_with_its_card_and_lettering_already_made(rig, monkeypatch):
    rig.capetown()
    rig.do("reveal")
    off = script.finale(rig.do("finish")).unmaskings[1].start + script.MASKED
    SPRITES.clear()
    frame(rig.stage.show, off - 0.1)
    monkeypatch.setattr("narrator.games.capetown.scenes.cards.parts", None)
    monkeypatch.setattr("narrator.screen.lettering._shade", None)
    assert frame(rig.stage.show, off + 0.05) != frame(rig.stage.show, off - 0.1)
