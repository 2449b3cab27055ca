"""Capetown on the lamps. Either team, and either verdict, gets the same pattern."""

from hardware.patterns import BUILD_UP, CELEBRATION, Lamps, Pattern, alternate, flash
from narrator.games.capetown.rules.public import CapetownView

BEATS = {
    **dict.fromkeys(("drum_roll", "mix", "suspense"), BUILD_UP),
    **dict.fromkeys(("volley", "tug", "walkover", "patrols", "clash"), Pattern(alternate, 2)),
    **dict.fromkeys(("event_good", "event_evil"), Pattern(alternate, 1.5)),
    **dict.fromkeys(("point_good", "point_evil"), Pattern(flash, 2)),
    **dict.fromkeys(("verdict_right", "verdict_wrong"), Pattern(flash, 2)),
    **dict.fromkeys(("victory", "bow"), CELEBRATION),
}


def in_the_light(view: CapetownView) -> list[bool]:
    names = view.ready if view.phase == "setup" else view.standing
    return [player.name in names for player in view.players]


LAMPS = Lamps(BEATS, in_the_light)
