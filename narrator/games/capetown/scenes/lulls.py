"""The gags for a round with no Action card: only Patrols came, or nobody did."""

from itertools import pairwise

from pygame import FRect

from narrator.engine.words import tr
from narrator.games.capetown import script
from narrator.games.capetown.looks import PATROL
from narrator.games.capetown.rules.public import CapetownView
from narrator.games.capetown.scenes import figures, speech
from narrator.games.capetown.scenes.blocking import Blocking
from narrator.graphics.easing import arc, around, chance, ease_out, mix, progress, wave
from narrator.graphics.look import GOLD, INK, WHITE, Colour
from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.props import shout
from narrator.screen.puppets import Facing
from narrator.screen.shot import Shot

_TALL = 480
_MOST_PATROLS = 4
_FLEEING = 0.7
_STRAW: Colour = (222, 176, 96)
_SNAIL: Colour = (176, 226, 110)


def patrols(shot: Shot[CapetownView], plan: script.Reveal, stage: Blocking, ground: float) -> None:
    """They back into each other, looking everywhere but at the event, and flee."""
    crept = progress(shot.time, plan.fight, plan.clash - plan.fight)
    fled = progress(shot.time, plan.verdict - _FLEEING, _FLEEING)
    far, tall = shot.safe.width * 0.3, min(_TALL, stage.resting_ground - 270)
    for number in reversed(range(min(max(len(shot.view.standing), 1), _MOST_PATROLS))):
        side: Facing = 1 if number % 2 else -1
        out = mix(mix(shot.middle + 200, 90, crept), far, fled)
        name, since, facing = "sneak", number / 7, side
        if fled == 1:
            name, since, facing = "shrug", plan.verdict, (-1 if side > 0 else 1)
        elif fled:
            name = "run"
        elif crept == 1:
            name, since = "shock", plan.clash
        hop = 170 * arc(progress(shot.time, plan.clash, 0.5))
        if shot.calm:
            out, hop = far, 0
        feet = shot.middle + side * (out + tall * 0.42 * (number // 2)), ground - hop
        figures.act(shot, PATROL, feet, tall, name, since, facing)
    speaker = shot.middle - far, ground
    if crept < 1:
        speech.say(shot, tr("All quiet here…"), (speaker[0], 290), speaker, plan.fight + 0.2)
    elif shot.time < plan.verdict:
        shot.slam(shout(shot.scale, tr("Eek!"), 420, 280), (shot.middle, 300), plan.clash)


def nobody(shot: Shot[CapetownView], plan: script.Reveal, stage: Blocking, ground: float) -> None:
    """Tumbleweed, and the one hero who set out in good time."""
    rolled = progress(shot.time, plan.fight, script.GAG)
    if rolled < 1 and not shot.calm:
        x = mix(shot.canvas.width + 150, -150, rolled)
        at = x, ground - 105 - 130 * abs(wave(rolled, 0.5))
        shot.canvas.put(_tumbleweed(shot.scale), at, angle=900 * rolled)
    crawled = ease_out(progress(shot.time, plan.fight, plan.scored - plan.fight))
    x, snail = shot.safe.left + (190 if shot.calm else mix(-200, 190, crawled)), _snail(shot.scale)
    squash = 1 if shot.calm or crawled == 1 else 1 + 0.06 * wave(shot.time, 0.6)
    shot.canvas.put(snail, (x, ground - snail.height / 2 + 6), squash=squash)
    at, head = (shot.safe.left + 260, ground - 390), (x + 110, ground)
    if shot.time < plan.verdict:
        speech.say(shot, tr("Wait for me!"), at, head, plan.fight + 0.7, 520)
    else:
        speech.say(shot, tr("Did I miss it?"), at, head, plan.point, 520)


@drawn_once
def _tumbleweed(scale: float) -> Canvas:
    pen = Canvas.fine(scale, 230, 230)
    for colour, width in ((INK, 13), (_STRAW, 6)):
        for twig in range(7):
            centre = around(pen.centre, 26, twig / 7)
            reach = [52 + 28 * chance(twig, step % 11) for step in range(12)]
            loop = [around(centre, far, step / 11) for step, far in enumerate(reach)]
            for pair in pairwise(loop):
                pen.stroke(colour, pair, width)
    return pen.smoothed()


@drawn_once
def _snail(scale: float) -> Canvas:
    pen = Canvas.fine(scale, 380, 270)
    for x in (282, 336):
        pen.stroke(_SNAIL, [(305, 130), (x, 50)], 14, 6)
    pen.stroke(_SNAIL, [(36, 244), (270, 244)], 34, 6)
    pen.stroke(_SNAIL, [(262, 226), (296, 204), (306, 136)], 68, 6)
    pen.stroke(_SNAIL, [(36, 244), (270, 244)], 34)
    pen.disc(GOLD, (156, 152), 86, 6)
    pen.stroke(INK, [around((156, 152), 4 + 1.7 * n, n / 18) for n in range(38)], 6)
    pen.polygon((236, 48, 64), [(274, 172), (196, 40), (70, 14), (104, 52), (62, 78), (200, 96)], 6)
    pen.box((236, 48, 64), FRect(266, 166, 72, 16), 8, 5)
    pen.box((36, 110, 230), FRect(250, 26, 118, 52), 26, 5)
    for x in (282, 336):
        pen.disc(WHITE, (x, 52), 19, 3)
        pen.disc(INK, (x + 6, 52), 8)
    pen.oval(INK, (318, 140), 26, 20)
    return pen.smoothed()
