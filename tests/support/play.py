"""Random games, as the commands that a table takes."""

import random

import msgspec

from narrator.engine.errors import Refusal
from narrator.engine.house_rules import rules_form
from narrator.engine.installed import GAMES
from narrator.engine.table import Table
from narrator.lab.bots import next_command
from narrator.store.journal import Journal

NAMES = [f"Guest {letter}" for letter in "ABCDEFGHIJKLMNOP"]


def new_table(journal=None):
    return Table(journal or Journal(), new_seed=lambda: 0)


def accepts(table, command):
    try:
        table.submit(command)
    except Refusal:
        return False
    return True


def random_new_game(name, rng):
    """Any table size, with some house rules near their defaults."""
    game, rules = GAMES[name], {}
    for key, rule in rules_form(game.rules).items():
        if rng.random() < 0.3:
            if "minimum" in rule:
                nearby = rule["default"] + rng.randint(-2, 2)
                rules[key] = min(max(nearby, rule["minimum"]), rule["maximum"])
            else:
                rules[key] = rng.choice(rule.get("enum", [True, False]))
    players = NAMES[: rng.choice(game.seats)]
    return {
        "do": "new_game",
        "game": name,
        "players": players,
        "rules": rules,
        "seed": rng.randrange(1000),
    }


def random_game(name, seed, mishaps=0.1):
    """The accepted commands of a whole game by bots, with undos, new names and departures."""
    rng, table = random.Random(seed), new_table()
    commands = [random_new_game(name, rng)]
    table.submit(commands[0])
    while not (match := table.snapshot.match).over:
        command = msgspec.to_builtins(next_command(match.game, match.state, rng))
        if rng.random() < mishaps:
            player = rng.choice(match.state.players)
            mishap = rng.choice(
                [{"do": "undo"}] * 4
                + [{"do": "rename", "player": player, "to": f"Guest {len(commands)}"}] * 2
                + [{"do": "leave", "player": player}]
            )
            if accepts(table, mishap):
                commands.append(mishap)
            continue
        table.submit(command)
        commands.append(command)
    return commands
