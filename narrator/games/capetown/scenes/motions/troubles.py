"""Motions for crimes and disasters, and the same forces on a good day."""

from pygame import FRect

from narrator.games.capetown.scenes.motions.motion import Motion, Subject, nothing, particles
from narrator.games.capetown.scenes.skyline import GROUND
from narrator.graphics.easing import Point, arc, around, chance, ease, mix, wave
from narrator.graphics.look import GOLD, INK, PAPER, WHITE, Colour, blend
from narrator.screen.backdrop import FESTIVE, GOLDEN, TEAM_MOODS, Mood, cloud
from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.props import icon, leaning_icon
from narrator.screen.shot import Shot

_STRIDE = 1.1
_ROCK_STEPS = 30
_SWARMERS = {"basket-shopping": "bug", "jar": "mosquito", "seedling": "clover", "bugs": "bug"}
"""What comes in swarms, where the icon is only what it is after."""


def _sparks(shot: Shot[object], subject: Subject) -> None:
    for number, _, age in particles(shot, 16, 2.6):
        reach = (chance(number, 3) - 0.45) * 1500
        for tail, colour in ((0.05, (220, 50, 30)), (0.025, (255, 130, 30)), (0, GOLD)):
            along = max(age - tail, 0)
            at = subject.x + reach * along, mix(subject.y, GROUND, along) - 480 * arc(along)
            shot.canvas.disc(colour, at, 22 - 200 * tail, 0 if tail else 4)


def _embers(shot: Shot[object], _subject: Subject) -> None:
    for number, x, age in particles(shot, 36, 5):
        at = x + 40 * wave(age, 0.4, number / 5), mix(GROUND, 60, age)
        shot.canvas.disc(PAPER if number % 2 else (255, 96, 40), at, 14 * (1 - age))


def _flames(shot: Shot[object], _subject: Subject) -> None:
    for layer, colour in enumerate(((226, 48, 32), (255, 140, 30), (255, 222, 70))):
        edge: list[Point] = []
        for tongue, x in enumerate(range(-60 + 30 * layer, int(shot.canvas.width) + 90, 90)):
            lick = wave(shot.drift, 0.9, chance(tongue, layer))
            high = (170 - 48 * layer) * (0.75 + 0.4 * chance(tongue, layer + 4) + 0.16 * lick)
            edge += [(x - 45, GROUND - high * 0.25), (x - 20 - 6 * lick, GROUND - high * 0.62)]
            edge += [(x + 16 * lick, GROUND - high), (x + 22 - 4 * lick, GROUND - high * 0.5)]
        shot.canvas.polygon(colour, [*edge, (shot.canvas.width + 90, GROUND), (-90, GROUND)])


def _water(shot: Shot[object], level: float, colour: Colour, phase: float) -> None:
    width = shot.canvas.width
    crest = [
        (
            x,
            level
            + 14 * wave(shot.drift, 4, phase)
            - 34 * abs(wave(x + 90 * shot.drift, 340, phase)),
        )
        for x in range(0, int(width) + 20, 20)
    ]
    for shade, drop in ((INK, -5), (WHITE, 0), (colour, 11)):
        top = [(x, y + drop) for x, y in crest]
        shot.canvas.polygon(shade, [*top, (width + 20, GROUND), (0, GROUND)])


def _flood(shot: Shot[object], _subject: Subject) -> None:
    _water(shot, 790, (24, 110, 206), 0)
    for number, x, age in particles(shot, 6, 3):
        if age < 0.5:
            fish = icon(shot.scale, "fish", 64, (255, 170, 50) if number % 2 else GOLD, 4)
            at = x + 440 * age, 880 - 230 * arc(2 * age)
            shot.canvas.put(fish, at, angle=60 - 240 * age)
    _water(shot, 856, (50, 180, 240), 0.3)


def _drops(shot: Shot[object], subject: Subject) -> None:
    for number, _, age in particles(shot, 18, 1.8):
        x = subject.x + (chance(number, 3) - 0.5) * 900 * age
        at = x, mix(subject.y, GROUND, age) - 380 * arc(age)
        shot.canvas.put(icon(shot.scale, "droplet", 44, (190, 240, 255), 4), at)


