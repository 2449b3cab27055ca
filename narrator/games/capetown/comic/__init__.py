"""A finished game as a comic: a panel for each round and each accusation."""

from narrator.games.capetown.comic.company import Company, skyline
from narrator.games.capetown.comic.moments import roles
from narrator.games.capetown.rules.public import CapetownView
from narrator.graphics.look import GOLD, TEAM_COLOURS
from narrator.printing.comics.story import Actor, Panel, Story


def story(view: CapetownView) -> Story:
    company = Company(view)
    panels: list[Panel] = []
    for chapter in view.history:
        panels += [company.round(chapter), *map(company.accusation, chapter.accusations)]
    heroes, villains = (
        tuple(
            Actor(company.looks[member.name], "cheer" if team == view.winner else "")
            for member in view.cast
            if member.team == team
        )
        for team in ("good", "evil")
    )
    colour = TEAM_COLOURS.get(view.winner or "", GOLD)
    return Story(colour, heroes, villains, panels, list(roles(company)), skyline)
