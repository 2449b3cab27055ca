"""The cast's introduction: a page for each team, in alphabetical order."""

from pygame import FRect

from narrator.engine.words import marked, tr
from narrator.games.capetown.rules.public import CapetownView
from narrator.games.capetown.scenes import cards, company, figures, scoreboard
from narrator.games.capetown.scenes.skyline import cityscape
from narrator.games.capetown.script import Introduction
from narrator.graphics.easing import progress, wave
from narrator.graphics.look import GOLD, TEAM_COLOURS
from narrator.graphics.puppets import POSES, blend
from narrator.screen import puppets
from narrator.screen.backdrop import TEAM_MOODS
from narrator.screen.lettering import headline
from narrator.screen.overlays import PAGE_TURN, page_turn
from narrator.screen.puppets import Facing
from narrator.screen.shot import Shot

_ARRIVAL = 0.8
_GREETINGS = {"good": marked("Meet the Heroes!"), "evil": marked("Beware the Villains!")}
_PLATE = company.PLATE - 6


def draw(shot: Shot[CapetownView], page: Introduction) -> None:
    cityscape(shot, TEAM_MOODS[page.team], centre=(shot.middle, 540), spin=3)
    area = FRect(shot.safe.left, 310, shot.safe.width, shot.safe.bottom - 310)
    line = company.named_line(
        area,
        len(page.names),
        3,
        lambda width: all(cards.fits_a_chip(name, width, _PLATE) for name in page.names),
    )
    company.boards(shot, line)
    cast = cards.cast(shot.view)
    facing: Facing = 1 if page.team == "good" else -1
    entered = [place for place in line.back_to_front() if shot.reached(page.entrance(place))]
    for place in entered:
        look, age = cast[page.names[place]].look, shot.time - page.entrance(place)
        if age < _ARRIVAL or shot.calm:
            figures.arrive(shot, look, line.feet(place), line.height, facing, age / _ARRIVAL)
        else:
            struck = progress(age, _ARRIVAL, 0.2) * (0.9 + 0.1 * wave(age, 1.2))
            # In steps too fine to see, so that each pose of the sway is worked out only once.
            pose = blend(POSES["stand"], POSES[look.stance], round(struck * 64) / 64)
            puppets.draw(shot.canvas, look, pose, line.feet(place), line.height, facing)
        company.pointer(shot, line, place, TEAM_COLOURS[page.team])
    for place in entered:
        name = cards.chip(shot.scale, cast[page.names[place]], line.plate, _PLATE)
        shot.pop(name, line.label(place), page.entrance(place))
    scoreboard.draw(shot)
    if shot.reached(turned := page.start + PAGE_TURN / 2):
        words = headline(shot.scale, tr(_GREETINGS[page.team]), 124, 1280, 0, GOLD)
        shot.slam(words, (shot.middle, 246), turned)
    page_turn(shot, page.start)
