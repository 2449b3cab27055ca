"""The icon that stands for an event, and its colour."""

from narrator.games.capetown.rules.public import ShownEvent
from narrator.graphics.look import GOLD, Colour, icons

_BY_MOTION: dict[str, tuple[str, Colour]] = {
    "fire": ("fire", (255, 128, 50)),
    "flood": ("water", (120, 214, 255)),
    "robot": ("robot", (176, 196, 216)),
    "storm": ("cloud-bolt", GOLD),
    "snow": ("snowman", (170, 232, 255)),
    "swarm": ("mosquito", GOLD),
    "quake": ("house-crack", (240, 186, 120)),
    "beam": ("satellite", (206, 150, 255)),
    "ooze": ("flask", (140, 236, 60)),
    "confetti": ("gift", GOLD),
    "fireworks": ("rocket", (255, 140, 190)),
    "music": ("music", (90, 230, 210)),
    "balloons": ("parachute-box", (255, 120, 130)),
    "parade": ("drum", (255, 140, 190)),
    "bubbles": ("soap", GOLD),
    "sparkle": ("star", GOLD),
}
_BY_NATURE = {"evil": ("triangle-exclamation", GOLD), "good": ("star", GOLD)}
# Things that would look wrong in their motion's colour.
_THINGS: dict[Colour, str] = {
    GOLD: "bowl-food cheese moon ring bell crown lemon star sun jar",
    (255, 150, 50): "carrot basketball fish guitar cat",
    (240, 184, 110): "bread-slice burger dog pizza-slice cookie hotdog kitchen-set",
    (170, 110, 64): "spa drumstick-bite",
    (255, 84, 84): "pepper-hot apple-whole heart sailboat",
    (120, 220, 90): "frog dragon tree leaf bugs",
    (240, 244, 255): "crow cow ghost egg feather toilet snowman user-astronaut dove box-tissue",
    (186, 184, 226): "hippo tornado cloud-showers-heavy",
    (255, 160, 190): "worm piggy-bank ice-cream",
}
_COLOURS = {thing: colour for colour, things in _THINGS.items() for thing in things.split()}


def icon_for(event: ShownEvent) -> tuple[str, Colour]:
    """An event with no picture, such as one typed on the spot, is lent one."""
    lent, colour = _BY_MOTION.get(event.motion) or _BY_NATURE[event.nature]
    name = event.picture if event.picture in icons() else lent
    return name, _COLOURS.get(name, colour)
