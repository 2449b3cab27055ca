"""An accusation. Until the verdict, a right one and a wrong one look exactly alike."""

from narrator.games.capetown.rules.public import Accusation, CapetownView
from narrator.games.capetown.scenes import cards, limelight, reveal, scoreboard
from narrator.games.capetown.scenes.caped import caped
from narrator.games.capetown.scenes.skyline import cityscape
from narrator.games.capetown.script import PENALTY_LANDS, VERDICT
from narrator.games.capetown.words import TEAM_ICONS, TEAM_NAMES
from narrator.graphics.look import GOLD, INK, TEAM_COLOURS
from narrator.screen.backdrop import GOLDEN, NIGHT, Mood, speed_lines, spotlight
from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.easing import around, ease, mix, progress, wave
from narrator.screen.lettering import headline, text
from narrator.screen.overlays import page_turn
from narrator.screen.props import EDGE, SHADOW, WHITE, caption, icon, plate, seat_colour
from narrator.screen.shot import Shot

LINGER = 6.0
"""Seconds for which the verdict stays, before the round's cards return for the next accuser."""
_HEIGHT = 480
_CARD_Y = 660
_SHAME = Mood((30, 30, 70), (50, 100, 120), (130, 200, 170))

_Side = tuple[int, float]
"""A seat, and how far across its player stands."""


def draw(shot: Shot[CapetownView]) -> None:
    if shot.time >= (over := shot.show.act.length + LINGER):
        reveal.hold(shot)
        return page_turn(shot, over)
    view, charge = shot.view, shot.view.accusations[-1]
    names = [player.name for player in view.players]
    accuser, accused = names.index(charge.accuser), names.index(charge.accused)
    reach = shot.safe.width * 0.31
    left, right = shot.middle - reach, shot.middle + reach
    judged = shot.time >= VERDICT
    loser = right if charge.right else left
    award = scoreboard.Award(charge.team, -1, PENALTY_LANDS, (loser, 640))

    mood = (GOLDEN if charge.right else _SHAME) if judged else NIGHT
    cityscape(shot, mood, scoreboard.fortune(shot, award), centre=(loser if judged else right, 600))
    if judged:
        speed_lines(shot, award.source, VERDICT)
        _verdict(shot, charge, (accuser, left), (accused, right))
    else:
        _suspense(shot, charge, (accuser, left), (accused, right))
    for seat, x in ((accuser, left), (accused, right)):
        limelight.name(shot, seat, x, shot.safe.width * 0.48)
    shot.shake(VERDICT)
    return scoreboard.draw(shot, award)


def _suspense(shot: Shot[CapetownView], charge: Accusation, accuser: _Side, accused: _Side) -> None:
    (seat, x), feet = accused, limelight.FEET
    search = 0 if shot.calm else 1 - ease(progress(shot.time, 0, 1.3))
    pool = x - 700 * search * abs(wave(shot.time, 2.6, 0.25)), feet - 8
    spotlight(shot, (x - 60, -120), pool, mix(700, 440, progress(shot.time, 0, VERDICT)))
    caped(shot, (accuser[1], feet), _HEIGHT, seat_colour(accuser[0]), "point")
    nerves = 0 if shot.calm else 6 * progress(shot.time, 1.3, 2) * wave(shot.time, 0.36)
    caped(shot, (x + nerves, feet), _HEIGHT, seat_colour(seat), phase=0.4)
    for number in range(3):
        at = around((x, feet - _HEIGHT * 0.74), 190, (number - 1) / 7 + 0.02 * wave(shot.drift, 2))
        shot.pop(icon(shot.scale, "question", 84, GOLD, 6), at, 1.6 + 0.6 * number)
    if shot.reached(0.35):
        speech = _speech(shot.scale, f"You are {charge.identity}!", shot.safe.width * 0.66)
        shot.pop(speech, (max(accuser[1] + 120, shot.safe.left + speech.width / 2), 296), 0.35)
    if shot.reached(0.8):
        card = cards.card(shot.scale, cards.who(shot.view, charge.identity))
        shot.slide(card, (shot.middle + 20, _CARD_Y), 0.8, (-300, 0))


def _verdict(shot: Shot[CapetownView], charge: Accusation, accuser: _Side, accused: _Side) -> None:
    identity, feet = cards.who(shot.view, charge.identity), limelight.FEET
    team = TEAM_NAMES[charge.team]
    shot.canvas.put(cards.card(shot.scale, identity), (shot.middle + 20, _CARD_Y))
    if charge.right:
        caped(shot, (accuser[1], feet), _HEIGHT, seat_colour(accuser[0]), "cheer")
        limelight.unmasked(shot, identity, (accused[1], feet), _HEIGHT, "shock", VERDICT)
        word, news = "Unmasked!", f"{charge.accused} is out. {team} lose a point."
    else:
        colour, emblem = TEAM_COLOURS[charge.team], TEAM_ICONS[charge.team]
        caped(shot, (accuser[1], feet), _HEIGHT, colour, "shock", emblem=emblem)
        caped(shot, (accused[1], feet), _HEIGHT, seat_colour(accused[0]), "cheer", phase=0.4)
        window = cards.parts(identity.name)[0]
        cross = icon(shot.scale, "xmark", window * 0.96, (240, 40, 70), 8)
        shot.slam(cross, (shot.middle + 20, _CARD_Y + (window - cards.HEIGHT) / 2 + 4), VERDICT)
        kind = "a hero" if charge.team == "good" else "a villain"
        word, news = "Wrong!", f"{charge.accuser} is {kind}. {team} lose a point."
    stamp = headline(shot.scale, word, 140, 1100, 0, GOLD, 1.5)
    shot.slam(stamp, (shot.middle, 246), VERDICT)
    if shot.reached(VERDICT + 0.5):
        told = caption(shot.scale, news, 50, shot.safe.width, 0, cards.pale(charge.team))
        shot.pop(told, (shot.middle, 382), VERDICT + 0.5)


@drawn_once
def _speech(scale: float, words: str, width: float) -> Canvas:
    """A speech balloon with its tail at the lower left."""
    lettering = text(scale, words, 76, width - 100, 140)
    balloon = plate(scale, lettering.width + 84, lettering.height + 56, WHITE, 56)
    sheet = Canvas.blank(scale, balloon.width, balloon.height + 100)
    sheet.put(balloon, sheet.centre)
    base = 50 + balloon.height - SHADOW - EDGE
    x = min(sheet.width * 0.3, 220)
    tail = [(x, base - 2), (x + 10, sheet.height - EDGE - 2), (x + 74, base - 2)]
    sheet.stroke(INK, [(x, base + EDGE), tail[1], (x + 66, base + EDGE)], 2 * EDGE)
    sheet.polygon(WHITE, tail)
    sheet.put(lettering, sheet.centre)
    return sheet
