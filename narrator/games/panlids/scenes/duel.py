"""An attack or a counter, and then the wait for its answer."""

from narrator.games.panlids.rules.commands import CARD_NAMES
from narrator.games.panlids.rules.public import PanlidsView
from narrator.games.panlids.scenes import arena, art, ring
from narrator.games.panlids.scenes.arena import Corner
from narrator.games.panlids.script import HIT_AT, STAKE_AT
from narrator.graphics.look import GOLD, PAPER
from narrator.screen.backdrop import speed_lines
from narrator.screen.easing import Point, arc, around, chance, ease_out, mix, progress, wave
from narrator.screen.props import banner, burst
from narrator.screen.shot import Shot

_WEAPON = 270
_PEA = (120, 210, 70)


def draw(shot: Shot[PanlidsView], start: float) -> None:
    """The blow is acted out if it is news. After a rise or a leaving it is simply still there."""
    view, blow = shot.view, shot.view.duel[-1]
    striker, target = arena.corner(shot, blow.player), arena.corner(shot, blow.other)
    news = blow == view.last
    unpaid = blow.tokens if news and shot.time < STAKE_AT else 0
    players = arena.adjusted(view, {blow.player: unpaid})
    ring.draw(shot, ring.FIGHT, players=players, lit=[blow.player, blow.other])

    entry = progress(shot.time, 0.1, 0.5) if news and not shot.calm else 1
    step, lift = -160 * (1 - ease_out(entry)), 70 * arc(entry)
    if news:
        speed_lines(shot, striker.ahead(0), 0.2)
    arena.fighter(shot, target, "scared", 0 if shot.calm else 2.5 * wave(shot.time, 0.35))
    arena.fighter(shot, striker, "fierce", step, lift)
    arena.pot(shot, view.pot - unpaid)
    brandish(shot, striker, blow.card or "", step, 7 * wave(shot.drift, 1.3) + 200 * (1 - entry))
    arena.label(shot, striker)
    arena.label(shot, target, GOLD)
    if news:
        purse = ring.places(shot)[striker.seat].purse
        arena.toss(shot, blow.tokens, purse, arena.brim(shot), STAKE_AT - arena.FLIGHT)

    owed = banner(shot.scale, f"{view.owed} to match", 58, 2 * arena.reach(shot) - 230, PAPER)
    shot.pop(owed, (shot.middle, 420), start)
    verb = "attacks" if blow.kind == "attack" else "counters"
    if len(view.duel) > 2:
        verb = "counters back"
    arena.announce(shot, f"{arena.short(view, blow.player)} {verb}!", 0.1 if news else start)
    arena.tell(shot, _choices(view), start + 0.2)


def brandish(shot: Shot[PanlidsView], side: Corner, card: str, step: float, swing: float) -> None:
    """A weapon in a fighter's fist. `swing` raises it, in degrees."""
    rest = 24 if card == "machete" else 8
    weapon = art.gear(shot.scale, card, _WEAPON, side.facing, rest)
    if abs(swing) < 10:
        # A sway is a mere nudge, since turning a sprite in every frame is slow and ragged.
        x, y = _held(side, step, rest)
        shot.canvas.put(weapon, (x, y - swing))
    else:
        shot.canvas.put(weapon, _held(side, step, rest + swing), angle=swing * side.facing)


def strike(shot: Shot[PanlidsView], striker: Corner, card: str, keeps_it: bool) -> None:
    """The blow that settles a duel: a wind-up, a chop or a bang at HIT_AT, and the recoil."""
    lunge = progress(shot.time, HIT_AT - 0.15, 0.15)
    recoil = progress(shot.time, HIT_AT, 0.6)
    if card == "machete":
        step = (2 * arena.reach(shot) - 440) * lunge * (1 - ease_out(recoil))
        swing = (50 * progress(shot.time, 0.1, 0.3) - 90 * lunge) * (1 - recoil)
    else:
        step, swing = -70 * arc(recoil), 22 * arc(recoil)
        if 0 < (flash := progress(shot.time, HIT_AT, 0.3)) < 1:
            _blast(shot, striker, flash)
    flight = progress(shot.time, HIT_AT + (0 if card == "machete" else 0.3), 0.9)
    if keeps_it or not flight:
        arena.fighter(shot, striker, "fierce", step)
        brandish(shot, striker, card, step, swing)
        return
    arena.fighter(shot, striker, "scared", step)
    if flight < 1 and not shot.calm:
        x, y = striker.hand(-700 * flight)
        weapon = art.gear(shot.scale, card, _WEAPON, striker.facing)
        shot.canvas.put(
            weapon, (x, y - 900 * ease_out(flight)), angle=striker.facing * flight * 900
        )


def _blast(shot: Shot[PanlidsView], striker: Corner, amount: float) -> None:
    """It is loaded with peas."""
    y = striker.hand()[1] - 30
    shot.canvas.put(burst(shot.scale, 240, 190), striker.ahead(370, y), alpha=2 - 2 * amount)
    for pea in range(9):
        distance = mix(330, 2 * arena.reach(shot) - 50, amount) + 130 * (chance(pea) - 0.5)
        shot.canvas.disc(_PEA, striker.ahead(distance, y + (pea - 4) * 24 * amount), 12, 4)


def _held(side: Corner, step: float, angle: float) -> Point:
    """Where a weapon's middle is, when its grip is in the fist."""
    x, y = side.hand(step)
    across, up = around((0, 0), _WEAPON * 0.3, 0.25 - angle / 360)
    return x + side.facing * across, y + up


def _choices(view: PanlidsView) -> str:
    """Only what public facts allow, so it says nothing of the cards in the hand."""
    moves, name = view.moves, arena.short(view, view.turn)
    choices = [f"block with a {CARD_NAMES[moves.defence]}"] if moves.defence else []
    if moves.counter:
        choices.append(f"counter with {moves.counter.least}+")
    if not choices:
        return f"{name} has no way out. Any last words?"
    return f"{name}: {', '.join(choices)} or die!"
