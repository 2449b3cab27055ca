"""Each game's script, by the game's name."""

from narrator.show import capetown, panlids

SCRIPTS = {"capetown": capetown.SCRIPT, "panlids": panlids.SCRIPT}
