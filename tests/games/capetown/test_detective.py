import json
import random
from collections import Counter
from contextlib import suppress
from functools import partial
from itertools import permutations
from math import factorial
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from narrator.cli import main
from narrator.engine.amendments import ChangeRules
from narrator.engine.errors import Refusal
from narrator.files.records import write_record
from narrator.games.capetown import GAME
from narrator.games.capetown.rules import detective
from narrator.games.capetown.rules.commands import (
    Accuse,
    Deal,
    DealAll,
    Give,
    HandIn,
    Reveal,
    Stand,
    Take,
)
from narrator.games.capetown.rules.detective import Hint, count_deals, deduce, hint
from narrator.games.capetown.rules.findings import Guess
from narrator.games.capetown.rules.public import chapters
from narrator.lab.bots import next_command
from tests.support.panlids import opening
from tests.support.play import new_table, random_game
from tests.support.rig import HEROES, PLAYERS, VILLAINS

RECORDS = Path(__file__).parents[2] / "records"
FOUR = PLAYERS[:4]


def brute_force(state, could_be_played=None):
    """Tries every deal against what the room was shown."""
    view = GAME.public(state)
    teams = {member.name: member.team for member in view.cast}

    def fits(deal):
        patrols = Counter()
        for chapter in chapters(state):
            playing = {deal[player] for player in chapter.standing}
            if playing and not playing >= set(chapter.revealed):
                return False
            patrols.update(playing - set(chapter.revealed))
            for one in chapter.accusations:
                if (deal[one.accused] == one.identity) != one.right:
                    return False
                if teams[deal[one.accused if one.right else one.accuser]] != one.team:
                    return False
        if could_be_played:
            return could_be_played(deal)
        return max(patrols.values(), default=0) <= view.rules.patrol_cards

    deals = (dict(zip(view.ready, order, strict=True)) for order in permutations(teams))
    fitting = list(filter(fits, deals))
    counts = {p: {i: sum(deal[p] == i for deal in fitting) for i in teams} for p in view.ready}
    return len(fitting), counts


def play_round(rig, **cards):
    if rig.view.phase == "revealed":
        rig.do("start_round")
    for player, card in cards.items():
        rig.do("hand_in", player=player, card=card)
    rig.do("reveal")


def run(*arguments):
    return CliRunner().invoke(main, ["deduce", *map(str, arguments)])


def deduced(rig, tmp_path, *extra):
    path = tmp_path / "game.jsonl"
    path.write_bytes(write_record([*rig.table.record(), *extra]))
    return run(path, "--json")


@given(st.integers(4, 6), st.integers(0, 3), st.randoms(use_true_random=True))
def test_the_counts_are_those_of_brute_force(players, patrols, rng):
    state = opening(GAME, PLAYERS[:players], patrol_cards=patrols, rounds=rng.randint(1, 6))
    while command := next_command(GAME, replace(state, seed=rng.getrandbits(8)), rng):
        masked = [seat for seat in range(players) if seat not in state.unmasked]
        if isinstance(command, Reveal) and rng.random() < 0.2:
            played = [s for s in masked if state.pile[s] and state.pile[s].card == "action"]
            command = Reveal(tuple(state.hands[s].identity.name for s in played), anyway=True)
        elif state.phase == "revealed" and len(masked) > 1 and rng.random() < 0.3:
            accuser, accused = (PLAYERS[seat] for seat in rng.sample(masked, 2))
            command = Accuse(accuser, accused, state.hands[rng.choice(masked)].identity.name)
        state = GAME.apply(state, command)
    deduction = deduce(state)
    assert (deduction.worlds, deduction.counts) == brute_force(state)
    assert GAME.public(state).findings.worlds[-1] == deduction.worlds


def plays_the_same(start, commands, deal):
    """Whether the rules themselves take the same public game under another deal."""
    state = GAME.apply(start, DealAll(tuple(deal.values())))
    try:
        for command in commands:
            state = GAME.apply(state, command)
    except Refusal:
        return False
    return True


