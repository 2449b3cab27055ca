"""From a draft to a pack, or to a list of what is wrong and where."""

import re
from collections.abc import Collection
from itertools import count

from msgspec.structs import replace

from narrator.engine.cards import LAST_HAND
from narrator.engine.errors import Refusal, did_you_mean, quote
from narrator.engine.festival import PHOTO_NAME
from narrator.engine.languages import code_of
from narrator.engine.names import MAX_NAME, clean, fold
from narrator.engine.words import listed, tr
from narrator.games.capetown.looks import fault_in
from narrator.games.capetown.pack.builtin import LANGUAGES, built_in
from narrator.games.capetown.pack.decks import FIRST_OWN_DECK, LAST_DECK, deck_for, translates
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
from narrator.graphics.puppets.looks import tidied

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
MAX_LOOK = 400
_TRUTH = dict.fromkeys(("true", "yes", "wahr", "ja", "vrai", "oui", "verdadero", "sí"), True)
_TRUTH |= dict.fromkeys(("", "false", "no", "falsch", "nein", "faux", "non", "falso"), False)


def checked(draft: Draft, name: str) -> Pack:
    """`name` is for a draft that gives none. With events and no cast, it has the built-in cast."""
    check = _Checker(draft)
    if not (draft.cast or draft.events or draft.stories or draft.faults):
        raise FaultyPack([tr("There is no cast here: add an identity, with a name and a team.")])
    language = check.language()
    cast = check.cast() or built_in(language).cast
    deck = check.deck(cast, language)
    pack = Pack(
        name=check.text(check.setting("pack"), "pack", MAX_NAME, tr("pack’s name")) or name,
        deck=deck,
        cast=cast,
        events=check.events(),
        stories=check.stories(),
        blank=check.truth(check.setting("blank"), "blank"),
        language=language,
        only_my_events=check.truth(check.setting("only_my_events"), "only_my_events"),
    )
    if pack.only_my_events and {event.nature for event in pack.events} != {"good", "evil"}:
        draft.fault(
            tr("The pack"), tr("To use only your events, it needs a good one and an evil one.")
        )
    if draft.faults:
        raise draft.refused()
    return replace(pack, cast=_as_the_built_in(cast)) if translates(pack) else pack


