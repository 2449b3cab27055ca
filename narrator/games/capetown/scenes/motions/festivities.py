"""Motions for parades, concerts and other good days, and the same gone wrong."""

from pygame import FRect

from narrator.games.capetown.scenes.motions.motion import Motion, Subject, nothing, particles
from narrator.games.capetown.scenes.skyline import GROUND
from narrator.graphics.easing import Point, arc, around, chance, ease_out, mix, wave
from narrator.graphics.look import GOLD, INK, PAPER, WHITE, Colour, blend
from narrator.screen.backdrop import FESTIVE, GOLDEN, NIGHT, Mood, cloud, confetti
from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.props import icon, leaning_icon
from narrator.screen.shot import Shot

_PINK: Colour = (255, 140, 190)
_BEAT = 0.55
_FLOATS = ("drum", "ice-cream", "horse", "crown", "dragon", "gift", "hippo")


def _festive(number: int) -> Colour:
    return FESTIVE[number % len(FESTIVE)]


def _hop(time: float) -> Point:
    return 12 * wave(time, 4 * _BEAT), -20 * abs(wave(time, 2 * _BEAT))


def _streamers(shot: Shot[object], _subject: Subject) -> None:
    for number, x, age in particles(shot, 12, 7):
        top = mix(-260, GROUND, age)
        curl = [(x + 26 * wave(n + shot.drift * 4, 7, number / 3), top + n * 18) for n in range(13)]
        ribbon = [(x + 16, y + 5) for x, y in reversed(curl)]
        shot.canvas.polygon(_festive(number), curl + ribbon)


def _fireworks(shot: Shot[object], _subject: Subject) -> None:
    for number, x, age in particles(shot, 9, 3.2):
        top = 150 + 380 * chance(number, 5)
        colour = blend(_festive(number), INK, 0.25 if shot.daylight else 0)
        if age < 0.25:
            y = mix(GROUND, top, ease_out(age * 4))
            shot.canvas.polygon(GOLD, [(x - 6, y), (x + 6, y), (x, y + 110)])
            continue
        spent = (age - 0.25) / 0.75
        centre, reach = (x, top + 70 * spent**2), (190 + 90 * chance(number)) * ease_out(spent)
        for spark in range(16):
            turn = spark / 16 + number / 9
            tip, size = around(centre, reach, turn), 13 * (1 - spent**2)
            sides = [around(tip, size, turn + side) for side in (-0.25, 0.25)]
            shot.canvas.polygon(colour, [around(centre, reach * (0.3 + 0.7 * spent), turn), *sides])
            shot.canvas.disc(colour, tip, size)
            shot.canvas.disc(WHITE, around(centre, reach * 0.6, turn + 1 / 32), size * 0.6)


def _meteors(shot: Shot[object], _subject: Subject) -> None:
    for number, x, age in particles(shot, 10, 2.6):
        x, y, size = x + 400 - 800 * age, mix(-60, GROUND + 200, age), 14 + 16 * chance(number)
        tail = [(x - size, y - size / 2), (x + 7 * size, y - 10 * size), (x + size, y + size / 2)]
        shot.canvas.polygon((255, 130, 40), tail)
        shot.canvas.disc(GOLD, (x, y), size, 4)


def _sound_waves(shot: Shot[object], subject: Subject) -> None:
    for ring in range(3):
        age = (shot.drift / (6 * _BEAT) + ring / 3) % 1
        shot.canvas.ring(_festive(ring), (subject.x, subject.y), 180 + 360 * age, 24 * (1 - age))
    for number, x, age in particles(shot, 16, 6):
        at = x + 40 * wave(age, 0.4), mix(GROUND, -60, age)
        sway = 16 * wave(shot.drift, 2 * _BEAT, number / 2)
        shot.canvas.put(leaning_icon(shot.scale, "music", 70, _festive(number), 5, sway), at)


