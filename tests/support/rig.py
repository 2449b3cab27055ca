"""A table, a stage and an intake in memory, on a clock that jumps."""

from narrator.engine.installed import GAMES
from narrator.engine.packs import Shelves
from narrator.engine.table import Table
from narrator.games.capetown.pack.builtin import built_in
from narrator.intake.intake import Intake
from narrator.show.stage import Stage
from narrator.store.journal import Journal

PLAYERS = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")
HEROES = tuple(identity.name for identity in built_in().cast if identity.team == "good")
VILLAINS = tuple(identity.name for identity in built_in().cast if identity.team == "evil")


class Clock:
    def __init__(self):
        self.now = 1000.0

    def __call__(self):
        return self.now

    def advance(self, seconds):
        self.now += seconds


class Rig:
    def __init__(self, journal=None, data=None, clock=None):
        self.clock = clock or Clock()
        self.journal = journal or Journal()
        self.table = Table(self.journal, Shelves(data), new_seed=lambda: 0)
        self.shelf = self.table.shelves.of(GAMES["capetown"])
        self.stage = Stage(self.clock)
        self.stage.present(self.table.snapshot.public, fresh=False)
        self.table.published.add(lambda update: self.stage.present(update.view, update.fresh))
        self.intake = Intake(self.table, self.stage)

    @property
    def view(self):
        return self.table.snapshot.public

    @property
    def state(self):
        return self.table.snapshot.match.state

    def do(self, verb, **keys):
        return self.table.submit({"do": verb, **keys}).public

    def scan(self, text):
        self.intake.scan(text)
        self.intake.wait()

    def capetown(self, players=PLAYERS, **keys):
        """Opens round 1. Seats hold HEROES[0], VILLAINS[0], HEROES[1], VILLAINS[1] and so on."""
        self.do("new_game", game="capetown", players=list(players), **keys)
        for player, identity in zip(players, built_in().cast, strict=False):
            self.do("deal", player=player, identity=identity.name)
        return self.do("start_round")

    def close(self):
        self.intake.close()
        self.journal.close()
