"""What a narrator should know before printing."""

from collections.abc import Iterable

from narrator.engine.cards import Face
from narrator.engine.errors import listed
from narrator.printing.lettering import printable


def missing_letters(deck: Iterable[Face]) -> str | None:
    hands = list(dict.fromkeys(f.hand for f in deck if f.identity and not printable(f.identity)))
    if not hands:
        return None
    return (
        f"No font on this computer has the letters for hand{'s' if len(hands) > 1 else ''} "
        f"{listed(hands)}, so those cards have a line to write the name on. To print the names, "
        "install a TrueType font for that script, and make the kit again."
    )