def _equaliser(shot: Shot[object], _subject: Subject) -> None:
    for number, x in enumerate(range(8, int(shot.canvas.width), 64)):
        level = (
            3 + 1.4 * wave(shot.drift, 2 * _BEAT, chance(number)) + wave(shot.drift, 3, number / 9)
        )
        bar = FRect(x, GROUND - 26 * level, 48, 26 * level + 20)
        shot.canvas.box(_festive(number), bar, 10, 4)


def _balloons(shot: Shot[object], _subject: Subject, clouds: Colour = WHITE) -> None:
    for number in range(3):
        x = (number * 760 + 18 * shot.drift) % (shot.canvas.width + 400) - 200
        shot.canvas.put(cloud(shot.scale, 340, clouds), (x, 240 + 130 * number))
    for number, x, age in particles(shot, 22, 11):
        at = x + 34 * wave(age, 0.35, number / 5), mix(GROUND + 110, -130, age)
        shot.canvas.put(_balloon(shot.scale, 70 + 22 * (number % 3), _festive(number)), at)


@drawn_once
def _balloon(scale: float, width: float, colour: Colour) -> Canvas:
    pen = Canvas.fine(scale * width / 100, 100, 220)
    pen.stroke(INK, [(50 + 7 * wave(n, 6), 124 + n * 10) for n in range(10)], 3)
    pen.polygon(colour, [(50, 112), (59, 128), (41, 128)], 4)
    pen.oval(colour, (50, 60), 88, 108, 5)
    pen.oval(blend(colour, WHITE, 0.7), (32, 36), 16, 26)
    return Canvas(pen.smoothed().surface, scale)


def _bunting(shot: Shot[object], _subject: Subject) -> None:
    for flag, x in enumerate(range(0, int(shot.canvas.width) + 64, 64)):
        left, right = ((at, 150 + 90 * arc(at % 640 / 640)) for at in (x, x + 64))
        tip = x + 32 + 10 * wave(shot.drift, 1.6, flag / 6), (left[1] + right[1]) / 2 + 70
        # A larger flag behind costs far less than an outline.
        edge = [(left[0] - 6, left[1] - 4), (right[0] + 6, right[1] - 4), (tip[0], tip[1] + 8)]
        shot.canvas.polygon(INK, edge)
        shot.canvas.polygon(_festive(flag), [left, right, tip])


def _procession(shot: Shot[object], _subject: Subject) -> None:
    span = shot.canvas.width + 280
    for number, name in enumerate(_FLOATS):
        x = (number * span / len(_FLOATS) + 70 * shot.drift) % span - 140
        bounce = 16 * abs(wave(shot.drift, 2 * _BEAT, number / 4))
        shot.canvas.put(icon(shot.scale, name, 104, _festive(number + 1), 6), (x, 770 - bounce))
        cart = FRect(x - 90, GROUND - 76, 180, 46)
        shot.canvas.box(INK, cart.inflate(10, 10), 16)
        shot.canvas.box(_festive(number), cart, 12)
        for side in (-54, 54):
            shot.canvas.disc(PAPER, (x + side, GROUND - 24), 19, 6)
            shot.canvas.disc(INK, around((x + side, GROUND - 24), 9, shot.drift / 2), 5)


def _stampede(shot: Shot[object], _subject: Subject) -> None:
    span = shot.canvas.width + 400
    for number in range(9):
        x = (number * span / 9 + 420 * shot.drift) % span - 200
        y = GROUND - 30 - 26 * abs(wave(shot.drift, 0.9, number / 3))
        shot.canvas.put(cloud(shot.scale, 150 + 50 * (number % 3), (226, 190, 160), 5), (x, y))


def _bubbles(shot: Shot[object], _subject: Subject) -> None:
    for number, x, age in particles(shot, 26, 9):
        size = 60 + 44 * (number % 4)
        at = x + 50 * wave(age, 0.5, number / 5), mix(GROUND + 60, 60, age)
        if age < 0.96:
            shot.canvas.put(_bubble(shot.scale, size), at)
        else:
            for drop in range(8):
                shot.canvas.disc(WHITE, around(at, size * (0.5 + 8 * (age - 0.96)), drop / 8), 6)
    for number, x in enumerate(range(0, int(shot.canvas.width) + 90, 90)):
        at = x, GROUND - 24 * chance(number) + 8 * wave(shot.drift, 3, number / 4)
        shot.canvas.disc((240, 250, 255), at, 44 + 24 * chance(number, 1), 4)