def _stomp(time: float) -> Point:
    return 20 * wave(time, 2 * _STRIDE, 0.25), -26 * abs(wave(time, 2 * _STRIDE))


def _cogs(shot: Shot[object], _subject: Subject) -> None:
    for number, x in enumerate(range(60, int(shot.canvas.width) + 150, 300)):
        centre, way = (x, GROUND - 230 - 70 * (number % 2)), 1 if number % 2 else -1
        turn = way * shot.drift / 14
        teeth = [around(centre, 170 if n % 4 < 2 else 132, turn + n / 40) for n in range(40)]
        steel = (214, 190, 240) if shot.daylight else (104, 60, 150)
        shot.canvas.polygon(steel, teeth)
        shot.canvas.ring(blend(steel, WHITE, 0.25), centre, 70, 26)


def _footfalls(shot: Shot[object], subject: Subject) -> None:
    step, age = divmod(shot.drift / _STRIDE, 1)
    x = subject.x + (-150 if step % 2 else 150)
    for side in (-1, 1):
        at = x - side * (60 + 170 * age), GROUND - 30 - 20 * age
        shot.canvas.put(cloud(shot.scale, 190, PAPER, 5), at, alpha=1.6 - 1.6 * age)


def _thunder(shot: Shot[object], subject: Subject) -> None:
    """A bolt lingers and the sky never flashes, for the sake of photosensitive viewers."""
    strike, age = divmod(shot.drift / 1.9, 1)
    if age < 0.45 and not shot.calm:
        x = subject.x + (chance(int(strike), 1) * 140 + 290) * (1 if strike % 2 else -1)
        bolt = [(x + (n % 2 - 0.5) * 110 * chance(n, int(strike)), 120 + n * 110) for n in range(8)]
        shot.canvas.stroke(GOLD, bolt, 44 * (1 - age * 2))
        shot.canvas.stroke(WHITE, bolt, 20 * (1 - age * 2))
    _clouds(shot, (56, 58, 98), (84, 88, 130))


def _clouds(shot: Shot[object], *shades: Colour) -> None:
    span = shot.canvas.width + 560
    for number in range(7):
        x = (number * span / 7 + 30 * shot.drift) % span - 280
        shot.canvas.put(cloud(shot.scale, 520, shades[number % 2], 6), (x, 70 + 50 * (number % 2)))


def _rain(shot: Shot[object], _subject: Subject) -> None:
    colour = (60, 110, 190) if shot.daylight else (176, 216, 255)
    for _, x, age in particles(shot, 64, 0.9):
        x, y = x + 130 - 260 * age, age * GROUND
        shot.canvas.polygon(colour, [(x + 17, y - 60), (x + 3, y), (x - 3, y)])


def _snow(shot: Shot[object], _subject: Subject) -> None:
    canvas = shot.canvas
    for number, x, age in particles(shot, 84, 6):
        at = (x + 300 * age + 30 * wave(age, 0.3, number / 5)) % canvas.width, age * GROUND
        if number % 7:
            canvas.disc(WHITE, at, 5 + 7 * chance(number), 2 if shot.daylight else 0)
        else:
            canvas.put(leaning_icon(shot.scale, "snowflake", 60, WHITE, 2, age * 300 % 60), at)
    for number, x in enumerate(range(0, int(canvas.width) + 200, 200)):
        canvas.put(cloud(shot.scale, 300, WHITE, 5), (x, GROUND - 20 * chance(number)))


def _swarm(shot: Shot[object], subject: Subject, near: bool) -> None:
    for number in range(0, 44, 2 if shot.calm else 1):
        turn = shot.drift / (3 + 3 * chance(number)) + chance(number, 1)
        x, y = around((0, 0), 1, turn)
        if (y < 0) == near:
            continue
        reach = 300 + 900 * chance(number, 2) ** 2
        jitter = 16 * wave(shot.drift, 0.6, number / 7)
        at = subject.x + x * reach, subject.y + y * 250 + 420 * (chance(number, 3) - 0.5) + jitter
        size = 70 if near else 46
        small = leaning_icon(
            shot.scale, _SWARMERS.get(subject.icon, subject.icon), size, subject.colour, 4, jitter
        )
        shot.canvas.put(small, at)


