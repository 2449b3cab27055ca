"""What a comic is made from, and the files that it comes as."""

from msgspec import Struct

from narrator.engine.festival import Festival
from narrator.engine.game import PublicView
from narrator.engine.words import Language


class Issue(Struct, frozen=True):
    """A finished game. Equal issues have the same comic."""

    number: int
    view: PublicView
    players: tuple[str, ...]
    practice: bool
    festival: Festival
    language: Language
    result: str


class File(Struct, frozen=True):
    data: bytes
    player: str = ""
    """Whose keepsake it is."""
    words: str = ""
    """What a keepsake says, for those who cannot see it."""
    last: bool = False


class Edition(Struct, frozen=True):
    pdf: File
    png: File
    keepsakes: tuple[File, ...]