@drawn_once
def _bubble(scale: float, size: float) -> Canvas:
    pen = Canvas.fine(scale * size / 100, 100, 100)
    pen.surface.fill((255, 255, 255, 0))
    pen.ring((40, 90, 170), (50, 50), 49, 3)
    pen.ring(WHITE, (50, 50), 47, 4)
    pen.stroke(WHITE, [around((50, 50), 34, 0.8 + n / 40) for n in range(6)], 7)
    pen.stroke(_PINK, [around((50, 50), 37, 0.3 + n / 40) for n in range(7)], 4)
    return Canvas(pen.smoothed().surface, scale)


def _rainbow(shot: Shot[object], subject: Subject) -> None:
    bands = ((255, 96, 120), (255, 170, 60), (255, 230, 90), (110, 220, 120), (100, 170, 255))
    for band, colour in enumerate(bands):
        shot.canvas.ring(colour, (subject.x + 60, GROUND), 700 - 32 * band, 34)


def _twinkles(shot: Shot[object], _subject: Subject) -> None:
    for number, x, age in particles(shot, 40, 2.4):
        at, size = (x, 60 + 780 * chance(number, 6)), (24 + 40 * chance(number, 7)) * arc(age)
        star = [around(at, size * (0.24 if n % 2 else 1), n / 8) for n in range(8)]
        shot.canvas.polygon(GOLD if number % 2 or shot.daylight else WHITE, star)


FESTIVITIES = {
    "confetti": Motion(
        Mood((110, 40, 180), (226, 76, 170), (255, 190, 160)),
        _streamers,
        lambda shot, _: confetti(shot),
        _hop,
    ),
    "fireworks": Motion(NIGHT, _fireworks),
    "music": Motion(
        Mood((30, 20, 120), (104, 56, 220), (250, 130, 220)),
        _sound_waves,
        _equaliser,
        _hop,
    ),
    "balloons": Motion(
        Mood((30, 110, 220), (96, 190, 255), (255, 230, 190)),
        _balloons,
        sway=lambda time: (20 * wave(time, 7), -14 + 14 * wave(time, 4.4)),
    ),
    "parade": Motion(GOLDEN, _bunting, _procession, _hop),
    "bubbles": Motion(Mood((10, 96, 150), (30, 184, 196), (190, 255, 226)), in_front=_bubbles),
    "sparkle": Motion(Mood((40, 44, 160), (116, 110, 236), (255, 196, 220)), _rainbow, _twinkles),
}
_LURID = Mood((40, 10, 56), (120, 24, 84), (240, 110, 60))
_SICKLY = Mood((16, 30, 44), (44, 88, 70), (176, 200, 70))
_BRUISED = Mood((26, 18, 56), (84, 52, 112), (214, 110, 110))
SOURED = {
    "confetti": FESTIVITIES["confetti"]._replace(
        mood=_LURID, behind=nothing, in_front=lambda shot, _: confetti(shot, colours=(PAPER, GOLD))
    ),
    "fireworks": Motion(Mood((24, 6, 30), (74, 12, 44), (190, 50, 40)), _meteors),
    "music": FESTIVITIES["music"]._replace(mood=_SICKLY),
    "balloons": FESTIVITIES["balloons"]._replace(
        mood=_BRUISED, behind=lambda shot, subject: _balloons(shot, subject, (104, 92, 136))
    ),
    "parade": Motion(_LURID, in_front=_stampede, sway=_hop),
    "bubbles": FESTIVITIES["bubbles"]._replace(mood=_SICKLY),
    "sparkle": FESTIVITIES["sparkle"]._replace(mood=_BRUISED, behind=nothing),
}
