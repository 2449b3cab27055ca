"""The reveal: the pile is mixed, its Action cards are turned, and the teams clash for the point."""

from collections.abc import Iterator

from pygame import FRect

from narrator.games.capetown import script as script
from narrator.games.capetown.rules.content import Team
from narrator.games.capetown.rules.public import CapetownView
from narrator.games.capetown.scenes import cards, ledger, lineup, scoreboard
from narrator.games.capetown.scenes.skyline import GROUND, city, cityscape
from narrator.games.capetown.scenes.spread import Place, spread
from narrator.games.capetown.words import TEAM_NAMES
from narrator.graphics.look import GOLD, PAPER
from narrator.screen.backdrop import NIGHT, TEAM_MOODS, cloud, sky, speed_lines, spotlight
from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.easing import Point, arc, around, between, ease, mix, progress, wave
from narrator.screen.lettering import SMALLEST, fits, headline
from narrator.screen.props import burst, caption, icon, shout
from narrator.screen.shot import Shot

_MIDDLE_Y = 440
_PILE = (220, 300)
_LANDING = 0.78
"""How far into its turn a card leaves the limelight for its team's side."""


def draw(shot: Shot[CapetownView]) -> None:
    view, plan = shot.view, script.reveal(shot.view)
    if shot.time >= plan.scored + 0.6:
        return hold(shot)
    award = scoreboard.Award(_winner(view), 1, plan.scored, (shot.middle, _MIDDLE_Y))
    decided = shot.time >= plan.point
    mood = TEAM_MOODS[award.team] if decided else NIGHT
    sky(shot, mood, award.source, spin=1 if decided else 5, horizon=GROUND)
    if not decided:
        for side in (-1, 1):
            foot = shot.middle + side * 240 * wave(shot.drift, 3.4), GROUND
            spotlight(shot, (shot.middle + side * 620, -80), foot, 520)
    city(shot, mood, scoreboard.fortune(shot, award))
    speed_lines(shot, award.source, plan.clash)
    lineup.draw(shot)
    _landed_cards(shot, plan)
    if shot.time < plan.clash:
        _pile(shot, plan)
    elif not decided:
        _scuffle(shot, plan)
    else:
        _outcome(shot, plan.point, plan.scored)
    _turning_cards(shot, plan)
    shot.shake(plan.clash, 22, 0.5)
    return scoreboard.draw(shot, award)


def hold(shot: Shot[CapetownView]) -> None:
    """Who stood and who was named, together, for as long as the room cares to squint."""
    mood = TEAM_MOODS[_winner(shot.view)]
    cityscape(shot, mood, scoreboard.fortune(shot), centre=(shot.middle, _MIDDLE_Y))
    lineup.draw(shot)
    if not ledger.draw(shot):
        for identity, place in _places(shot, 1):
            shot.canvas.put(place.sprite(shot.scale, identity), place.at)
        _outcome(shot, -1, -1)
    scoreboard.draw(shot)


def _winner(view: CapetownView) -> Team:
    assert view.round_winner
    return view.round_winner


def _named(view: CapetownView, team: Team) -> list[cards.Who]:
    return [named for name in view.revealed if (named := cards.who(view, name)).team == team]


def _story(shot: Shot[CapetownView]) -> Canvas:
    story = shot.view.story or ""
    if not fits(story, shot.safe.width - 64, 134):
        # The cards name everybody in full, and the end of the story must not be lost.
        for name in shot.view.revealed:
            story = story.replace(name, name if len(name) <= 18 else f"{name[:15].rstrip()}…")
    return caption(shot.scale, story, 48, shot.safe.width, 164)


def _stage(shot: Shot[CapetownView]) -> FRect:
    """The room above the story."""
    bottom = lineup.TOP - _story(shot).height
    return FRect(shot.safe.left, scoreboard.BOTTOM, shot.safe.width, bottom - scoreboard.BOTTOM)


def _burst_width(shot: Shot[CapetownView]) -> float:
    wordy = any(len(member.name) > 28 for member in shot.view.cast)
    return 300 if wordy or shot.safe.width < 1500 else 420


def _side(shot: Shot[CapetownView], team: Team) -> FRect:
    stage = _stage(shot)
    width = (stage.width - _burst_width(shot)) / 2
    return FRect(
        stage.left if team == "good" else stage.right - width, stage.top, width, stage.height
    )


def _places(shot: Shot[CapetownView], tidied: float) -> Iterator[tuple[cards.Who, Place]]:
    """Until they are tidied, both sides fill alike, so that no gap tells which will have more."""
    sides = {team: _named(shot.view, team) for team in script.TEAMS}
    most = max(map(len, sides.values()))
    for team, named in sides.items():
        area = _side(shot, team)
        dealt, tidy = spread(shot.view, area, most), spread(shot.view, area, len(named), most)
        for identity, first, last in zip(named, dealt, tidy, strict=False):
            yield identity, first._replace(at=between(first.at, last.at, tidied))


