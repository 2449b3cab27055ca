"""The ways in which an event comes to life, by the names that packs use for them."""

from zlib import crc32

from narrator.games.capetown.rules.public import ShownEvent
from narrator.games.capetown.scenes.motions.festivities import FESTIVITIES
from narrator.games.capetown.scenes.motions.motion import Motion
from narrator.games.capetown.scenes.motions.troubles import TROUBLES
from narrator.graphics.look import GOLD, Colour, icons

MOTIONS = TROUBLES | FESTIVITIES
# These suit any words, where a flood or a robot would contradict most.
_NEUTRAL = {"evil": ("storm", "quake"), "good": ("confetti", "sparkle", "fireworks")}
_PLAIN_PICTURES = {"evil": "triangle-exclamation", "good": "star"}
# Things that would look wrong in their motion's colour.
_THINGS: dict[Colour, str] = {
    GOLD: "bowl-food cheese moon ring bell crown lemon star sun",
    (255, 150, 50): "carrot basketball fish guitar cat",
    (240, 184, 110): "bread-slice burger dog pizza-slice cookie hotdog",
    (255, 84, 84): "pepper-hot apple-whole heart sailboat",
    (120, 220, 90): "frog dragon tree leaf bugs",
    (240, 244, 255): "crow cow ghost egg feather toilet snowman user-astronaut dove box-tissue",
    (186, 184, 226): "hippo tornado cloud-showers-heavy",
    (255, 160, 190): "worm piggy-bank ice-cream",
}
_COLOURS = {thing: colour for colour, things in _THINGS.items() for thing in things.split()}


def motion_for(event: ShownEvent) -> Motion:
    """With the event's own picture. One that was typed on the spot is lent both."""
    if (motion := MOTIONS.get(event.motion)) is None:
        choices = _NEUTRAL[event.nature]
        lent = MOTIONS[choices[crc32(event.title.encode(errors="replace")) % len(choices)]]
        motion = lent._replace(picture=_PLAIN_PICTURES[event.nature])
    picture = event.picture if event.picture in icons() else motion.picture
    return motion._replace(picture=picture, colour=_COLOURS.get(picture, motion.colour))
