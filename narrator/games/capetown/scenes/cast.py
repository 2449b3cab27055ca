"""The cast's introduction: a page for each team, in alphabetical order."""

from pygame import FRect

from narrator.games.capetown.rules.public import CapetownView
from narrator.games.capetown.scenes import cards, lineup, scoreboard
from narrator.games.capetown.scenes.skyline import cityscape
from narrator.games.capetown.scenes.spread import spread
from narrator.games.capetown.script import Introduction
from narrator.games.capetown.words import TEAM_NAMES
from narrator.graphics.look import GOLD
from narrator.screen.backdrop import TEAM_MOODS
from narrator.screen.lettering import headline
from narrator.screen.overlays import PAGE_TURN, page_turn
from narrator.screen.shot import Shot


def draw(shot: Shot[CapetownView], page: Introduction) -> None:
    mood = TEAM_MOODS[page.team]
    cityscape(shot, mood, centre=(shot.middle, 540), spin=3)
    scoreboard.draw(shot)
    words = f"{'Meet' if page.team == 'good' else 'Beware'} the {TEAM_NAMES[page.team]}!"
    if shot.reached(turned := page.start + PAGE_TURN / 2):
        shot.slam(headline(shot.scale, words, 124, 1280, 0, GOLD), (shot.middle, 246), turned)
    area = FRect(shot.safe.left, 326, shot.safe.width, lineup.TOP - 326)
    away = (-700 if page.team == "good" else 700), 0
    for index, place in enumerate(spread(shot.view, area, len(page.names))):
        if shot.time < page.entrance(index):
            break
        sprite = place.sprite(shot.scale, cards.who(shot.view, page.names[index]))
        shot.slide(sprite, place.at, page.entrance(index), away)
    lineup.draw(shot)
    page_turn(shot, page.start)
