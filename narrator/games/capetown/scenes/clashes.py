"""How a round is settled when somebody came: a brawl, a tug of war or a walkover."""

from msgspec.structs import replace

from narrator.engine.words import marked, tr
from narrator.games.capetown import script
from narrator.games.capetown.rules.public import CapetownView
from narrator.games.capetown.scenes import cards, entrances, figures, speech
from narrator.games.capetown.scenes.blocking import Blocking, Mark
from narrator.graphics.easing import (
    Point,
    arc,
    around,
    between,
    chance,
    ease_out,
    mix,
    overshoot,
    progress,
    wave,
)
from narrator.graphics.look import GOLD, INK, PAPER, WHITE, Colour
from narrator.graphics.puppets import IMPACT, POSES, blend
from narrator.graphics.puppets.looks import NONE
from narrator.screen import puppets
from narrator.screen.backdrop import FESTIVE, speed_lines
from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.lettering import headline
from narrator.screen.props import icon, shout
from narrator.screen.shot import Shot

_CHARGE = 0.4
_SCATTER = 0.55
"""Seconds from the middle of a brawl back to one's mark."""
_CHEERING = 3.0
_BLOWS = (marked("Ka-pow!"), marked("Bonk!"), marked("Splat!"))
_EXCUSES = {"good": marked("Heroes’ day off"), "evil": marked("Villains at lunch")}
_ROPE: Colour = (226, 180, 110)
_GLOVE: Colour = (236, 48, 64)
_HEADLINE_Y = 250


def volley(shot: Shot[CapetownView], plan: script.Reveal, stage: Blocking) -> None:
    """Everybody lets fly, and then they all pile in."""
    if shot.time >= plan.clash:
        return _brawl(shot, plan, stage)
    charge = 0 if shot.calm else progress(shot.time, plan.clash - _CHARGE, _CHARGE) ** 2
    for mark in stage.marks:
        x, y = between(_home(mark, stage.ground), (shot.middle, stage.ground), charge)
        look = mark.who.look
        name = "run" if charge else "guard" if shot.calm else look.uses
        stage.act(shot, look, (x, y), stage.height, name, plan.fight, mark.facing)
    return _pelt(shot, stage, plan.fight + IMPACT, 0.6, 0.7)


def tug(shot: Shot[CapetownView], plan: script.Reveal, stage: Blocking) -> None:
    """Neither side gives way, until the event loses patience."""
    if shot.time >= plan.clash:
        _sprawl(shot, plan, stage, stage.ground)
        shot.pop(_headline(shot, tr("The event decides!")), (shot.middle, _HEADLINE_Y), plan.clash)
    else:
        pull = 0 if shot.calm else wave(shot.time - plan.fight, 0.9)
        hands = []
        for mark in stage.marks:
            if mark.lift:
                entrances.wait(shot, mark, stage)
                continue
            pose = blend(POSES["heave"], POSES["give"], 0.4 + 0.4 * pull * mark.facing)
            look, feet = replace(mark.who.look, prop=NONE), (mark.x + 46 * pull, stage.ground)
            hands.append(
                puppets.draw(shot.canvas, look, pose, feet, stage.height, mark.facing).hand
            )
        _rope(shot, sorted(hands), shot.middle + 46 * pull)
        shot.slam(_headline(shot, tr("Dead heat!")), (shot.middle, _HEADLINE_Y), plan.fight)
    _boxing_glove(shot, plan, stage)


def walkover(shot: Shot[CapetownView], plan: script.Reveal, stage: Blocking) -> None:
    """They square up to nobody, and have the event to themselves."""
    puzzled, aims = plan.fight + 0.5, plan.clash - 0.4 - IMPACT
    first = stage.marks[-1]
    excuse(shot, plan, stage.ground)
    for mark in stage.marks:
        look = mark.who.look
        name, since = (
            ("talk" if mark == first else "idle", puzzled)
            if shot.time >= puzzled
            else ("guard", plan.fight)
        )
        if shot.time >= aims and not shot.calm:
            name, since = look.uses, aims
        feet = _home(mark, stage.ground)
        stage.act(shot, look, feet, stage.height, name, since, mark.facing)
    _pelt(shot, stage, aims + IMPACT, 0.4, 0)
    if shot.time < plan.clash:
        at = first.x + 160 * first.facing, _HEADLINE_Y + 20
        speech.say(shot, tr("Oh. That’s easy."), at, (first.x, stage.ground), puzzled)
    if shot.reached(plan.clash):
        _blow(shot, 0, (shot.middle, stage.ground - 320), plan.clash)


