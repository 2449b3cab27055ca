"""The card that holds the screen during a pause."""

from narrator.engine.words import tr
from narrator.games.capetown.scenes import figures
from narrator.games.capetown.scenes.skyline import cityscape
from narrator.screen.backdrop import DUSK
from narrator.screen.overlays import back_soon
from narrator.screen.shot import Shot


def draw(shot: Shot[None]) -> None:
    cityscape(shot, DUSK)
    for seat in range(3):
        figures.player(shot, seat, (shot.middle + 330 * (seat - 1), 1000), 400)
    back_soon(shot, tr("Hold on to your capes!"))
