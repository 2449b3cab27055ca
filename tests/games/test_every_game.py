"""What must be true of any game. A new one is tested here as soon as it is installed."""

import random
import re
import sqlite3
from contextlib import closing

import msgspec
import pytest

from narrator.engine.cards import parse_code
from narrator.engine.errors import Refusal
from narrator.engine.installed import GAMES
from narrator.engine.packs import Shelves
from narrator.store.journal import Journal
from tests.support import play
from tests.support.play import accepts, new_table, random_amendment
from tests.support.twins import twins

pytestmark = pytest.mark.parametrize("game", GAMES)
NAME = re.compile("Guest(?!s are asked)")
"""Any trace of a player's name. One event has guests of its own."""


def random_game(game, seed, mishaps=0.1):
    """Every other one is changed at the table as it goes."""
    return play.random_game(game, seed, mishaps, amendments=seed % 2 / 4)


def test_random_play_reaches_a_result_and_every_view_can_be_sent(game, seeds):
    for seed in seeds(25, long=1000):
        table = new_table()
        for command in random_game(game, seed):
            now = table.submit(command)
            assert (now.public.game, now.public.phase) == (game, now.match.state.phase)
            assert now.public.winner is None or now.match.over
            assert msgspec.json.encode(now.private())
            if now.match.last.previous:
                assert now.match.game.summarise(now.match.state, now.match.last.command).text
        assert table.snapshot.public.winner


def test_a_restart_after_each_command_changes_nothing(game, seeds, tmp_path):
    for seed in seeds(2, long=50):
        unbroken = new_table()
        for command in random_game(game, seed):
            with closing(Journal(tmp_path / f"{seed}")) as journal:
                restarted = new_table(journal).submit(command)
            assert restarted.match.state == unbroken.submit(command).match.state
            assert restarted.moment() == unbroken.snapshot.moment()


def test_undo_walks_back_to_the_new_game_and_no_further(game, seeds):
    for seed in seeds(5, long=200):
        table = new_table()
        states = [table.submit(command).match.state for command in random_game(game, seed, 0)]
        for state in states[-2::-1]:
            assert table.submit({"do": "undo"}).match.state == state
        with pytest.raises(Refusal, match="nothing left to undo"):
            table.submit({"do": "undo"})


def test_a_command_out_of_turn_is_taken_or_refused_in_a_sentence(game, seeds):
    for seed in seeds(10, long=300):
        rng, table, commands = random.Random(seed), new_table(), random_game(game, seed)
        refusals = []
        for command in commands:
            before = table.submit(command)
            try:
                table.submit(stray := rng.choice(commands[1:]))
            except Refusal as refusal:
                refusals.append(str(refusal))
                assert table.snapshot is before
            else:
                undone = before.match.last.command
                table.submit(
                    msgspec.to_builtins(undone) if stray["do"] == "undo" else {"do": "undo"}
                )
        assert refusals
        assert all(sentence.endswith(".") and " " in sentence for sentence in refusals)


def test_the_exported_record_replays_to_the_same_game(game):
    table, other = new_table(), new_table()
    for command in random_game(game, 1):
        table.submit(command)
    for command in table.record():
        other.submit(command)
    assert other.snapshot.match.state == table.snapshot.match.state


def test_names_are_kept_apart_from_the_journal_and_can_be_erased(game, seeds, tmp_path):
    with closing(Journal(tmp_path / "store")) as journal:
        table = new_table(journal)
        for seed in seeds(4, long=40):
            for command in random_game(game, seed):
                winner = table.submit(command).public.winner
            table.erase_names(table.snapshot.number)
            assert table.snapshot.public.winner == winner
            assert not NAME.search(table.snapshot.public_json().decode())
    with closing(sqlite3.connect(tmp_path / "store")) as db:
        assert not NAME.search("".join(db.iterdump()))


def test_games_that_differ_only_in_their_secrets_have_equal_public_views(game, seeds):
    for seed in seeds(40, long=1000):
        tables, differed = (new_table(), new_table()), False
        for commands in zip(*twins(game, seed), strict=True):
            assert (
                len({accepts(t, command) for t, command in zip(tables, commands, strict=True)}) == 1
            )
            one, other = (table.snapshot for table in tables)
            assert one.public_json() == other.public_json()
            differed |= one.private() != other.private()
        assert differed or len(one.match.state.players) == 4


def test_no_change_at_the_table_depends_on_a_secret(game, seeds):
    for seed in seeds(6, long=300):
        rng, tables = random.Random(seed), (new_table(), new_table())
        for commands in zip(*twins(game, seed), strict=True):
            for table, command in zip(tables, commands, strict=True):
                accepts(table, command)
            change = random_amendment(tables[0].snapshot.match, rng)
            one, other = (answer_to(table, change) for table in tables)
            assert one == other


def answer_to(table, command):
    """The refusal, or else the view that it leads to. The game is left as it was."""
    try:
        view = table.submit(command).public_json()
    except Refusal as refusal:
        return str(refusal)
    table.submit({"do": "undo"})
    return view


def test_every_printed_card_has_a_code_of_its_own_that_leads_back_to_it(game):
    pack = Shelves().of(GAMES[game]).get(None)
    deck = GAMES[game].deck(pack, GAMES[game].seats[-1], {})
    assert bool(deck) == (GAMES[game].number is not None)
    assert len({face.code for face in deck}) == len(deck)
    assert [GAMES[game].face(pack, parse_code(face.code)) for face in deck] == list(deck)