def excuse(shot: Shot[CapetownView], plan: script.Reveal, ground: float) -> None:
    """The sign that a team which stayed away has left in its place."""
    team = "evil" if shot.view.round_winner == "good" else "good"
    x = shot.middle + shot.safe.width * (0.35 if team == "evil" else -0.35)
    sign = cards.signpost(shot.scale, team, tr(_EXCUSES[team]))
    shot.slide(sign, (x, ground - sign.height / 2), plan.fight, (0, -700))


def aftermath(
    shot: Shot[CapetownView], plan: script.Reveal, stage: Blocking, ground: float
) -> None:
    flown = progress(shot.time, plan.verdict, _SCATTER)
    if plan.gag == "walkover":
        excuse(shot, plan, ground)
    if plan.gag != "volley" or flown == 1 or shot.calm:
        return _sprawl(shot, plan, stage, ground)
    for mark in stage.marks:
        x, y = between((shot.middle, ground - 100), _home(mark, ground), ease_out(flown))
        lost = mark.who.team != shot.view.round_winner
        look, feet = mark.who.look, (x, y - (300 if lost else 120) * arc(flown))
        if stage.crowded:
            pose = POSES["sit" if lost else "hooray"]
            figures.stand(shot, look, pose, feet, stage.height, mark.facing)
        else:
            pose = replace(POSES["hit"], turn=-30 * round(12 * flown)) if lost else POSES["leap"]
            puppets.draw(shot.canvas, look, pose, feet, stage.height, mark.facing)
    return None


def _sprawl(shot: Shot[CapetownView], plan: script.Reveal, stage: Blocking, ground: float) -> None:
    """The winners cheer and then pose, and the losers see stars."""
    # A puppet in one piece has smoother edges, which matters in a picture that is stared at.
    resting = shot.time >= plan.scored + _CHEERING
    acting = figures.mime if resting else stage.act
    for mark in stage.marks:
        look, (x, y) = mark.who.look, _home(mark, ground)
        if mark.who.team == shot.view.round_winner:
            name, since = "idle" if resting else "cheer", plan.clash - x / 1500 - 1
            acting(shot, look, (x, y), stage.height, name, since, mark.facing)
        else:
            y -= 0 if shot.calm else 150 * arc(progress(shot.time, plan.clash, 0.5))
            sat = acting(shot, look, (x, y), stage.height, "flop", plan.clash, mark.facing)
            figures.stars(shot, sat.head, stage.height, plan.clash + 0.3)


def _home(mark: Mark, ground: float) -> Point:
    return mark.x, ground - mark.lift


def _headline(shot: Shot[CapetownView], words: str) -> Canvas:
    return headline(shot.scale, words, 130, shot.safe.width - 40, 0, GOLD, 2)


def _pelt(
    shot: Shot[CapetownView], stage: Blocking, at: float, seconds: float, past: float
) -> None:
    """Missiles, which go `past` the middle by a share of their way to it."""
    for number, mark in enumerate(stage.marks):
        start = mark.x + mark.facing * stage.height / 3, stage.ground - mark.lift - stage.height / 2
        for shell in range(1 if stage.listed else 3):
            x = shot.middle + (shot.middle - mark.x) * past
            end = x, stage.ground - 160 - 300 * chance(number, shell)
            entrances.throw(shot, mark, start, end, progress(shot.time, at + shell / 14, seconds))


