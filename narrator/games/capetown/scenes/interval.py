"""Between games: the cast in pairs, the day's tally, and what the narrator has to say."""

from narrator.engine.words import tr
from narrator.games.capetown import GAME
from narrator.games.capetown.looks import look_of
from narrator.games.capetown.rules.content import Identity, Pack, Team
from narrator.games.capetown.scenes.cards import pale
from narrator.games.capetown.scenes.skyline import cityscape
from narrator.graphics.easing import ease_out, progress, wave
from narrator.graphics.look import GOLD, HEADLINE_FONT, INK, PAPER, TEAM_COLOURS
from narrator.graphics.puppets import POSES, move
from narrator.screen import festival, puppets
from narrator.screen.backdrop import DUSK
from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.lettering import SMALLEST, headline, text, whole_credit
from narrator.screen.props import caption, plate
from narrator.screen.shot import Shot

TURN = 6.0
"""Seconds for which each hero and villain are on."""
_WALK = 0.7
_FEET, _TALL = 850, 520
_SIDES: tuple[tuple[Team, puppets.Facing], ...] = (("good", 1), ("evil", -1))


def draw(shot: Shot[object]) -> None:
    interval = shot.show.interval
    assert interval
    assert isinstance(interval.pack, Pack)
    heroes, villains = (interval.winners.count(team) for team, _ in _SIDES)
    cityscape(shot, DUSK, max(-3, min(heroes - villains, 3)), centre=(shot.middle, 480), spin=2)
    for team, facing in _SIDES:
        if side := [one for one in interval.pack.cast if one.team == team]:
            _take_turns(shot, side, facing)

    room = shot.safe.width * 0.48
    _heading(shot)
    notice = interval.notice or tr("Ask the narrator for a seat!")
    _notice(shot, notice, room, 480 if interval.winners else 560)
    if interval.winners:
        tally = _tally(shot.scale, heroes, villains, min(room - 40, 720))
        shot.pop(tally, (shot.middle, 800), 0.9)
    colour = INK if shot.daylight else PAPER
    makers = whole_credit(GAME.credit, shot.safe.width, 90)
    credit = text(shot.scale, makers, SMALLEST, shot.safe.width, 90, colour)
    shot.canvas.put(credit, (shot.middle, shot.safe.bottom - credit.height / 2 - 2))


def _heading(shot: Shot[object]) -> None:
    if festival.has_sign(shot.show.festival):
        sign = festival.sign(shot.scale, shot.show.festival, shot.safe.width - 40, 190)
        shot.pop(sign, (shot.middle, 166), 0.2)
    else:
        title = headline(shot.scale, GAME.title, 190, shot.safe.width, 0, GOLD, 2.5)
        shot.slam(title, (shot.middle, 170), 0.2)


def _notice(shot: Shot[object], notice: str, width: float, y: float) -> None:
    """What follows a comma gets a line of its own, or “at 14:30, 3” could end up on one."""
    first, _, rest = notice.partition(", ")
    words = headline(shot.scale, first, 130, width, 220 if rest else 300, PAPER, 2)
    if rest:
        more = caption(shot.scale, rest, 72, width - 24, 150, GOLD, -1)
        shot.pop(more, (shot.middle, y + words.height / 2), 0.7)
        y -= more.height / 2 + 6
    shot.slam(words, (shot.middle, y + 5 * wave(shot.drift, 3)), 0.5)


def _take_turns(shot: Shot[object], side: list[Identity], facing: puppets.Facing) -> None:
    """The villains are half a turn behind, so that the stage is never empty."""
    turn, time = divmod(shot.time + (TURN / 2 if facing < 0 else 0), TURN)
    who = side[int(turn) % len(side)]
    look, room = look_of(who), shot.safe.width * 0.24
    x = shot.middle - facing * (shot.safe.width - room) / 2
    there = ease_out(progress(time, 0, _WALK)) - progress(time, TURN - _WALK / 2, _WALK / 2) ** 2
    if shot.calm:
        figure = puppets.still(shot.scale, look, POSES[look.stance], _TALL, facing)
        shot.canvas.put(figure, (x, _FEET - _TALL / 2), alpha=there)
    else:
        feet = x - facing * (room + 240) * (1 - there), _FEET
        pose = move("run", time) if there < 0.97 else move("idle", time)
        if 2 < time < 3.6:
            pose = move(look.uses, time - 2)
        puppets.draw(shot.canvas, look, pose, feet, _TALL, facing)
    name = caption(shot.scale, who.name, 48, room - 24, 130, pale(who.team))
    shot.canvas.put(name, (x, _FEET + 14), alpha=there)


@drawn_once
def _tally(scale: float, heroes: int, villains: int, width: float) -> Canvas:
    sheet = plate(scale, width, 230, PAPER, 18)
    x, y = sheet.centre
    sheet.put(text(scale, tr("Games won today"), 44, width - 40), (x, y - 82))
    sides = (tr("Heroes"), heroes), (tr("Villains"), villains)
    for (team, facing), (name, wins) in zip(_SIDES, sides, strict=True):
        column = x - facing * width / 4
        sheet.put(
            headline(scale, str(wins), 104, width / 2, 0, TEAM_COLOURS[team]), (column, y - 4)
        )
        sheet.put(text(scale, name, 44, width / 2 - 24, 0, INK, HEADLINE_FONT), (column, y + 84))
    return sheet
