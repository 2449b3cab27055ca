"""The title, with the rules in pictures while the table fills up."""

from narrator.games.panlids import GAME
from narrator.games.panlids.rules.public import PanlidsView
from narrator.games.panlids.scenes import arena, art, ring
from narrator.games.panlids.scenes.brawlers import ghost
from narrator.graphics.look import GOLD, PAPER
from narrator.screen import overlays
from narrator.screen.easing import arc, progress, wave
from narrator.screen.lettering import SMALLEST, headline
from narrator.screen.props import banner, burst, caption
from narrator.screen.shot import Shot

_PAGE = 5.0
_LESSONS = (
    ("A pan lid stops a machete.", "machete", "pan_lid"),
    ("A vest stops a shotgun.", "shotgun", "vest"),
    ("Or counter, and raise the stakes!", "machete", "shotgun"),
    ("One of you can come back to life.", None, None),
)


def draw(shot: Shot[PanlidsView]) -> None:
    view = shot.view
    ring.draw(shot, ring.KITCHEN, cheering=view.ready)
    page = int(shot.time / _PAGE)
    lesson, weapon, answer = _LESSONS[page % len(_LESSONS)]
    y, gap = 556, 140
    if weapon and answer:
        jab = 0 if shot.calm else 50 * arc(progress(shot.time % 1.25, 0.85, 0.3))
        shot.canvas.put(burst(shot.scale, 170, 150), (shot.middle + 20, y))
        shot.canvas.put(art.gear(shot.scale, weapon, 250, 1, 10), (shot.middle - gap + jab, y))
        width = 250 if answer == "shotgun" else 160
        shot.canvas.put(art.gear(shot.scale, answer, width, -1, 10), (shot.middle + gap, y))
    else:
        shot.canvas.put(art.tombstone(shot.scale, 170, 3), (shot.middle - 90, y))
        shot.canvas.put(ghost(shot.scale, 170, 0), (shot.middle + 90, y + 8 * wave(shot.drift, 2)))
    if not shot.reached(0.1):
        # The cloth and the pictures are enough for one frame to make.
        return
    shot.slam(headline(shot.scale, "Panlids", 150, 900, 0, GOLD), (shot.middle, 314), 0.1)
    shot.pop(banner(shot.scale, "Resurrection", 56, 700, PAPER), (shot.middle, 440), 0.3)

    room = shot.safe.width - 2 * ring.END_WIDTH
    shot.pop(caption(shot.scale, lesson, 44, room, 0, GOLD), (shot.middle, 664), page * _PAGE)
    credit = headline(shot.scale, GAME.credit, SMALLEST, shot.safe.width - 100)
    shot.canvas.put(credit, (shot.middle, 738 if view.house_rules else 756))
    overlays.house_rules(shot, view.house_rules, arena.NEWS_Y + 10)
