"""The card that holds the screen during a pause."""

from narrator.screen.backdrop import DUSK
from narrator.screen.figures import caped
from narrator.screen.overlays import back_soon
from narrator.screen.props import seat_colour
from narrator.screen.shot import Shot
from narrator.screen.skyline import cityscape


def draw(shot: Shot[None]) -> None:
    cityscape(shot, DUSK)
    back_soon(shot, "Hold on to your capes!")
    for seat in range(3):
        feet = shot.middle + 290 * (seat - 1), 990
        caped(shot, feet, 320, seat_colour(seat), emblem="pause", phase=seat / 3)
