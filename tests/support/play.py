"""Random games, as the commands that a table takes."""

import random

import msgspec

from narrator.engine.errors import Refusal
from narrator.engine.house_rules import rules_form
from narrator.engine.installed import GAMES
from narrator.engine.requests import verb_of
from narrator.engine.table import Table
from narrator.lab.bots import next_command
from narrator.store.journal import Journal

NAMES = [f"Guest {letter}" for letter in "ABCDEFGHIJKLMNOP"]
AMENDMENTS = {
    "change_rules": 6,
    "declare": 3,
    "strike_out": 3,
    "give": 8,
    "take": 8,
    "pay": 4,
    "last_round": 1,
}
"""How often each is tried."""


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


def random_amendment(match, rng):
    """A change at the table, perhaps another game's. It may well be refused."""
    player, other = rng.sample(match.state.players, 2)
    values = {
        "rules": random_new_game(match.game.name, rng)["rules"],
        "text": f"{player} owes {other} a favour",
        "number": rng.randint(1, 3),
        "player": player,
        "to": other,
        "card": rng.choice(["action", "patrol"]),
        "tokens": rng.randint(0, 10),
        "attacks": rng.randint(0, 2),
        "defences": rng.randint(0, 1),
    }
    verb = rng.choices(list(AMENDMENTS), list(AMENDMENTS.values()))[0]
    kinds = (kind for game in (match.game, *GAMES.values()) for kind in game.commands)
    kind = next(kind for kind in kinds if verb_of(kind) == verb)
    return {"do": verb} | {key: values[key] for key in kind.__struct_fields__}


def random_game(name, seed, mishaps=0.1, amendments=0):
    """The accepted commands of a whole game by bots, with undos, new names and departures."""
    rng, table = random.Random(seed), new_table()
    commands = [random_new_game(name, rng)]
    table.submit(commands[0])
    while not (match := table.snapshot.match).over:
        if amendments and rng.random() < amendments:
            if accepts(table, amendment := random_amendment(match, rng)):
                commands.append(amendment)
            continue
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
