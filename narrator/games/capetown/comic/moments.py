"""Who each player was, and the best thing that they did. Everyone did something."""

from collections.abc import Iterator
from typing import NamedTuple

from narrator.engine.words import marked, tr
from narrator.games.capetown.comic.company import Company, then
from narrator.games.capetown.looks import PATROL
from narrator.games.capetown.rules.public import Chapter, Player
from narrator.graphics.look import GOLD, TEAM_COLOURS
from narrator.printing.comics.story import Actor, Panel, Role

_QUIET, _PATROLLED, _FOOLED, _BRAVE, _WON, _DECIDED, _UNMASKED = range(7)
_LOST = marked("In round {round}, {player} stood up to the other side and went down in style.")
_ALONE = {
    "good": marked("In round {round}, {player} saved the day single-handed!"),
    "evil": marked("In round {round}, {player} wreaked havoc single-handed!"),
}
_TIPPED = {
    "good": marked("Without {player}, the heroes would have lost round {round}!"),
    "evil": marked("Without {player}, the villains would have lost round {round}!"),
}
_HELPED = {
    "good": marked("In round {round}, {player} rushed in and helped to save the day."),
    "evil": marked("In round {round}, {player} crept in and helped to wreak havoc."),
}


class _Moment(NamedTuple):
    worth: int
    panel: Panel


def roles(company: Company) -> Iterator[Role]:
    """One for each person who sat in a seat."""
    for seat in company.view.players:
        actor = company.actor(seat.name, "", masked=False)
        colour = TEAM_COLOURS.get(seat.team or "", GOLD)
        billing = tr("was {identity}", identity=seat.identity) if seat.identity else tr("was there")
        for person in dict.fromkeys((*seat.predecessors, seat.name)):
            best = max(_moments(company, seat, person), key=lambda moment: moment.worth)
            yield Role(person, actor, colour, billing, best.panel)


def _moments(company: Company, seat: Player, person: str) -> Iterator[_Moment]:
    quiet = tr("{player} kept a straight face, and watched everybody.", player=person)
    yield _Moment(_QUIET, Panel(GOLD, quiet, (company.actor(seat.name, "skulk"),)))
    # Each seat starts at another round, so that team-mates take different pictures home.
    history = company.view.history
    first = company.view.players.index(seat) % max(len(history), 1)
    for chapter in history[first:] + history[:first]:
        if then(chapter, seat.name) == person:
            yield from _in_the_round(company, chapter, seat, person)
        for charge in chapter.accusations:
            accuser, accused = then(charge, charge.accuser), then(charge, charge.accused)
            if charge.right and (charge.accuser, accuser) == (seat.name, person):
                yield _Moment(_UNMASKED, company.accusation(charge))
            elif not charge.right and (charge.accused, accused) == (seat.name, person):
                caption = tr(
                    "{player} fooled {accuser} completely.", player=person, accuser=accuser
                )
                yield _Moment(_FOOLED, company.accusation(charge)._replace(caption=caption))


def _in_the_round(
    company: Company, chapter: Chapter, seat: Player, person: str
) -> Iterator[_Moment]:
    panel = company.round(chapter)._replace(heading=chapter.event.title)
    if seat.identity in chapter.revealed:
        ours, theirs = (panel.left, panel.right)[:: 1 if seat.team == "good" else -1]
        worth, caption = _deed(chapter, seat, person, len(ours), len(theirs))
        star = company.actor(seat.name, ours[0].pose)
        yield _Moment(worth, panel._replace(caption=caption, left=(star,), right=theirs[:2]))
    elif seat.name in chapter.standing:
        caption = tr(
            "In round {round}, {player} slipped out on patrol and kept everyone guessing.",
            round=chapter.round,
            player=person,
        )
        yield _Moment(_PATROLLED, panel._replace(caption=caption, left=(Actor(PATROL),), right=()))


def _deed(chapter: Chapter, seat: Player, player: str, ours: int, theirs: int) -> tuple[int, str]:
    number, team = chapter.round, chapter.winner
    if seat.team != team:
        return _BRAVE, tr(_LOST, round=number, player=player)
    if ours == 1:
        return _DECIDED, tr(_ALONE[team], round=number, player=player)
    # A tie goes to the event's own side.
    if ours - theirs == int(chapter.event.nature != seat.team):
        return _DECIDED, tr(_TIPPED[team], round=number, player=player)
    return _WON, tr(_HELPED[team], round=number, player=player)
