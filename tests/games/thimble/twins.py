"""Two hunts that differ only in who has the thimble, stopped before either is found."""

from tests.support.play import random_new_game


def pairs(rng, _seed):
    new_game = random_new_game("thimble", rng) | {"rules": {}}
    one, other, *innocent = rng.sample(new_game["players"], 4)
    yield new_game, new_game
    yield {"do": "hide", "player": one}, {"do": "hide", "player": other}
    for player in innocent:
        yield (search := {"do": "search", "suspect": player}), search
