"""Each event's picture: as it happens, saved and ruined. For the screen, the pages and paper.

A file in `events` is named after the `picture` and `motion` of the event that it shows, and has a
group for each fate. Any other event has its icon put up on the hoarding.
"""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

from narrator.games.capetown.rules.public import ShownEvent
from narrator.games.capetown.sets.drawings import group
from narrator.games.capetown.sets.icons import icon_for
from narrator.games.capetown.sets.own_picture import own_picture
from narrator.graphics import album
from narrator.graphics.look import AWESOME
from narrator.graphics.puppets import pictures
from narrator.graphics.puppets.kit import Bounds, Drawing

Fate = Literal["happening", "saved", "ruined"]
FATES: dict[str | None, Fate] = {None: "happening", "good": "saved", "evil": "ruined"}
"""By the team that won the round."""

WIDTH, HEIGHT = 264, 220
_BOUNDS = Bounds(-12, -18, WIDTH - 12, HEIGHT - 18)
"""The ground is at 200, and the rest is a margin for whatever pokes out."""
_FOLDER = Path(__file__).parent
_ICON = 88
_ICON_PLACES: dict[Fate, str] = {
    "happening": "translate(120 88)",
    "saved": "translate(120 88)",
    "ruined": "translate(124 106) rotate(14)",
}


def drawing(event: ShownEvent, fate: Fate) -> Drawing:
    if album.read(event.photo):
        shapes = own_picture(event.photo, fate)
    elif drawn := _drawn().get((event.picture, event.motion)):
        shapes = group(drawn, fate)
    else:
        shapes = group(_FOLDER / "hoarding.svg", fate) + _icon(event, fate)
    return Drawing(shapes, _BOUNDS)


@lru_cache(maxsize=64)
def svg(event: ShownEvent, fate: Fate, height: int = HEIGHT) -> str:
    """A whole document of plain shapes, `height` pixels high, that stands on its bottom edge."""
    return pictures.svg(drawing(event, fate), height / HEIGHT)


@cache
def _drawn() -> dict[tuple[str, ...], Path]:
    return {tuple(path.stem.split(".")): path for path in _FOLDER.glob("events/*.svg")}


def _icon(event: ShownEvent, fate: Fate) -> str:
    """Inked like the rest."""
    name, colour = icon_for(event)
    source = (AWESOME / "svgs/solid" / f"{name}.svg").read_text("utf-8")
    width, outline = re.findall(r'viewBox="0 0 (\d+) .* d="([^"]+)"', source)[0]
    size = _ICON / max(int(width) * 0.8, 512)
    fill = "#8d86a3" if fate == "ruined" else f"#{bytes(colour).hex()}"
    return (
        f'<g transform="{_ICON_PLACES[fate]} scale({size:.3f}) translate(-{int(width) / 2} -256)">'
        f'<path d="{outline}" stroke="#160e24" stroke-width="{5 / size:.0f}" '
        f'stroke-linejoin="round"/><path d="{outline}" fill="{fill}"/></g>'
    )
