import random
from contextlib import closing
from functools import cache
from itertools import pairwise, product

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from narrator.games.panlids import GAME, looks, words
from narrator.games.panlids.scenes import SCENES, fighters
from narrator.games.panlids.script import HOLDER_AT, hold_at
from narrator.graphics.puppets import Pose
from narrator.lab.bots import next_command
from narrator.screen import puppets
from narrator.screen.canvas import Canvas
from narrator.show.stage import Preferences
from sounds.sheet import sheet
from tests.support.brawl import brawl
from tests.support.rig import PLAYERS, Rig
from tests.support.screen import (
    LONG_NAMES,
    SIZES,
    cut_names,
    frame,
    layout_faults,
    surface_of,
    words_on,
)

FOUR = PLAYERS[:4]
TWINS = tuple(
    f"Alexand{first} Thom{last}"
    for first in ("ra", "er", "re")
    for last in ("pson", "son", "sen", "psen")
)
PLENTY = {"tokens": 50, "attack_cards": 10, "defence_cards": 10}
HOUSE_RULES = {"tokens": 100, "cap": True, "loot": True, "parley_seconds": 600}


def shows_of(commands):
    with closing(Rig()) as rig:
        shows = []
        for command in commands:
            rig.clock.advance(30)
            rig.table.submit(command)
            shows.append(rig.stage.show)
        return shows


@cache
def whole_game(players, **rules):
    """Every scene and hold, with the table as full as it can be."""
    first, second = players[:2]
    commands = list(brawl(players, **rules))
    fights = [command for command in commands if command["do"] != "leave"]
    undo, end = {"do": "undo"}, {"do": "end"}
    endings = [end, {"do": "finish", "holder": first}, undo, {"do": "finish", "holder": second}]
    rise = [undo, undo, {"do": "resurrect", "player": second}, undo]
    leavings = commands[len(fights) :]
    shows = shows_of(fights + endings + rise + leavings)
    return shows[: len(shows) - len(leavings)] + shows[-1:]


def first_show(shows, kind):
    return next(show for show in shows if show.view.last and show.view.last.kind == kind)


def still_moments(show):
    """When the lettering has come to rest: at the end of the play, and in the hold."""
    played = show.act.scene in ("panlids_block", "panlids_death", "panlids_rise")
    return [hold_at(show.view) - 0.01] * played + [show.act.length]


@pytest.mark.parametrize("size", SIZES)
def test_a_pause_shows_this_games_own_holding_card(size):
    show = whole_game(FOUR)[1]
    paused = replace(show, paused_at=show.started)
    assert words_on(paused, 1) == ["KEEP A LID ON IT!", "The story continues in a moment."]
    assert layout_faults(paused, 1, size) == []


def test_the_whole_game_shows_every_scene():
    assert {show.act.scene for show in whole_game(FOUR)} == set(SCENES)


@pytest.mark.parametrize(
    ("seats", "size"), [*product((4, 12), SIZES[:1]), *zip((8, 5, 12), SIZES[1:], strict=True)]
)
def test_long_names_and_every_house_rule_fit(size, seats):
    players = tuple(f"{'W' * 37} {seat:02}" for seat in range(seats))
    faults = {
        (show.act.scene, show.view.phase, fault)
        for show in whole_game(players, **HOUSE_RULES)
        for moment in still_moments(show)
        for fault in layout_faults(show, moment, size)
    }
    assert faults == set()


@pytest.mark.parametrize("players", [LONG_NAMES, TWINS])
def test_long_names_are_never_cut_and_everyone_is_named_between_duels(players):
    for show in whole_game(players, **HOUSE_RULES):
        if show.view.phase not in ("answer", "over"):
            shown = set(words_on(show, show.act.length, SIZES[0]))
            assert all({name, words.called(show.view, name)} & shown for name in players)
        for moment in still_moments(show):
            assert cut_names(show, moment, SIZES[0], players) == []
            assert layout_faults(show, moment, SIZES[0]) == []


def test_a_name_too_long_for_a_sentence_keeps_the_part_that_is_its_own():
    long = "Maximiliana Featherstonehaugh"
    names = ("Bo", LONG_NAMES[1], f"{long} Ito", f"{long} Ita", f"{'W' * 30}a", f"{'W' * 30}b")
    view = whole_game(names)[0].view
    assert [words.called(view, name) for name in names] == [
        *("Bo", "Bartholomew", "Maximiliana Ito", "Maximiliana Ita"),
        *("WWWWWWWWW… (5)", "WWWWWWWWW… (6)"),
    ]


def test_every_seats_fighter_is_over_half_the_screen_high_and_like_no_other():
    shapes = set()
    for seat in range(GAME.seats[-1]):
        canvas, look = Canvas.blank(0.1, 1080, 1080), looks.figure(seat)
        puppets.draw(canvas, look, Pose(), (540, 900), fighters.size(look, fighters.TALL))
        assert canvas.surface.get_bounding_rect(128).height >= 54
        shapes.add(pygame.surfarray.array_alpha(canvas.surface).tobytes())
    assert len(shapes) == GAME.seats[-1]


