"""What the screen and the pages say of a fight, from the public view alone."""

from collections.abc import Sequence
from functools import lru_cache
from zlib import crc32

from narrator.engine.words import marked, tr
from narrator.games.panlids import remarks
from narrator.games.panlids.rules.public import PanlidsView, Play
from narrator.games.panlids.rules.story import told

_LONGEST_NAME = 20
_FIGHTING = ("start", "choose", "attack", "counter", "defend", "die", "rise")
_FATES = (
    marked("{player} is toast!"),
    marked("{player} is cooked!"),
    marked("{player} is history!"),
    marked("{player} bites the dust!"),
    marked("{player} has had it!"),
)
_NOISES = {
    "machete": marked("Swish!"),
    "shotgun": marked("Boom!"),
    "pan_lid": marked("Clang!"),
    "vest": marked("Thunk!"),
    "die": marked("Bonk!"),
    "rise": marked("Resurrection!"),
    "start": marked("Fight!"),
    "choose": marked("You’re up!"),
    "leave": marked("Goodbye!"),
    "join": marked("Hello!"),
    "time": marked("Time!"),
}


def called(view: PanlidsView, name: str | None) -> str:
    """A name for use in a sentence: never so long as to crowd it, nor like another's."""
    return _short_names(tuple(player.name for player in view.players)).get(name or "", name or "")


@lru_cache(maxsize=8)
def _short_names(names: tuple[str, ...]) -> dict[str, str]:
    def forms(name: str) -> list[str]:
        first, *rest = name.split() or [name]
        return [name, first, *(f"{first} {word}" for word in rest[::-1]), *rest[::-1]]

    def short(seat: int, name: str) -> str:
        if len(name) <= _LONGEST_NAME:
            return name
        taken = {form for other in names if other != name for form in forms(other)}
        own = (form for form in forms(name) if form not in taken and 2 < len(form) <= _LONGEST_NAME)
        return next(own, f"{name[:9].rstrip()}… ({seat})")

    return {name: short(seat, name) for seat, name in enumerate(names, 1)}


def noise(play: Play) -> str:
    """The sound of a play, spelt out."""
    return tr(_NOISES.get(play.kind) or _NOISES.get(play.card or "", marked("Ding ding!")))


def fate(view: PanlidsView, play: Play) -> str:
    return tr(_FATES[view.round % len(_FATES)], player=called(view, play.player))


def ways_out(view: PanlidsView) -> str:
    """Only what public facts allow, so it says nothing of the cards in the hand."""
    defence, counter = view.moves.defence, view.moves.counter
    ways = {
        ("pan_lid", True): marked("{player}: block with a pan lid, counter with {least}+ or die!"),
        ("vest", True): marked("{player}: block with a vest, counter with {least}+ or die!"),
        ("pan_lid", False): marked("{player}: block with a pan lid or die!"),
        ("vest", False): marked("{player}: block with a vest or die!"),
        ("", True): marked("{player}: counter with {least}+ or die!"),
        ("", False): marked("{player} has no way out. Any last words?"),
    }
    way = ways[defence or "", counter is not None]
    return tr(way, player=called(view, view.turn), least=counter and counter.least)


def remark(
    view: PanlidsView,
    lines: Sequence[str],
    player: str | None = None,
    other: str | None = None,
    number: int | None = None,
) -> str:
    """One of the commentator's lines, by the play's number. Each table starts at its own."""
    table = crc32("".join(each.name for each in view.players).encode(errors="replace"))
    line = lines[(table + (view.round if number is None else number)) % len(lines)]
    return tr(line, player=called(view, player), other=called(view, other))


def on_play(view: PanlidsView, play: Play, number: int | None = None) -> str:
    """What the commentator makes of a play, which is the latest unless it is given a number."""
    if lines := _lines_for(view, play, live=number is None):
        return remark(view, lines, play.player, play.other, number)
    return told(play, lambda name: called(view, name))


def on_waiting(view: PanlidsView, turns: int = 0) -> str:
    """Patter, of which `turns` lines have gone by. News from outside the fight comes first."""
    if view.last and not turns and view.last.kind not in _FIGHTING:
        return on_play(view, view.last)
    if view.phase == "answer":
        return on_play(view, view.duel[-1])
    waits: dict[str, Sequence[str]] = {"attack": remarks.TURN, "choose": remarks.PICK}
    lines = waits.get(view.phase, remarks.LAST_CALL if view.moves.risers else remarks.CLOSING)
    return remark(view, lines, view.turn, number=view.round + 5 * turns)


def on_page(view: PanlidsView) -> str:
    """The one line for a page that shows the latest play, and tells its facts besides."""
    if view.last and _lines_for(view, view.last, live=True):
        return on_play(view, view.last)
    return on_waiting(view, turns=0 if view.last and view.last.kind in _FIGHTING else 1)


def isolated(name: str) -> str:
    """So that a name written from right to left does not turn its sentence round."""
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"


def _lines_for(view: PanlidsView, play: Play, live: bool) -> Sequence[str]:
    broke = live and any(p.name == play.player and not p.tokens for p in view.players)
    match play.kind:
        case "attack" | "counter" if broke and play.tokens > 1:
            return remarks.ALL_IN
        case "attack":
            lines = remarks.MACHETE if play.card == "machete" else remarks.SHOTGUN
            return (*lines, *remarks.SMALL_STAKE) if play.tokens == 1 else lines
        case "counter":
            return remarks.RALLY if live and len(view.duel) > 2 else remarks.COUNTER
        case "defend":
            return remarks.PAN_LID if play.card == "pan_lid" else remarks.VEST
        case "die":
            return remarks.DEATH
        case "rise":
            return remarks.RISE
    return ()
