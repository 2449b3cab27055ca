"""Pairs of random games that differ only in their secrets, up to the moment of telling all."""

import random
from importlib import import_module

REFUSED = ({"do": "resume"}, {"do": "leave", "player": "Nobody"})


def twins(game, seed):
    """Two lists of commands. Each pair is accepted in both games or refused in both."""
    rng = random.Random(seed)
    pairs = []
    for pair in import_module(f"tests.games.{game}.twins").pairs(rng, seed):
        pairs.append(pair)
        if pair[0] != pair[1] and rng.random() < 0.2:
            pairs.append(tuple({**secret, "player": "Nobody"} for secret in pair))
        if rng.random() < 0.1:
            pairs.append((refused := rng.choice(REFUSED), refused))
        if len(pairs) > 2 and pair[0]["do"] != "undo" and rng.random() < 0.1:
            pairs += [({"do": "undo"}, {"do": "undo"}), pair]
    return [pair[0] for pair in pairs], [pair[1] for pair in pairs]