def _pile(shot: Shot[CapetownView], plan: script.Reveal) -> None:
    """One card for each player standing. Whatever is left at the end was a Patrol."""
    view = shot.view
    taken = sum(len(turn.names) for turn in plan.turns if shot.time >= turn.start)
    left = max(len(view.standing), len(view.revealed)) - taken
    mixing = progress(shot.time, script.MIX, script.FIRST_TURN - script.MIX - 0.1)
    swept = progress(shot.time, plan.turned, plan.clash - plan.turned - 0.2)
    dealt = ease(progress(shot.time, 0, script.MIX))
    shown = min(left, 6)
    for number in range(shown):
        x, y = around((0, 0), min(1, 1.6 * arc(mixing)), number / shown + 1.5 * ease(mixing))
        at = shot.middle + 400 * x + 4 * number, _MIDDLE_Y + 70 * y - 5 * number
        at = between((shot.middle + 150 * (number - shown / 2), 900), at, dealt)
        back = _leaning_back(shot.scale, 0 if shot.calm else round(-3 * x))
        shot.canvas.put(back, (at[0], at[1] + 200 * swept**2), alpha=1 - swept)
    if shot.time < script.FIRST_TURN:
        words = "Who showed up?" if left else "Anybody there?"
        shot.pop(headline(shot.scale, words, 84, 900, 0, GOLD), (shot.middle, 690), 0.2)


@drawn_once
def _leaning_back(scale: float, steps: int) -> Canvas:
    return cards.back(scale, *_PILE).tilted(5 * steps)


def _turning_cards(shot: Shot[CapetownView], plan: script.Reveal) -> None:
    for turn in plan.turns:
        age = (shot.time - turn.start) / script.TURN
        if not 0 <= age < 1:
            continue
        places = dict(_places(shot, 0))
        for number, name in enumerate(turn.names):
            identity = cards.who(shot.view, name)
            across = (cards.WIDTH + 20) * (number - (len(turn.names) - 1) / 2)
            _turn(shot, identity, (shot.middle + across, _MIDDLE_Y), places[identity], age)


def _turn(shot: Shot[CapetownView], identity: cards.Who, at: Point, to: Place, age: float) -> None:
    face_up = script.FACE_UP / script.TURN
    if age < face_up:
        amount = age / face_up
        at = between((shot.middle, _MIDDLE_Y), at, ease(amount))
        zoom = mix(_PILE[0] / cards.WIDTH, 1, amount)
        shot.canvas.put(cards.back(shot.scale), at, zoom=zoom, squash=1 - amount**2)
        return
    leaving = ease(progress(age, _LANDING, 1 - _LANDING))
    opened = progress(age, face_up, 0.1)
    if not shot.calm and at[0] == shot.middle:
        flash = burst(shot.scale, 560, 640, cards.pale(identity.team), 16)
        shot.canvas.put(flash, at, zoom=opened * (1 - leaving))
    zoom = mix(1, min(1, to.height / cards.HEIGHT), leaving)
    card = cards.card(shot.scale, identity)
    shot.canvas.put(card, between(at, to.at, leaving), zoom=zoom, squash=opened)


def _landed_cards(shot: Shot[CapetownView], plan: script.Reveal) -> None:
    landed = {
        name for turn in plan.turns if shot.time >= turn.start + script.TURN for name in turn.names
    }
    if not landed:
        return
    charge = progress(shot.time, plan.clash - 0.3, 0.3) ** 3
    lunge = 0 if shot.calm else charge - ease(progress(shot.time, plan.clash, 0.5))
    for identity, place in _places(shot, charge):
        if identity.name in landed:
            x, y = place.at
            x += _burst_width(shot) / 2 * lunge * (1 if identity.team == "good" else -1)
            shot.canvas.put(place.sprite(shot.scale, identity), (x, y))


def _scuffle(shot: Shot[CapetownView], plan: script.Reveal) -> None:
    centre = shot.middle, _MIDDLE_Y
    sides = sum(bool(_named(shot.view, team)) for team in script.TEAMS)
    spent = progress(shot.time, plan.clash, plan.point - plan.clash)
    for number in range(7 if sides == 2 else 0):
        turn = number / 7 + shot.drift / 3
        shot.canvas.put(cloud(shot.scale, 260, PAPER, 6), around(centre, 130 + 70 * spent, turn))
        star = icon(shot.scale, "star", 60, GOLD, 5)
        shot.canvas.put(star, around(centre, 220 + 260 * spent, -turn), angle=200 * spent)
    noise = shout(shot.scale, ("Hush…", "Whoosh!", "Ka-pow!")[sides], 560, 400, GOLD, 8)
    shot.slam(noise, centre, plan.clash)


def _outcome(shot: Shot[CapetownView], point: float, story: float) -> None:
    view, stage, width = shot.view, _stage(shot), _burst_width(shot)
    counts = [len(_named(view, team)) for team in script.TEAMS]
    for team, count in zip(script.TEAMS, counts, strict=True):
        if not count:
            words = f"No {TEAM_NAMES[team].lower()}"
            place = cards.empty_place(shot.scale, team, words, 300, 220)
            shot.pop(place, _side(shot, team).center, point)
    notes = ["A tie: the event decides"] if counts[0] == counts[1] else []
    if (patrols := len(view.standing) - len(view.revealed)) > 0:
        notes.append(f"{patrols} on patrol")
    y = stage.bottom
    for note in reversed(notes):
        sprite = caption(shot.scale, note, SMALLEST, width - 10, 120)
        shot.pop(sprite, (shot.middle, y - sprite.height / 2), story)
        y -= sprite.height - 8
    height = min(y - stage.top + 10, width)
    cheer = shout(shot.scale, f"{TEAM_NAMES[_winner(view)]} score!", width, height)
    shot.pop(cheer, (shot.middle, (stage.top + y) / 2), point)
    told = _story(shot)
    shot.slide(told, (shot.middle, lineup.TOP - told.height / 2), story, (0, 140))
