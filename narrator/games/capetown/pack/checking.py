"""From a draft to a pack, or to a list of what is wrong and where."""

import re
from collections.abc import Collection
from itertools import count

from msgspec.structs import replace

from narrator.engine.cards import LAST_HAND
from narrator.engine.errors import Refusal, did_you_mean, listed, quote
from narrator.engine.names import MAX_NAME, clean, fold
from narrator.games.capetown.pack.builtin import built_in
from narrator.games.capetown.pack.decks import FIRST_OWN_DECK, LAST_DECK, deck_for
from narrator.games.capetown.pack.draft import Draft, Entry, FaultyPack, team_meant
from narrator.games.capetown.pack.emblems import with_emblems
from narrator.games.capetown.rules.content import (
    MAX_LINE,
    MAX_OWN_LINES,
    MAX_SPEECH,
    MAX_TITLE,
    MOTIONS,
    SPEECHES,
    Event,
    Identity,
    Pack,
    Stories,
    Team,
)
from narrator.graphics import look

_BLANKS = {
    "win": ("winners", "losers", "deed", "untouched"),
    "tie": ("winners", "losers", "deed", "untouched"),
    "alone": ("winners", "deed", "untouched"),
    "patrols": ("untouched",),
    "nobody": ("untouched",),
    "solo": ("winners", "feat", "deed", "untouched"),
    **dict.fromkeys(("revenge", "streak", "lull"), ("before",)),
    **dict.fromkeys(SPEECHES, ()),
}
_TRUTH = {"true": True, "yes": True, "false": False, "no": False, "": False}


def checked(draft: Draft, name: str) -> Pack:
    """`name` is for a draft that gives none. With events and no cast, it has the built-in cast."""
    check = _Checker(draft)
    if not (draft.cast or draft.events or draft.stories or draft.faults):
        raise FaultyPack(["There is no cast here: add an identity, with a name and a team."])
    cast = check.cast() or built_in().cast
    pack = Pack(
        name=check.text(check.setting("pack"), "pack", MAX_NAME, "pack’s name") or name,
        deck=check.deck(cast),
        cast=cast,
        events=check.events(),
        stories=check.stories(),
        blank=check.truth(check.setting("blank"), "blank"),
    )
    if draft.faults:
        raise draft.refused()
    return pack


