"""A look: which parts a puppet is made of, in what colours, and how it carries itself."""

import re
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from narrator.engine.words import tr
from narrator.graphics.puppets import acting, kit

NONE = "none"
_NEEDED = ("body", "head", "eyes", "mood", "shoes", "missile")
_OPTIONAL = ("nose", "hair", "whiskers", "glasses", "mask", "hat", "back", "prop")


class Look(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    body: str = "suit"
    head: str = "round"
    eyes: str = "round"
    nose: str = "button"
    mood: str = "smile"
    """The face that it wears at rest."""
    hair: str = NONE
    whiskers: str = NONE
    glasses: str = NONE
    mask: str = "domino"
    hat: str = NONE
    back: str = NONE
    """A cape, a tail or wings."""
    shoes: str = "boots"
    prop: str = NONE

    skin: str = "paper"
    locks: str = "brown"
    main: str = "blue"
    second: str = "red"
    trim: str = "gold"

    stance: str = "stand"
    """The pose in which it has its picture taken."""
    arrives: str = "run"
    uses: str = "swing"
    """The move with which it uses its prop."""
    missile: str = "star"
    """What flies from the prop."""
    emblem: str = ""
    """The icon that it holds if its prop is `emblem`."""
    photo: str = ""
    """A picture in the album, which takes the place of its body and head."""
    reversed: bool = False
    """Whether that is drawn in mirror image, for a puppet that will be turned round."""

    @property
    def unmasked(self) -> "Look":
        return replace(self, mask=NONE)

    def facing(self, way: int) -> "Look":
        """Writing in a picture must read properly whichever way its puppet faces."""
        return replace(self, reversed=way < 0) if self.photo else self

    @property
    def colours(self) -> dict[str, str]:
        return {role: paint(getattr(self, role)) for role in kit.STAND_INS}

    @property
    def words(self) -> str:
        """What makes this look out of the plain one, but for its emblem."""
        return " ".join(
            f"{key}={value}"
            for key in choices()
            if (value := getattr(self, key)) != getattr(_PLAIN, key)
        )

    def altered(self, words: str) -> "Look":
        """With changes written as in “hat=crown main=teal”.

        A word that means nothing is passed over, since a record may name a part of a later kit.
        """
        return replace(self, **{key: value for key, value in _pairs(words) if _fits(key, value)})


_PLAIN = Look()


@cache
def choices() -> dict[str, tuple[str, ...]]:
    """What each of a look's words may be. A colour may also be written like #ff8800."""
    colours = _palette()
    offered = {
        **{kind: kit.names(kind) for kind in _NEEDED},
        **{kind: (NONE, *kit.names(kind)) for kind in _OPTIONAL},
        **dict.fromkeys(kit.STAND_INS, tuple(colours)),
        "stance": acting.STANCES,
        "arrives": tuple(acting.ARRIVALS),
        "uses": acting.USES,
    }
    return {key: offered[key] for key in Look.__struct_fields__ if key in offered}


def fault_in(words: str) -> str | None:
    """Why some words are not a look, if they are not."""
    for key, value in _pairs(words):
        if key not in choices():
            return tr(
                "A look has no “{key}”. Write it like hat=crown, from: {choices}.",
                key=key,
                choices=", ".join(choices()),
            )
        if not _fits(key, value):
            return tr(
                "A look’s {key} cannot be “{value}”. Choose from: {choices}.",
                key=key,
                value=value,
                choices=", ".join(choices()[key]),
            )
    return None


def tidied(words: str) -> str:
    """The same changes, each once, as the editor writes them."""
    return " ".join(f"{key}={value}" for key, value in dict(_pairs(words)).items())


def paint(colour: str) -> str:
    return _palette().get(colour, colour)


def _pairs(words: str) -> list[tuple[str, str]]:
    tight = "=".join(side.strip() for side in words.lower().split("="))
    return [word.partition("=")[::2] for word in re.findall(r"[^\s,;]+", tight)]


def _fits(key: str, value: str) -> bool:
    own_colour = key in kit.STAND_INS and re.fullmatch("#[0-9a-f]{6}", value)
    return bool(own_colour) or value in choices().get(key, ())


@cache
def _palette() -> dict[str, str]:
    return kit.data("colours", dict[str, str])
