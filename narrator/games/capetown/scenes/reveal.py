"""The reveal, acted out in front of the event, and the picture on which it comes to rest."""

from msgspec.structs import replace
from pygame import FRect

from narrator.engine.words import tr, trn
from narrator.games.capetown import script, sets, words
from narrator.games.capetown.rules.content import Team
from narrator.games.capetown.rules.public import CapetownView
from narrator.games.capetown.scenes import (
    cards,
    clashes,
    entrances,
    landmarks,
    ledger,
    lineup,
    lulls,
    scenery,
    scoreboard,
    skyline,
)
from narrator.games.capetown.scenes.blocking import Blocking, blocking
from narrator.games.capetown.scenes.motions import motion_for
from narrator.games.capetown.scenes.motions.motion import Subject
from narrator.games.capetown.sets.icons import icon_for
from narrator.graphics.easing import ease, mix, progress
from narrator.graphics.look import GOLD, INK, PAPER, TEAM_COLOURS, blend
from narrator.screen.backdrop import TEAM_MOODS, confetti, sky, speed_lines
from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.lettering import SMALLEST, fits, headline
from narrator.screen.props import caption
from narrator.screen.shot import Shot

_CLASHES = {"volley": clashes.volley, "tug": clashes.tug, "walkover": clashes.walkover}
_LULLS = {"patrols": lulls.patrols, "nobody": lulls.nobody}
_TILT = 0.5
"""Seconds for the picture to move down to those who are standing."""
_HAZE = 0.45
"""Earlier events keep to the background, or they would muddle the outlines of those in front."""
_PAGE = 3.0
"""Seconds."""
_AT_REST = 100.0
"""Seconds by which any reveal is over."""


def draw(shot: Shot[CapetownView]) -> None:
    _perform(shot, ledger.is_due(shot))
    ledger.draw(shot)


def hold(shot: Shot[CapetownView]) -> None:
    """Who stood and who was named, together, for as long as the room cares to squint."""
    later = replace(shot.show, started=shot.show.started - _AT_REST)
    _perform(Shot(shot.canvas, later, shot.view, shot.now), ledger.is_due(shot))
    ledger.draw(shot)


def _perform(shot: Shot[CapetownView], recalling: bool) -> None:
    """While earlier rounds are being recalled, the stage is left to them."""
    plan, stage = script.reveal(shot.view), blocking(shot)
    tilt = progress(shot.time, plan.scored, 1e-6 if shot.calm else _TILT)
    ground = mix(stage.ground, stage.resting_ground, ease(tilt))
    award = scoreboard.Award(_winner(shot.view), 1, plan.scored, (shot.middle, ground - 300))
    _city(shot, plan, stage, ground, scoreboard.fortune(shot, award))
    if not recalling:
        _event(shot, plan, stage, ground, ease(tilt))
        _pillars(shot, plan, stage, ground)
    skyline.street(shot, ground)
    if not recalling:
        _company(shot, plan, stage, ground)
        _outcome(shot, plan, stage, ground)
    if tilt:
        lineup.front_row(shot, 260 * (1 - ease(tilt)))
    if plan.gag in script.CLASHES:
        shot.shake(plan.clash, 22, 0.5)
    scoreboard.draw(shot, award)


def _winner(view: CapetownView) -> Team:
    assert view.round_winner
    return view.round_winner


def _city(
    shot: Shot[CapetownView], plan: script.Reveal, stage: Blocking, ground: float, fortune: int
) -> None:
    """The event's own weather lasts until it is decided, unless a crowd would hide it."""
    assert shot.view.event
    motion, going_on = motion_for(shot.view.event), shot.time < plan.verdict
    mood = motion.mood if going_on else TEAM_MOODS[_winner(shot.view)]
    subject = Subject(shot.middle, ground - scenery.HEIGHT / 2, *icon_for(shot.view.event))
    sky(shot, mood, (subject.x, subject.y), 3 if going_on else 1, ground)
    skyline.towers(shot, mood, fortune)
    if going_on and not stage.crowded:
        motion.behind(shot, subject)
    skyline.houses(shot, mood, fortune)
    landmarks.draw(shot, ground, 0, _HAZE)
    if plan.verdict <= shot.time < plan.scored and _winner(shot.view) == "good":
        confetti(shot, 40)
    speed_lines(shot, (subject.x, subject.y), plan.verdict, 0.7)