def _brawl(shot: Shot[CapetownView], plan: script.Reveal, stage: Blocking) -> None:
    """A ball of dust, with somebody's head or boots always sticking out."""
    age = shot.time - plan.clash
    x, y = shot.middle + (0 if shot.calm else 90 * wave(age, 1.4)), stage.ground - 190
    speed_lines(shot, (shot.middle, y), plan.clash)
    for slot in range(0 if shot.calm else min(4, len(stage.marks))):
        bout, out = divmod(age / 0.7 + slot / 4, 1)
        queue = stage.marks[slot::4]
        mark, turn = queue[int(bout) % len(queue)], (-62, 20, 64, -20)[slot]
        across, down = around((0, 0), 270 - 0.32 * stage.height + 90 * arc(out), turn / 360)
        pose = POSES["hit" if (bout + slot) % 2 else "strike"]
        pose = replace(pose, turn=(turn + 180 * (slot == bout)) * mark.facing, lift=0)
        feet = x + 1.5 * across, y + down + stage.height * 0.24
        puppets.draw(shot.canvas, mark.who.look, pose, feet, stage.height, mark.facing)
    swell = 1 if shot.calm else 0.6 + 0.4 * overshoot(progress(age, 0, 0.2))
    for colour, ink in ((INK, 7), (PAPER, 0)):
        for number in range(11):
            across, down = around((0, 0), swell, number / 11 + shot.drift / 5)
            radius = 92 + 24 * wave(shot.drift, 0.5, chance(number))
            shot.canvas.disc(colour, (x + 270 * across, y + 115 * down), swell * radius + ink)
    shot.canvas.oval(PAPER, (x, y), 520 * swell, 240 * swell)
    for number, mark in enumerate(stage.marks[:6] * (2 if len(stage.marks) < 4 else 1)):
        bout, flown = divmod(age / 0.6 + number / 6, 1)
        way = 0.6 * chance(number, int(bout)) - 0.3
        entrances.throw(shot, mark, around((x, y), 200, way), around((x, y), 800, way), flown)
    blow = 0 if shot.calm else min(int(age / 0.47), len(_BLOWS) - 1)
    _blow(shot, blow, (x + (0, -120, 120)[blow], y), plan.clash + 0.47 * blow)


def _blow(shot: Shot[CapetownView], number: int, at: Point, start: float) -> None:
    tilt = -8 if number % 2 else 8
    shot.slam(shout(shot.scale, tr(_BLOWS[number]), 480, 300, FESTIVE[number], tilt), at, start)


def _rope(shot: Shot[CapetownView], hands: list[Point], knot: float) -> None:
    left = max(hand for hand in hands if hand[0] < knot)
    right = min(hand for hand in hands if hand[0] >= knot)
    y = (left[1] + right[1]) / 2 + 8
    shot.canvas.stroke(_ROPE, sorted([*hands, (knot, y)]), 14, 5)
    shot.canvas.polygon(_GLOVE, [(knot - 44, y), (knot + 44, y), (knot, y + 104)], 5)


def _boxing_glove(shot: Shot[CapetownView], plan: script.Reveal, stage: Blocking) -> None:
    """It springs out of the event, at the side that the event does not favour."""
    out = progress(shot.time, plan.clash - 0.12, 0.12)
    if not out:
        return
    losers = [mark for mark in stage.marks if mark.who.team != shot.view.round_winner]
    target = min(losers, key=lambda mark: abs(mark.x - shot.middle))
    recoil = 0 if shot.calm else 0.1 * wave(shot.time - plan.clash, 0.35)
    x = mix(shot.middle, target.x + target.facing * 110, (1 if shot.calm else out) + recoil)
    y = stage.ground - max(stage.height * 0.55, 220)
    coil = [(mix(shot.middle, x, n / 8), y + 46 * (0, 1, 0, -1)[2 * n % 4 + 1]) for n in range(8)]
    shot.canvas.stroke(WHITE, [*coil, (x, y)], 12, 5)
    shot.canvas.put(_glove(shot.scale, target.facing), (x, y))


@drawn_once
def _glove(scale: float, facing: int) -> Canvas:
    return icon(scale, "mitten", 230, _GLOVE, 8).tilted(90 * facing)
