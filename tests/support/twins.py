"""Pairs of random games that differ only in their secrets, up to the moment of telling all."""

import json
import random
from copy import deepcopy
from itertools import takewhile

from narrator.games.capetown.pack.builtin import built_in
from narrator.games.capetown.rules.deck import hands_for
from tests.support.play import accepts, new_table, random_game, random_new_game

REFUSED = ({"do": "resume"}, {"do": "leave", "player": "Nobody"})


def twins(game, seed):
    """Two lists of commands. Each pair is accepted in both games or refused in both."""
    rng = random.Random(seed)
    pairs = []
    for pair in TWINS[game](rng, seed):
        pairs.append(pair)
        if pair[0] != pair[1] and rng.random() < 0.2:
            pairs.append(tuple({**secret, "player": "Nobody"} for secret in pair))
        if rng.random() < 0.1:
            pairs.append((refused := rng.choice(REFUSED), refused))
        if len(pairs) > 2 and pair[0]["do"] != "undo" and rng.random() < 0.1:
            pairs += [({"do": "undo"}, {"do": "undo"}), pair]
    return [pair[0] for pair in pairs], [pair[1] for pair in pairs]


class _Capetowns:
    """Deals twice, then plays only what has the same public meaning under both deals."""

    def __init__(self, rng, _seed):
        self.rng, self.new_game = rng, random_new_game("capetown", rng)
        self.players, self.tables = self.new_game["players"], (new_table(), new_table())
        self.cast = hands_for(built_in().cast, len(self.players))
        one = other = rng.sample(self.cast, len(self.cast))
        while other == one:
            other = rng.sample(self.cast, len(self.cast))
        self.deals = [dict(zip(self.players, cast, strict=True)) for cast in (one, other)]
        self.pairs = []

    def __iter__(self):
        self.both(self.new_game)
        for player in self.players:
            self.both(
                *({"do": "deal", "player": player, "identity": d[player].name} for d in self.deals)
            )
        while self.both({"do": "start_round"}):
            self.hand_in()
            self.both({"do": "reveal", "anyway": True})
            for _ in range(self.rng.randrange(3)):
                self.accuse(*self.rng.sample(self.players, 2))
            if self.rng.random() < 0.1:
                self.both({"do": "leave", "player": self.rng.choice(self.players)})
        return iter(self.pairs)

    def both(self, one, other=None):
        pair = (one, other or one)
        taken = [accepts(table, command) for table, command in zip(self.tables, pair, strict=True)]
        if all(taken):
            self.pairs.append(pair)
        elif any(taken):
            self.tables[taken.index(True)].submit({"do": "undo"})
        return all(taken)

    def hand_in(self):
        rng, deals = self.rng, self.deals
        standing = [player for player in self.players if rng.random() < 0.6]
        possible = [i for i in self.cast if all(i in map(deal.get, standing) for deal in deals)]
        named = [identity for identity in possible if rng.random() < 0.8]
        handed_in = []
        for player in rng.sample(standing, len(standing)):
            if rng.random() < 0.3:
                self.both({"do": "stand", "player": player})
            cards = ("action" if deal[player] in named else "patrol" for deal in deals)
            if self.both(*({"do": "hand_in", "player": player, "card": card} for card in cards)):
                handed_in.append(player)
        # If a card was lacking in one game, the piles may name different identities.
        if len({frozenset(d[p] for p in handed_in if d[p] in named) for d in deals}) > 1:
            for player in handed_in:
                self.both({"do": "sit", "player": player})

    def accuse(self, accuser, accused):
        identity = self.rng.choice([self.deals[0][accused], self.rng.choice(self.cast)])
        verdicts = {deal[accused] == identity or deal[accuser].team for deal in self.deals}
        if len(verdicts) == 1:
            accusation = {"accuser": accuser, "accused": accused, "identity": identity.name}
            self.both({"do": "accuse", **accusation})


def _panlids(rng, seed):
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
    return zip(one, other, strict=True) if one != other else _panlids(rng, seed)


TWINS = {"capetown": _Capetowns, "panlids": _panlids}
