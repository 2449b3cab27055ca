"""Who is drawn for each player, on the screen and in the pages. A figure goes by the seat alone."""

from functools import cache
from itertools import chain

from msgspec.structs import replace

from narrator.games.panlids.rules.public import PanlidsView, Play
from narrator.graphics.look import seat_colour
from narrator.graphics.puppets import Look, for_seat

PROPS = {"machete": "machete", "shotgun": "blunderbuss", "pan_lid": "pan-lid", "vest": "vest"}
PICKS = ("start", "choose")
"""Plays that have no panel in a recap."""
COMMENTATOR = Look().unmasked.altered(
    "body=tailcoat head=plump nose=bulb whiskers=twirl hair=crop prop=microphone mood=grin "
    "skin=tan locks=silver main=red second=gold"
)


@cache
def figure(seat: int, changes: str = "") -> Look:
    return for_seat(seat).altered(changes)


def holding(seat: int, card: str | None) -> Look:
    """Only ever with a card that has been played."""
    return figure(seat, f"prop={PROPS.get(card or '', 'none')}")


@cache
def ghost(seat: int) -> Look:
    """It keeps its hair and its hat."""
    pale = "#" + bytes((part + 5 * 255) // 6 for part in seat_colour(seat)).hex()
    return replace(figure(seat), body="ghost", skin=pale, main=pale, locks="silver")


def as_now(view: PanlidsView, seat: int) -> Look:
    return figure(seat) if view.players[seat].alive else ghost(seat)


def seat_of(view: PanlidsView, name: str | None) -> int:
    return [player.name for player in view.players].index(name or "")


def seats(view: PanlidsView) -> dict[str, int]:
    """Of everyone who played."""
    found = {player.name: seat for seat, player in enumerate(view.players)}
    # Going back through the game, a seat is handed back to whoever had it before.
    for joining in reversed(view.history):
        if joining.kind == "join" and joining.other and joining.player in found:
            found.setdefault(joining.other, found[joining.player])
    return found


def panel(view: PanlidsView, play: Play) -> list[Look]:
    """Who is in the picture of a play, from the left, each in its stance."""
    sitting = seats(view)
    one, other = sitting.get(play.player), sitting.get(play.other or "")
    if one is None:
        return []
    if play.kind == "rise":
        return [figure(one, "back=wings stance=ta-da mood=joy")]
    if other is None or other == one:
        return [figure(one, "stance=proud")]
    match play.kind:
        case "attack" | "counter":
            striker = holding(one, play.card).altered(_wielding(play.card))
            return [striker, figure(other, "stance=ta-da mood=shock")]
        case "defend":
            defender = holding(one, play.card).altered("stance=lunge mood=grin")
            return [defender, figure(other, "stance=droop mood=dazed")]
        case "die":
            killer = holding(other, play.card).altered("stance=proud mood=grin")
            return [killer, ghost(one).altered("stance=ta-da mood=shock")]
    return [figure(one, "stance=ta-da"), figure(other, "stance=proud")]


def in_recap(view: PanlidsView) -> list[Look]:
    """Each figure that a recap draws, once."""
    panels = (panel(view, play) for play in view.history if play.kind not in PICKS)
    survivors = (as_now(view, seat) for seat in range(len(view.players)))
    return list(dict.fromkeys(chain(*panels, survivors)))


def _wielding(card: str | None) -> str:
    return "mood=fierce stance=brandish" if card == "machete" else "mood=fierce stance=lunge"