def test_the_counts_stay_exact_as_rules_change_and_cards_are_given_and_taken(seeds):
    told_apart = 0
    for seed in seeds(30, long=1000):
        rng = random.Random(seed)
        cards = {"action_cards": rng.randint(1, 2), "patrol_cards": rng.randint(0, 1)}
        state = start = opening(GAME, PLAYERS[: rng.choice([4, 4, 5])], rounds=4, **cards)
        public = []
        while command := next_command(GAME, replace(state, seed=rng.getrandbits(8)), rng):
            if state.phase == "revealed" and rng.random() < 0.7:
                player, card = rng.choice(state.players), rng.choice(["action", "patrol"])
                rules = {rng.choice([*cards, "rounds"]): rng.randint(0, 5)}
                command = rng.choice([Give(player, card), Take(player, card), ChangeRules(rules)])
            with suppress(Refusal):
                state = GAME.apply(state, command)
                if isinstance(command, HandIn):
                    command = Stand(command.player)
                elif isinstance(command, Reveal):
                    command = Reveal(GAME.public(state).revealed)
                if not isinstance(command, Deal):
                    public.append(command)
        deduction = deduce(state)
        expected = brute_force(state, partial(plays_the_same, start, public))
        assert (deduction.worlds, deduction.counts) == expected
        assert GAME.public(state).findings.worlds[-1] == deduction.worlds
        told_apart += expected != brute_force(state)
    assert told_apart


@given(st.integers(1, 5), st.sampled_from([0.3, 0.6, 0.9]), st.integers(0, 999))
def test_any_pairs_are_counted_as_by_brute_force(size, density, seed):
    pairs, players = np.random.default_rng(seed).random((size, size)) < density, range(size)
    expected = np.zeros((size, size), int)
    for deal in permutations(players):
        expected[players, deal] += pairs[players, deal].all()
    assert (count_deals(pairs) == expected).all()


def test_sixteen_players_are_counted_exactly():
    assert (count_deals(np.ones((16, 16), bool)) == factorial(15)).all()
    derangements = 7_697_064_251_745
    assert count_deals(~np.eye(16, dtype=bool))[5].sum() == derangements


def test_after_a_rehearsal_the_finale_has_nothing_left_to_count(monkeypatch):
    table = new_table()
    *play, ending = random_game("capetown", seed=3)
    for command in play:
        table.submit(command)
    detective._count_deals.cache_clear()
    GAME.work_ahead(table.snapshot.match.state)
    monkeypatch.delattr(detective, "_count_by_subsets")
    assert len(table.submit(ending).public.findings.worlds) > 1


def test_the_command_skips_refusals_and_takes_no_notice_of_the_finish(tmp_path):
    lines = (RECORDS / "capetown-mistakes.jsonl").read_text().splitlines()
    unfinished = tmp_path / "unfinished.jsonl"
    unfinished.write_text("\n".join(line for line in lines if '"finish"' not in line))
    whole, part = run(RECORDS / "capetown-mistakes.jsonl", "--json"), run(unfinished, "--json")
    assert (whole.exit_code, whole.stdout) == (0, part.stdout)
    assert json.loads(whole.stdout)["worlds"] > 1


def test_the_command_speaks_plainly():
    lines = run(RECORDS / "capetown-short.jsonl").stdout.splitlines()
    assert lines[:4] == [
        "2 deals fit.",
        "",
        "Ada  Kid Comet 50%, Lamplighter 50%",
        "Bo   Madame Rust (certain)",
    ]


def test_a_round_that_is_undone_or_still_open_tells_nothing(rig, tmp_path):
    rig.capetown(FOUR)
    play_round(rig, Ada="action")
    assert json.loads(deduced(rig, tmp_path).stdout)["worlds"] == 6
    assert json.loads(deduced(rig, tmp_path, {"do": "undo"}).stdout)["worlds"] == 24


