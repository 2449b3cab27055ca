"""The end: every mask comes off in turn, the winners cheer, and a poster says who was who."""

from narrator.games.capetown import script as script
from narrator.games.capetown.rules.public import CapetownView
from narrator.games.capetown.scenes import cards, limelight, poster, scoreboard
from narrator.games.capetown.scenes.caped import caped
from narrator.games.capetown.scenes.skyline import cityscape
from narrator.games.capetown.words import TEAM_NAMES
from narrator.graphics.look import GOLD, PAPER, TEAM_COLOURS, Colour
from narrator.screen.backdrop import (
    DUSK,
    NIGHT,
    TEAM_MOODS,
    confetti,
    speed_lines,
    spotlight,
)
from narrator.screen.canvas import Canvas
from narrator.screen.easing import arc, ease_out, progress, wave
from narrator.screen.lettering import headline
from narrator.screen.overlays import page_turn
from narrator.screen.props import caption, seat_colour, sticker
from narrator.screen.shot import Shot

_HEIGHT = 560
_WORDS = 0.54
"""The share of the width that the lettering has."""


def draw(shot: Shot[CapetownView]) -> None:
    view, plan = shot.view, script.finale(shot.view)
    if shot.time >= plan.victory:
        mood = TEAM_MOODS.get(view.winner or "", DUSK)
        cityscape(shot, mood, scoreboard.fortune(shot), spin=3)
        confetti(shot)
        if shot.time < plan.poster:
            _victory(shot, plan.victory)
        else:
            poster.draw(shot, _result(view), plan.poster)
    elif begun := [turn for turn in plan.unmaskings if shot.time >= turn.start]:
        _unmask(shot, begun[-1])
    else:
        cityscape(shot, NIGHT, scoreboard.fortune(shot), spin=5)
        if shot.reached(0.1):
            shot.pop(sticker(shot.scale, "mask", 380, GOLD), (shot.middle, 380), 0.1)
        if shot.reached(0.5):
            words = headline(shot.scale, "Masks off!", 220, 1260, tilt=3)
            shot.slam(words, (shot.middle, 690), 0.5)
    scoreboard.draw(shot)
    page_turn(shot, plan.poster)


def _result(view: CapetownView) -> str:
    return f"{TEAM_NAMES[view.winner]} win!" if view.winner in TEAM_NAMES else "It’s a draw!"


def _naming(shot: Shot[CapetownView], words: str, colour: Colour) -> Canvas:
    return headline(shot.scale, words, 120, shot.safe.width * _WORDS, 220, colour, 2)


def _unmask(shot: Shot[CapetownView], turn: script.Unmasking) -> None:
    player, off = shot.view.players[turn.seat], turn.start + script.MASKED
    assert player.identity
    identity, shown = cards.who(shot.view, player.identity), shot.time >= off
    x, across = shot.middle - shot.safe.width * 0.27, shot.middle + shot.safe.width * 0.22
    width = shot.safe.width * _WORDS
    # In the calm mode the sky keeps its colour, where it would change every second or two.
    mood = TEAM_MOODS[identity.team] if shown and not shot.calm else NIGHT
    cityscape(shot, mood, scoreboard.fortune(shot), centre=(x, 600))
    if shown:
        speed_lines(shot, (x, 520), off)
        limelight.unmasked(shot, identity, (x, limelight.FEET), _HEIGHT, "cheer", off)
        shot.slam(_naming(shot, f"{identity.name}!", GOLD), (across, 300), off)
        shot.pop(cards.card(shot.scale, identity), (across, 650), off)
        if note := poster.secret_note(shot.view, player.name):
            shot.pop(caption(shot.scale, note, 46, width), (across, 970), off + 0.3)
    else:
        spotlight(shot, (x + 80, -120), (x, limelight.FEET - 8), 560)
        walk = 0 if shot.calm else 1 - ease_out(progress(shot.time, turn.start, 0.4))
        feet = x - 600 * walk, limelight.FEET - 120 * arc(walk)
        caped(shot, feet, _HEIGHT, seat_colour(turn.seat))
        shot.pop(_naming(shot, f"{player.name} was…", PAPER), (across, 300), turn.start)
        shot.pop(cards.back(shot.scale), (across, 650), turn.start + 0.1)
    limelight.name(shot, turn.seat, x, shot.safe.width * 0.42)


def _victory(shot: Shot[CapetownView], start: float) -> None:
    view = shot.view
    speed_lines(shot, (shot.middle, 380), start, 0.7)
    winners = [
        cards.who(view, player.identity)
        for player in view.players
        if player.identity and view.winner in (player.team, "draw")
    ]
    step = min(shot.safe.width / max(len(winners), 1), 340)
    for number, identity in enumerate(winners):
        hop = 0 if shot.calm else 60 * abs(wave(shot.time, 1.3, number / 5))
        feet = shot.middle + step * (number - (len(winners) - 1) / 2), 1000 - hop
        colour, height = TEAM_COLOURS[identity.team], min(380, step * 1.7)
        caped(shot, feet, height, colour, "cheer", emblem=identity.emblem, masked=False)
    if shot.reached(start):
        words = headline(shot.scale, _result(view), 236, shot.safe.width - 30, 0, GOLD, 3)
        shot.slam(words, (shot.middle, 370), start)
    shot.shake(start + 0.2, 24)