def test_the_commentator_does_not_repeat_himself_in_seven_like_duels(rig):
    rig.do("new_game", game="panlids", players=FOUR, rules=PLENTY)
    rig.do("start", player="Ada")
    said = []
    for _ in range(7):
        said.append(words.on_waiting(rig.view))
        rig.do("attack", player="Ada", target="Bo", card="machete", tokens=2)
        said.append(words.on_waiting(rig.view))
        rig.do("defend", player="Bo", card="pan_lid")
        said += words.on_play(rig.view, rig.view.last), words.on_waiting(rig.view)
        assert said[-2] in words_on(rig.stage.show, 3)
        rig.do("choose", player="Bo", next="Ada")
    assert len(set(said)) == 28
    assert "{" not in "".join(said)


@pytest.mark.parametrize("seats", range(4, 13))
def test_bots_games_fit_with_a_rise_or_a_leaving_at_any_moment(rig, seats):
    names = ["Zoë", "Łucja", "Мария", "Ji-woo", *(f"Player {n}" for n in range(8))][:seats]
    rules = {
        "draw": seats % 2 == 0,
        "parley_seconds": 20 * (seats % 3),
        "attack_cards": 2 + seats % 2,
    }
    rig.do("new_game", game="panlids", players=names, rules=rules)
    rig.stage.prefer(Preferences(theme="daylight" if seats % 2 else "night", calm=seats % 3 == 0))
    rig.do("start", player=names[0])
    chance = random.Random(seats)
    while rig.view.phase != "over":
        if rig.view.round == seats and not rig.view.left:
            rig.do("leave", player=names[-1])
        elif rig.view.phase == ("answer", "attack")[seats % 2] and rig.view.moves.risers:
            rig.do("resurrect", player=rig.view.moves.risers[0])
        else:
            rig.table.act(lambda match: next_command(match.game, match.state, chance))
        show = rig.stage.show
        frame(show, chance.uniform(0, show.act.length), SIZES[0])
        assert layout_faults(show, show.act.length, SIZES[0]) == []


def test_nothing_seen_depends_on_who_holds_the_resurrection():
    """Ada lives and Bo dies. The finale, too, is the same until it names the holder."""
    finish = {"do": "finish"}
    games = [shows_of([*brawl(FOUR, holder), finish]) for holder in ("Ada", "Bo")]
    for one, other in zip(*games, strict=True):
        secret_for = HOLDER_AT - 0.01 if one.view.phase == "over" else one.act.length + 2
        for moment in np.linspace(0, secret_for, 6):
            assert frame(one, moment) == frame(other, moment)
    assert frame(one, HOLDER_AT + 0.5) != frame(other, HOLDER_AT + 0.5)


def test_the_title_gives_the_credit_and_the_house_rules():
    (show,) = shows_of([next(brawl(FOUR, loot=True))])
    assert {GAME.credit, "House rules · Loot"} <= set(words_on(show, show.act.length))


def test_a_duel_shows_the_pot_what_is_owed_and_the_ways_out():
    show = first_show(whole_game(FOUR), "counter")
    shown = words_on(show, show.act.length)
    assert {"BO COUNTERS!", "8", "2 TO MATCH"} <= set(shown)
    assert "Ada: block with a vest, counter with 3+ or die!" in shown


def test_winnings_reach_a_purse_only_when_the_tokens_land():
    show = first_show(whole_game(FOUR), "defend")
    assert "15" not in words_on(show, 1)
    assert "15" in words_on(show, show.act.length)


def test_the_parley_clock_counts_down_rings_and_does_nothing_else(rig):
    for command in list(brawl(FOUR, parley_seconds=75))[:5]:
        rig.table.submit(command)
    show = rig.stage.show
    start = show.act.length
    assert {"PARLEY!", "1:15"} <= set(words_on(show, start))
    assert "9" in words_on(show, start + 66.5)
    assert "TIME’S UP!" in words_on(show, start + 75)
    assert layout_faults(show, start + 75, SIZES[0]) == []
    bell = sheet(show).notes[-1]
    assert (bell.name, bell.at) == ("time_up", pytest.approx(show.started + start + 75))

    rig.stage.skip()
    assert sheet(rig.stage.show).notes[-1].name == "time_up"
    rig.clock.advance(10)
    rig.stage.pause(True)
    rig.clock.advance(500)
    assert rig.stage.show.act.seconds_left(rig.stage.show.elapsed(rig.clock())) == 65
    assert rig.view.phase == "choose"


def test_a_new_name_does_not_restart_an_act(rig):
    for command in list(brawl(FOUR))[:4]:
        rig.table.submit(command)
    started = rig.stage.show.started
    rig.clock.advance(5)
    rig.do("rename", player="Bo", to="Bea")
    assert rig.stage.show.started == started
    assert "BEA COUNTERS!" in words_on(rig.stage.show, 5)


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("kind", ["defend", "die", "rise"])
def test_nothing_flashes_more_than_three_times_a_second(kind, calm):
    """A flash is a change of a tenth in brightness over a quarter of the screen, and back."""
    show = replace(first_show(whole_game(FOUR), kind), preferences=Preferences(calm=calm))
    moments = np.arange(0, show.act.length, 1 / 30)
    frames = (pygame.surfarray.array3d(surface_of(show, at, (160, 90))) for at in moments)
    changes = np.diff([(pixels.mean(axis=2) / 255) ** 2.2 for pixels in frames], axis=0)
    swings = [
        (at, way)
        for at, change in zip(moments, changes, strict=False)
        for way in (1, -1)
        if (way * change > 0.1).mean() > 0.25
    ]
    turns = [at for (_, was), (at, way) in pairwise(swings) if way != was]
    assert all(later - at > 1 for at, later in zip(turns, turns[6:], strict=False))
