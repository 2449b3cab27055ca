"""The Resurrection card is turned over, and its holder wins if they are alive."""

from msgspec.structs import replace
from pygame import FRect

from narrator.engine.words import tr
from narrator.games.panlids import looks, remarks, words
from narrator.games.panlids.rules.public import PanlidsView
from narrator.games.panlids.scenes import art, billing, crowd, fighters, holds, ring
from narrator.games.panlids.scenes.rise import angel, fireworks
from narrator.games.panlids.script import HOLDER_AT, VERDICT_AT
from narrator.graphics.easing import ease, mix, progress, wave
from narrator.graphics.look import PAPER
from narrator.graphics.puppets import POSES, blend
from narrator.screen import overlays, tags
from narrator.screen.backdrop import GOLDEN, NIGHT, confetti, speed_lines
from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.props import icon, plate
from narrator.screen.shot import Shot

_TURN = 0.2
_CHAMPION = replace(POSES["hooray"], lead_arm=(96, 140), prop=4)


def draw(shot: Shot[PanlidsView]) -> None:
    view = shot.view
    if view.holder is None or shot.time < HOLDER_AT:
        _question(shot)
        return
    name = words.called(view, view.holder)
    if shot.time < VERDICT_AT:
        _unmasked(shot)
        billing.announce(shot, tr("It was {player}!", player=name), HOLDER_AT, PAPER)
        billing.commentate(shot, words.remark(view, remarks.SUSPENSE), 0, excited=True)
        overlays.page_turn(shot, HOLDER_AT)
        return
    if view.winner == "holder":
        _champion(shot)
        title, lines = tr("{player} wins!", player=name), remarks.HOLDER_WINS
        fate = tr("{player} held the Resurrection, and lived.", player=name)
    else:
        _everyone_else(shot)
        title, lines = tr("Everyone else wins!"), remarks.OTHERS_WIN
        fate = tr("{player} held the Resurrection, and died.", player=name)
    if view.holder in view.left:
        fate = tr("{player} held the Resurrection, and went home.", player=name)
    billing.announce(shot, title, VERDICT_AT)
    billing.tell(shot, fate, VERDICT_AT + 0.5)
    billing.commentate(shot, words.remark(view, lines, view.holder), VERDICT_AT + 0.8)
    shot.shake(VERDICT_AT)


def _question(shot: Shot[PanlidsView]) -> None:
    x = holds.ringside(shot, NIGHT, None, "gasp")
    known = shot.view.holder is not None
    tremble = 0 if shot.calm else 9 * progress(shot.time, 0, HOLDER_AT) * wave(shot.time, 0.13)
    turn = progress(shot.time, HOLDER_AT - _TURN, _TURN) if known else 0
    shot.canvas.put(_card(shot.scale), (x + tremble * known, 540), squash=1 - turn)
    billing.announce(shot, tr("Game over!"), 0.1, PAPER)
    asked = tr("And the winner is…") if shot.view.risen else tr("Who held the Resurrection?")
    billing.tell(shot, asked, 0.3)
    billing.commentate(shot, words.remark(shot.view, remarks.SUSPENSE), 0.4)


def _unmasked(shot: Shot[PanlidsView]) -> None:
    view, feet = shot.view, (shot.middle, ring.FLOOR)
    crowd.draw(shot, NIGHT, "gasp", [view.holder])
    ring.spotlight(shot, NIGHT, shot.middle, 640)
    speed_lines(shot, (shot.middle, 520), HOLDER_AT)
    look = looks.as_now(view, looks.seat_of(view, view.holder))
    fighters.draw(shot, look, replace(POSES["shrug"], face="grin", nod=-4), feet, 1)
    _name(shot)


def _champion(shot: Shot[PanlidsView]) -> None:
    crowd.draw(shot, GOLDEN, "hooray", [shot.view.holder])
    fireworks(shot, VERDICT_AT)
    lifted = ease(progress(shot.time, VERDICT_AT, 0.4))
    feet = shot.middle, ring.FLOOR + 16
    angel(shot, blend(POSES["crouch"], _CHAMPION, lifted), feet, "trophy")
    confetti(shot, 50)
    _name(shot)


def _everyone_else(shot: Shot[PanlidsView]) -> None:
    """The winners invade the ring, dead or alive, and the holder takes a bow among them."""
    view = shot.view
    crowd.draw(shot, GOLDEN, "hooray", [player.name for player in view.players])
    fireworks(shot, VERDICT_AT)
    absent = (view.holder, *view.left)
    seats = [seat for seat, player in enumerate(view.players) if player.name not in absent]
    tall, pairs = (500 if len(seats) <= 4 else 380), (len(seats) + 1) // 2
    arrived = 1 if shot.calm else ease(progress(shot.time, VERDICT_AT, 0.5))
    for n, seat in sorted(enumerate(seats), key=lambda each: -(each[0] // 2 % 2)):
        side, rank = (-1) ** n, n // 2
        across = mix(330, shot.safe.width / 2 - 50, (rank + 0.3) / max(pairs - 0.5, 1))
        hop = 40 * abs(wave(shot.drift, 1, seat / 5))
        y = ring.FLOOR + 16 - (110 * (rank % 2) if pairs > 2 else 0) - hop
        prop = "trophy" if not n else ("pan-lid", "spoon", "none")[n % 3]
        look = looks.as_now(view, seat).altered(f"prop={prop}")
        feet = shot.middle + side * (across + 700 * (1 - arrived)), y
        fighters.still(shot, look, POSES["hooray"], feet, tall, -side)
    holder = looks.ghost(looks.seat_of(view, view.holder))
    feet = shot.middle, ring.FLOOR - 10 + 10 * wave(shot.drift, 1.8)
    fighters.still(shot, holder, replace(POSES["shrug"], face="grin"), feet, 500, 1)
    confetti(shot, 50)
    _name(shot)


def _name(shot: Shot[PanlidsView]) -> None:
    seat = looks.seat_of(shot.view, shot.view.holder)
    tag = tags.name_tag(shot.scale, seat, shot.view.players[seat].name, tags.Room(1100, 72))
    shot.canvas.put(tag, (shot.middle, billing.LABELS_END - 36))


@drawn_once
def _card(scale: float) -> Canvas:
    sheet = plate(scale, 340, 476, PAPER, 30)
    x, y = sheet.centre
    sheet.box((120, 70, 200), FRect(x - 148, y - 216, 296, 432), 14)
    sheet.put(icon(scale, "question", 240, PAPER, 8), (x, y + 46))
    sheet.put(art.halo(scale, 220), (x, y - 134))
    return sheet
