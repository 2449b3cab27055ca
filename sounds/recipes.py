"""Every built-in sound, by the name that a beat, a cue or a user's file gives it."""

from narrator.games.capetown import sounds as capetown
from narrator.games.panlids import sounds as panlids
from sounds import common as box

RECIPES = {**box.RECIPES, **capetown.RECIPES, **panlids.RECIPES}
