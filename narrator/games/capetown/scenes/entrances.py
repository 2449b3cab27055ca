"""The first half of a reveal: the pile is mixed, and each identity takes the stage in turn."""

from functools import lru_cache

from narrator.engine.words import tr
from narrator.games.capetown import script
from narrator.games.capetown.rules.public import CapetownView
from narrator.games.capetown.scenes import cards, figures, speech
from narrator.games.capetown.scenes.blocking import Blocking, Mark
from narrator.graphics.easing import Point, arc, around, between, ease, mix, overshoot, progress
from narrator.graphics.look import GOLD
from narrator.graphics.puppets import IMPACT, POSES, move
from narrator.screen import puppets
from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.lettering import headline
from narrator.screen.props import burst, draw_burst
from narrator.screen.shot import Shot

_HEADROOM = 320
"""Whoever has the stage is as tall as the ground is low, less this."""
RETREAT = 0.3
"""Seconds for the hop from there to its mark."""
_MISSILE = 110
_PILE = (190, 260)
_LARGEST_ZOOMED = 0.6
"""Pixels to a unit. A larger flash is quicker to draw afresh."""
_TIME_FOR_TWO = 2.0
"""In a shorter turn only one of a pair speaks."""


def pile(shot: Shot[CapetownView], ground: float) -> None:
    """One card for each player standing, whirled so that none can be followed."""
    view, end = shot.view, script.FIRST_TURN
    if shot.time >= end:
        return
    count = min(max(len(view.standing), len(view.revealed), view.only_patrols), 8)
    mixing = progress(shot.time, 0, end)
    for number in range(count):
        turn = number / count + (0 if shot.calm else 1.2 * ease(mixing))
        x, y = around((0, 0), 1 if shot.calm else 0.4 + 2.4 * mixing**3 + 0.6 * arc(mixing), turn)
        at = shot.middle + 480 * x, ground - 190 + 90 * y
        back = _leaning_back(shot.scale, round(-2 * min(max(x, -1), 1)))
        shot.canvas.put(back, at, alpha=5 * (1 - mixing))
    words = tr("Who showed up?") if count else tr("Anybody there?")
    shot.slam(headline(shot.scale, words, 120, 1200, 0, GOLD, 2), (shot.middle, 250), 0.05)


def draw(shot: Shot[CapetownView], plan: script.Reveal, stage: Blocking) -> None:
    leaves = departures(plan)
    for mark in stage.marks:
        if (since := shot.time - leaves[mark.who.name]) >= RETREAT:
            wait(shot, mark, stage)
        elif since >= 0:
            _retreat(shot, mark, stage, since / RETREAT)
    for number, turn in enumerate(plan.turns):
        if turn.start <= shot.time < leaves[turn.names[0]]:
            marks = [stage.of(name) for name in turn.names]
            for mark in marks:
                _star(shot, turn, mark, stage.ground)
            _speeches(shot, turn, marks[::-1] if number % 2 else marks, stage.ground)


@lru_cache(maxsize=4)
def departures(plan: script.Reveal) -> dict[str, float]:
    """When each identity leaves the front of the stage for its mark."""
    return {name: _leaves(plan, turn) for turn in plan.turns for name in turn.names}


def wait(shot: Shot[CapetownView], mark: Mark, stage: Blocking) -> None:
    look, feet = mark.who.look, (mark.x, stage.ground - mark.lift)
    # Two stars are as much as a frame can move limb by limb, with a crowd behind them.
    if stage.listed or shot.calm:
        figures.stand(shot, look, POSES[look.stance], feet, stage.height, mark.facing)
    else:
        figures.act(shot, look, feet, stage.height, "guard", -mark.x / 900, mark.facing)


def throw(shot: Shot[object], mark: Mark, start: Point, end: Point, flown: float) -> None:
    """What flies from its prop."""
    if 0 < flown < 1 and not shot.calm:
        x, y = between(start, end, flown)
        missile = puppets.missile(shot.scale, mark.who.look.missile, _MISSILE)
        spin = -20 * round(18 * flown) * mark.facing
        shot.canvas.put(missile, (x, y - abs(end[0] - start[0]) / 5 * arc(flown)), angle=spin)


def _leaves(plan: script.Reveal, turn: script.Turn) -> float:
    """The last must be on its mark when the gag begins."""
    return min(turn.end, plan.fight - RETREAT)


def _spot(shot: Shot[CapetownView], mark: Mark, ground: float) -> Point:
    return shot.middle - mark.facing * shot.safe.width * 0.29, ground - 80


def _star(shot: Shot[CapetownView], turn: script.Turn, mark: Mark, ground: float) -> None:
    (x, y), look = _spot(shot, mark, ground), mark.who.look
    age, tall = (shot.time - turn.start) * turn.pace, ground - _HEADROOM
    size, colour = (640, tall + 50), cards.pale(mark.who.team)
    flash, middle = burst(shot.scale, *size, colour, 16), (x, y + 30 - tall / 2)
    opened = progress(age, 0, 0.3)
    zoom, alpha = (1.0, opened) if shot.calm else (overshoot(opened), 1.0)
    if zoom != 1 and zoom * shot.scale > _LARGEST_ZOOMED:
        draw_burst(shot.canvas, middle, size[0] * zoom, size[1] * zoom, colour, 16)
    else:
        shot.canvas.put(flash, middle, zoom=zoom, alpha=alpha)
    if age < script.ARRIVAL or shot.calm:
        figures.arrive(shot, look, (x, y), tall, mark.facing, age / script.ARRIVAL)
    else:
        using = age - script.ARRIVAL
        pose = move(look.uses, using)
        hand = puppets.draw(shot.canvas, look, pose, (x, y), tall, mark.facing, rushing=True).hand
        for number in range(3):
            end = hand[0] + mark.facing * (520 - 110 * number), hand[1] - 170 * number
            throw(shot, mark, hand, end, progress(using, IMPACT + 0.04 * number, 0.4))
    name = cards.banner(shot.scale, mark.who, shot.safe.width * 0.43)
    shot.slam(name, (x, ground + 4 - name.height / 2), turn.start + 0.1)


def _speeches(
    shot: Shot[CapetownView], turn: script.Turn, marks: list[Mark], ground: float
) -> None:
    """A turn that is hurried has no time for words."""
    speakers = marks if turn.length >= _TIME_FOR_TWO else marks[: turn.pace == 1]
    for number, mark in enumerate(speakers):
        if words := shot.view.boasts.get(mark.who.name):
            x, y = _spot(shot, mark, ground)
            width = shot.safe.width * (0.46 if len(speakers) > 1 else 0.6)
            across = x + mark.facing * (0 if len(speakers) > 1 else 300)
            start = turn.start + 0.2 + 0.5 * number
            speech.say(shot, words, (across, 250), (x + mark.facing * 60, y), start, width)


def _retreat(shot: Shot[CapetownView], mark: Mark, stage: Blocking, amount: float) -> None:
    look, home = mark.who.look, (mark.x, stage.ground - mark.lift)
    if shot.calm:
        figures.stand(shot, look, POSES[look.stance], home, stage.height, mark.facing, alpha=amount)
        return
    x, y = between(_spot(shot, mark, stage.ground), home, ease(amount))
    zoom = mix((stage.ground - _HEADROOM) / stage.height, 1, amount**0.5)
    feet = x, y - 90 * arc(amount)
    figures.stand(shot, look, POSES[look.stance], feet, stage.height, mark.facing, zoom)


@drawn_once
def _leaning_back(scale: float, steps: int) -> Canvas:
    return cards.back(scale, *_PILE).tilted(8 * steps)
