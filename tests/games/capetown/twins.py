"""Two games of Capetown with different deals."""

from narrator.games.capetown.pack.builtin import built_in
from narrator.games.capetown.rules.deck import hands_for
from tests.support.play import accepts, new_table, random_new_game


def pairs(rng, _seed):
    return _Capetowns(rng)


class _Capetowns:
    """Deals twice, then plays only what has the same public meaning under both deals."""

    def __init__(self, rng):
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
