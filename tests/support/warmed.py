"""Importing this does what a first game would, so that a forked process starts at once."""

from narrator.engine.installed import GAMES
from tests.support.play import random_game

for game in GAMES:
    random_game(game, seed=3)
