"""The card that holds the screen during a pause: a truce, while the pot simmers."""

from narrator.games.panlids.scenes import art, ring
from narrator.games.panlids.scenes.brawlers import brawler
from narrator.graphics.look import INK
from narrator.screen.backdrop import cloud, sky
from narrator.screen.canvas import blend
from narrator.screen.easing import arc, wave
from narrator.screen.overlays import back_soon
from narrator.screen.props import WHITE
from narrator.screen.shot import Shot


def draw(shot: Shot[None]) -> None:
    canvas = shot.canvas
    sky(shot, ring.KITCHEN)
    canvas.oval(blend(art.WOOD, INK, 0.2), (shot.middle, 1100), canvas.width * 1.3, 380, 6)
    for seat, side in enumerate((-1, 1)):
        at = shot.middle + 380 * side, 820 + 5 * wave(shot.drift, 2.4, seat / 3)
        canvas.put(brawler(shot.scale, 360, seat, "calm", -side), at)
        age = (shot.drift / 3 + seat / 2) % 1
        steam = shot.middle + side * (80 + 60 * age), 790 - 110 * age
        canvas.put(cloud(shot.scale, 130, WHITE), steam, alpha=arc(age))
    rattle = 12 * abs(wave(shot.drift, 0.9)) * max(wave(shot.drift, 3), 0)
    canvas.put(art.stewpot(shot.scale, 360), (shot.middle, 850))
    canvas.put(art.pot_lid(shot.scale, 300), (shot.middle, 780 - rattle))
    back_soon(shot, "Keep a lid on it!")
