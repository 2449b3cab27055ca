"""The ways in which an event comes to life, by the names that packs use for them."""

from zlib import crc32

from narrator.games.capetown.public import ShownEvent
from narrator.screen.capetown.motions.festivities import FESTIVITIES
from narrator.screen.capetown.motions.motion import Motion
from narrator.screen.capetown.motions.troubles import TROUBLES

MOTIONS = TROUBLES | FESTIVITIES
# These suit any words, where a flood or a robot would contradict most.
_NEUTRAL = {"evil": ("storm", "quake"), "good": ("confetti", "sparkle", "fireworks")}


def motion_for(event: ShownEvent) -> Motion:
    """An event that was typed on the spot names no motion, and is lent one."""
    if event.motion in MOTIONS:
        return MOTIONS[event.motion]
    choices = _NEUTRAL[event.nature]
    lent = MOTIONS[choices[crc32(event.title.encode(errors="replace")) % len(choices)]]
    return lent._replace(picture="triangle-exclamation" if event.nature == "evil" else "star")
