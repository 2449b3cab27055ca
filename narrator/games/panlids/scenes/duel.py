"""An attack or a counter, and then the wait for its answer."""

from narrator.engine.words import tr
from narrator.games.panlids import words
from narrator.games.panlids.rules.public import PanlidsView
from narrator.games.panlids.scenes import billing, crowd, fighters, pot, ring
from narrator.games.panlids.scenes.fighters import WORRIED, Corner
from narrator.games.panlids.script import STAKE_AT
from narrator.graphics.easing import Point, arc, ease, ease_out, progress, wave
from narrator.graphics.look import PAPER
from narrator.graphics.puppets import POSES, blend, move
from narrator.screen import puppets
from narrator.screen.backdrop import speed_lines
from narrator.screen.props import banner
from narrator.screen.shot import Shot


def draw(shot: Shot[PanlidsView], start: float) -> None:
    """The blow is acted out if it is news. After a rise or a leaving it is simply still there."""
    view, blow = shot.view, shot.view.duel[-1]
    striker, target = fighters.corner(shot, blow.player), fighters.corner(shot, blow.other)
    news = blow == view.last
    unpaid = blow.tokens if news and shot.time < STAKE_AT else 0
    crowd.draw(
        shot, ring.FIGHT, "gasp" if len(view.duel) > 1 else "stand", (blow.player, blow.other)
    )

    entry = progress(shot.time, 0.1, 0.55) if news and not shot.calm else 1
    if news:
        speed_lines(shot, striker.ahead(0, 300), 0.6)
    _cower(shot, target, entry)
    step = -520 * (1 - ease_out(entry)) if blow.kind == "attack" else 0
    landing = ease(progress(entry, 0.6, 0.4))
    pose = blend(POSES["raise"], fighters.menace(shot, blow.card), landing)
    fighters.fight(shot, striker, pose, blow.card, step, 170 * arc(entry))
    pot.draw(shot, view.pot - unpaid)
    billing.labels(shot, {striker: unpaid, target: 0}, lit=target)
    if news:
        pot.toss(shot, blow.tokens, billing.purse(striker), pot.brim(shot), STAKE_AT - pot.FLIGHT)
    crowd.prepare(shot, "gasp")
    fighters.prepare(shot, armed=view.turn)

    room = 2 * fighters.reach(shot) - billing.label_width(shot) - 20
    owed = banner(shot.scale, tr("{count} to match", count=view.owed), 58, room, PAPER)
    shot.pop(owed, (shot.middle, 838), start)
    billing.announce(shot, _headline(view), 0.1 if news else start)
    billing.tell(shot, words.ways_out(view), start + 0.2)
    billing.commentate(shot, words.on_waiting(view), start * 0.6)
    if news:
        shot.shake(0.65, 12, 0.25)


def _headline(view: PanlidsView) -> str:
    name = words.called(view, view.duel[-1].player)
    if len(view.duel) > 2:
        return tr("{player} counters back!", player=name)
    if len(view.duel) > 1:
        return tr("{player} counters!", player=name)
    return tr("{player} attacks!", player=name)


def _cower(shot: Shot[PanlidsView], target: Corner, entry: float) -> None:
    """Everyone is just as frightened, whatever is in their hand."""
    if entry < 1:
        fighters.fight(shot, target, move("shock", entry - 0.5), None)
        return
    shiver = 0 if shot.calm else 3 * wave(shot.time, 0.16)
    head = fighters.fight(shot, target, WORRIED, None, shiver).head
    _sweat(shot, head)


def _sweat(shot: Shot[PanlidsView], head: Point) -> None:
    for drop, side in enumerate((-1, 1, -1, 1)):
        age = (shot.drift * 1.1 + drop * 0.27) % 1
        at = head[0] + side * (110 + 70 * age), head[1] - 70 - 40 * arc(age) + 50 * age
        shot.canvas.put(puppets.missile(shot.scale, "drop", 40), at, alpha=3 - 3 * age)
