"""The end: every mask comes off in turn, and the whole company takes a curtain call."""

from pygame import FRect

from narrator.engine.words import tr
from narrator.games.capetown import script
from narrator.games.capetown.rules.public import CapetownView
from narrator.games.capetown.scenes import cards, company, figures, limelight, poster, scoreboard
from narrator.games.capetown.scenes.skyline import GROUND, cityscape
from narrator.games.capetown.words import RESULTS
from narrator.graphics.easing import arc, around, between, chance, ease_out, progress
from narrator.graphics.look import GOLD, PAPER
from narrator.screen.backdrop import (
    DUSK,
    FESTIVE,
    NIGHT,
    TEAM_MOODS,
    confetti,
    speed_lines,
    spotlight,
)
from narrator.screen.lettering import headline
from narrator.screen.overlays import page_turn
from narrator.screen.props import caption, sticker
from narrator.screen.shot import Shot

_HEIGHT = 680
_WORDS = 0.5
"""The share of the width that the lettering has."""
_WALK = 0.5
_RIPPLE = 0.5
"""Seconds for which a bow runs along the line."""
_BOWING = 1.3


def draw(shot: Shot[CapetownView]) -> None:
    view, plan = shot.view, script.finale(shot.view)
    if shot.time >= plan.victory:
        mood = TEAM_MOODS.get(view.winner or "", DUSK)
        cityscape(shot, mood, scoreboard.fortune(shot), spin=3)
        confetti(shot, 60)
        result = tr(RESULTS[view.winner or "draw"])
        if shot.time < plan.poster:
            _curtain_call(shot, result, plan.victory)
        else:
            poster.draw(shot, result, plan.poster)
    elif begun := [turn for turn in plan.unmaskings if shot.time >= turn.start]:
        _unmask(shot, begun[-1])
    else:
        cityscape(shot, NIGHT, scoreboard.fortune(shot), spin=5)
        company.curtains(shot, GROUND, script.MASKS_OFF - 0.7)
        if shot.reached(0.1):
            shot.pop(sticker(shot.scale, "mask", 380, GOLD), (shot.middle, 380), 0.1)
        if shot.reached(0.5):
            words = headline(shot.scale, tr("Masks off!"), 220, 1260, tilt=3)
            shot.slam(words, (shot.middle, 690), 0.5)
    scoreboard.draw(shot)
    page_turn(shot, plan.poster)


def _unmask(shot: Shot[CapetownView], turn: script.Unmasking) -> None:
    player, changed = shot.view.players[turn.seat], turn.start + script.MASKED
    assert player.identity
    identity, shown = cards.who(shot.view, player.identity), shot.time >= changed
    x, across = shot.middle - shot.safe.width * 0.25, shot.middle + shot.safe.width * 0.22
    width, feet = shot.safe.width * _WORDS, (x, limelight.FEET)
    # In the calm mode the sky keeps its colour, where it would change every second or two.
    mood = TEAM_MOODS[identity.team] if shown and not shot.calm else NIGHT
    cityscape(shot, mood, scoreboard.fortune(shot), centre=(x, 600))
    if shown:
        speed_lines(shot, (x, 520), changed)
        moments = changed, changed + script.PEEL
        limelight.unmask(shot, identity.look, feet, _HEIGHT, 1, moments, "wave")
    else:
        spotlight(shot, (x + 80, -120), (x, limelight.FEET - 8), 560)
        walk = 0 if shot.calm else 1 - ease_out(progress(shot.time, turn.start, _WALK))
        name = "run" if walk else "guard"
        figures.player(shot, turn.seat, (x - 700 * walk, feet[1]), _HEIGHT, name, turn.start)
    company.curtains(shot, GROUND)
    asked = headline(shot.scale, tr("{player} was…", player=player.name), 120, width, 200, PAPER, 2)
    shot.pop(asked, (across, 300), turn.start)
    if shown:
        told = headline(shot.scale, identity.name, 170, width, 300, GOLD, 2)
        shot.slam(told, (across, 580), changed)
        if note := poster.secret_note(shot.view, player.name):
            shot.pop(caption(shot.scale, note, 46, width), (across, 970), changed + 0.3)
    limelight.name(shot, turn.seat, x, shot.safe.width * 0.42)


def _curtain_call(shot: Shot[CapetownView], result: str, start: float) -> None:
    """Winners and losers bow together."""
    view, bows = shot.view, start + script.BOW
    cast = [
        cards.who(view, name)
        for seat in poster.order(view)
        if (name := view.players[seat].identity)
    ]
    area = FRect(shot.safe.left + 40, 380, shot.safe.width - 80, shot.safe.bottom - 380)
    line, acting = company.line(area, len(cast), 0), figures.acting_for(len(cast))
    speed_lines(shot, (shot.middle, 380), start, 0.7)
    company.boards(shot, line)
    for place in line.back_to_front():
        who, turn = cast[place], bows + _RIPPLE * place / len(cast)
        name, since = ("cheer" if view.winner in (who.team, "draw") else "slump"), start - place / 7
        if shot.time >= turn + _BOWING:
            name = "wave" if name == "slump" else name
        elif shot.time >= turn:
            name, since = "bow", turn
        acting(shot, who.look.unmasked, line.feet(place), line.height, name, since, 1)
    company.curtains(shot, line.ground, start)
    _flowers(shot, bows, line.ground)
    if shot.reached(start):
        words = headline(shot.scale, result, 190, shot.safe.width - 130, 0, GOLD, 2)
        shot.slam(words, (shot.middle, 284), start)
    shot.shake(start + 0.2, 24)


def _flowers(shot: Shot[CapetownView], start: float, ground: float) -> None:
    """Thrown from the house, to lie along the front of the stage."""
    for number in range(18):
        flown = progress(shot.time, start + 0.11 * number, 0.8)
        x = shot.canvas.width * ((number * 0.618) % 1)
        lands = x, ground + 30 + 50 * chance(number)
        colour = FESTIVE[number % 3]
        x, y = (
            lands if shot.calm else between((x + 600 * chance(number, 1) - 300, 1140), lands, flown)
        )
        y -= 0 if shot.calm else 520 * arc(flown)
        if flown:
            shot.canvas.stroke((70, 180, 80), [(x, y), (x + 70 - 140 * (number % 2), y + 26)], 8)
            for petal in range(5):
                shot.canvas.disc(colour, around((x, y), 19, petal / 5 + flown), 14)
            shot.canvas.disc(PAPER, (x, y), 10)
