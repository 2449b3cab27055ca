"""The Resurrection: three knocks in a graveyard, and then everything that we have."""

from narrator.games.panlids.rules.public import PanlidsView
from narrator.games.panlids.rules.story import counted
from narrator.games.panlids.scenes import arena, art, ring
from narrator.games.panlids.scenes.brawlers import brawler
from narrator.games.panlids.script import RISE_AT
from narrator.graphics.look import GOLD, INK, PAPER, Colour
from narrator.screen.backdrop import GOLDEN, NIGHT, cloud, confetti, sky, speed_lines
from narrator.screen.canvas import blend
from narrator.screen.easing import Point, arc, around, chance, mix, overshoot, progress, wave
from narrator.screen.lettering import headline
from narrator.screen.props import WHITE, caption
from narrator.screen.shot import Shot

_KNOCKS = (0.0, 0.3, 0.6)
_CRACKS = (0.6, 1.2, 1.7)
_LAST_CHORD = RISE_AT + 1.95
_GRAVE_Y = 700


def draw(shot: Shot[PanlidsView]) -> None:
    if shot.time < RISE_AT:
        _stirring(shot)
    else:
        _glory(shot)


def angel(shot: Shot[PanlidsView], seat: int, at: Point, height: float) -> None:
    """The holder, with wings and a halo."""
    x, y = at
    flap = wave(shot.drift, 0.9)
    for side in (-1, 1):
        wing = art.wing(shot.scale, height * 0.72, side)
        shot.canvas.put(wing, (x + side * height * (0.47 + 0.02 * flap), y - height * 0.04 * flap))
    shot.canvas.put(brawler(shot.scale, height, seat, "glad"), at)
    shot.canvas.put(art.halo(shot.scale, height * 0.5), (x, y - height * 0.5))


def _stirring(shot: Shot[PanlidsView]) -> None:
    centre = shot.middle, _GRAVE_Y
    sky(shot, NIGHT, centre)
    shot.canvas.disc(PAPER, (shot.safe.right - 170, 420), 90, 6)
    strain = progress(shot.time, _CRACKS[0], RISE_AT - _CRACKS[0])
    for beam in range(int(strain * 11)):
        turn, spread = (
            ((0.5 + beam * 0.382) % 1 - 0.5) * 0.56,
            0.003 + 0.012 * strain * chance(beam, 4),
        )
        ends = [around(centre, 1500, turn + side) for side in (-spread, spread)]
        shot.canvas.polygon(GOLD if beam % 2 else PAPER, [centre, *ends])
    _graveyard(shot, blend(NIGHT.middle, WHITE, 0.45) if shot.daylight else INK)
    jolt = sum(26 * arc(progress(shot.time, knock, 0.18)) for knock in _KNOCKS)
    x, y = (0, 0) if shot.calm else (16 * strain * wave(shot.time, 0.1), jolt)
    stone = art.tombstone(shot.scale, 500, sum(shot.time >= crack for crack in _CRACKS))
    shot.canvas.put(stone, (shot.middle + x, _GRAVE_Y - y))
    shot.slam(headline(shot.scale, "What’s that noise?", 130, 1200), (shot.middle, 220), 0.5)


def _glory(shot: Shot[PanlidsView]) -> None:
    view, since = shot.view, shot.time - RISE_AT
    centre = shot.middle, 580
    sky(shot, GOLDEN, centre, spin=9)
    for start in (RISE_AT, _LAST_CHORD):
        if 0 < (amount := progress(shot.time, start, 0.8)) < 1 and not shot.calm:
            shot.canvas.ring(WHITE, centre, 200 + 1000 * amount, 40 * (1 - amount))
        speed_lines(shot, centre, start, 0.7)
    for side in (-1, 1):
        x = shot.middle + side * (shot.safe.width / 2 - 130) + 24 * wave(shot.drift, 5, side / 4)
        shot.canvas.put(cloud(shot.scale, 420, WHITE, 6), (x, 690 + side * 50))
    _graveyard(shot, (96, 190, 90))
    _fountain(shot, since)
    if shot.time >= _LAST_CHORD:
        confetti(shot, 60)

    for shard in range(0 if shot.calm or since > 1.4 else 16):
        x = shot.middle + (chance(shard) - 0.5) * 2600 * since
        y = _GRAVE_Y - (700 + 1100 * chance(shard, 1)) * since + 1500 * since**2
        corners = [around((x, y), 30 + 40 * chance(shard, n), since + n / 4) for n in range(4)]
        shot.canvas.polygon(art.STONE, corners, 5)
    leap = 1 if shot.calm else overshoot(progress(since, 0, 0.6))
    y = mix(1100, 580, leap) + 14 * wave(shot.drift, 1.8)
    angel(shot, ring.seat_of(view, view.holder), (shot.middle, y), 500)

    _tidings(shot)
    shot.shake(RISE_AT, 40, 0.8)
    shot.shake(_LAST_CHORD, 20)


def _tidings(shot: Shot[PanlidsView]) -> None:
    view, width = shot.view, shot.safe.width - 20
    if shot.reached(start := RISE_AT + 0.1):
        shot.pop(headline(shot.scale, "Resurrection!", 240, width), (shot.middle, 164), start)
    if shot.reached(_LAST_CHORD):
        back = f"{arena.short(view, view.holder)} is back!"
        shot.slam(headline(shot.scale, back, 120, width, 0, GOLD), (shot.middle, 872), _LAST_CHORD)
    if shot.reached(start := _LAST_CHORD + 0.7):
        purse = f"With {counted(view.rules.resurrection_tokens)} and a score to settle."
        shot.pop(caption(shot.scale, purse, 44, width), (shot.middle, 990), start)


def _graveyard(shot: Shot[PanlidsView], ground: Colour) -> None:
    for side in (-1, 1):
        for distance, width, y in ((0.27, 190, 850), (0.41, 150, 896)):
            x = shot.middle + side * distance * shot.canvas.width
            shot.canvas.put(art.tombstone(shot.scale, width), (x, y))
    shot.canvas.oval(ground, (shot.middle, 1130), shot.canvas.width * 1.4, 460, 6)


def _fountain(shot: Shot[PanlidsView], since: float) -> None:
    """Tokens pour out of the grave."""
    for n in range(0 if shot.calm else 36):
        if (age := since - n * 0.045) > 0:
            flight = age % 1.62 / 1.62
            x = shot.middle + (chance(n, 7) - 0.5) * shot.canvas.width * 1.2 * flight
            y = 1000 + 140 * flight - (520 + 420 * chance(n, 8)) * arc(flight)
            shot.canvas.put(art.coin(shot.scale, 72), (x, y))
