"""Two games of Panlids with different hands."""

import json
from copy import deepcopy
from itertools import takewhile

from tests.support.play import accepts, new_table, random_game


def pairs(rng, seed):
    """Redraws the unplayed cards. An even seed also moves the Resurrection, and stops at it."""
    game = random_game("panlids", rng.random(), mishaps=0)
    moved = seed % 2 == 0
    telling = ("resurrect", "finish") if moved else ("finish",)
    one = json.loads(json.dumps(list(takewhile(lambda c: c["do"] not in telling, game))))
    other = deepcopy(one)
    hands = [command["cards"] for command in other if command["do"] == "deal"]
    if moved:
        holder = next(hand for hand in hands if "resurrection" in hand)
        heir = rng.choice([hand for hand in hands if hand is not holder])
        holder[holder.index("resurrection")] = "nothing"
        heir[heir.index("nothing")] = "resurrection"

    swaps = {"machete": "shotgun", "shotgun": "machete", "vest": "pan_lid", "pan_lid": "vest"}
    for hand in hands:
        place = rng.randrange(len(hand))
        hand[place] = swaps.get(card := hand[place], card)
        table = new_table()
        if not all(accepts(table, command) for command in other):
            hand[place] = card
    return zip(one, other, strict=True) if one != other else pairs(rng, seed)
