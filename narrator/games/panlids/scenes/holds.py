"""What the table is waiting for: an attack, an answer, a pick or, at the last call, a miracle."""

from narrator.games.panlids.rules.public import PanlidsView
from narrator.games.panlids.scenes import arena, art, duel, ring
from narrator.games.panlids.scenes.arena import Corner
from narrator.games.panlids.script import TICKS, hold_at
from narrator.graphics.look import GOLD, HEADLINE_FONT, INK, PAPER
from narrator.screen import overlays
from narrator.screen.backdrop import NIGHT
from narrator.screen.easing import Point, around, wave
from narrator.screen.lettering import text
from narrator.screen.props import banner, sticker
from narrator.screen.shot import Scene, Shot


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


def _turn(shot: Shot[PanlidsView], start: float) -> None:
    view = shot.view
    ring.draw(shot, ring.KITCHEN, lit=[view.turn])
    # Both weapons are always shown, since what is in the hand is a secret.
    for card, side in (("machete", -1), ("shotgun", 1)):
        at = shot.middle + side * (arena.reach(shot) + 10), 530 + 12 * side * wave(shot.drift, 2.2)
        shot.pop(art.gear(shot.scale, card, 250, side, 32), at, start + 0.3)
    glance = 1 if wave(shot.drift, 3.6) >= 0 else -1
    arena.fighter(shot, _on_turn(view, shot.middle, glance), "fierce")
    arena.announce(shot, f"{arena.short(view, view.turn)}’s turn!", start + 0.1)
    if view.last and view.last.kind == "choose" and view.last.cards_taken:
        arena.tell(shot, "Draw a spare weapon, and attack!", start + 0.3)
    elif view.house_rules:
        overlays.house_rules(shot, view.house_rules, arena.NEWS_Y)
    else:
        arena.tell(shot, "Pick a target, a weapon and a stake.", start + 0.3)


def _whos_next(shot: Shot[PanlidsView], start: float) -> None:
    view, reach = shot.view, arena.reach(shot) - 50
    ring.draw(shot, ring.KITCHEN, lit=[view.turn])
    picker = _on_turn(view, shot.middle - reach, 1)
    arena.fighter(shot, picker, "calm", lift=4 * wave(shot.drift, 2))
    left = shot.show.act.seconds_left(shot.time)
    at = shot.middle + reach - 30, 552
    if left is None:
        shot.canvas.put(art.dish(shot.scale, 330), at)
        shot.canvas.put(art.spoon(shot.scale, 350), at, angle=20 - 80 * (shot.drift - start))
    else:
        _timer(shot, at, left)
    name = arena.short(view, view.turn)
    arena.announce(shot, "Parley!" if left else "Who’s next?", start + 0.1)
    advice = f"{name} will pick. Make your offers!" if left else f"{name} picks who attacks."
    arena.tell(shot, advice, start + 0.3)


def _timer(shot: Shot[PanlidsView], at: Point, left: int) -> None:
    canvas, (x, y) = shot.canvas, at
    canvas.put(art.timer(shot.scale, 366), at)
    if left:
        share = left / shot.view.rules.parley_seconds
        rim = [around(at, 128, share * n / 48) for n in range(49)]
        canvas.polygon(art.RED if left <= TICKS else GOLD, [at, *rim])
    canvas.disc(PAPER, at, 96, 4)
    digits = f"{left // 60}:{left % 60:02}" if left >= 60 else str(left)
    canvas.put(text(shot.scale, digits, 124, 156, 0, INK, HEADLINE_FONT), at)
    if not left:
        canvas.put(banner(shot.scale, "Time’s up!", 52, 340), (x, y + 162))


def _last_call(shot: Shot[PanlidsView], start: float) -> None:
    view = shot.view
    ring.draw(shot, NIGHT)
    swing = 0 if shot.calm else 16 * wave(shot.time - start, 2)
    shot.canvas.put(sticker(shot.scale, "bell", 250, GOLD), (shot.middle, 520), angle=swing)
    for side in (-1, 1):
        _candle(shot, shot.middle + side * arena.reach(shot), side)
    arena.announce(shot, "Last call!", start + 0.1, PAPER)
    if view.stalemate:
        shot.pop(banner(shot.scale, "Nobody can attack", 44, 600), (shot.middle, 708), start + 0.2)
    if view.moves.risers:
        arena.tell(shot, "Will anyone rise? It is now or never.", start + 0.3)
    else:
        arena.tell(shot, "Nobody is left to rise.", start + 0.3)


def _candle(shot: Shot[PanlidsView], x: float, phase: float) -> None:
    canvas, lean = shot.canvas, 9 * wave(shot.drift, 1.3, phase / 3)
    canvas.oval(art.STEEL, (x, 664), 150, 34, 6)
    canvas.polygon(PAPER, [(x - 28, 524), (x + 28, 534), (x + 28, 662), (x - 28, 662)], 6)
    flame = [(x + lean, 428), (x + 21, 484), (x + 14, 506), (x, 513), (x - 14, 506), (x - 21, 484)]
    canvas.polygon(art.AMBER, flame, 5)
    canvas.oval(GOLD, (x, 490), 22, 38)


def _on_turn(view: PanlidsView, x: float, facing: int) -> Corner:
    return Corner(ring.seat_of(view, view.turn), view.turn or "", x, facing)


_HOLDS = {"attack": _turn, "answer": duel.draw, "choose": _whos_next, "last_call": _last_call}
