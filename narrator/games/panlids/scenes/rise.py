"""The Resurrection: three knocks under the mat, and then the house comes down."""

from msgspec.structs import replace

from narrator.engine.words import tr
from narrator.games.panlids import looks, remarks, words
from narrator.games.panlids.rules.public import PanlidsView
from narrator.games.panlids.scenes import art, billing, crowd, fighters, ring
from narrator.games.panlids.script import CRACKS, LAST_CHORD, RISE_AT
from narrator.graphics.easing import (
    Point,
    arc,
    around,
    chance,
    ease_out,
    mix,
    overshoot,
    progress,
    wave,
)
from narrator.graphics.look import GOLD, INK, PAPER, WHITE
from narrator.graphics.puppets import POSES, Pose, blend
from narrator.screen import puppets
from narrator.screen.backdrop import FESTIVE, GOLDEN, NIGHT, confetti, speed_lines
from narrator.screen.lettering import headline
from narrator.screen.shot import Shot

_KNOCKS = (0.0, 0.3, 0.6)
_STONE = 640
_GRAVE_Y = ring.FLOOR - _STONE * 0.46
_GLORY = replace(POSES["cheer"], lean=0, nod=-4, lift=0, lead_hand="open", rear_hand="open")


def draw(shot: Shot[PanlidsView]) -> None:
    if shot.time < RISE_AT:
        _stirring(shot)
    else:
        _glory(shot)


def angel(shot: Shot[PanlidsView], pose: Pose, feet: Point, prop: str = "none") -> None:
    """The holder, with wings and a halo."""
    (x, y), flap = feet, wave(shot.drift, 0.9)
    for side in (-1, 1):
        wing = art.wing(shot.scale, 560, side)
        shot.canvas.put(wing, (x + side * (290 + 10 * flap), y - 350 - 22 * flap))
    look = looks.figure(looks.seat_of(shot.view, shot.view.holder), f"prop={prop}")
    top = fighters.draw(shot, look, pose, feet, 1).top
    shot.canvas.put(art.halo(shot.scale, 270), (top[0], top[1] + 30))


def fireworks(shot: Shot[object], start: float) -> None:
    for n in range(0 if shot.calm else 4):
        if (since := shot.time - start - n * 0.31) > 0:
            volley, age = divmod(since / 1.55, 1)
            across = chance(n, int(volley)) * 0.28 + 0.16
            centre = shot.middle + (-1) ** n * across * shot.canvas.width, 130 + 130 * chance(n, 9)
            near, far = 230 * age**1.5, 230 * ease_out(age)
            for spark in range(12):
                turn = spark / 12 + n / 7
                ends = [around(centre, far, turn + side * (1 - age)) for side in (-0.016, 0.016)]
                shot.canvas.polygon(FESTIVE[n + 1], [around(centre, near, turn), *ends])


def _stirring(shot: Shot[PanlidsView]) -> None:
    centre = shot.middle, _GRAVE_Y
    crowd.draw(shot, NIGHT, "gasp", [shot.view.holder])
    strain = progress(shot.time, CRACKS[0], RISE_AT - CRACKS[0])
    for beam in range(int(strain * 13)):
        turn = ((0.5 + beam * 0.382) % 1 - 0.5) * 0.56
        spread = 0.003 + 0.012 * strain * chance(beam, 4)
        ends = [around(centre, 1300, turn + side) for side in (-spread, spread)]
        shot.canvas.polygon(GOLD if beam % 2 else PAPER, [centre, *ends])
    jolt = sum(40 * arc(progress(shot.time, knock, 0.18)) for knock in _KNOCKS)
    x, y = (0, 0) if shot.calm else (18 * strain * wave(shot.time, 0.1), jolt)
    stone = art.tombstone(shot.scale, _STONE, sum(shot.time >= crack for crack in CRACKS))
    shot.canvas.put(stone, (shot.middle + x, _GRAVE_Y - y))
    billing.announce(shot, tr("What’s that noise?"), 0.5, PAPER)
    billing.commentate(shot, words.remark(shot.view, remarks.STIRRING), 0.2)
    for crack in CRACKS:
        shot.shake(crack, 10, 0.25)


