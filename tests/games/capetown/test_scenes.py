"""What each of Capetown's scenes tells the room, and when."""

import numpy as np
import pytest

from narrator.games.capetown import GAME, script
from narrator.games.capetown.scenes import accusation, ledger, lineup, poster, scenery, title
from narrator.screen.canvas import Canvas
from narrator.screen.shot import Shot
from narrator.show.acts import Beat
from tests.support.rig import HEROES, PLAYERS, VILLAINS
from tests.support.screen import SMALL, frame, looking, settled_words, words_on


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
    assert {"1 of 5 has a hand.", "House rules · Rounds: 5", *PLAYERS[:5]} <= set(words)
    assert "Flo" not in words


def test_a_practice_game_says_so(rig):
    rig.do("new_game", game="capetown", players=list(PLAYERS), practice=True)
    assert "PRACTICE ROUND!" in settled_words(rig.stage.show)
    rig.capetown(practice=True)
    assert "PRACTICE ROUND" in settled_words(rig.stage.show)


def test_the_cast_is_introduced_by_team_in_alphabetical_order(rig):
    view = rig.capetown()
    for page, team in zip(script.introductions(view), (HEROES, VILLAINS), strict=True):
        named = [w for w in words_on(rig.stage.show, page.end - 0.1) if w in team]
        assert named == sorted(team[:3])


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


def test_identities_come_on_one_by_one_and_the_score_waits_for_the_point(rig):
    show = reveal_two_against_one(rig)
    plan, names = script.reveal(show.view), list(show.view.revealed)
    for turned, turn in enumerate(plan.turns):
        before, after = (words_on(show, turn.start + time) for time in (-0.01, 0.8))
        assert [name for name in names if name in " ".join(before).title()] == names[:turned]
        assert {names[turned].upper(), show.view.boasts[names[turned]]} <= set(after)
    assert "SAVED!" not in words_on(show, plan.verdict - 0.01)
    assert "SAVED!" in words_on(show, plan.point)
    assert score_on(show, show.act.suspense - 0.01) == (0, 0)
    assert score_on(show, show.act.suspense) == (1, 0)


def test_the_hold_shows_who_stood_beside_who_was_named(rig):
    show = reveal_two_against_one(rig)
    expected = {*PLAYERS[:4], *show.view.revealed, "1 on patrol"}
    assert {show.view.story, show.view.upshot} & set(settled_words(show))
    assert expected <= set(settled_words(show))
    assert "Ed" not in settled_words(show)
    rig.do("accuse", accuser="Ada", accused="Bo", identity=VILLAINS[0])
    show = rig.stage.show
    assert expected <= set(words_on(show, show.act.length + accusation.LINGER + 1))


def reveal_of(rig, heroes, villains, patrols=0):
    players = [f"Player {seat}" for seat in range(16)]
    rig.capetown(players)
    for player in players[::2][:heroes] + players[1::2][:villains]:
        rig.do("hand_in", player=player, card="action")
    for player in players[::-1][:patrols]:
        rig.do("hand_in", player=player, card="patrol")
    rig.do("reveal")
    return looking(rig.stage.show)


@pytest.mark.parametrize(
    ("heroes", "villains"), [(0, 0), (0, 1), (2, 2), (3, 2), (8, 0), (4, 4), (1, 8), (8, 7), (8, 8)]
)
def test_a_reveal_keeps_to_its_time_and_names_everybody_large_and_then_for_good(
    rig, heroes, villains
):
    show = reveal_of(rig, heroes, villains)
    act, names = show.act, show.view.revealed
    assert max(beat.at for beat in act.beats) < act.suspense < act.length
    assert act.length <= (12 if len(names) <= 8 else 18)
    turns = script.reveal(show.view).turns
    assert sorted(name for turn in turns for name in turn.names) == sorted(names)
    for turn in turns:
        shown = words_on(show, turn.start + turn.length / 2, SMALL)
        assert {name.upper() for name in turn.names} <= set(shown)
    assert {*names, *show.view.standing} <= set(settled_words(show))


@pytest.mark.parametrize("preferences", [{}, {"calm": True, "theme": "daylight"}])
@pytest.mark.parametrize(
    ("cards", "gag", "words"),
    [
        ((2, 1), "volley", "KA-POW!"),
        ((1, 1), "tug", "THE EVENT DECIDES!"),
        ((1, 0), "walkover", "Villains at lunch"),
        ((0, 2), "walkover", "Heroes’ day off"),
        ((0, 0, 3), "patrols", "EEK!"),
        ((0, 0), "nobody", "Wait for me!"),
    ],
)
def test_each_kind_of_round_has_its_own_gag_and_beat(rig, cards, gag, words, preferences):
    show = looking(reveal_of(rig, *cards), **preferences)
    plan = script.reveal(show.view)
    assert Beat(plan.fight, gag) in show.act.beats
    moments = np.arange(0, show.act.length, 0.3)
    seen = [time for time in moments if words in words_on(show, time, SMALL)]
    assert plan.fight <= seen[0] < plan.verdict


def test_patrols_get_their_gag_when_nobody_noted_who_stood(rig):
    rig.capetown()
    assert script.reveal(rig.do("reveal", patrols=True)).gag == "patrols"


def test_the_event_stays_on_stage_and_meets_its_fate_at_the_verdict(rig, monkeypatch):
    show, fates, put = reveal_of(rig, 1, 2), [], scenery.put
    monkeypatch.setattr(
        scenery, "put", lambda *args, **kw: (fates.append(args[2]), put(*args, **kw))
    )
    verdict = script.reveal(show.view).verdict
    for time in (0.5, 3, verdict - 0.01, verdict + 0.01, show.act.length):
        frame(show, time)
    assert fates == ["happening"] * 3 + ["ruined"] * 2


def test_the_calm_reveal_moves_far_less(rig):
    show = reveal_of(rig, 2, 1)

    def movement(show):
        """Sharp changes only, since a fade is no movement."""
        times = np.arange(1, show.act.length, 0.5)
        pairs = ([np.frombuffer(frame(show, t + step), "u1") for step in (0, 0.03)] for t in times)
        return sum((abs(one.astype(int) - two) > 80).sum() for one, two in pairs)

    assert movement(looking(show, calm=True)) < movement(show) / 3


def test_the_unmasked_have_their_last_words_once_the_mask_is_off(rig):
    reveal_two_against_one(rig)
    said = rig.do("accuse", accuser="Ada", accused="Bo", identity=VILLAINS[0]).last_words
    assert said[VILLAINS[0]] not in words_on(rig.stage.show, script.VERDICT + script.TUG)
    assert said[VILLAINS[0]] in settled_words(rig.stage.show)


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


def test_the_odds_of_a_lucky_guess_take_no_article(rig):
    rig.capetown()
    rig.do("reveal")
    rig.do("accuse", accuser="Ada", accused="Bo", identity=VILLAINS[0])
    line = f"Luckiest guess: Ada named {VILLAINS[0]}, on odds of 20%."
    assert line in poster.findings(rig.do("end"))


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
