"""The round's event, over the city, while players decide whether to stand."""

from narrator.games.capetown.public import CapetownView, ShownEvent
from narrator.look import PAPER, TEAM_ICONS, icons
from narrator.screen import overlays, skyline
from narrator.screen.backdrop import sky
from narrator.screen.capetown import cast, ledger, lineup, scoreboard
from narrator.screen.capetown.cards import crest, pale
from narrator.screen.capetown.motions import motion_for
from narrator.screen.easing import overshoot, progress
from narrator.screen.lettering import headline
from narrator.screen.props import banner, caption, sticker
from narrator.screen.shot import Shot
from narrator.show import capetown as script

_KICKERS = {"evil": "Trouble in the city", "good": "Joy in the city"}


def draw(shot: Shot[CapetownView]) -> None:
    view = shot.view
    for page in script.introductions(view):
        if shot.time < page.end:
            return cast.draw(shot, page)
    assert view.event
    start = script.event_start(view)
    _picture(shot, view.event, start)
    scoreboard.draw(shot)
    if not ledger.draw(shot):
        overlays.house_rules(shot, view.house_rules, scoreboard.BOTTOM + 40)
        _words(shot, view.event, start)
    lineup.draw(shot)
    return overlays.page_turn(shot, start)


def _picture(shot: Shot[CapetownView], event: ShownEvent, start: float) -> None:
    motion = motion_for(event)
    size = 400 if shot.safe.width < 1500 else 460
    home = shot.safe.left + shot.safe.width * 0.2, 500
    sky(shot, motion.mood, home)
    skyline.towers(shot, motion.mood)
    motion.behind(shot, home)
    name = event.picture if event.picture in icons() else motion.picture
    across, down = motion.sway(shot.drift)
    amount = progress(shot.time, start + 0.1, 0.6)
    rise = 0 if shot.calm else 700 * (1 - overshoot(amount))
    if amount:
        picture = sticker(shot.scale, name, size, motion.colour, size * 1.05)
        at = home[0] + across, home[1] + down + rise
        shot.canvas.put(picture, at, alpha=amount if shot.calm else 1)
    skyline.houses(shot, motion.mood, scoreboard.fortune(shot))
    motion.in_front(shot, home)
    skyline.street(shot)
    if event.nature == "evil":
        shot.shake(start + 0.45)


def _words(shot: Shot[CapetownView], event: ShownEvent, start: float) -> None:
    scale, width = shot.scale, shot.safe.width * 0.58
    x = shot.safe.right - width / 2
    top = scoreboard.BOTTOM + (90 if shot.view.house_rules else 20)
    bottom = lineup.TOP - 6
    line = caption(scale, event.line or "Who will stand?", 52, width - 10, 220, PAPER, -1)
    kicker = banner(scale, _KICKERS[event.nature], 50, width, pale(event.nature), 2)
    room = bottom - top - line.height - kicker.height
    # The tilt makes a wide title taller.
    title = headline(scale, event.title, 160, width - 20, room - 40, PAPER, 2)
    gap = min((room - title.height) / 4, 16)
    y = top + (room - title.height) / 2 - gap

    at = x + 36, y + kicker.height / 2
    shot.slide(kicker, at, start + 0.2, (500, -20))
    mark = crest(scale, event.nature, TEAM_ICONS[event.nature], 96, pale(event.nature))
    shot.pop(mark, (at[0] - kicker.width / 2 - 22, at[1] + 6), start + 0.4)
    y += kicker.height + gap
    shot.slam(title, (x, y + title.height / 2), start + 0.45)
    y += title.height + gap
    shot.slide(line, (x, y + line.height / 2), start + script.EVENT_LINE, (0, 120))