def _as_the_built_in(cast: tuple[Identity, ...]) -> tuple[Identity, ...]:
    """A translation keeps each hand's character, and is English where it has left a hand out."""
    given = {identity.hand: identity for identity in cast}
    return tuple(
        replace(one, emblem=usual.emblem, look=tidied(f"like={usual.hand} {one.look}"))
        for usual in built_in().cast
        for one in [given.get(usual.hand, usual)]
    )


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
                    look=self._look(entry),
                    deeds=self._lines(entry, "deeds", MAX_LINE),
                    boasts=self._lines(entry, "boasts", MAX_SPEECH),
                    last_words=self._lines(entry, "last_words", MAX_SPEECH),
                    photo=self._photo(entry),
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
                key: self.text(entry, key, MAX_LINE, tr("line"))
                for key in ("line", "good", "evil", "untouched", "known_as")
            }
            events.append(
                Event(
                    nature=self._team(entry, "nature"),
                    title=title,
                    picture=self._icon(entry, "picture"),
                    motion=self._choice(entry, "motion", MOTIONS),
                    photo=self._photo(entry),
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
                    self._fault(
                        entry,
                        tr(
                            "A line to be spoken has no blanks: remove {blank}.", blank=quote(blank)
                        ),
                    )
                elif blank not in (*_BLANKS[kind], "city"):
                    known = listed((f"{{{known}}}" for known in _BLANKS[kind]), "or")
                    sentence = tr(
                        "A {kind} story has no blank {blank}: use {known}.",
                        kind=quote(kind),
                        blank=quote(blank),
                        known=known,
                    )
                    self._fault(entry, sentence)
        return Stories(**{kind: tuple(lines) for kind, lines in patterns.items()})

    def language(self) -> str:
        entry = self.setting("language")
        try:
            return entry["language"] and code_of(entry["language"])
        except Refusal as refusal:
            self._fault(entry, str(refusal))
            return ""

    def deck(self, cast: tuple[Identity, ...], language: str) -> int:
        entry, own = self.setting("deck"), deck_for(cast)
        deck = self._number(entry, "deck", LAST_DECK) or own
        hands = {(identity.hand, identity.team) for identity in built_in().cast}
        if language not in ("", *LANGUAGES) and all((i.hand, i.team) in hands for i in cast):
            own = built_in().deck if deck == built_in().deck else own
        if deck < FIRST_OWN_DECK and deck != own and not self._draft.faults:
            self._fault(
                entry,
                tr(
                    "Deck numbers under {first_own_deck} are for the built-in casts, "
                    "unchanged: take the number out, and this cast gets a deck of its own.",
                    first_own_deck=FIRST_OWN_DECK,
                ),
            )
        return deck

    def setting(self, key: str) -> Entry:
        """The entry that gives a setting. In a spreadsheet several may, and they must agree."""
        given = [entry for entry in self._draft.settings if entry[key]]
        for entry in given:
            if fold(entry[key]) != fold(given[0][key]):
                first, place = quote(given[0][key]), given[0].mention
                self._fault(
                    entry,
                    tr(
                        "The {key} is {value} here but {first} on {place}.",
                        key=key,
                        value=quote(entry[key]),
                        first=first,
                        place=place,
                    ),
                )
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
            self._fault(entry, tr("{key} must be true or false.", key=quote(key)))
        return _TRUTH.get(fold(entry[key]), False)

    def _fault(self, entry: Entry, sentence: str) -> None:
        self._draft.fault(entry.place, sentence)

    def _required(self, entry: Entry, key: str, limit: int) -> str:
        if not entry[key]:
            self._fault(entry, tr("The {key} is missing.", key=key))
        return self.text(entry, key, limit, key)

    def _lines(self, entry: Entry, key: str, limit: int) -> tuple[str, ...]:
        lines = entry.lines(key)
        if len(lines) > MAX_OWN_LINES:
            self._fault(
                entry,
                tr(
                    "There can be at most {limit} lines under {key}.",
                    limit=MAX_OWN_LINES,
                    key=quote(key),
                ),
            )
        return tuple(self.text(line, key, limit, tr("line")) for line in lines[:MAX_OWN_LINES])

    def _team(self, entry: Entry, key: str) -> Team:
        team = team_meant(entry[key])
        if team is None:
            self._fault(
                entry,
                tr(
                    "The {key} cannot be {value}: write good or evil (hero or villain).",
                    key=key,
                    value=quote(entry[key]),
                )
                if entry[key]
                else tr("The {key} is missing: write good or evil (hero or villain).", key=key),
            )
        return team or "good"

    def _number(self, entry: Entry, key: str, most: int) -> int:
        """0 for none. A spreadsheet may have added a decimal point or grouped the thousands."""
        typed = entry[key]
        found = re.fullmatch(r"(\d{1,3})[,. '\u202f\xa0]?(\d{3})?(?:[.,]00?)?", typed, re.ASCII)
        number = int(found[1] + (found[2] or "")) if found else 0
        if typed and not 1 <= number <= most:
            sentence = tr(
                "The {key} must be a whole number from 1 to {most}, not {typed}.",
                key=key,
                most=most,
                typed=quote(typed),
            )
            self._fault(entry, sentence)
            return 0
        return number

    def _icon(self, entry: Entry, key: str) -> str:
        icon = "-".join(entry[key].lower().split()).removeprefix("fa-")
        if icon and icon not in look.icons():
            hint = did_you_mean(icon, look.icons())
            self._fault(
                entry,
                tr("There is no icon called {value}{hint}.", value=quote(entry[key]), hint=hint),
            )
        return icon

    def _look(self, entry: Entry) -> str:
        words = self.text(entry, "look", MAX_LOOK, "look")
        if fault := fault_in(words):
            self._fault(entry, fault)
        return tidied(words)

    def _photo(self, entry: Entry) -> str:
        """Anything else is passed over: a cast list may well have a column of its own so named."""
        return entry["photo"] if re.fullmatch(PHOTO_NAME, entry["photo"]) else ""

    def _choice(self, entry: Entry, key: str, choices: Collection[str]) -> str:
        choice = fold(entry[key])
        if choice and choice not in choices:
            sentence = tr(
                "The {key} cannot be {value}: choose {choices}.",
                key=key,
                value=quote(entry[key]),
                choices=listed(choices, "or"),
            )
            self._fault(entry, sentence)
            return ""
        return choice

    def _once(self, entry: Entry, key: str, value: str) -> None:
        if first := self._seen.get((key, fold(value))):
            sentence = tr(
                "The {key} {value} is used already ({first}): change one.",
                key=key,
                value=quote(value),
                first=first,
            )
            self._fault(entry, sentence)
        elif value:
            self._seen[key, fold(value)] = entry.mention
