"""What a comic is made from, and the files that it comes as."""

from msgspec import Struct

from narrator.engine.festival import Festival
from narrator.engine.game import PublicView
from narrator.engine.words import Language


class Finished(Struct, frozen=True):
    """A game whose result the screen has given."""

    number: int
    view: PublicView
    players: tuple[str, ...]
    practice: bool
    festival: Festival


class Issue(Finished, frozen=True):
    """Equal issues have the same comic."""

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