def _tremor(time: float) -> float:
    """Comes in bouts."""
    return max(0, wave(time, 3.4))


def _thumps(shot: Shot[object], _subject: Subject) -> None:
    """Stars that the shaking bounces off the street."""
    for number, x, age in particles(shot, 18, 1.7):
        star = leaning_icon(shot.scale, "star", 56, FESTIVE[number % 3], 4, age * 144 % 72)
        shot.canvas.put(star, (x + 90 * age, GROUND + 30 - (200 + 300 * chance(number)) * arc(age)))


def _rubble(shot: Shot[object], _subject: Subject) -> None:
    canvas = shot.canvas
    for number in range(5):
        canvas.put(_crack(shot.scale, number), (canvas.width * (number + 0.4) / 5, GROUND - 90))
    for number, x, age in particles(shot, 22, 2.2):
        rock = _rock(shot.scale, number % 4, int(age * _ROCK_STEPS))
        canvas.put(rock, (x, -50 + 1000 * age**2))
    if not shot.calm:
        reach = 9 * _tremor(shot.time) * shot.scale
        canvas.surface.scroll(round(reach * wave(shot.time, 0.36)), 0)


@drawn_once
def _crack(scale: float, number: int) -> Canvas:
    sheet = Canvas.fine(scale, 170, 200)
    path = [(70 + 60 * (chance(n, number) - 0.5) + n % 2 * 30, 190 - n * 36) for n in range(6)]
    left, right = (
        [(x + side * (5 - n) * 5, y) for n, (x, y) in enumerate(path)] for side in (-1, 1)
    )
    sheet.polygon((255, 190, 70), [*left, *right[::-1]], 4)
    return sheet.smoothed()


@drawn_once
def _rock(scale: float, kind: int, step: int) -> Canvas:
    size = 16 + 8 * kind
    sheet = Canvas.fine(scale, 2.2 * size + 10, 2.2 * size + 10)
    corners = [
        around(sheet.centre, size * (0.7 + 0.4 * chance(n, kind)), n / 6 + step / _ROCK_STEPS)
        for n in range(6)
    ]
    sheet.polygon((190, 140, 110), corners, 4)
    return sheet.smoothed()


def _beams(shot: Shot[object], subject: Subject, outer: Colour) -> None:
    for number, x in enumerate((subject.x, shot.canvas.width * 0.55, shot.canvas.width * 0.9)):
        foot, spread = x + 160 * wave(shot.drift, 7, number / 3), 130 if number else 400
        for colour, share in ((outer, 1), (blend(outer, WHITE, 0.3), 0.6)):
            ends = [(foot + side * spread * share, GROUND) for side in (1, -1)]
            shot.canvas.polygon(colour, [(x - 40 * share, 0), (x + 40 * share, 0), *ends])


def _motes(shot: Shot[object], _subject: Subject) -> None:
    for number, x, age in particles(shot, 24, 4):
        shot.canvas.ring(
            WHITE, (x, mix(GROUND, 100, age)), (12 + 14 * chance(number)) * arc(age), 5
        )


def _drips(shot: Shot[object], subject: Subject) -> None:
    canvas = shot.canvas
    for colour, grow in ((INK, 6), (subject.colour, 0)):
        canvas.box(colour, FRect(0, 0, canvas.width + 1, 60 + grow))
        for number, x in enumerate(range(30, int(canvas.width), 84)):
            age = (shot.drift / (5 + 4 * chance(number)) + chance(number, 1)) % 1
            length = 110 + 250 * chance(number, 2) * ease(min(age / 0.7, (1 - age) / 0.3))
            wide = 17 + 12 * chance(number, 3) + grow
            tip = length + grow - wide
            canvas.box(colour, FRect(x - wide, 50, 2 * wide, tip - 50))
            canvas.disc(colour, (x, tip), wide)
            if age > 0.7:
                fall = 90 + 250 * chance(number, 2) + 9000 * (age - 0.7) ** 2
                canvas.disc(colour, (x, fall), wide)