@pytest.mark.parametrize("known_by", ["the deal", "a cast with none to spare"])
def test_every_deal_fits_before_round_1(rig, tmp_path, known_by):
    cast = dict.fromkeys(HEROES[:2], "good") | dict.fromkeys(VILLAINS[:2], "evil")
    if known_by == "the deal":
        rig.do("new_game", game="capetown", players=FOUR)
        rig.do("deal_all", identities=list(cast))
    else:
        named = [{"name": name, "team": team} for name, team in cast.items()]
        rig.do("new_game", game="capetown", players=FOUR, cast=named)
    counts = {player: dict.fromkeys(cast, 6) for player in FOUR}
    assert json.loads(deduced(rig, tmp_path).stdout) == {"worlds": 24, "counts": counts}


def test_a_player_who_left_in_setup_is_in_no_deal_and_one_who_left_later_is(rig):
    rig.do("new_game", game="capetown", players=list(PLAYERS[:5]))
    rig.do("leave", player="Bo")
    rig.do("deal_all", identities=[*HEROES[:2], *VILLAINS[:2]])
    rig.do("start_round")
    rig.do("leave", player="Cy")
    play_round(rig, Ed="action")
    deduction = deduce(rig.state)
    assert (deduction.worlds, list(deduction.counts)) == (6, ["Ada", "Cy", "Di", "Ed"])
    assert deduction.counts["Ed"][VILLAINS[1]] == 6


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ([], "starts no game"),
        ([{"do": "new_game", "game": "capetown", "players": FOUR}], "before every hand is dealt"),
        ([{"do": "new_game", "game": "panlids", "players": FOUR}], "is for Capetown"),
        ([[1]], "line 1"),
    ],
)
def test_a_record_with_nothing_to_deduce_says_why(rig, tmp_path, lines, reason):
    result = deduced(rig, tmp_path, *lines)
    assert (result.exit_code, result.stdout) == (2, "")
    assert reason in result.stderr


def test_a_code_past_the_patrol_limit_leaves_no_deal_but_still_a_finale(rig, tmp_path):
    rig.capetown(FOUR, rules={"patrol_cards": 0})
    rig.do("hand_in", player="Ada", card="patrol", code="a printed card")
    rig.do("reveal")
    assert json.loads(deduced(rig, tmp_path).stdout)["worlds"] == 0
    assert "No deal fits" in run(tmp_path / "game.jsonl").stdout
    assert hint(rig.state) == Hint(0, ())
    assert rig.do("finish").findings.worlds == (24, 24)


def test_the_hint_gives_the_surest_masked_player_first(rig):
    rig.capetown(FOUR)
    play_round(rig, Cy="action")
    play_round(rig, Bo="action")
    rig.do("accuse", accuser="Ada", accused="Bo", identity=VILLAINS[0])
    leads = hint(rig.state).leads
    assert [(lead.player, lead.odds) for lead in leads] == [("Cy", 1), ("Ada", 0.5), ("Di", 0.5)]
    assert leads[0].identity == HEROES[1]


def test_the_findings_wait_for_the_finish_and_tell_the_games_story(rig):
    rig.capetown()
    play_round(rig, Ada="action", Bo="action", Cy="action")
    rig.do("accuse", accuser="Cy", accused="Bo", identity=VILLAINS[0])
    play_round(rig, Ada="action", Ed="patrol")
    rig.do("accuse", accuser="Di", accused="Ada", identity=HEROES[0])
    assert rig.view.findings is None

    findings = rig.do("finish").findings
    assert findings.worlds == (720, 12, 6)
    assert [secret.provable_since for secret in findings.secrets] == [2, 1, 2, None, None, None]
    assert (findings.best_kept.player, findings.best_kept.odds) == ("Ed", 1 / 3)
    assert findings.luckiest == Guess(1, "Cy", "Bo", VILLAINS[0], 0.5)


def test_a_game_ended_before_any_reveal_has_findings(rig):
    rig.capetown(FOUR)
    findings = rig.do("end").findings
    assert (findings.worlds, findings.best_kept.odds, findings.luckiest) == ((24,), 0.25, None)
