"""The card that holds the screen during a pause."""

from narrator.games.capetown.scenes.caped import caped
from narrator.games.capetown.scenes.skyline import cityscape
from narrator.screen.backdrop import DUSK
from narrator.screen.overlays import back_soon
from narrator.screen.props import seat_colour
from narrator.screen.shot import Shot


def draw(shot: Shot[None]) -> None:
    cityscape(shot, DUSK)
    back_soon(shot, "Hold on to your capes!")
    for seat in range(3):
        feet = shot.middle + 290 * (seat - 1), 990
        caped(shot, feet, 320, seat_colour(seat), emblem="pause", phase=seat / 3)
