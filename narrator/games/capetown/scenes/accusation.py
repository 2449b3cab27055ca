"""An accusation. Until the verdict, a right one and a wrong one look exactly alike."""

from typing import NamedTuple

from narrator.engine.words import tr
from narrator.games.capetown.rules.public import Accusation, CapetownView
from narrator.games.capetown.scenes import cards, figures, limelight, reveal, scoreboard, speech
from narrator.games.capetown.scenes.limelight import FEET
from narrator.games.capetown.scenes.skyline import cityscape
from narrator.games.capetown.script import PENALTY, PENALTY_LANDS, TUG, VERDICT
from narrator.games.capetown.words import PENALTIES, TEAM_ICONS
from narrator.graphics.easing import arc, around, ease, ease_out, mix, progress, wave
from narrator.graphics.look import GOLD, TEAM_COLOURS
from narrator.graphics.puppets import POSES, blend
from narrator.screen import puppets
from narrator.screen.backdrop import GOLDEN, NIGHT, Mood, speed_lines, spotlight
from narrator.screen.lettering import headline
from narrator.screen.overlays import page_turn
from narrator.screen.props import caption, icon
from narrator.screen.shot import Shot

LINGER = 6.0
"""Seconds for which the verdict stays, before the round's picture returns for the next accuser."""
_HEIGHT = 560
_CARD = (340, 470)
_CARD_Y = 640
_WORDS_Y = 250
_SHAME = Mood((30, 30, 70), (50, 100, 120), (130, 200, 170))


class _Side(NamedTuple):
    seat: int
    x: float


def draw(shot: Shot[CapetownView]) -> None:
    if shot.time >= (over := shot.show.act.length + LINGER):
        reveal.hold(shot)
        return page_turn(shot, over)
    view, charge = shot.view, shot.view.accusations[-1]
    names, reach = [player.name for player in view.players], shot.safe.width * 0.31
    accuser = _Side(names.index(charge.accuser), shot.middle - reach)
    accused = _Side(names.index(charge.accused), shot.middle + reach)
    judged = shot.time >= VERDICT
    loser = accused if charge.right else accuser
    award = scoreboard.Award(charge.team, -1, PENALTY_LANDS, (loser.x, 640))

    mood = (GOLDEN if charge.right else _SHAME) if judged else NIGHT
    lit = loser if judged else accused
    cityscape(shot, mood, scoreboard.fortune(shot, award), centre=(lit.x, 600))
    if judged:
        speed_lines(shot, award.source, VERDICT)
        (_caught if charge.right else _mistaken)(shot, charge, accuser, accused)
        _news(shot, charge)
    else:
        _suspense(shot, charge, accuser, accused)
    for seat, x in (accuser, accused):
        limelight.name(shot, seat, x, shot.safe.width * 0.48)
    shot.shake(VERDICT)
    return scoreboard.draw(shot, award)


def _suspense(shot: Shot[CapetownView], charge: Accusation, accuser: _Side, accused: _Side) -> None:
    seat, x = accused
    search = 0 if shot.calm else 1 - ease(progress(shot.time, 0, 1.3))
    pool = x - 700 * search * abs(wave(shot.time, 2.6, 0.25)), FEET - 8
    spotlight(shot, (x - 60, -120), pool, mix(700, 440, progress(shot.time, 0, VERDICT)))
    figures.player(shot, accuser.seat, (accuser.x, FEET), _HEIGHT, "point", 0.2)
    nerves = 0 if shot.calm else 6 * progress(shot.time, 1.3, 2) * wave(shot.time, 0.36)
    name, since = ("shock", 1.3) if shot.time >= 1.3 else ("idle", 0)
    head = figures.player(shot, seat, (x + nerves, FEET), _HEIGHT, name, since, -1).head
    for number in range(3):
        at = around(head, 210, (number - 1) / 7 + 0.02 * wave(shot.drift, 2))
        shot.pop(icon(shot.scale, "question", 84, GOLD, 6), at, 1.6 + 0.6 * number)
    claim = tr("You are {identity}!", identity=charge.identity)
    at = accuser.x + 240, _WORDS_Y + 10
    speech.say(shot, claim, at, (accuser.x + 60, FEET), 0.35, shot.safe.width * 0.66)
    if shot.reached(0.8):
        card = cards.card(shot.scale, cards.who(shot.view, charge.identity), *_CARD)
        shot.slide(card, (shot.middle + 20, _CARD_Y), 0.8, (-300, 0))


