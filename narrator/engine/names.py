"""How names are checked, compared and found."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from typing import Literal

from narrator.engine.errors import Refusal, quote
from narrator.engine.words import Phrase, marked, tr

MAX_NAME = 40
MOST_NORMALISED = 1000
"""Letters. No text that we take is longer, and a run of accents takes quadratic time."""
# Fillers and the empty Braille cell count as letters or symbols, yet draw nothing.
_INVISIBLE = frozenset("\u115f\u1160\u2800\u3164\uffa0")
# Joiners, variation selectors and a flag's tags shape emoji and many scripts, but never ours.
_SHAPING = "\u200c\u200d\u180b-\u180f\ufe00-\ufe0f\U000e0020-\U000e01ef"
_SHAPERS = re.compile(f"[{_SHAPING}]+")
_IDLE_SHAPERS = re.compile(f"(?<![\u0590-\u1dff\u2100-\U0010ffff])[{_SHAPING}]+")
_NAME = Phrase("name")
_NUMBERED = {
    "player": (
        marked("name of player {number}"),
        marked(
            "Player {first} and player {second} are both called {name}: change one of the names."
        ),
    ),
    "identity": (
        marked("name of identity {number}"),
        marked(
            "Identity {first} and identity {second} are both called {name}: "
            "change one of the names."
        ),
    ),
}
_BLANK_MARKS = frozenset("\u034f\u17b4\u17b5")


def fold(name: str) -> str:
    """The form in which two names are compared."""
    if len(name := name.strip()) > MOST_NORMALISED:
        return name
    return unicodedata.normalize("NFC", unicodedata.normalize("NFC", name).casefold())


def clean(text: str, what: str = _NAME, limit: int = MAX_NAME) -> str:
    """Someone's text as it will be shown: trimmed, visible, on one line and within `limit`."""
    text = text.strip()
    if len(text) > 4 * limit or len(unicodedata.normalize("NFC", text)) > limit:
        raise Refusal(
            "The {what} {text} is too long: use at most {limit} letters.",
            what=what,
            text=quote(text),
            limit=limit,
        )
    if text and text.isascii() and text.isprintable():
        return text
    kinds = [unicodedata.category(c) for c in text if c not in _INVISIBLE]
    if any(kind in ("Cc", "Cs", "Zl", "Zp") for kind in kinds):
        raise Refusal(
            "The {what} {text} holds a line break or a control character.",
            what=what,
            text=quote(text),
        )
    if all(kind == "Cf" or kind[0] in "MZ" for kind in kinds):
        raise Refusal("The {what} is blank: type at least one letter or number.", what=what)
    return text


def visible(name: str) -> str:
    """A name without the characters that draw nothing or turn the writing round."""
    if name.isascii() or len(name) > MOST_NORMALISED:
        return name
    kept = (c for c in name if _SHAPERS.match(c) or not _draws_nothing(c))
    return _IDLE_SHAPERS.sub("", "".join(kept)).strip()


def _draws_nothing(letter: str) -> bool:
    return letter in _INVISIBLE or letter in _BLANK_MARKS or unicodedata.category(letter) == "Cf"


def refuse_twins(newcomers: Iterable[str], seated: Collection[str] = ()) -> None:
    """Refuses a name that differs from another only by an invisible character."""
    seen = {_appearance(name): name for name in seated}
    for name in newcomers:
        twin = seen.setdefault(_appearance(name), name)
        # `distinct` has its own words for names that are blank or the very same.
        if _appearance(name) and fold(twin) != fold(name):
            raise Refusal(
                "Two players would look like {twin}: change one of the names.", twin=quote(twin)
            )


def _appearance(name: str) -> str:
    return fold(_SHAPERS.sub("", visible(name)))


def distinct(names: Iterable[str], what: Literal["player", "identity"]) -> tuple[str, ...]:
    """The names cleaned, provided that no two compare equal."""
    seen: dict[str, int] = {}
    cleaned = []
    whose, twins = _NUMBERED[what]
    for number, typed in enumerate(names, 1):
        name = clean(typed, tr(whose, number=number))
        first = seen.setdefault(fold(name), number)
        if first != number:
            raise Refusal(twins, first=first, second=number, name=quote(name))
        cleaned.append(name)
    return tuple(cleaned)


def seat_of(players: tuple[str, ...], name: str) -> int:
    """The seat, from 0, of the player called `name`."""
    if name in players:
        return players.index(name)
    wanted = fold(name)
    for seat, player in enumerate(players):
        if fold(player) == wanted:
            return seat
    raise Refusal("Nobody at this table is called {name}.", name=quote(name))


def renamed(players: tuple[str, ...], player: str, to: str) -> tuple[str, ...]:
    """The players, with one called something else."""
    seat = seat_of(players, player)
    return distinct((*players[:seat], to, *players[seat + 1 :]), "player")
