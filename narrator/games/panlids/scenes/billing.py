"""The words round a fight: a headline, a line of news, the commentator, and who has what."""

from collections.abc import Mapping

from msgspec.structs import replace
from pygame import FRect

from narrator.games.panlids import looks, words
from narrator.games.panlids.rules.public import PanlidsView, Player
from narrator.games.panlids.scenes import art, fighters
from narrator.games.panlids.scenes.fighters import Corner
from narrator.graphics.easing import Point
from narrator.graphics.look import GOLD, PAPER, WHITE, Colour
from narrator.graphics.puppets import POSES
from narrator.screen import puppets, tags
from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.lettering import fits, headline, text
from narrator.screen.props import caption
from narrator.screen.shot import Shot

HEADLINE_Y, NEWS_Y = 111, 230
LABELS_END = 918
_BUBBLE_Y = 976
_BOOTH = 170
"""The width that the commentator takes."""
_TALKING = 1.8


def announce(
    shot: Shot[object], news: str, start: float, colour: Colour = GOLD, width: float = 0
) -> None:
    if shot.reached(start):
        lettering = headline(shot.scale, news, 104, width or shot.safe.width - 20, 0, colour)
        shot.slam(lettering, (shot.middle, HEADLINE_Y), start)


def tell(shot: Shot[object], news: str, start: float, width: float = 0) -> None:
    if shot.reached(start):
        width = width or shot.safe.width
        line = caption(shot.scale, news, 42, width, 0 if fits(news, width - 64) else 120)
        shot.pop(line, (shot.middle, NEWS_Y + max(line.height - 100, 0) / 2), start)


def commentate(shot: Shot[object], line: str, start: float, excited: bool = False) -> None:
    talking = 0 < shot.time - start < _TALKING and not shot.calm and shot.time * 7 % 2 < 1
    faces = ("grin", "talk") if not excited else ("shock", "joy")
    pose = replace(
        POSES["gasp" if excited else "pause"], face=faces[int(talking)], lead_hand="fist"
    )
    booth = puppets.still(shot.scale, looks.COMMENTATOR, pose, 280)
    # His chin clears the margin, which a projector may crop and the board of declarations hides.
    shot.canvas.put(booth, (shot.safe.left + 66, 968 - 4 * talking))
    if shot.reached(start):
        bubble = _bubble(shot.scale, line, shot.safe.width - _BOOTH)
        shot.slide(bubble, (shot.safe.left + _BOOTH + bubble.width / 2, _BUBBLE_Y), start, (0, 60))


@drawn_once
def _bubble(scale: float, line: str, width: float) -> Canvas:
    lettering = text(scale, line, 50, width - 90, 88)
    sheet = Canvas.fine(scale, lettering.width + 90, 108)
    box = FRect(34, 5, sheet.width - 40, 98)
    sheet.polygon(WHITE, [(6, 62), (44, 34), (44, 72)], 5)
    sheet.box(WHITE, box, 30, 5)
    sheet.polygon(WHITE, [(12, 60), (50, 32), (50, 72)])
    sheet = sheet.smoothed()
    sheet.put(lettering, box.center)
    return sheet


def labels(shot: Shot[PanlidsView], sides: Mapping[Corner, int], lit: Corner | None = None) -> None:
    """The fighters' names and purses, each with so many tokens more than the view has."""
    for side, extra in sides.items():
        player = shot.view.players[side.seat]
        width = label_width(shot)
        label(shot, side, replace(player, tokens=player.tokens + extra), width, side == lit)


def label_width(shot: Shot[object]) -> float:
    return min(shot.safe.width - 2 * fighters.reach(shot), 540)


def label(shot: Shot[PanlidsView], side: Corner, player: Player, width: float, lit: bool) -> None:
    """A third line would hide the fighter, so a longer name gives way to a short form."""
    for name in (side.name, words.called(shot.view, side.name)):
        if tags.shows_whole(name, room := tags.room_for(name, width, 70, 2, may_perch=False)):
            break
    top = side.x, LABELS_END - room.height
    tags.hang(shot.canvas, side.seat, name, top, room, GOLD if lit else PAPER)
    if player.alive:
        x, y = purse(side)
        shot.canvas.put(art.coin(shot.scale, 110, player.tokens), (x, y))
        shot.canvas.put(art.hand(shot.scale, 92, player.attacks, player.defences), (x, y - 104))


def purse(side: Corner) -> Point:
    return side.ahead(-152, 52)
