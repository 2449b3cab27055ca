"""The festival's name and logo, as a sign."""

from narrator.engine.festival import Festival
from narrator.graphics.look import HEADLINE_FONT, INK, WHITE
from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.lettering import text
from narrator.screen.props import plate
from narrator.screen.vector import photo

_PAD = 26


def has_sign(festival: Festival) -> bool:
    return bool(festival.heading or festival.logo)


@drawn_once
def sign(scale: float, festival: Festival, widest: float, height: float) -> Canvas:
    """On white, which is what most logos are drawn for."""
    parts, room = [], widest - 2 * _PAD
    if festival.logo:
        parts.append(photo(scale, festival.logo, min(room / 3, 420), height - 24))
        room -= parts[0].width + _PAD
    if festival.heading:
        parts.append(
            text(scale, festival.heading.upper(), 64, room, height - 16, INK, HEADLINE_FONT)
        )
    sheet = plate(scale, sum(part.width + _PAD for part in parts) + _PAD, height, WHITE, 14)
    x = (sheet.width - sum(part.width + _PAD for part in parts) + _PAD) / 2
    for part in parts:
        sheet.put(part, (x + part.width / 2, sheet.height / 2))
        x += part.width + _PAD
    return sheet
