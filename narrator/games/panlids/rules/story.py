"""Panlids' plays in words, for the screen, the pages and the phone alike."""

from collections.abc import Callable

from narrator.engine.words import marked, tr, trn
from narrator.games.panlids.rules.public import PanlidsView, Play

Name = Callable[[str], str]
"""How a player's name is shown."""

_FALLS: dict[str | None, str] = {
    "machete": marked("{player} falls to the machete."),
    "shotgun": marked("{player} falls to the shotgun."),
}
_PLAINLY = {
    "start": marked("{player} goes first."),
    "leave": marked("{player} has left the game."),
    "join": marked("{player} takes over from {other}."),
    "time": marked("Time is up."),
}


def told(play: Play, name: Name = str) -> str:
    player, other, alone = name(play.player), name(play.other or ""), play.other == play.player
    match play.kind:
        case "attack" | "counter":
            return _blow(play, player, other)
        case "defend":
            return _block(play, player)
        case "die":
            return f"{tr(_FALLS[play.card], player=player)} {spoils(play, name)}"
        case "choose":
            return _pick(player, None if alone else other, draws=bool(play.cards_taken))
        case "rise":
            return trn(
                "{player} rises from the dead with {count} token!",
                "{player} rises from the dead with {count} tokens!",
                play.won,
                player=player,
            )
        case "join" if alone:
            return tr("{player} is back.", player=player)
    return tr(_PLAINLY[play.kind], player=player, other=other)


def spoils(play: Play, name: Name = str) -> str:
    """Who takes what, when a duel is settled."""
    if play.kind == "defend":
        return trn(
            "{player} takes the pot: {count} token.",
            "{player} takes the pot: {count} tokens.",
            play.won,
            player=name(play.player),
        )
    things = [trn("{count} token", "{count} tokens", play.won)]
    if play.cards_taken:
        things.append(trn("{count} weapon", "{count} weapons", play.cards_taken))
    return tr("{player} takes {things}.", player=name(play.other or ""), things=things)


def awaited(view: PanlidsView, name: Name = str) -> str:
    """What the table is waiting for."""
    if view.turn is None:
        return (
            tr("Last call! Will anyone rise from the dead?")
            if view.moves.risers
            else tr("Last call!")
        )
    player = name(view.turn)
    if view.weapon == "machete":
        return trn(
            "{player} faces a machete: {count} token to match, {pot} in the pot.",
            "{player} faces a machete: {count} tokens to match, {pot} in the pot.",
            view.owed,
            player=player,
            pot=view.pot,
        )
    if view.weapon:
        return trn(
            "{player} faces a shotgun: {count} token to match, {pot} in the pot.",
            "{player} faces a shotgun: {count} tokens to match, {pot} in the pot.",
            view.owed,
            player=player,
            pot=view.pot,
        )
    if view.phase == "choose":
        return tr("{player} picks who attacks next. Make your offers!", player=player)
    return tr("{player} must attack.", player=player)


def _blow(play: Play, player: str, other: str) -> str:
    match play.kind, play.card:
        case "attack", "machete":
            return trn(
                "{player} attacks {other} with a machete and {count} token.",
                "{player} attacks {other} with a machete and {count} tokens.",
                play.tokens,
                player=player,
                other=other,
            )
        case "attack", _:
            return trn(
                "{player} attacks {other} with a shotgun and {count} token.",
                "{player} attacks {other} with a shotgun and {count} tokens.",
                play.tokens,
                player=player,
                other=other,
            )
        case _, "machete":
            return trn(
                "{player} hits back with a machete and {count} token.",
                "{player} hits back with a machete and {count} tokens.",
                play.tokens,
                player=player,
            )
    return trn(
        "{player} hits back with a shotgun and {count} token.",
        "{player} hits back with a shotgun and {count} tokens.",
        play.tokens,
        player=player,
    )


def _block(play: Play, player: str) -> str:
    if play.card == "pan_lid":
        return trn(
            "{player} stops it with a pan lid and takes {count} token.",
            "{player} stops it with a pan lid and takes {count} tokens.",
            play.won,
            player=player,
        )
    return trn(
        "{player} stops it with a vest and takes {count} token.",
        "{player} stops it with a vest and takes {count} tokens.",
        play.won,
        player=player,
    )


def _pick(player: str, other: str | None, draws: bool) -> str:
    if other and draws:
        return tr("{player} picks {other}, who draws a spare weapon.", player=player, other=other)
    if other:
        return tr("{player} picks {other}.", player=player, other=other)
    if draws:
        return tr("{player} keeps the turn, and draws a spare weapon.", player=player)
    return tr("{player} keeps the turn.", player=player)
