"""Games of Panlids for the screen's and the sounds' tests."""

NOTHING = ["machete", "shotgun", "pan_lid", "vest", "nothing"]
RESURRECTION = [*NOTHING[:4], "resurrection"]


def brawl(players, holder=None, **rules):
    """A game with every kind of play, up to its last call. The first four seats fight.

    Nobody rises, so the commands after the deal are the same whoever is the holder.
    """
    a, b, c, d, *rest = players
    yield {"do": "new_game", "game": "panlids", "players": list(players), "rules": rules}
    for player in players if holder else ():
        yield {
            "do": "deal",
            "player": player,
            "cards": NOTHING if player != holder else RESURRECTION,
        }
    yield {"do": "start", "player": a}
    yield {"do": "attack", "player": a, "target": b, "card": "machete", "tokens": 3}
    yield {"do": "counter", "player": b, "card": "shotgun", "tokens": 5}
    yield {"do": "defend", "player": a, "card": "vest"}
    yield {"do": "choose", "player": a, "next": b}
    yield {"do": "attack", "player": b, "target": c, "card": "machete", "tokens": 1}
    yield {"do": "defend", "player": c, "card": "pan_lid"}
    for killer, victim, card in ((c, b, "machete"), (c, d, "shotgun"), (a, c, "shotgun")):
        yield {"do": "choose", "player": c, "next": killer}
        yield {"do": "attack", "player": killer, "target": victim, "card": card, "tokens": 2}
        yield {"do": "die", "player": victim}
    for player in rest:
        yield {"do": "leave", "player": player}
