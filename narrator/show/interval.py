"""What the screen shows between games, to draw a crowd."""

from msgspec import Struct

from narrator.engine.game import PublicView
from narrator.engine.packs import Pack

MAX_NOTICE = 80


class Interval(Struct, frozen=True):
    notice: str
    """As the narrator typed it."""
    pack: Pack | None
    """A whole pack of the default game's, so that it says nothing of who will be in play."""
    winners: tuple[str, ...]
    """Of each of that game's finished today."""
    since: float


def is_between_games(view: PublicView | None) -> bool:
    return view is None or view.phase in ("setup", "over")
