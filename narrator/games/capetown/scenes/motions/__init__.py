"""The ways in which an event comes to life, by the names that packs use for them."""

from zlib import crc32

from narrator.games.capetown.rules.public import ShownEvent
from narrator.games.capetown.scenes.motions.festivities import FESTIVITIES, SOURED
from narrator.games.capetown.scenes.motions.motion import Motion
from narrator.games.capetown.scenes.motions.troubles import TAMED, TROUBLES

MOTIONS = {"evil": TROUBLES | SOURED, "good": FESTIVITIES | TAMED}
"""Every motion, as it looks for an event of each nature."""
# These suit any words, where a flood or a robot would contradict most.
_NEUTRAL = {"evil": ("storm", "quake"), "good": ("confetti", "sparkle", "fireworks")}


def motion_for(event: ShownEvent) -> Motion:
    """An event that was typed on the spot is lent one."""
    motions, choices = MOTIONS[event.nature], _NEUTRAL[event.nature]
    lent = choices[crc32(event.title.encode(errors="replace")) % len(choices)]
    return motions.get(event.motion) or motions[lent]
