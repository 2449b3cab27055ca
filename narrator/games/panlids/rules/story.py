"""Panlids' plays in words, for the screen, the pages and the phone alike."""

from collections.abc import Callable

from narrator.games.panlids.rules.commands import CARD_NAMES
from narrator.games.panlids.rules.public import PanlidsView, Play

Name = Callable[[str], str]
"""How a player's name is shown."""

_TOLD = {
    "start": "{player} goes first.",
    "attack": "{player} attacks {other} with a {card} and {tokens}.",
    "counter": "{player} hits back with a {card} and {tokens}.",
    "defend": "{player} stops it with a {card} and takes {won}.",
    "die": "{player} falls to the {card}. {spoils}",
    "choose": "{player} picks {other}.",
    "choose, and draw": "{player} picks {other}, who draws a spare weapon.",
    "stay": "{player} keeps the turn.",
    "stay, and draw": "{player} keeps the turn, and draws a spare weapon.",
    "rise": "{player} rises from the dead with {won}!",
    "leave": "{player} has left the game.",
    "join": "{player} takes over from {other}.",
    "return": "{player} is back.",
    "time": "Time is up.",
}
_ALONE = {"choose": "stay", "join": "return"}
"""What a play is called when its two players are one."""


def counted(number: int, thing: str = "token") -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def told(play: Play, name: Name = str) -> str:
    kind = _ALONE[play.kind] if play.other == play.player else play.kind
    drawn = play.kind == "choose" and play.cards_taken
    return _TOLD[f"{kind}, and draw" if drawn else kind].format(
        player=name(play.player),
        other=name(play.other or ""),
        card=play.card and CARD_NAMES[play.card],
        tokens=counted(play.tokens),
        won=counted(play.won),
        spoils=spoils(play, name),
    )


def spoils(play: Play, name: Name = str) -> str:
    """Who takes what, when a duel is settled."""
    won = counted(play.won)
    if play.kind == "defend":
        return f"{name(play.player)} takes the pot: {won}."
    killer, weapons = name(play.other or ""), counted(play.cards_taken, "weapon")
    return f"{killer} takes {won} and {weapons}." if play.cards_taken else f"{killer} takes {won}."


def awaited(view: PanlidsView, name: Name = str) -> str:
    """What the table is waiting for."""
    if view.turn is None:
        return "Last call! Will anyone rise from the dead?" if view.moves.risers else "Last call!"
    player = name(view.turn)
    if view.weapon:
        weapon, owed = CARD_NAMES[view.weapon], counted(view.owed)
        return f"{player} faces a {weapon}: {owed} to match, {view.pot} in the pot."
    if view.phase == "choose":
        return f"{player} picks who attacks next. Make your offers!"
    return f"{player} must attack."
