"""A blow bounces off a pan lid or a vest, and the defender takes the pot."""

from msgspec.structs import replace

from narrator.engine.words import tr
from narrator.games.panlids import looks, words
from narrator.games.panlids.rules.public import PanlidsView
from narrator.games.panlids.rules.story import spoils
from narrator.games.panlids.scenes import art, billing, blows, crowd, fighters, pot, ring
from narrator.games.panlids.scenes.fighters import Corner
from narrator.games.panlids.script import BLOCK_WINNINGS_AT, HIT_AT
from narrator.graphics.easing import arc, ease_out, progress, wave
from narrator.graphics.look import WHITE
from narrator.graphics.puppets import POSES, blend, move
from narrator.screen import puppets
from narrator.screen.backdrop import speed_lines
from narrator.screen.shot import Shot

_SHIELDING = replace(POSES["guard"], lead_arm=(80, 112), lead_leg=(50, 4), lean=4, prop=-4)
_DISARMED_AT = HIT_AT + 0.2


def draw(shot: Shot[PanlidsView]) -> None:
    view, (blow, play) = shot.view, shot.view.duel[-2:]
    defender, striker = fighters.corner(shot, play.player), fighters.corner(shot, play.other)
    won = shot.time >= BLOCK_WINNINGS_AT
    crowd.draw(shot, ring.FIGHT, "hooray" if won else "gasp", (play.player, play.other))
    speed_lines(shot, defender.ahead(200, 380), HIT_AT)
    pot.draw(shot, play.won if shot.time < BLOCK_WINNINGS_AT + pot.FLIGHT / 2 else 0)

    _defend(shot, defender, play.card)
    if shot.time < _DISARMED_AT:
        blows.strike(shot, striker, blow.card)
    else:
        _reel(shot, striker, blow.card or "")
    if blow.card == "shotgun":
        blows.peas(shot, striker, rebound=True)

    paid = shot.time >= BLOCK_WINNINGS_AT + pot.FLIGHT
    billing.labels(shot, {defender: 0 if paid else -play.won, striker: 0}, lit=defender)
    pot.toss(shot, play.won, pot.brim(shot), billing.purse(defender), BLOCK_WINNINGS_AT)
    blows.bang(shot, defender, words.noise(play), art.BLUE, BLOCK_WINNINGS_AT)
    blocks = tr("{player} blocks it!", player=words.called(view, play.player))
    billing.announce(shot, blocks, BLOCK_WINNINGS_AT)
    billing.tell(shot, spoils(play, lambda name: words.called(view, name)), BLOCK_WINNINGS_AT)
    billing.commentate(shot, words.on_play(view, play), HIT_AT + 0.3)
    shot.shake(HIT_AT, 26)


def _defend(shot: Shot[PanlidsView], defender: Corner, card: str | None) -> None:
    if shot.time >= BLOCK_WINNINGS_AT:
        pose = POSES["hooray"] if shot.calm else move("cheer", shot.time - BLOCK_WINNINGS_AT)
        fighters.fight(shot, defender, replace(pose, prop=0, lean=0), card)
        return
    pose = blend(fighters.WORRIED, _SHIELDING, progress(shot.time, 0.1, 0.2))
    ringing = progress(shot.time, HIT_AT, BLOCK_WINNINGS_AT - HIT_AT)
    shiver = 0 if shot.calm or not ringing else 14 * (1 - ringing) * wave(shot.time, 0.09)
    hand = fighters.fight(shot, defender, pose, card, shiver - 60 * arc(ringing)).hand
    for echo in (0, 0.2, 0.4) if card == "pan_lid" and not shot.calm else ():
        if 0 < (spread := progress(ringing, echo, 0.6)) < 1:
            shot.canvas.ring(WHITE, hand, 180 + 420 * spread, 26 * (1 - spread))


def _reel(shot: Shot[PanlidsView], striker: Corner, card: str) -> None:
    """The weapon is knocked clean out of the hall."""
    since = shot.time - _DISARMED_AT
    pose = POSES["dizzy"] if shot.calm else move("hit", since + 0.08)
    joints = fighters.fight(shot, striker, pose, None, *blows.step(shot, card))
    if shot.time > blows.OVER:
        fighters.stars(shot, (joints.top[0], joints.top[1] + 70))
    if (flight := progress(since, 0, 0.7)) < 1 and not shot.calm:
        weapon = puppets.prop(shot.scale, looks.PROPS[card], 440, 0, striker.facing)
        at = striker.ahead(560 - 700 * flight, 400 + 800 * ease_out(flight))
        shot.canvas.put(weapon, at, angle=striker.facing * (flight * 900 - 80))
