"""The round's event, over the city, while players decide whether to stand."""

from narrator.engine.words import tr
from narrator.games.capetown import script, sets
from narrator.games.capetown.rules.public import CapetownView, ShownEvent
from narrator.games.capetown.scenes import (
    cast,
    clock,
    landmarks,
    ledger,
    lineup,
    scenery,
    scoreboard,
    skyline,
)
from narrator.games.capetown.scenes.cards import crest, pale
from narrator.games.capetown.scenes.motions import motion_for
from narrator.games.capetown.scenes.motions.motion import Subject
from narrator.games.capetown.sets.icons import icon_for
from narrator.games.capetown.words import INVITATIONS, TEAM_ICONS, event_label
from narrator.graphics.easing import overshoot, progress
from narrator.graphics.look import GOLD, INK, PAPER
from narrator.screen import overlays
from narrator.screen.backdrop import sky
from narrator.screen.lettering import headline, text
from narrator.screen.props import banner, caption
from narrator.screen.shot import Shot

_SCENERY = 0.1
"""Seconds of scenery alone, so that no one frame has to draw it and the lettering too."""


def draw(shot: Shot[CapetownView]) -> None:
    view = shot.view
    lineup.prepare(shot)
    for page in script.introductions(view):
        if shot.time < page.end:
            return cast.draw(shot, page)
    assert view.event
    start = script.event_start(view)
    _picture(shot, view.event, start)
    scoreboard.draw(shot)
    if not ledger.draw(shot) and progress(shot.time, start + _SCENERY, 1):
        overlays.house_rules(shot, view.house_rules, scoreboard.BOTTOM + 40)
        _kicker(shot, view.event, start)
        _words(shot, view.event, start)
    if view.standing or shot.show.presses:
        lineup.draw(shot)
    else:
        _invitation(shot, view.event, start)
    clock.draw(shot)
    return overlays.page_turn(shot, start)


def _height(shot: Shot[CapetownView]) -> float:
    return scenery.HEIGHT if shot.canvas.width > 1700 else 470


def _picture_x(shot: Shot[CapetownView]) -> float:
    return 50 + _height(shot) * sets.WIDTH / sets.HEIGHT / 2


def _picture(shot: Shot[CapetownView], event: ShownEvent, start: float) -> None:
    motion, fortune, height = motion_for(event), scoreboard.fortune(shot), _height(shot)
    subject = Subject(_picture_x(shot), skyline.GROUND - height / 2, *icon_for(event))
    sky(shot, motion.mood, (subject.x, subject.y), horizon=skyline.GROUND)
    skyline.towers(shot, motion.mood, fortune)
    motion.behind(shot, subject)
    skyline.houses(shot, motion.mood, fortune)
    motion.in_front(shot, subject)
    landmarks.draw(shot, skyline.GROUND, 2 * subject.x - 60)
    if amount := progress(shot.time, start + _SCENERY, 0.6):
        across, down = motion.sway(shot.drift)
        rise = 0 if shot.calm else height * (1 - overshoot(amount))
        foot = subject.x + across, skyline.GROUND + down + rise
        scenery.put(shot, event, "happening", foot, height, alpha=amount if shot.calm else 1)
    skyline.street(shot)
    if event.nature == "evil":
        shot.shake(start + 0.6)


def _kicker(shot: Shot[CapetownView], event: ShownEvent, start: float) -> None:
    """Says the event's nature, which breaks a tie."""
    nature, x = event.nature, shot.safe.left + shot.safe.width * 0.195 + 36
    y = scoreboard.BOTTOM + (140 if shot.view.house_rules else 84)
    words = event_label(nature, shot.view.city)
    label = banner(shot.scale, words, 46, shot.safe.width * 0.33, pale(nature), 2)
    shot.slide(label, (x, y), start + 0.25, (-500, 20))
    mark = crest(shot.scale, nature, TEAM_ICONS[nature], 96, pale(nature))
    shot.pop(mark, (x - label.width / 2 - 22, y + 6), start + 0.35)


def _words(shot: Shot[CapetownView], event: ShownEvent, start: float) -> None:
    width = shot.safe.width * 0.59
    x = shot.safe.right - width / 2
    top = scoreboard.BOTTOM + (86 if shot.view.house_rules else 10)
    room: float = skyline.GROUND - landmarks.HEIGHT * 0.75 - top
    line = caption(shot.scale, event.line, 52, width - 10, 210, PAPER, -1) if event.line else None
    room -= line.height if line else 0
    colour = GOLD if shot.daylight else PAPER
    # The tilt makes a wide title taller.
    title = headline(shot.scale, event.title, 170, width - 20, room - 44, colour, 2)
    y = top + room / 2
    shot.slam(title, (x, y), start + 0.45)
    if line:
        y = min(y + title.height / 2 + 16, top + room) + line.height / 2
        shot.slide(line, (x, y), start + script.EVENT_LINE, (0, 120))


def _invitation(shot: Shot[CapetownView], event: ShownEvent, start: float) -> None:
    words = tr(INVITATIONS[event.nature])
    lettering = text(shot.scale, words, 58, shot.safe.width, 0, INK if shot.daylight else PAPER)
    shot.pop(lettering, (shot.middle, 976), start + 1.5)
