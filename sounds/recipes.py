"""Every built-in sound, by the name that a beat, a cue or a user's file gives it."""

from narrator.engine.installed import GAMES
from sounds import common

RECIPES = dict(common.RECIPES)
for game in GAMES.values():
    if game.has("sounds"):
        RECIPES |= game.part("sounds").RECIPES