def _puddle(shot: Shot[object], subject: Subject) -> None:
    blobs = [
        ((x, GROUND + 6), 62 + 36 * chance(x) + 14 * wave(shot.drift, 2.8, chance(x, 1)))
        for x in range(0, int(shot.canvas.width) + 100, 110)
    ]
    for colour, grow in ((INK, 6), (subject.colour, 0)):
        for at, radius in blobs:
            shot.canvas.disc(colour, at, radius + grow)
    for (x, y), radius in blobs:
        shot.canvas.disc(WHITE, (x - radius * 0.3, y - radius * 0.6), radius * 0.14)


TROUBLES = {
    "fire": Motion(TEAM_MOODS["evil"], _sparks, _flames),
    "flood": Motion(
        Mood((14, 40, 96), (16, 110, 150), (120, 214, 210)),
        _drops,
        _flood,
        lambda time: (20 * wave(time, 5), -8 + 8 * wave(time, 2.5)),
    ),
    "robot": Motion(
        Mood((50, 10, 90), (170, 30, 120), (255, 130, 90)),
        _cogs,
        _footfalls,
        _stomp,
    ),
    "storm": Motion(
        Mood((22, 24, 56), (58, 66, 122), (130, 150, 186)),
        _thunder,
        _rain,
        lambda time: (20 * wave(time, 2.6), 0),
    ),
    "snow": Motion(
        Mood((22, 26, 74), (62, 84, 150), (160, 190, 226)),
        in_front=_snow,
    ),
    "swarm": Motion(
        Mood((84, 34, 50), (190, 104, 30), (250, 214, 80)),
        lambda shot, subject: _swarm(shot, subject, near=False),
        lambda shot, subject: _swarm(shot, subject, near=True),
        lambda time: (14 * wave(time, 2.2), -6 + 6 * wave(time, 1.1)),
    ),
    "quake": Motion(
        Mood((62, 22, 44), (156, 66, 56), (240, 170, 104)),
        in_front=_rubble,
        sway=lambda time: (16 * _tremor(time) * wave(time, 0.4), 0),
    ),
    "beam": Motion(
        Mood((10, 12, 50), (26, 44, 110), (40, 150, 150)),
        lambda shot, subject: _beams(shot, subject, (60, 190, 130)),
        _motes,
    ),
    "ooze": Motion(Mood((44, 12, 80), (110, 36, 140), (200, 110, 180)), _drips, _puddle),
}
_FINE = Mood((30, 120, 230), (100, 196, 255), (255, 240, 200))
_ROSY = Mood((150, 60, 190), (250, 130, 180), (255, 220, 170))
TAMED = {
    "fire": TROUBLES["fire"]._replace(mood=GOLDEN, behind=_embers, in_front=nothing),
    "flood": TROUBLES["flood"]._replace(
        mood=Mood((20, 150, 190), (110, 224, 220), (255, 244, 190))
    ),
    "robot": TROUBLES["robot"]._replace(mood=Mood((90, 50, 200), (150, 130, 250), (190, 245, 240))),
    "storm": TROUBLES["storm"]._replace(
        mood=_FINE, behind=lambda shot, _: _clouds(shot, WHITE, (255, 240, 150))
    ),
    "snow": TROUBLES["snow"]._replace(mood=Mood((70, 120, 230), (140, 190, 255), (255, 220, 236))),
    "swarm": TROUBLES["swarm"]._replace(
        mood=Mood((30, 150, 170), (120, 214, 150), (250, 250, 170))
    ),
    "quake": TROUBLES["quake"]._replace(mood=_ROSY, in_front=_thumps),
    "beam": TROUBLES["beam"]._replace(
        mood=Mood((40, 36, 150), (110, 84, 220), (255, 170, 200)),
        behind=lambda shot, subject: _beams(shot, subject, (200, 150, 240)),
    ),
    "ooze": TROUBLES["ooze"]._replace(mood=_ROSY),
}
