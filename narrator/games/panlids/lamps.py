"""Panlids on the lamps."""

from hardware.patterns import BUILD_UP, CELEBRATION, Lamps, Pattern, flash
from narrator.games.panlids.rules.public import PanlidsView

BEATS = {
    "drum_roll": BUILD_UP,
    "rumble": BUILD_UP,
    "resurrection": Pattern(flash, 4),
    "holder_wins": CELEBRATION,
    "others_win": CELEBRATION,
}


def in_the_light(view: PanlidsView) -> list[bool]:
    return [player.name in (*view.ready, view.turn) for player in view.players]


LAMPS = Lamps(BEATS, in_the_light)
