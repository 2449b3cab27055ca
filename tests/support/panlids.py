"""A game of Panlids on the pure rules, played a command at a time."""

import pytest

from narrator.engine.errors import Refusal
from narrator.engine.match import prepare
from narrator.engine.packs import Shelves
from narrator.engine.requests import read_command
from narrator.games.panlids import GAME

HANDS = {
    "Ada": ("machete", "shotgun", "vest", "pan_lid", "nothing"),
    "Bo": ("shotgun", "shotgun", "vest", "vest", "resurrection"),
    "Cy": ("machete", "machete", "pan_lid", "pan_lid", "nothing"),
    "Di": ("shotgun", "machete", "vest", "pan_lid", "nothing"),
}


def opening(game, players, **rules):
    return game.start(prepare(game.new_game(game.name, tuple(players), rules=rules), Shelves(), 0))


class Panlids:
    def __init__(self, players=tuple(HANDS), **rules):
        self.state = opening(GAME, players, **rules)

    @property
    def view(self):
        return GAME.public(self.state)

    def player(self, name):
        return next(player for player in self.view.players if player.name == name)

    def do(self, verb, player=None, **keys):
        raw = {"do": verb, **({"player": player} if player else {}), **keys}
        self.state = GAME.apply(self.state, read_command(raw, GAME))
        return self

    def refused(self, reason, verb, player=None, **keys):
        with pytest.raises(Refusal, match=reason):
            self.do(verb, player, **keys)

    def deal(self, hands=HANDS):
        for player, cards in hands.items():
            self.do("deal", player, cards=cards)
        return self

    def attack(self, player, target, card="machete", tokens=1):
        """Has the player picked first, if it is time to pick."""
        if self.view.phase == "choose":
            self.do("choose", self.view.turn, next=player)
        return self.do("attack", player, target=target, card=card, tokens=tokens)

    def kill(self, player, target, card="machete"):
        return self.attack(player, target, card).do("die", target)


def logged(**rules):
    """Ada is to attack, and Bo holds the Resurrection."""
    return Panlids(**rules).deal().do("start", "Ada")


def unlogged(**rules):
    return Panlids(**rules).do("start", "Ada")


def last_call(game):
    """Leaves Cy alive alone, with all 40 tokens."""
    return game.kill("Ada", "Bo").kill("Cy", "Di").kill("Cy", "Ada")
