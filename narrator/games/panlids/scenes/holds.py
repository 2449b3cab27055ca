"""What the table is waiting for: an attack, an answer, a pick or, at the last call, a miracle."""

from msgspec.structs import replace
from pygame import FRect

from narrator.engine.words import tr
from narrator.games.panlids import looks, words
from narrator.games.panlids.rules.public import PanlidsView
from narrator.games.panlids.scenes import art, billing, crowd, duel, fighters, ring, stand
from narrator.games.panlids.scenes.fighters import Corner
from narrator.games.panlids.script import hold_at
from narrator.graphics.easing import Point, around, wave
from narrator.graphics.look import GOLD, HEADLINE_FONT, INK, PAPER
from narrator.graphics.puppets import POSES, Pose
from narrator.screen import overlays
from narrator.screen.backdrop import NIGHT, Mood
from narrator.screen.lettering import text
from narrator.screen.props import sticker
from narrator.screen.shot import Scene, Shot
from narrator.show.acts import TICKS

LIMELIGHT = 420
"""The width, left of the grandstand, for whoever or whatever everyone is looking at."""
_PATTER = 9
"""Seconds from one of the commentator's lines to the next."""


def draw(shot: Shot[PanlidsView]) -> None:
    _HOLDS[shot.view.phase](shot, hold_at(shot.view))


def after(play: Scene[PanlidsView]) -> Scene[PanlidsView]:
    """A scene that shows a play, and then turns the page to the hold."""

    def scene(shot: Shot[PanlidsView]) -> None:
        if shot.time < hold_at(shot.view):
            play(shot)
        else:
            draw(shot)
            overlays.page_turn(shot, hold_at(shot.view))

    return scene


def ringside(shot: Shot[PanlidsView], mood: Mood, apart: str | None, pose: str) -> float:
    """The grandstand, and a pool of light beside it. It says where the light is."""
    x = shot.safe.left + LIMELIGHT / 2 - 20
    ring.hall(shot, mood)
    ring.floor(shot, mood)
    ring.spotlight(shot, mood, x, LIMELIGHT + 20)
    ring.bunting(shot)
    left = shot.safe.left + LIMELIGHT
    room = FRect(left, 272, shot.safe.right - left, billing.LABELS_END - 272)
    stand.draw(shot, room, apart, pose)
    if shot.view.moves.risers:
        crowd.prepare(shot, "gasp")
    return x


def _turn(shot: Shot[PanlidsView], start: float) -> None:
    """The fists are empty, since what is in the hand is a secret."""
    view = shot.view
    _star(shot, fighters.breathing(shot, replace(POSES["guard"], lean=4)), "none", "gasp")
    billing.announce(
        shot, tr("{player}’s turn!", player=words.called(view, view.turn)), start + 0.1
    )
    if view.last and view.last.kind == "choose" and view.last.cards_taken:
        billing.tell(shot, tr("Draw a spare weapon, and attack!"), start + 0.3)
    elif view.house_rules:
        overlays.house_rules(shot, view.house_rules, billing.NEWS_Y)
    else:
        billing.tell(shot, tr("Pick a target, a weapon and a stake."), start + 0.3)
    _patter(shot, start)
    crowd.prepare(shot, "stand")
    fighters.prepare(shot, armed=view.turn)


def _whos_next(shot: Shot[PanlidsView], start: float) -> None:
    _star(shot, fighters.breathing(shot, replace(POSES["stand"], prop=4)), "spoon", "wave")
    name, left = words.called(shot.view, shot.view.turn), shot.show.act.seconds_left(shot.time)
    width = shot.safe.width - (0 if left is None else 440)
    if left is not None:
        _timer(shot, (shot.safe.right - 100, 140), left)
    if left:
        title, advice = tr("Parley!"), tr("{player} will pick. Make your offers!", player=name)
    else:
        title = tr("Who’s next?") if left is None else tr("Time’s up!")
        advice = tr("{player} picks who attacks.", player=name)
    billing.announce(shot, title, start + 0.1, width=width)
    billing.tell(shot, advice, start + 0.3, width)
    _patter(shot, start)


def _star(shot: Shot[PanlidsView], pose: Pose, prop: str, others: str) -> None:
    view = shot.view
    x = ringside(shot, ring.KITCHEN, view.turn, others)
    side = Corner(looks.seat_of(view, view.turn), view.turn or "", x + 20, 1)
    look = looks.figure(side.seat, f"prop={prop}")
    fighters.draw(shot, look, pose, (x - 30, ring.FLOOR), 1)
    billing.label(shot, side, view.players[side.seat], LIMELIGHT - 24, lit=True)


def _timer(shot: Shot[PanlidsView], at: Point, left: int) -> None:
    canvas = shot.canvas
    canvas.put(art.timer(shot.scale, 250), at)
    if left:
        share = min(left / max(shot.view.rules.parley_seconds, 1), 1)
        rim = [around(at, 87, share * n / 48) for n in range(49)]
        canvas.polygon(art.RED if left <= TICKS else GOLD, [at, *rim])
    canvas.disc(PAPER, at, 68, 4)
    digits = f"{left // 60}:{left % 60:02}" if left >= 60 else str(left)
    canvas.put(text(shot.scale, digits, 96, 116, 0, INK, HEADLINE_FONT), at)


def _last_call(shot: Shot[PanlidsView], start: float) -> None:
    view = shot.view
    x = ringside(shot, NIGHT, None, "gasp")
    swing = 0 if shot.calm else 14 * wave(shot.time - start, 2)
    shot.canvas.stroke(art.WOOD, [(x, 0), (x, 360)], 12, 4)
    shot.canvas.put(sticker(shot.scale, "bell", 340, GOLD), (x - 3 * swing, 500), angle=-swing)
    billing.announce(shot, tr("Last call!"), start + 0.1, PAPER)
    news = {
        (False, True): tr("Will anyone rise? It is now or never."),
        (False, False): tr("Nobody is left to rise."),
        (True, True): tr("Nobody can attack. Will anyone rise?"),
        (True, False): tr("Nobody can attack, and nobody is left to rise."),
    }
    billing.tell(shot, news[view.stalemate, bool(view.moves.risers)], start + 0.3)
    _patter(shot, start)


def _patter(shot: Shot[PanlidsView], start: float) -> None:
    turns = int((shot.time - start) / _PATTER)
    billing.commentate(shot, words.on_waiting(shot.view, turns), start + 0.4 + turns * _PATTER)


_HOLDS = {"attack": _turn, "answer": duel.draw, "choose": _whos_next, "last_call": _last_call}
