"""Looks for those who bring none of their own."""

from functools import cache, lru_cache
from hashlib import sha256

from msgspec import Struct
from msgspec.structs import replace

from narrator.engine.names import fold
from narrator.graphics.look import seat_colour
from narrator.graphics.puppets import kit
from narrator.graphics.puppets.looks import Look

_Rails = dict[str, tuple[str, ...]]


class _Wardrobe(Struct, forbid_unknown_fields=True):
    seats: tuple[str, ...]
    strangers: _Rails
    kindly: _Rails
    wicked: _Rails


@lru_cache(maxsize=256)
def stranger(name: str, wicked: bool = False) -> Look:
    """Always the same look for the same name, with a hand free for its emblem."""
    look = Look(prop="emblem")
    wardrobe = _wardrobe()
    rails = wardrobe.strangers | (wardrobe.wicked if wicked else wardrobe.kindly)
    for rail, outfits in rails.items():
        digest = sha256(f"{rail}:{fold(name)}".encode(errors="replace")).digest()
        look = look.altered(outfits[int.from_bytes(digest) % len(outfits)])
    return look


@lru_cache(maxsize=256)
def for_seat(seat: int) -> Look:
    """A player's own figure. Its face is a tint of its colour: nobody's skin, so anybody's."""
    seats, colour = _wardrobe().seats, seat_colour(seat)
    cloth = bytes(colour).hex()
    darker = bytes(round(190 * (part / 255) ** 2) + 10 for part in colour).hex()
    paler = bytes((part + 255) // 2 for part in colour).hex()
    look = Look().unmasked.altered(seats[seat % len(seats)])
    return replace(look, skin=f"#{paler}", main=f"#{cloth}", second=f"#{darker}")


@cache
def _wardrobe() -> _Wardrobe:
    return kit.data("wardrobe", _Wardrobe)
