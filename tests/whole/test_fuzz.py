"""Whatever arrives as a command or a record gets an answer, never a traceback."""

import json
import random
from contextlib import suppress

import pygame
import pytest
from click.testing import CliRunner

from narrator.cli import main
from narrator.games import GAMES
from narrator.games.errors import Malformed, Refusal
from narrator.requests import decode_object
from narrator.screen.painter import paint
from narrator.show.stage import Stage
from tests.support.play import new_table, random_game

ODD_VALUES = [
    *(None, True, False, 0, -1, 1, 99, 2**63, 10**30, 1.5, 1e308),
    *("", " ", "\0", "\u202e", "e\u0301" * 30, "🦆", "{deed}", "<b>", "W" * 40, "x" * 5000),
    *("Guest A", "Guest B", "good", "evil", "capetown", "panlids", "action", "vest"),
    *([], {}, [[]], [None], ["Guest A"], {"do": "undo"}),
]
ODD_KEYS = [
    *("id", "expect", "actions", "anyway", "code", "title", "line", "holder"),
    *("pack", "practice", "cast", "events", "stories", "deck", "format"),
]
VERBS = sorted({k.__struct_config__.tag for game in GAMES.values() for k in game.commands})


def mutated(value, rng):
    """The value, with one thing changed somewhere inside it."""
    if not value or not isinstance(value, dict | list) or rng.random() < 0.1:
        return rng.choice(ODD_VALUES)
    copy, roll = value.copy(), rng.random()
    key = rng.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if roll < 0.15:
        del copy[key]
    elif roll < 0.3 and isinstance(copy, dict):
        copy[rng.choice(ODD_KEYS)] = rng.choice(ODD_VALUES)
    else:
        copy[key] = rng.choice(VERBS) if key == "do" else mutated(copy[key], rng)
    return copy


def filled_in(game, seed):
    table = new_table()
    for command in random_game(game, seed):
        table.submit(command)
    return table.record()


@pytest.mark.parametrize("game", GAMES)
def test_what_the_table_accepts_can_be_stored_and_shown(game, seeds):
    surface = pygame.Surface((320, 240), 0, 32)
    for seed in seeds(12, long=600):
        rng, table, stage = random.Random(seed), new_table(), Stage(lambda: 0)
        record = filled_in(game, seed)
        openings = [mutated(record[0], rng) for _ in range(40)]
        played = [sent for c in record[1:] for sent in (mutated(c, rng), mutated(c, rng), c)]
        for command in [record[0], *openings, *played]:
            with suppress(Refusal, Malformed):
                now = table.submit(decode_object(json.dumps(command)))
                stage.present(now.public, fresh=True)
                now.private()
                if rng.random() < 0.1:
                    paint(surface, stage.show, rng.uniform(0, stage.show.act.length))
        assert new_table(table.journal).snapshot.public == table.snapshot.public


@pytest.mark.parametrize("command", ["replay", "deduce"])
def test_a_record_with_damaged_bytes_gets_an_exit_status(command, seeds, tmp_path):
    whole = "\n".join(map(json.dumps, random_game("capetown", 1))).encode()
    statuses = set()
    for seed in seeds(40, long=2000):
        rng, data = random.Random(seed), bytearray(whole)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(data))
            data[at : at + rng.choice([0, 1, 1, 30])] = rng.randbytes(rng.choice([0, 1, 1, 5]))
        (tmp_path / "record").write_bytes(data)
        result = CliRunner().invoke(
            main, [command, str(tmp_path / "record")], catch_exceptions=False
        )
        statuses.add(result.exit_code)
    assert {2} < statuses <= {0, 1, 2}


def test_an_endless_record_is_refused_without_being_read():
    result = CliRunner().invoke(main, ["replay", "/dev/zero"])
    assert (result.exit_code, "larger than the limit of 16 MB" in result.stderr) == (2, True)