def _event(
    shot: Shot[CapetownView], plan: script.Reveal, stage: Blocking, ground: float, tilt: float
) -> None:
    event, fate, foot = shot.view.event, sets.FATES[_winner(shot.view)], (shot.middle, ground)
    assert event
    if not tilt:
        return scenery.change(shot, event, fate, foot, plan.verdict)
    room = stage.resting_ground - scoreboard.BOTTOM - _story(shot, stage).height + 30
    height = min(scenery.HEIGHT, 10 * round(room / 10))
    return scenery.put(shot, event, fate, foot, height, mix(scenery.HEIGHT / height, 1, tilt))


def _company(shot: Shot[CapetownView], plan: script.Reveal, stage: Blocking, ground: float) -> None:
    if shot.time < plan.fight:
        entrances.pile(shot, ground)
        entrances.draw(shot, plan, stage)
    elif plan.gag in _LULLS:
        _LULLS[plan.gag](shot, plan, stage, ground)
    elif shot.time < plan.verdict:
        _CLASHES[plan.gag](shot, plan, stage)
    else:
        clashes.aftermath(shot, plan, stage, ground)
    leaves, page = entrances.departures(plan), _page(shot, plan, stage)
    for mark in stage.marks:
        if mark.page == page and shot.time >= (settled := leaves[mark.who.name]):
            name = cards.chip(shot.scale, mark.who, *stage.label, stage.listed)
            shot.pop(name, (mark.label[0], ground + mark.label[1]), settled)


def _page(shot: Shot[CapetownView], plan: script.Reveal, stage: Blocking) -> int:
    """A list of several pages keeps up with the entrances, and then its pages take turns."""
    leaves = entrances.departures(plan)
    begun = (mark.page for mark in stage.marks if shot.time >= leaves[mark.who.name])
    return (max(begun, default=0) + int(max(shot.time - plan.fight, 0) / _PAGE)) % stage.pages


def _pillars(shot: Shot[CapetownView], plan: script.Reveal, stage: Blocking, ground: float) -> None:
    """One rises out of the street for each who stands at the back."""
    leaves = entrances.departures(plan)
    for mark in stage.marks:
        if mark.lift and (risen := progress(shot.time, leaves[mark.who.name], entrances.RETREAT)):
            pillar = _pillar(shot.scale, mark.who.team, stage.height * 0.5, mark.lift)
            sunk = 0 if shot.calm else 1 - ease(risen)
            shot.canvas.put(pillar, (mark.x, ground + mark.lift * (sunk - 0.5)))


@drawn_once
def _pillar(scale: float, team: str, width: float, height: float) -> Canvas:
    sheet = Canvas.blank(scale, width, height)
    sheet.box(blend(TEAM_COLOURS[team], INK, 0.45), FRect(14, 4, width - 28, height), 0, 4)
    sheet.box(PAPER, FRect(4, 4, width - 8, 12), 0, 4)
    return sheet


def _outcome(shot: Shot[CapetownView], plan: script.Reveal, stage: Blocking, ground: float) -> None:
    view, winner = shot.view, _winner(shot.view)
    if shot.time < plan.verdict:
        return
    if shot.time < plan.scored:
        stamp = headline(shot.scale, tr(words.FATES[winner]), 190, 1200, 0, GOLD, 3)
        shot.slam(stamp, (shot.middle, 262), plan.verdict)
        return
    told = _story(shot, stage)
    shot.slide(told, (shot.middle, scoreboard.BOTTOM + told.height / 2 - 6), plan.scored, (0, -90))
    notes = [tr("A tie: the event decides")] if plan.gag == "tug" and not stage.listed else []
    if (patrols := len(view.standing) - len(view.revealed)) > 0:
        notes.append(trn("{count} on patrol", "{count} on patrol", patrols))
    if stage.pages > 1:
        notes.append(f"{_page(shot, plan, stage) + 1}/{stage.pages}")
    y = ground + (-2 if stage.listed else 126)
    for note in reversed(notes):
        sprite = caption(shot.scale, note, SMALLEST, stage.gap + 20, 120)
        shot.pop(sprite, (shot.middle, y - sprite.height / 2), plan.scored + 0.2)
        y -= sprite.height - 14


def _story(shot: Shot[CapetownView], stage: Blocking) -> Canvas:
    """The narrator reads it all. The screen has every name already, so it may keep to the end."""
    story, room = shot.view.story or "", 90
    if stage.listed or not fits(story, (shot.safe.width - 64) * 0.85, room):
        story = shot.view.upshot or ""
    return caption(shot.scale, story, 56, shot.safe.width, room + 30)
