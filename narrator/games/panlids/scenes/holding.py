"""The card that holds the screen during a pause: a truce, while the pot simmers."""

from narrator.engine.words import tr
from narrator.games.panlids import looks
from narrator.games.panlids.scenes import art, fighters, ring
from narrator.graphics.easing import arc, wave
from narrator.graphics.look import WHITE
from narrator.graphics.puppets import POSES
from narrator.screen.backdrop import cloud
from narrator.screen.overlays import back_soon
from narrator.screen.shot import Shot


def draw(shot: Shot[None]) -> None:
    canvas = shot.canvas
    ring.hall(shot, ring.KITCHEN)
    ring.ring(shot, ring.KITCHEN)
    for seat, side in enumerate((-1, 1)):
        feet = shot.middle + 420 * side, 1070 + 5 * wave(shot.drift, 2.4, seat / 3)
        fighters.still(shot, looks.figure(seat, "prop=teacup"), POSES["pause"], feet, 440, -side)
        age = (shot.drift / 3 + seat / 2) % 1
        steam = shot.middle + side * (80 + 60 * age), 850 - 110 * age
        canvas.put(cloud(shot.scale, 130, WHITE), steam, alpha=arc(age))
    rattle = 12 * abs(wave(shot.drift, 0.9)) * max(wave(shot.drift, 3), 0)
    canvas.put(art.stewpot(shot.scale, 360), (shot.middle, 920))
    canvas.put(art.pot_lid(shot.scale, 300), (shot.middle, 850 - rattle))
    back_soon(shot, tr("Keep a lid on it!"))
