"""The title, with the commentator teaching the rules while the grandstand fills up."""

from pygame import FRect

from narrator.engine.words import marked, tr
from narrator.games.panlids import GAME, looks
from narrator.games.panlids.rules.public import PanlidsView
from narrator.games.panlids.scenes import billing, fighters, ring, stand
from narrator.graphics.easing import wave
from narrator.graphics.look import GOLD, PAPER
from narrator.screen import overlays, puppets
from narrator.screen.lettering import SMALLEST, headline, whole_credit
from narrator.screen.props import banner, caption
from narrator.screen.shot import Shot

_PAGE = 5.0
_LESSONS = (
    (marked("A pan lid stops a machete."), "machete", "pan_lid"),
    (marked("A vest stops a shotgun."), "shotgun", "vest"),
    (marked("Or counter, and raise the stakes!"), "machete", "shotgun"),
    (marked("One of you can come back to life."), "pan_lid", "pan_lid"),
)


def draw(shot: Shot[PanlidsView]) -> None:
    view, page = shot.view, int(shot.time / _PAGE)
    ring.hall(shot, ring.KITCHEN)
    ring.floor(shot, ring.KITCHEN)
    ring.bunting(shot)
    lesson, *cards = _LESSONS[page % len(_LESSONS)]
    for side, card in zip((-1, 1), cards, strict=True):
        weapon = card in ("machete", "shotgun")
        height, lean = (330, 52) if weapon else (230, 8)
        prop = puppets.prop(shot.scale, looks.PROPS[card], height, lean, 1 if side < 0 else -1)
        shot.pop(
            prop, (shot.middle + side * 520, 164 + 8 * wave(shot.drift, 2, side / 4)), page * _PAGE
        )
    bottom = 766 if view.house_rules else 838
    stand.draw(shot, FRect(shot.safe.left, 300, shot.safe.width, bottom - 300))
    shot.slam(headline(shot.scale, "Panlids", 160, 740, 0, GOLD), (shot.middle, 130), 0.1)
    shot.pop(banner(shot.scale, tr("Resurrection"), 56, 700, PAPER), (shot.middle, 262), 0.3)
    fighters.prepare(shot, armed=None)
    overlays.house_rules(shot, view.house_rules, 810)
    origin = whole_credit(GAME.credit, shot.safe.width - 64)
    credit = caption(shot.scale, origin, SMALLEST, shot.safe.width)
    billing.commentate(shot, tr(lesson), page * _PAGE + 0.3)
    shot.canvas.put(credit, (shot.middle, 886))
