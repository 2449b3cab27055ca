"""The Resurrection card is turned over, and its holder wins if they are alive."""

from pygame import FRect

from narrator.games.panlids.rules.public import PanlidsView
from narrator.games.panlids.scenes import arena, art, ring
from narrator.games.panlids.scenes.brawlers import ghost
from narrator.games.panlids.scenes.rise import angel
from narrator.games.panlids.script import HOLDER_AT, VERDICT_AT
from narrator.graphics.look import GOLD, PAPER
from narrator.screen.backdrop import GOLDEN, NIGHT, speed_lines
from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.easing import progress, wave
from narrator.screen.props import burst, icon, plate
from narrator.screen.shot import Shot
from narrator.screen.tags import Room, name_tag

_TURN = 0.2


def draw(shot: Shot[PanlidsView]) -> None:
    view = shot.view
    if view.holder is None or shot.time < HOLDER_AT:
        _question(shot)
        return
    seat, name = ring.seat_of(view, view.holder), arena.short(view, view.holder)
    survived, decided = view.winner == "holder", shot.time >= VERDICT_AT
    present = (player.name for player in view.players if player.name not in view.left)
    winners = [player for player in present if decided and (player == view.holder) == survived]
    ring.draw(shot, GOLDEN if decided else NIGHT, lit=winners, cheering=winners, party=decided)
    speed_lines(shot, (shot.middle, 560), HOLDER_AT)
    shot.pop(
        burst(shot.scale, 700, 390, GOLD if survived else art.STONE), (shot.middle, 546), HOLDER_AT
    )
    at = shot.middle, 542 + 8 * wave(shot.drift, 1.8)
    if survived:
        angel(shot, seat, at, 310)
    else:
        shot.canvas.put(ghost(shot.scale, 330, seat), at)
    shot.canvas.put(name_tag(shot.scale, seat, view.holder, Room(780, 66)), (shot.middle, 718))
    if not decided:
        arena.announce(shot, f"It was {name}!", HOLDER_AT, PAPER)
        return
    arena.announce(shot, f"{name} wins!" if survived else "Everyone else wins!", VERDICT_AT)
    fate = "lived" if survived else "went home" if view.holder in view.left else "died"
    arena.tell(shot, f"{name} held the Resurrection, and {fate}.", VERDICT_AT + 0.5)
    shot.shake(VERDICT_AT)


def _question(shot: Shot[PanlidsView]) -> None:
    ring.draw(shot, NIGHT)
    known = shot.view.holder is not None
    tremble = 0 if shot.calm else 9 * progress(shot.time, 0, HOLDER_AT) * wave(shot.time, 0.13)
    turn = progress(shot.time, HOLDER_AT - _TURN, _TURN) if known else 0
    at = shot.middle + tremble * known, 556
    shot.canvas.put(_card(shot.scale), at, squash=1 - turn)
    arena.announce(shot, "Game over!", 0.1, PAPER)
    arena.tell(shot, "Who held the Resurrection?", 0.3)


@drawn_once
def _card(scale: float) -> Canvas:
    sheet = plate(scale, 250, 350, PAPER, 24)
    x, y = sheet.centre
    sheet.box((120, 70, 200), FRect(x - 106, y - 156, 212, 312), 12)
    sheet.put(icon(scale, "question", 170, PAPER, 7), (x, y + 34))
    sheet.put(art.halo(scale, 160), (x, y - 96))
    return sheet