def _glory(shot: Shot[PanlidsView]) -> None:
    view, since = shot.view, shot.time - RISE_AT
    blown = 0 if shot.calm else progress(since, 0, 1.5) % 1
    wrecked = 1 if shot.calm else max(overshoot(progress(since, 0, 0.7)), 0.01)
    feeling: crowd.Feeling = "gasp" if since < 1.5 else "hooray"
    crowd.draw(shot, GOLDEN, feeling, [view.holder], blown=blown, wrecked=wrecked)
    centre = shot.middle, 520
    for start in (RISE_AT, LAST_CHORD):
        if 0 < (amount := progress(shot.time, start, 0.8)) < 1 and not shot.calm:
            shot.canvas.ring(WHITE, centre, 200 + 1000 * amount, 40 * (1 - amount))
        speed_lines(shot, centre, start, 0.7)
    fireworks(shot, LAST_CHORD)
    _crater(shot)
    _downpour(shot, since)

    leap = 1 if shot.calm else overshoot(progress(since, 0, 0.6))
    pose = blend(POSES["crouch"], _GLORY, 1 if shot.calm else progress(since, 0, 0.3))
    angel(shot, pose, (shot.middle, mix(960, 796, leap) + 12 * wave(shot.drift, 1.8)))
    for shard in range(0 if shot.calm or since > 1.4 else 16):
        x = shot.middle + (chance(shard) - 0.5) * 3000 * since
        y = _GRAVE_Y - (500 + 1100 * chance(shard, 1)) * since + 1500 * since**2
        corners = [around((x, y), 40 + 50 * chance(shard, n), since + n / 4) for n in range(4)]
        shot.canvas.polygon(art.STONE, corners, 5)
    if shot.time >= LAST_CHORD:
        confetti(shot, 36)
    _tidings(shot)


def _tidings(shot: Shot[PanlidsView]) -> None:
    view, width = shot.view, shot.safe.width - 20
    if shot.reached(start := RISE_AT + 0.1):
        shot.pop(headline(shot.scale, tr("Resurrection!"), 190, width), (shot.middle, 138), start)
    if shot.reached(LAST_CHORD):
        back = tr("{player} is back!", player=words.called(view, view.holder))
        shot.slam(headline(shot.scale, back, 84, width, 0, GOLD), (shot.middle, 862), LAST_CHORD)
        purse = art.coin(shot.scale, 140, view.last.won if view.last else 0)
        shot.pop(purse, (shot.middle + 250, 720), LAST_CHORD + 0.5)
    line = words.remark(view, remarks.RISE, view.holder)
    billing.commentate(shot, line, RISE_AT + 1.2, excited=True)


def _crater(shot: Shot[PanlidsView]) -> None:
    edge = [around((0, 0), 0.72 if n % 2 else 1, n / 18) for n in range(18)]
    for colour, size in ((INK, 1), (GOLD, 0.8), (WHITE, 0.5)):
        hole = [(shot.middle + 400 * size * x, 776 + 62 * size * y) for x, y in edge]
        shot.canvas.polygon(colour, hole)


def _downpour(shot: Shot[PanlidsView], since: float) -> None:
    """Tokens pour out of the grave, and every lid in the house comes off its shelf."""
    for n in range(0 if shot.calm else 18):
        if (age := since - n * 0.09) > 0:
            flight = age % 1.62 / 1.62
            x = shot.middle + (chance(n, 7) - 0.5) * shot.canvas.width * 1.2 * flight
            y = 780 + 360 * flight - (520 + 420 * chance(n, 8)) * arc(flight)
            shot.canvas.put(art.coin(shot.scale, 84), (x, y))
    for n in range(10):
        fall = 1 if shot.calm else progress(since, 0.5 + 1.6 * chance(n, 3), 0.9)
        x = shot.middle + (-1) ** n * mix(400, shot.middle - 60, n / 9)
        bounce = 130 * arc(progress(fall, 0.55, 0.45))
        y = mix(-120, 730 + 70 * chance(n, 5), progress(fall, 0, 0.55) ** 2) - bounce
        lid = puppets.prop(shot.scale, "pan-lid", 150, -70 - 20 * (n % 3))
        shot.canvas.put(lid, (x, y), angle=720 * fall % 360)
