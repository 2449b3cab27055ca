"""What a narrator should know before printing."""

from collections.abc import Iterable

from narrator.engine.cards import Face
from narrator.engine.words import trn
from narrator.printing.lettering import printable


def missing_letters(deck: Iterable[Face]) -> str | None:
    hands = list(dict.fromkeys(f.hand for f in deck if f.identity and not printable(f.identity)))
    if not hands:
        return None
    return trn(
        "No font on this computer has the letters for hand {hands}, so its cards have a line to "
        "write the name on. To print it, install a TrueType font for that script, and make the "
        "kit again.",
        "No font on this computer has the letters for hands {hands}, so their cards have a line "
        "to write the name on. To print the names, install a TrueType font for that script, and "
        "make the kit again.",
        len(hands),
        hands=hands,
    )
