"""Every built-in sound, by the name that a beat, a cue or a user's file gives it."""

from sounds.cues import box, capetown, panlids

RECIPES = {**box.RECIPES, **capetown.RECIPES, **panlids.RECIPES}
