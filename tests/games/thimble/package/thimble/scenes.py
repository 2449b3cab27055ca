"""A scene for each act of the script, and the card that holds the screen in a pause."""

from narrator.graphics.look import GOLD
from narrator.screen.backdrop import DUSK, sky
from narrator.screen.lettering import headline
from narrator.screen.overlays import back_soon
from narrator.screen.shot import Shot
from thimble.script import FOUND_AT
from thimble.views import ThimbleView


def hunt(shot: Shot[ThimbleView]) -> None:
    _announce(shot, f"Who has the thimble? Tries left: {shot.view.tries_left}", 0)


def found(shot: Shot[ThimbleView]) -> None:
    _announce(shot, f"{shot.view.hider} had it!", FOUND_AT)


def pause(shot: Shot[None]) -> None:
    sky(shot, DUSK)
    back_soon(shot, "Keep your fists shut!")


def _announce(shot: Shot[ThimbleView], words: str, start: float) -> None:
    sky(shot, DUSK)
    shot.pop(headline(shot.scale, words, 170, 1200, 600, GOLD), (shot.middle, 500), start)


SCENES = {"hunt": hunt, "found": found}
HOLDING_CARD = pause
