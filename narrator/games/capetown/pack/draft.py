"""A pack as somebody wrote it, before it is checked. Files and the phone's editor all make one."""

import re
import unicodedata
from dataclasses import dataclass, field

from narrator.engine.errors import Refusal, quote
from narrator.engine.names import fold
from narrator.engine.words import ENGLISH, spoken, tr
from narrator.games.capetown.rules.content import Team

_SPACES = re.compile(r"\s{2,}|(?!(?<=«)\xa0|\xa0[!?:;»])\s")
"""All but the no-break spaces that keep French punctuation with its word."""
MOST_FAULTS = 20

_TEAM_WORDS: dict[Team, tuple[str, ...]] = {
    "good": (
        "good",
        "hero",
        "heroes",
        "heroine",
        "superhero",
        "goodie",
        "goody",
        "gut",
        "gute",
        "held",
        "heldin",
        "helden",
        "gentil",
        "gentille",
        "bien",
        "bon",
        "héros",
        "heros",
        "héroïne",
        "bueno",
        "buena",
        "héroe",
        "heroe",
        "heroína",
        "héroes",
    ),
    "evil": (
        "evil",
        "villain",
        "villains",
        "supervillain",
        "bad",
        "baddie",
        "baddy",
        "böse",
        "boese",
        "schurke",
        "schurkin",
        "schurken",
        "bösewicht",
        "méchant",
        "méchante",
        "méchants",
        "mechant",
        "mal",
        "vilain",
        "malo",
        "mala",
        "villano",
        "villana",
        "villanos",
    ),
}
_TEAMS = {word: team for team, words in _TEAM_WORDS.items() for word in words}


@dataclass(frozen=True)
class Entry:
    """An identity, an event, a story line or a setting: its keys and values, all as text."""

    values: dict[str, str]
    place: str
    """Where it stands, as in “Line 4” or “Event 2”."""

    @property
    def mention(self) -> str:
        """Its place, for the middle of a sentence."""
        return self.place[:1].lower() + self.place[1:] if spoken() is ENGLISH else self.place

    def __getitem__(self, key: str) -> str:
        """A value on one line, without the spaces and byte-order marks that nobody sees."""
        return _SPACES.sub(" ", self.values.get(key, "").replace("\ufeff", "").strip())

    def lines(self, key: str) -> list["Entry"]:
        """A value that is a list, with an item on each line or between bars."""
        items = self.values.get(key, "").replace("|", "\n").splitlines()
        return [entry for item in items if (entry := Entry({key: item}, self.place))[key]]


class FaultyPack(Refusal):
    """A pack that could be read, but has mistakes in it."""

    def __init__(self, faults: list[str]) -> None:
        super().__init__("{faults}", faults="\n".join(faults))
        self.faults = faults


@dataclass
class Draft:
    settings: list[Entry] = field(default_factory=list)
    """Entries that may give `pack` (its name), `deck`, `blank` and the like."""
    cast: list[Entry] = field(default_factory=list)
    events: list[Entry] = field(default_factory=list)
    stories: list[Entry] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    sheet: str = ""
    """The sheet being read, if the file is a spreadsheet in its own format."""

    def line(self, number: int) -> str:
        return (
            tr("Row {number} of {sheet}", number=number, sheet=quote(self.sheet))
            if self.sheet
            else tr("Line {number}", number=number)
        )

    def fault(self, place: str, sentence: str) -> None:
        """Notes a mistake. Reading goes on, so that one pass finds several, but not for ever."""
        self.faults.append(tr("{place}: {problem}", place=place, problem=sentence))
        if len(self.faults) == MOST_FAULTS:
            raise self.refused()

    def stop(self, place: str, sentence: str) -> FaultyPack:
        """For a mistake that makes the rest unreadable."""
        self.faults.append(tr("{place}: {problem}", place=place, problem=sentence))
        return self.refused()

    def refused(self) -> FaultyPack:
        return FaultyPack(sorted(self.faults, key=_position))


def team_meant(word: str) -> Team | None:
    plain = fold(unicodedata.normalize("NFKC", word[:40]))
    return _TEAMS.get(plain.removeprefix("team ").rstrip(".!"))


def _position(fault: str) -> tuple[str, int]:
    place = re.match(r"([^\d:]*)(\d{0,9})", fault)
    return (place[1], int(place[2] or 0)) if place else ("", 0)
