"""One player in a spotlight, whose mask may come off."""

from narrator.games.capetown.rules.public import CapetownView
from narrator.games.capetown.scenes.caped import Pose, caped, mask
from narrator.games.capetown.scenes.cards import Who
from narrator.graphics.look import TEAM_COLOURS
from narrator.screen.easing import Point, arc, progress
from narrator.screen.shot import Shot
from narrator.screen.tags import Room, name_tag

FEET = 912


def name(shot: Shot[CapetownView], seat: int, x: float, width: float) -> None:
    tag = name_tag(shot.scale, seat, shot.view.players[seat].name, Room(width, 102))
    x = min(max(x, shot.safe.left + tag.width / 2), shot.safe.right - tag.width / 2)
    shot.canvas.put(tag, (x, shot.safe.bottom - 52))


def unmasked(
    shot: Shot[CapetownView], identity: Who, feet: Point, height: float, pose: Pose, since: float
) -> None:
    """A player in their team's colours, and their mask as it flies away."""
    colour = TEAM_COLOURS[identity.team]
    caped(shot, feet, height, colour, pose, emblem=identity.emblem, masked=False)
    if (flown := progress(shot.time, since, 0.9)) < 1:
        x, y = feet[0], feet[1] - height * 0.77
        torn = mask(shot.scale, height)
        if shot.calm:
            shot.canvas.put(torn, (x, y - 120 * flown), alpha=1 - flown)
        else:
            at = x + 620 * flown, y - 520 * flown - 200 * arc(flown)
            shot.canvas.put(torn, at, angle=-420 * flown, alpha=3 - 3 * flown)
