"""Each game's script, by the game's name."""

from narrator.games.capetown import script as capetown
from narrator.games.panlids import script as panlids

SCRIPTS = {"capetown": capetown.SCRIPT, "panlids": panlids.SCRIPT}