class _Checker:
    """Each method notes what is wrong, and answers with something harmless so as to go on."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._seen: dict[tuple[str, str], str] = {}

    def cast(self) -> tuple[Identity, ...]:
        cast = []
        for entry in self._draft.cast:
            name, team = self._required(entry, "name", MAX_NAME), self._team(entry, "team")
            hand = self._number(entry, "hand", LAST_HAND)
            self._once(entry, "name", name)
            self._once(entry, "hand", str(hand or ""))
            cast.append(
                Identity(
                    name=name,
                    team=team,
                    emblem=self._icon(entry, "emblem"),
                    hand=hand,
                    deeds=self._lines(entry, "deeds", MAX_LINE),
                    boasts=self._lines(entry, "boasts", MAX_SPEECH),
                    last_words=self._lines(entry, "last_words", MAX_SPEECH),
                )
            )
        free = count(max((identity.hand for identity in cast), default=0) + 1)
        cast = [
            identity if identity.hand else replace(identity, hand=next(free)) for identity in cast
        ]
        cast.sort(key=lambda identity: identity.hand)
        # A code has three digits for the hand: anyone past that can play, but has no cards.
        return with_emblems([replace(i, hand=0) if i.hand > LAST_HAND else i for i in cast])

    def events(self) -> tuple[Event, ...]:
        events = []
        for entry in self._draft.events:
            title = self._required(entry, "title", MAX_TITLE)
            self._once(entry, "title", title)
            lines = {
                key: self.text(entry, key, MAX_LINE, "line")
                for key in ("line", "good", "evil", "untouched", "known_as")
            }
            events.append(
                Event(
                    nature=self._team(entry, "nature"),
                    title=title,
                    picture=self._icon(entry, "picture"),
                    motion=self._choice(entry, "motion", MOTIONS),
                    **lines,
                )
            )
        return tuple(events)

    def stories(self) -> Stories:
        patterns: dict[str, list[str]] = {kind: [] for kind in _BLANKS}
        for entry in self._draft.stories:
            kind = self._required(entry, "story", MAX_NAME) and self._choice(
                entry, "story", _BLANKS
            )
            pattern = self._required(entry, "pattern", MAX_SPEECH if kind in SPEECHES else MAX_LINE)
            if not kind:
                continue
            patterns[kind].append(pattern)
            for blank in re.findall(r"\{([^{}]*)\}", pattern):
                if kind in SPEECHES:
                    self._fault(entry, f"A line to be spoken has no blanks: remove {quote(blank)}.")
                elif blank not in _BLANKS[kind]:
                    known = listed((f"{{{known}}}" for known in _BLANKS[kind]), "or")
                    sentence = f"A {quote(kind)} story has no blank {quote(blank)}: use {known}."
                    self._fault(entry, sentence)
        return Stories(**{kind: tuple(lines) for kind, lines in patterns.items()})

    def deck(self, cast: tuple[Identity, ...]) -> int:
        entry, own = self.setting("deck"), deck_for(cast)
        deck = self._number(entry, "deck", LAST_DECK) or own
        if deck < FIRST_OWN_DECK and deck != own and not self._draft.faults:
            self._fault(
                entry,
                f"Deck numbers under {FIRST_OWN_DECK} are for the built-in casts, unchanged: "
                "take the number out, and this cast gets a deck of its own.",
            )
        return deck

    def setting(self, key: str) -> Entry:
        """The entry that gives a setting. In a spreadsheet several may, and they must agree."""
        given = [entry for entry in self._draft.settings if entry[key]]
        for entry in given:
            if fold(entry[key]) != fold(given[0][key]):
                first = f"{quote(given[0][key])} on {given[0].mention}"
                self._fault(entry, f"The {key} is {quote(entry[key])} here but {first}.")
                break
        return given[0] if given else Entry({}, "")

    def text(self, entry: Entry, key: str, limit: int, what: str) -> str:
        text = entry[key]
        try:
            return text and clean(text, what, limit)
        except Refusal as refusal:
            self._fault(entry, str(refusal))
            return ""

    def truth(self, entry: Entry, key: str) -> bool:
        if fold(entry[key]) not in _TRUTH:
            self._fault(entry, f"{quote(key)} must be true or false.")
        return _TRUTH.get(fold(entry[key]), False)

    def _fault(self, entry: Entry, sentence: str) -> None:
        self._draft.fault(entry.place, sentence)

    def _required(self, entry: Entry, key: str, limit: int) -> str:
        if not entry[key]:
            self._fault(entry, f"The {key} is missing.")
        return self.text(entry, key, limit, key)

    def _lines(self, entry: Entry, key: str, limit: int) -> tuple[str, ...]:
        lines = entry.lines(key)
        if len(lines) > MAX_OWN_LINES:
            self._fault(entry, f"There can be at most {MAX_OWN_LINES} lines under {quote(key)}.")
        return tuple(self.text(line, key, limit, "line") for line in lines[:MAX_OWN_LINES])

    def _team(self, entry: Entry, key: str) -> Team:
        team = team_meant(entry[key])
        if team is None:
            problem = f"cannot be {quote(entry[key])}" if entry[key] else "is missing"
            self._fault(entry, f"The {key} {problem}: write good or evil (hero or villain).")
        return team or "good"

    def _number(self, entry: Entry, key: str, most: int) -> int:
        """0 for none. A spreadsheet may have added a decimal point or grouped the thousands."""
        typed = entry[key]
        found = re.fullmatch(r"(\d{1,3})[,. '\u202f\xa0]?(\d{3})?(?:[.,]00?)?", typed, re.ASCII)
        number = int(found[1] + (found[2] or "")) if found else 0
        if typed and not 1 <= number <= most:
            sentence = f"The {key} must be a whole number from 1 to {most}, not {quote(typed)}."
            self._fault(entry, sentence)
            return 0
        return number

    def _icon(self, entry: Entry, key: str) -> str:
        icon = "-".join(entry[key].lower().split()).removeprefix("fa-")
        if icon and icon not in look.icons():
            hint = did_you_mean(icon, look.icons())
            self._fault(entry, f"There is no icon called {quote(entry[key])}{hint}.")
        return icon

    def _choice(self, entry: Entry, key: str, choices: Collection[str]) -> str:
        choice = fold(entry[key])
        if choice and choice not in choices:
            sentence = f"The {key} cannot be {quote(entry[key])}: choose {listed(choices, 'or')}."
            self._fault(entry, sentence)
            return ""
        return choice

    def _once(self, entry: Entry, key: str, value: str) -> None:
        if first := self._seen.get((key, fold(value))):
            sentence = f"The {key} {quote(value)} is used already ({first}): change one."
            self._fault(entry, sentence)
        elif value:
            self._seen[key, fold(value)] = entry.mention
