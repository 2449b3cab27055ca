"""Each game's script, by the game's name."""

from narrator.show import capetown

SCRIPTS = {"capetown": capetown.SCRIPT}