def _caught(shot: Shot[CapetownView], charge: Accusation, accuser: _Side, accused: _Side) -> None:
    """The accuser darts in, and hauls on the mask until it gives."""
    look, snaps = cards.who(shot.view, charge.identity).look, VERDICT + TUG
    darted = ease_out(progress(shot.time, VERDICT, TUG / 2))
    hauled = ease_out(progress(shot.time, VERDICT + TUG / 2, TUG / 2))
    thrown = progress(shot.time, snaps, 0.4)
    x = mix(mix(accuser.x, accused.x - 270 - 220 * hauled, darted), accuser.x, thrown)
    if shot.calm or thrown == 1:
        pose, x = figures.pose_in(shot, "cheer", snaps + 0.4), accuser.x
    elif thrown:
        pose = POSES["leap"]
    else:
        pose = blend(POSES["point"], POSES["wind-up"], hauled)
    feet = x, FEET - (0 if shot.calm else 110 * arc(thrown))
    hand = puppets.draw(shot.canvas, figures.of_seat(accuser.seat), pose, feet, _HEIGHT).hand
    limelight.unmask(shot, look, (accused.x, FEET), _HEIGHT, -1, (VERDICT, snaps), "shock", hand)
    if words := shot.view.last_words.get(charge.identity):
        at = accused.x - 150, _WORDS_Y + 10
        speech.say(shot, words, at, (accused.x - 40, FEET), snaps + 0.2, shot.safe.width * 0.46)
    _stamp(shot, tr("Unmasked!"), accuser.x + 70, snaps)


def _mistaken(shot: Shot[CapetownView], charge: Accusation, accuser: _Side, accused: _Side) -> None:
    """The accuser's own team lands on their head."""
    card = cards.card(shot.scale, cards.who(shot.view, charge.identity), *_CARD)
    gone = progress(shot.time, PENALTY - 0.3, 0.3)
    shot.canvas.put(card, (shot.middle + 20, _CARD_Y), alpha=1 - gone)
    if gone < 1:
        cross = icon(shot.scale, "xmark", 400, (240, 40, 70), 8)
        shot.slam(cross, (shot.middle + 20, _CARD_Y - 50), VERDICT)
    figures.player(shot, accused.seat, (accused.x, FEET), _HEIGHT, "cheer", VERDICT, -1)
    hit = VERDICT + 0.45
    name, since = ("flop", hit) if shot.time >= hit else ("shock", VERDICT)
    head = figures.player(shot, accuser.seat, (accuser.x, FEET), _HEIGHT, name, since).head
    fall = 0 if shot.calm else 1 - progress(shot.time, VERDICT, hit - VERDICT) ** 2
    colour = TEAM_COLOURS[charge.team]
    crest = cards.crest(shot.scale, charge.team, TEAM_ICONS[charge.team], 220, colour)
    shot.canvas.put(crest, (head[0], head[1] - 170 - 700 * fall))
    figures.stars(shot, head, _HEIGHT, hit)
    _stamp(shot, tr("Wrong!"), shot.middle, VERDICT)


def _stamp(shot: Shot[CapetownView], word: str, x: float, start: float) -> None:
    if shot.reached(start):
        stamp = headline(shot.scale, word, 150, shot.safe.width * 0.46, 0, GOLD, 2)
        shot.slam(stamp, (x, _WORDS_Y), start)


def _news(shot: Shot[CapetownView], charge: Accusation) -> None:
    if not shot.reached(PENALTY):
        return
    width = shot.safe.width * 0.62 - 380
    player = charge.accused if charge.right else charge.accuser
    news = tr(PENALTIES[charge.right, charge.team], player=player)
    told = caption(shot.scale, news, 60, width, 300, cards.pale(charge.team))
    shot.pop(told, (shot.middle, 700), PENALTY)
    if charge.right:
        name = cards.banner(shot.scale, cards.who(shot.view, charge.identity), width + 130)
        shot.pop(name, (shot.middle, 690 - (told.height + name.height) / 2), PENALTY)
